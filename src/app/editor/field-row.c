#include "app/editor/field-row.h"

#include "app/editor/state.h"
#include "app/editor/swatches.h"
#include "app/widgets.h"
#include "scene/settings.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

enum { CONTROL_WIDTH = 146, UNIT_WIDTH = 42 };

struct _EditorFieldRow {
    GtkBox parent_instance;
    CaromEditor *editor;
    CaromKindId kind;
    const CaromProperty *field;
    GtkWidget *control, *reason;
    char *shown;         /* the text that stands for the present value */
    gboolean is_showing; /* the control is being set, not used */
};

G_DEFINE_FINAL_TYPE(EditorFieldRow, editor_field_row, GTK_TYPE_BOX)

/* A value that is worked out may not be there, such as the radius of a straight piece. */
static gboolean applies(const EditorFieldRow *self)
{
    CaromThing thing = self->editor->look.selected;
    if (!self->editor->look.is_on || thing.kind != self->kind)
        return FALSE;
    const CaromScene *scene = carom_run_scene(editor_run(self->editor));
    return self->field->home != CAROM_WORKED_OUT ||
           !isnan(carom_setting_get((CaromSetting){self->field, thing}, scene, scene->model));
}

static void show_reason(const EditorFieldRow *self, const char *reason)
{
    gtk_label_set_text(GTK_LABEL(self->reason), reason ? reason : "");
    gtk_widget_set_visible(self->reason, reason != NULL);
    (reason ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self->control, "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   reason ? reason : _(self->field->explanation), -1);
}

static void show_text(EditorFieldRow *self)
{
    const CaromProperty *field = self->field;
    gboolean is_hidden = carom_field_is_hidden(field, &self->editor->present);
    g_free(self->shown);
    self->shown = carom_field_text(field, &self->editor->present);
    if (!g_str_equal(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->control))))
        gtk_editable_set_text(GTK_EDITABLE(self->control), self->shown);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), is_hidden      ? _("hidden")
                                                             : field->blank ? _(field->blank)
                                                                            : "");
    gtk_widget_set_sensitive(self->control, !is_hidden);
}

static void show_colour(const EditorFieldRow *self)
{
    g_autofree char *word = carom_field_text(self->field, &self->editor->present);
    editor_swatches_show(EDITOR_SWATCHES(self->control), word);
}

static void refresh(EditorFieldRow *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), applies(self));
    if (!applies(self))
        return;
    self->is_showing = TRUE;
    if (GTK_IS_ENTRY(self->control))
        show_text(self);
    else if (EDITOR_IS_SWATCHES(self->control))
        show_colour(self);
    else
        g_object_set(self->control, GTK_IS_SWITCH(self->control) ? "active" : "selected",
                     carom_field_choice(self->field, &self->editor->present), NULL);
    self->is_showing = FALSE;
    if (gtk_widget_get_visible(self->reason))
        show_reason(self, NULL);
}

/* What was typed stays to be corrected, but a choice that was refused goes back. */
static void commit(EditorFieldRow *self, const CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    if (editor_commit(self->editor, edit, &error) || !GTK_IS_ENTRY(self->control))
        refresh(self);
    if (error)
        show_reason(self, error->message);
}

static gboolean is_settled(const EditorFieldRow *self)
{
    return g_strcmp0(self->shown, gtk_editable_get_text(GTK_EDITABLE(self->control))) == 0;
}

/* The text on show is rounded, so it is taken only if it has been changed. */
static void on_entered(EditorFieldRow *self)
{
    if (!applies(self))
        return;
    if (is_settled(self)) {
        show_reason(self, NULL);
        return;
    }
    g_auto(CaromEdit) edit = editor_begin(self->editor);
    carom_field_type_in(self->field, &edit, gtk_editable_get_text(GTK_EDITABLE(self->control)),
                        carom_number_point());
    commit(self, &edit);
}

static void on_chosen(EditorFieldRow *self)
{
    if (self->is_showing || !applies(self))
        return;
    g_auto(CaromEdit) edit = editor_begin(self->editor);
    carom_field_choose(self->field, &edit,
                       GTK_IS_SWITCH(self->control)
                           ? (guint)gtk_switch_get_active(GTK_SWITCH(self->control))
                           : gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control)));
    commit(self, &edit);
}

static void on_colour(EditorFieldRow *self)
{
    if (!applies(self))
        return;
    g_auto(CaromEdit) edit = editor_begin(self->editor);
    carom_field_type_in(self->field, &edit, editor_swatches_chosen(EDITOR_SWATCHES(self->control)), '.');
    commit(self, &edit);
}

static gboolean on_key(EditorFieldRow *self, guint key)
{
    if (key != GDK_KEY_Escape || is_settled(self))
        return FALSE;
    refresh(self);
    return TRUE;
}

gboolean carom_editor_field_is_settled(GtkWidget *focus)
{
    const EditorFieldRow *self = EDITOR_FIELD_ROW(gtk_widget_get_ancestor(focus, EDITOR_TYPE_FIELD_ROW));
    return self && GTK_IS_ENTRY(self->control) && is_settled(self);
}

static GtkWidget *entry_new(EditorFieldRow *self)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 7, "max-width-chars", 7, NULL);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entered), self);
    gtk_widget_add_controller(entry, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

static GtkWidget *control_new(EditorFieldRow *self)
{
    if (self->field->type == CAROM_TYPE_FLAG) {
        GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_chosen), self);
        return toggle;
    }
    if (self->field->type == CAROM_TYPE_COLOUR) {
        GtkWidget *swatches =
            editor_swatches_new(_(self->field->label), _(self->field->explanation), _(self->field->blank));
        g_signal_connect_swapped(swatches, "chosen", G_CALLBACK(on_colour), self);
        return swatches;
    }
    if (!self->field->choices)
        return entry_new(self);
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const CaromChoice *choice = self->field->choices; choice->label; choice++)
        gtk_string_list_append(labels, _(choice->label));
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(on_chosen), self);
    return choice;
}

static void lay_out(EditorFieldRow *self, const char *heading)
{
    GtkWidget *box = GTK_WIDGET(self);
    const CaromProperty *field = self->field;
    if (heading)
        carom_add(box, carom_label_new(heading, "heading"));
    GtkWidget *line = carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkWidget *label = carom_add(line, carom_label_new(_(field->label), NULL));
    gtk_widget_set_hexpand(label, TRUE);
    carom_add(field->type == CAROM_TYPE_SENTENCE ? box : line, self->control);
    if (carom_property_is_number(field)) {
        gtk_entry_set_input_purpose(GTK_ENTRY(self->control), GTK_INPUT_PURPOSE_NUMBER);
        gtk_editable_set_alignment(GTK_EDITABLE(self->control), 1);
        carom_widget_keep_left_to_right(self->control);
        gtk_widget_set_size_request(self->control, CONTROL_WIDTH - UNIT_WIDTH, -1);
        GtkWidget *unit = carom_add(line, carom_label_new(field->unit ? _(field->unit) : "", "unit"));
        gtk_label_set_wrap(GTK_LABEL(unit), FALSE);
        gtk_widget_set_size_request(unit, UNIT_WIDTH, -1);
    } else if (field->type != CAROM_TYPE_FLAG) {
        gtk_widget_set_size_request(self->control, CONTROL_WIDTH, -1);
    }
    carom_add(box, self->reason);
}

GtkWidget *editor_field_row_new(CaromEditor *editor, CaromKindId kind, const CaromProperty *field,
                                const char *heading)
{
    EditorFieldRow *self =
        g_object_new(EDITOR_TYPE_FIELD_ROW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    self->editor = editor;
    self->kind = kind;
    self->field = field;
    self->control = control_new(self);
    carom_widget_describe(self->control, _(field->label), _(field->explanation));
    lay_out(self, heading);
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}

static void editor_field_row_finalize(GObject *object)
{
    g_free(EDITOR_FIELD_ROW(object)->shown);
    G_OBJECT_CLASS(editor_field_row_parent_class)->finalize(object);
}

static void editor_field_row_class_init(EditorFieldRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_field_row_finalize;
}

static void editor_field_row_init(EditorFieldRow *self)
{
    self->reason = carom_label_new(NULL, "error");
    g_object_set(self->reason, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "visible", FALSE,
                 NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "field");
}
