#include "app/editor/palette.h"

#include "app/editor/state.h"
#include "app/widgets.h"
#include "draw/samples.h"

#include <glib/gi18n.h>

enum { MOST_COLUMNS = 5, PICTURE_WIDTH = 36, PICTURE_HEIGHT = 26 };

static const CaromTool selecting = {
    .label = N_("Select"),
    .tooltip = N_("Select and move things (Esc); Enter selects the next"),
    .advice = N_("Drag a thing to move it, or a ball’s ring to set its velocity."),
};

struct _EditorPalette {
    GtkBox parent_instance;
    CaromEditor *editor;
    GPtrArray *buttons; /* for selecting, and then for each tool */
    GtkWidget *advice;
};

G_DEFINE_FINAL_TYPE(EditorPalette, editor_palette, GTK_TYPE_BOX)

static const CaromTool *tool_at(guint button)
{
    return button > 0 ? carom_tool(button - 1) : NULL;
}

static void refresh(EditorPalette *self)
{
    const CaromEditor *editor = self->editor;
    if (!editor->look.is_on)
        return;
    for (guint i = 0; i < self->buttons->len; i++)
        if (tool_at(i) == editor->tool)
            gtk_toggle_button_set_active(self->buttons->pdata[i], TRUE);
    gtk_label_set_text(GTK_LABEL(self->advice),
                       editor->look.has_link && editor->hold == HOLD_NOTHING
                           ? _("Click the other end, or select it with Enter and press the key again.")
                           : _((editor->tool ? editor->tool : &selecting)->advice));
}

static void on_toggled(EditorPalette *self, GtkToggleButton *button)
{
    guint index = 0;
    if (gtk_toggle_button_get_active(button) && g_ptr_array_find(self->buttons, button, &index) &&
        tool_at(index) != self->editor->tool)
        editor_take_tool(self->editor, tool_at(index));
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer sample)
{
    carom_sample_draw(cr, sample, carom_screen_theme(), vec(width, height));
}

static void free_sample(gpointer sample)
{
    if (sample)
        carom_run_free(sample);
}

static GtkWidget *button_new(const CaromTool *tool)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *picture = carom_add(
        content, g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                              PICTURE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture,
                                   tool->sample ? carom_sample_new(tool) : NULL, free_sample);
    carom_widget_follow_theme(picture);
    g_autoptr(PangoAttrList) smaller = pango_attr_list_new();
    pango_attr_list_insert(smaller, pango_attr_scale_new(PANGO_SCALE_SMALL));
    carom_add(content, g_object_new(GTK_TYPE_LABEL, "label", _(tool->label), "attributes", smaller, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content, NULL);
    carom_widget_describe(button, _(tool->label), _(tool->tooltip));
    gtk_widget_add_css_class(button, "tool");
    return button;
}

GtkWidget *editor_palette_new(CaromEditor *editor)
{
    EditorPalette *self =
        g_object_new(EDITOR_TYPE_PALETTE, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->editor = editor;
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

static void editor_palette_finalize(GObject *object)
{
    g_ptr_array_unref(EDITOR_PALETTE(object)->buttons);
    G_OBJECT_CLASS(editor_palette_parent_class)->finalize(object);
}

static void editor_palette_class_init(EditorPaletteClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_palette_finalize;
}

/* Longer names and larger type make fewer columns. */
static void editor_palette_init(EditorPalette *self)
{
    self->buttons = g_ptr_array_new();
    GtkWidget *tools = carom_add(GTK_WIDGET(self),
                                 g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "max-children-per-line",
                                              MOST_COLUMNS, "selection-mode", GTK_SELECTION_NONE, NULL));
    for (guint i = 0; i == 0 || tool_at(i); i++) {
        GtkWidget *button = button_new(i > 0 ? tool_at(i) : &selecting);
        g_ptr_array_add(self->buttons, button);
        gtk_toggle_button_set_group(GTK_TOGGLE_BUTTON(button), i > 0 ? self->buttons->pdata[0] : NULL);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
        gtk_flow_box_append(GTK_FLOW_BOX(tools),
                            g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL));
    }
    self->advice = carom_add(GTK_WIDGET(self), carom_label_new(NULL, "advice"));
    gtk_label_set_max_width_chars(GTK_LABEL(self->advice), 1);
}
