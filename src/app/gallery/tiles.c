#include "app/gallery/tiles.h"

#include "app/dialogs.h"
#include "app/widgets.h"
#include "draw/picture.h"

#include <glib/gi18n.h>

enum { PREVIEW_HEIGHT = 150, TEXT_LINES = 4 };

/* In seconds. */
#define OPENING_TIME 0.4   /* that a still preview has played, to show trails and arrows */
#define PREVIEW_LENGTH 5.0 /* after which a moving one starts again */
#define LONGEST_FRAME 0.1

#define PREVIEW_BUDGET 4000 /* µs a frame */

typedef struct {
    GtkWidget *tile, *area;
    CaromRun *run;
    guint tick;
    gint64 last_frame;
} Preview;

static void preview_free(gpointer data)
{
    carom_run_free(((Preview *)data)->run);
    g_free(data);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    carom_picture_draw_thumbnail(cr, ((const Preview *)data)->run, carom_screen_theme(), vec(width, height));
}

static gboolean play_preview(GtkWidget *area, GdkFrameClock *clock, gpointer data)
{
    Preview *preview = data;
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

/* Only the one that is pointed at moves, so that a slow computer keeps up. */
static void follow_attention(Preview *preview)
{
    gboolean plays =
        gtk_widget_get_mapped(preview->tile) && carom_animations_are_on() &&
        (gtk_widget_get_state_flags(preview->tile) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED));
    if (plays == (preview->tick != 0))
        return;
    if (preview->tick)
        gtk_widget_remove_tick_callback(preview->area, preview->tick);
    preview->last_frame = g_get_monotonic_time();
    preview->tick = plays ? gtk_widget_add_tick_callback(preview->area, play_preview, preview, NULL) : 0;
}

/* A lesson's stands still, or it would answer the lesson's question. */
static GtkWidget *preview_new(CaromScene *scene, GtkWidget *tile)
{
    Preview *preview = g_new(Preview, 1);
    *preview = (Preview){tile,
                         g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT, "overflow",
                                      GTK_OVERFLOW_HIDDEN, "accessible-role",
                                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                         carom_run_new(scene)};
    gtk_widget_add_css_class(preview->area, "preview");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview->area), draw_preview, preview, NULL);
    carom_own(preview->area, preview, preview_free);
    carom_widget_follow_theme(preview->area);
    if (scene->lesson)
        return preview->area;
    carom_run_advance(preview->run, OPENING_TIME, g_get_monotonic_time() + PREVIEW_BUDGET);
    carom_connect_while(preview->area, tile, "state-flags-changed", G_CALLBACK(follow_attention), preview);
    carom_connect_while(preview->area, preview->area, "unmap", G_CALLBACK(follow_attention), preview);
    return preview->area;
}

char *carom_tile_badge(const CaromScene *scene)
{
    static const char *const levels[] = {NULL, N_("Introductory"), N_("Intermediate"), N_("Advanced")};
    GString *badge = g_string_new(scene->lesson ? _("Lesson") : "");
    if (scene->lesson && scene->lesson->level != CAROM_LEVEL_NONE)
        g_string_append_printf(badge, " · %s", _(levels[scene->lesson->level]));
    if (scene->lesson && scene->lesson->minutes > 0)
        g_string_append_printf(badge, _(" · %u min"), scene->lesson->minutes);
    return g_string_free(badge, FALSE);
}

static GtkWidget *tile_new(const char *action, const char *target, GtkWidget **box)
{
    *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *tile = g_object_new(GTK_TYPE_BUTTON, "child", *box, "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(tile, "tile");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(tile), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(tile), action);
    return tile;
}

/* It takes the width of the tile, and gives it none. */
static void add_text(GtkWidget *box, const char *text, const char *style, int lines)
{
    g_object_set(carom_add(box, carom_label_new(text, style)), "max-width-chars", 1, "lines", lines,
                 "ellipsize", PANGO_ELLIPSIZE_END, "visible", *text != '\0', NULL);
}

GtkWidget *carom_scene_tile_new(CaromScene *scene, const char *name)
{
    GtkWidget *box = NULL;
    GtkWidget *tile = tile_new("win.scene", name, &box);
    g_autofree char *badge = carom_tile_badge(scene);
    const char *text = scene->lesson ? scene->lesson->question : scene->description;
    carom_add(box, preview_new(scene, tile));
    add_text(box, scene->title, "title", 2);
    add_text(box, badge, "badge", 1);
    add_text(box, text, "blurb", TEXT_LINES);
    carom_widget_describe(tile, scene->title, text);
    return tile;
}

/* Its folder tells a file from others of the same name. */
GtkWidget *carom_file_tile_new(GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *place = carom_dialog_file_name(folder ? folder : file);
    g_autofree char *path = g_file_get_parse_name(file);
    GtkWidget *box = NULL;
    GtkWidget *tile = tile_new("win.open-recent", uri, &box);
    gtk_widget_add_css_class(tile, "file");
    add_text(box, name, "title", 1);
    add_text(box, place, "blurb", 1);
    carom_widget_describe(tile, name, path);
    return tile;
}
