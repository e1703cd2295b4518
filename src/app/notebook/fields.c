#include "app/notebook/fields.h"

#include "scene/text/numbers.h"

#include <glib/gi18n.h>

gboolean notebook_edit(CaromSession *session, CaromScene *scene, GError **error)
{
    if (scene)
        carom_document_set_notebook(carom_session_document(session), scene);
    return carom_session_report(session, scene != NULL, error);
}

/* Left to itself, a scrolled window would widen the page until the text took one line. */
GtkWidget *notebook_note_new(const char *text, const char *style)
{
    GtkWidget *label = carom_label_new(text, style);
    gtk_label_set_max_width_chars(GTK_LABEL(label), 40);
    return label;
}

GtkWidget *notebook_number_entry_new(void)
{
    return g_object_new(GTK_TYPE_ENTRY, "width-chars", 7, "max-width-chars", 7, "xalign", 1.0, "valign",
                        GTK_ALIGN_CENTER, NULL);
}

void notebook_show_number(GtkWidget *entry, double value)
{
    CaromNumberText number = carom_number_rounded(value, 10);
    const char *text = isnan(value) ? "" : number.text;
    if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(entry)), text))
        gtk_editable_set_text(GTK_EDITABLE(entry), text);
}

void notebook_complain(CaromSession *session, const char *name, const char *complaint)
{
    g_autofree char *sentence = g_strdup_printf(_("%s: %s"), name, complaint);
    carom_session_tell(session, sentence);
}

char *notebook_parse_number(GtkWidget *entry, const char *unit, gboolean whole, CaromRange allowed,
                            double *value)
{
    CaromNumberStyle style = {*unit ? unit : NULL, carom_number_point(), whole};
    g_autoptr(GError) error = NULL;
    if (!carom_number_parse(gtk_editable_get_text(GTK_EDITABLE(entry)), style, value, &error))
        return g_strdup(error->message);
    return carom_range_holds(allowed, *value) ? NULL : carom_range_complain(allowed, *value);
}

gboolean notebook_read_number(CaromSession *session, GtkWidget *entry, const char *name, const char *unit,
                              gboolean whole, CaromRange allowed, double *value)
{
    g_autofree char *complaint = notebook_parse_number(entry, unit, whole, allowed, value);
    if (complaint)
        notebook_complain(session, name, complaint);
    return !complaint;
}

void notebook_list_columns(GtkDropDown *choice, const CaromScene *scene, guint selected)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < scene->notebook->column_count; i++)
        g_ptr_array_add(names, carom_column_name(scene, &scene->notebook->columns[i]));
    carom_choice_show(choice, names, selected);
}
