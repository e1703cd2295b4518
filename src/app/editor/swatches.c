#include "app/editor/swatches.h"

#include "app/widgets.h"
#include "draw/paint/paint.h"
#include "scene/colours.h"

#include <glib/gi18n.h>

enum { COLUMNS = 4, SMALL_SWATCH = 18, LARGE_SWATCH = 30 };

struct _EditorSwatches {
    AdwBin parent_instance;
    const char *name, *tooltip, *blank;
    GtkWidget *button, *swatch, *label, *sheet;
    GtkWidget *choices[CAROM_NAMED_COLOURS + 1]; /* the last is for none */
    guint chosen;                                /* among those, or beyond them */
    guint32 colour;
    gboolean has_colour;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(EditorSwatches, editor_swatches, ADW_TYPE_BIN)

const char *editor_swatches_chosen(const EditorSwatches *self)
{
    return self->chosen < CAROM_NAMED_COLOURS ? carom_named_colours[self->chosen].word : "";
}

static guint find_choice(const EditorSwatches *self, const char *word)
{
    for (guint i = 0; self->has_colour && i < CAROM_NAMED_COLOURS; i++)
        if (carom_named_colours[i].colour == self->colour)
            return i;
    return CAROM_NAMED_COLOURS + (*word ? 1 : 0);
}

void editor_swatches_show(EditorSwatches *self, const char *word)
{
    self->has_colour = carom_colour_parse(word, &self->colour);
    self->chosen = find_choice(self, word);
    const char *label = self->chosen < CAROM_NAMED_COLOURS ? _(carom_named_colours[self->chosen].label)
                        : *word                            ? word
                                                           : self->blank;
    if (!g_str_equal(label, gtk_label_get_text(GTK_LABEL(self->label)))) {
        g_autofree char *name = g_strdup_printf("%s: %s", self->name, label);
        gtk_label_set_text(GTK_LABEL(self->label), label);
        /* A menu button hands the focus to a button inside it. */
        carom_widget_describe(self->button, name, self->tooltip);
        carom_widget_describe(gtk_widget_get_first_child(self->button), name, self->tooltip);
    }
    for (guint i = 0; i < G_N_ELEMENTS(self->choices); i++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->choices[i]), i == self->chosen);
    gtk_widget_set_visible(self->swatch, self->has_colour);
    gtk_widget_queue_draw(self->swatch);
}

static void on_clicked(EditorSwatches *self, const GtkWidget *button)
{
    for (guint i = 0; i < G_N_ELEMENTS(self->choices); i++)
        if (self->choices[i] == button)
            self->chosen = i;
    gtk_menu_button_popdown(GTK_MENU_BUTTON(self->button));
    gtk_widget_grab_focus(self->button);
    g_signal_emit(self, chosen_signal, 0);
}

static void focus_chosen(EditorSwatches *self)
{
    gtk_widget_grab_focus(self->choices[self->chosen < G_N_ELEMENTS(self->choices) ? self->chosen : 0]);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer colour)
{
    paint_circle(cr, vec(width / 2.0, height / 2.0), MIN(width, height) / 2.0 - 1);
    paint_colour(cr, *(const guint32 *)colour, 1);
    cairo_fill_preserve(cr);
    paint_stroke(cr, carom_screen_theme()->faint_ink, 1);
}

static GtkWidget *swatch_new(const guint32 *colour, int size)
{
    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, (gpointer)colour, NULL);
    carom_widget_follow_theme(swatch);
    return swatch;
}

/* Each has its name under it, for those who cannot tell the colours apart. */
static void add_choice(EditorSwatches *self, int index, const char *label)
{
    gboolean is_colour = index < CAROM_NAMED_COLOURS;
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    if (is_colour)
        carom_add(content, swatch_new(&carom_named_colours[index].colour, LARGE_SWATCH));
    carom_add(content, gtk_label_new(label));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, "has-frame", FALSE, NULL);
    carom_widget_describe(button, label, label);
    carom_on_click(button, G_CALLBACK(on_clicked), self);
    gtk_grid_attach(GTK_GRID(self->sheet), button, is_colour ? index % COLUMNS : 0,
                    is_colour ? index / COLUMNS : CAROM_NAMED_COLOURS, is_colour ? 1 : COLUMNS, 1);
    self->choices[index] = button;
}

GtkWidget *editor_swatches_new(const char *name, const char *tooltip, const char *blank)
{
    EditorSwatches *self = g_object_new(EDITOR_TYPE_SWATCHES, NULL);
    self->name = name;
    self->tooltip = tooltip;
    self->blank = blank;
    for (int i = 0; i <= CAROM_NAMED_COLOURS; i++)
        add_choice(self, i, i < CAROM_NAMED_COLOURS ? _(carom_named_colours[i].label) : blank);
    editor_swatches_show(self, "");
    return GTK_WIDGET(self);
}

static void editor_swatches_class_init(EditorSwatchesClass *class)
{
    chosen_signal =
        g_signal_new("chosen", EDITOR_TYPE_SWATCHES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void editor_swatches_init(EditorSwatches *self)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    self->swatch = carom_add(content, swatch_new(&self->colour, SMALL_SWATCH));
    self->label = carom_add(
        content, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 11, NULL));
    self->sheet = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", self->sheet, NULL);
    g_signal_connect_data(popover, "show", G_CALLBACK(focus_chosen), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", content, "always-show-arrow", TRUE, "popover",
                                popover, "hexpand", FALSE, NULL);
    adw_bin_set_child(ADW_BIN(self), self->button);
}
