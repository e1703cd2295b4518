#include "app/chooser.h"

#include "app/library.h"
#include "app/widgets.h"
#include "draw/picture.h"

enum { COLUMNS = 5, THUMBNAIL_WIDTH = 150, THUMBNAIL_HEIGHT = 96 };
enum { ICON_WIDTH = 58, ICON_HEIGHT = 34, TOPIC_INDENT = 8 };

#define PREVIEW_LENGTH 4.0  /* s, after which a preview starts again */
#define LONGEST_FRAME 0.1   /* s */
#define PREVIEW_BUDGET 1000 /* µs a frame */

typedef struct {
    CaromRun *run;
    gint64 last_frame;
} Preview;

static void preview_free(gpointer data)
{
    Preview *preview = data;
    carom_run_free(preview->run);
    g_free(preview);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Preview *preview = data;
    carom_picture_draw_thumbnail(cr, preview->run, carom_screen_theme(), vec(width, height));
}

/* The tick ends when the popover closes, so that a paused window does no work. */
static gboolean play_preview(GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
    Preview *preview = data;
    if (!gtk_widget_get_mapped(area) || !carom_animations_are_on()) {
        preview->last_frame = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 now = g_get_monotonic_time();
    double time = carom_run_time(preview->run) +
                  lesser((double)(now - preview->last_frame) / G_USEC_PER_SEC, LONGEST_FRAME);
    preview->last_frame = now;
    if (time > PREVIEW_LENGTH)
        carom_run_reset(preview->run);
    else
        carom_run_advance(preview->run, time, now + PREVIEW_BUDGET);
    gtk_widget_queue_draw(area);
    return G_SOURCE_CONTINUE;
}

static void on_map(GtkWidget *area, Preview *preview)
{
    if (preview->last_frame == 0)
        gtk_widget_add_tick_callback(area, play_preview, preview, NULL);
    preview->last_frame = g_get_monotonic_time();
}

/* A lesson's stands still, or it would answer the lesson's question. */
static GtkWidget *thumbnail_new(CaromScene *scene)
{
    Preview *preview = g_new0(Preview, 1);
    preview->run = carom_run_new(scene);
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", scene->lesson ? ICON_WIDTH : THUMBNAIL_WIDTH,
                     "content-height", scene->lesson ? ICON_HEIGHT : THUMBNAIL_HEIGHT, "overflow",
                     GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_widget_add_css_class(area, "thumbnail");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_preview, preview, preview_free);
    if (!scene->lesson)
        g_signal_connect(area, "map", G_CALLBACK(on_map), preview);
    return area;
}

static GtkWidget *card_new(const char *name, GtkWidget *popover)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_library_load(name, &error);
    g_assert_no_error(error);
    GtkWidget *box = scene->lesson ? gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10)
                                   : gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    carom_add(box, thumbnail_new(scene));
    carom_add(box,
              g_object_new(GTK_TYPE_LABEL, "label", scene->title, "ellipsize", PANGO_ELLIPSIZE_END, NULL));

    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
    carom_widget_describe(button, scene->title, scene->description);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.scene");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_popover_popdown), popover);
    return button;
}

static GtkWidget *scenes_new(GtkWidget *popover)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 4, NULL);
    g_auto(GStrv) names = carom_library_names();
    for (int i = 0; names[i]; i++)
        gtk_grid_attach(GTK_GRID(grid), card_new(names[i], popover), i % COLUMNS, i / COLUMNS, 1, 1);
    return grid;
}

static GtkWidget *lessons_new(GtkWidget *popover)
{
    GtkWidget *topics = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 4, NULL);
    GtkWidget *column = NULL;
    g_auto(GStrv) lines = carom_library_lessons();
    for (char **line = lines; *line; line++) {
        const char *topic = carom_library_topic(*line);
        if (!topic) {
            carom_add(column, card_new(*line, popover));
            continue;
        }
        column = carom_add(topics, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
        gtk_widget_set_margin_start(carom_add_title(column, topic, "heading"), TOPIC_INDENT);
    }
    return topics;
}

GtkWidget *carom_chooser_new(void)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, "halign", GTK_ALIGN_START,
                                      "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(popover, "chooser");
    carom_add(box, scenes_new(popover));
    carom_add(box, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    carom_add(box, lessons_new(popover));
    return popover;
}
