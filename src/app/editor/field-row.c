/* One of the inspector's fields, with its label, its unit and a place to say why a value was refused. */
#include "app/editor/editor-private.h"

#include "app/widgets.h"

#include <glib/gi18n.h>
#include <locale.h>

enum { CONTROL_WIDTH = 146, UNIT_WIDTH = 42 };

typedef struct {
    CaromEditor *editor;
    CaromField field;
    GtkWidget *box, *control, *reason;
    char *shown;         /* the text that stands for the present value */
    gboolean is_showing; /* the control is being set, not used */
} Row;

static void row_free(gpointer row)
{
    g_free(((Row *)row)->shown);
    g_free(row);
}

static gboolean applies(const Row *row)
{
    return row->editor->look.is_on && row->editor->look.selected.kind == row->field.kind;
}

static void show_reason(const Row *row, const char *reason)
{
    gtk_label_set_text(GTK_LABEL(row->reason), reason ? reason : "");
    gtk_widget_set_visible(row->reason, reason != NULL);
    (reason ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row->control, "error");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   reason ? reason : _(row->field.explanation), -1);
}

static void show_text(Row *row)
{
    const CaromField *field = &row->field;
    gboolean is_hidden = carom_field_is_hidden(field, &row->editor->present);
    g_free(row->shown);
    row->shown = carom_field_text(field, &row->editor->present);
    if (!g_str_equal(row->shown, gtk_editable_get_text(GTK_EDITABLE(row->control))))
        gtk_editable_set_text(GTK_EDITABLE(row->control), row->shown);
    gtk_entry_set_placeholder_text(GTK_ENTRY(row->control), is_hidden      ? _("hidden")
                                                            : field->blank ? _(field->blank)
                                                                           : "");
    gtk_widget_set_sensitive(row->control, !is_hidden);
}

static void refresh(GtkWidget *box)
{
    Row *row = g_object_get_data(G_OBJECT(box), "row");
    gtk_widget_set_visible(box, applies(row));
    if (!applies(row))
        return;
    row->is_showing = TRUE;
    if (GTK_IS_ENTRY(row->control))
        show_text(row);
    else
        g_object_set(row->control, GTK_IS_SWITCH(row->control) ? "active" : "selected",
                     carom_field_choice(&row->field, &row->editor->present), NULL);
    row->is_showing = FALSE;
    if (gtk_widget_get_visible(row->reason))
        show_reason(row, NULL);
}

/* What was typed stays to be corrected, but a choice that was refused goes back. */
static void commit(const Row *row, const CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    if (editor_commit(row->editor, edit, &error) || !GTK_IS_ENTRY(row->control))
        refresh(row->box);
    if (error)
        show_reason(row, error->message);
}

static gboolean is_settled(const Row *row)
{
    return g_strcmp0(row->shown, gtk_editable_get_text(GTK_EDITABLE(row->control))) == 0;
}

/* The text on show is rounded, so it is taken only if it has been changed. */
static void on_entered(const Row *row)
{
    if (!applies(row))
        return;
    if (is_settled(row)) {
        show_reason(row, NULL);
        return;
    }
    g_auto(CaromEdit) edit = editor_begin(row->editor);
    carom_field_type_in(&row->field, &edit, gtk_editable_get_text(GTK_EDITABLE(row->control)),
                        *localeconv()->decimal_point);
    commit(row, &edit);
}

static void on_chosen(const Row *row)
{
    if (row->is_showing || !applies(row))
        return;
    g_auto(CaromEdit) edit = editor_begin(row->editor);
    carom_field_choose(&row->field, &edit,
                       GTK_IS_SWITCH(row->control) ? (guint)gtk_switch_get_active(GTK_SWITCH(row->control))
                                                   : gtk_drop_down_get_selected(GTK_DROP_DOWN(row->control)));
    commit(row, &edit);
}

static gboolean on_key(const Row *row, guint key)
{
    if (key != GDK_KEY_Escape || is_settled(row))
        return FALSE;
    refresh(row->box);
    return TRUE;
}

gboolean carom_editor_field_is_settled(GtkWidget *focus)
{
    const Row *row = g_object_get_data(G_OBJECT(gtk_widget_get_parent(focus)), "field-row");
    return row && is_settled(row);
}

static GtkWidget *entry_new(Row *row)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, NULL);
    g_object_set_data(G_OBJECT(entry), "field-row", row);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_entered), row);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_entered), row);
    gtk_widget_add_controller(entry, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), row);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

static GtkWidget *control_new(Row *row)
{
    if (row->field.type == CAROM_FIELD_FLAG) {
        GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
        g_signal_connect_swapped(toggle, "notify::active", G_CALLBACK(on_chosen), row);
        return toggle;
    }
    if (row->field.type != CAROM_FIELD_CHOICE)
        return entry_new(row);
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const CaromChoice *choice = row->field.choices; choice->label; choice++)
        gtk_string_list_append(labels, _(choice->label));
    GtkWidget *choice = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(on_chosen), row);
    return choice;
}

static void lay_out(const Row *row)
{
    const CaromField *field = &row->field;
    if (field->heading)
        carom_add(row->box, carom_label_new(_(field->heading), "heading"));
    GtkWidget *line = carom_add(row->box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkWidget *label = carom_add(line, carom_label_new(_(field->label), NULL));
    gtk_widget_set_hexpand(label, TRUE);
    carom_add(field->type == CAROM_FIELD_SENTENCE ? row->box : line, row->control);
    if (field->type == CAROM_FIELD_NUMBER || field->type == CAROM_FIELD_WHOLE) {
        gtk_entry_set_input_purpose(GTK_ENTRY(row->control), GTK_INPUT_PURPOSE_NUMBER);
        gtk_editable_set_alignment(GTK_EDITABLE(row->control), 1);
        carom_widget_keep_left_to_right(row->control);
        gtk_widget_set_size_request(row->control, CONTROL_WIDTH - UNIT_WIDTH, -1);
        GtkWidget *unit = carom_add(line, carom_label_new(field->unit ? _(field->unit) : "", "unit"));
        gtk_label_set_wrap(GTK_LABEL(unit), FALSE);
        gtk_widget_set_size_request(unit, UNIT_WIDTH, -1);
    } else if (field->type != CAROM_FIELD_FLAG) {
        gtk_widget_set_size_request(row->control, CONTROL_WIDTH, -1);
    }
    carom_add(row->box, row->reason);
}

GtkWidget *editor_field_row_new(CaromEditor *editor, CaromField field)
{
    Row *row = g_new(Row, 1);
    *row = (Row){editor, field, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2),
                 .reason = carom_label_new(NULL, "error")};
    row->control = control_new(row);
    carom_widget_describe(row->control, _(field.label), _(field.explanation));
    g_object_set(row->reason, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "visible", FALSE,
                 NULL);
    gtk_widget_add_css_class(row->box, "field");
    lay_out(row);
    g_object_set_data_full(G_OBJECT(row->box), "row", row, row_free);
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), row->box, G_CONNECT_SWAPPED);
    refresh(row->box);
    return row->box;
}
