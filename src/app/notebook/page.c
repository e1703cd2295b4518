/* The Notebook page: the next trial, above a choice of four views. */
#include "app/notebook/parts.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <locale.h>

gboolean notebook_edit(CaromSession *session, CaromScene *scene, GError **error)
{
    if (scene)
        carom_document_edit(carom_document_of(session), scene, 0);
    else
        carom_session_tell(session, (*error)->message);
    g_clear_error(error);
    return scene != NULL;
}

static void unref_bytes(gpointer bytes)
{
    g_bytes_unref(bytes);
}

gboolean notebook_scene_is_new(GtkWidget *widget, CaromSession *session)
{
    GBytes *source = notebook_scene(session)->source;
    if (g_object_get_data(G_OBJECT(widget), "scene-source") == source)
        return FALSE;
    g_object_set_data_full(G_OBJECT(widget), "scene-source", g_bytes_ref(source), unref_bytes);
    return TRUE;
}

void notebook_show_view(GtkWidget *widget, const char *name)
{
    while (!g_object_get_data(G_OBJECT(widget), "views"))
        widget = gtk_widget_get_parent(widget);
    gtk_stack_set_visible_child_name(g_object_get_data(G_OBJECT(widget), "views"), name);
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

gboolean notebook_read_number(CaromSession *session, GtkWidget *entry, const char *name, const char *unit,
                              gboolean whole, CaromRange allowed, double *value)
{
    CaromNumberStyle style = {*unit ? unit : NULL, *localeconv()->decimal_point, whole};
    g_autoptr(GError) error = NULL;
    g_autofree char *complaint = NULL;
    if (!carom_number_parse(gtk_editable_get_text(GTK_EDITABLE(entry)), style, value, &error))
        complaint = g_strdup(error->message);
    else if (!carom_range_holds(allowed, *value))
        complaint = carom_range_complain(allowed, *value);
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

/* With no columns, adding one is all that can be done; and a scene that comes with some has no need to. */
static void refresh(GtkWidget *page)
{
    gboolean is_blank =
        notebook_scene(g_object_get_data(G_OBJECT(page), "session"))->notebook->column_count == 0;
    GtkWidget *switcher = g_object_get_data(G_OBJECT(page), "switcher");
    gtk_widget_set_visible(switcher, !is_blank);
    gtk_widget_set_visible(gtk_widget_get_first_child(page), !is_blank);
    if (is_blank)
        notebook_show_view(page, "columns");
}

static void on_opened(GtkWidget *page)
{
    notebook_show_view(page, "table");
    refresh(page);
}

GtkWidget *carom_notebook_page_new(CaromSession *session)
{
    GtkWidget *page = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkStack *views =
        g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    gtk_stack_add_titled(views, notebook_table_new(session), "table", _("Table"));
    gtk_stack_add_titled(views, notebook_plot_new(session), "plot", _("Plot"));
    gtk_stack_add_titled(views, notebook_sweep_form_new(session), "sweep", _("Sweep"));
    gtk_stack_add_titled(views, notebook_column_form_new(session), "columns", _("Columns"));
    carom_add(page, notebook_trial_form_new(session));
    g_object_set_data(G_OBJECT(page), "switcher", carom_add(page, carom_tool_switcher_new(views)));
    g_object_set_data(G_OBJECT(page), "views", carom_add(page, GTK_WIDGET(views)));
    g_object_set_data(G_OBJECT(page), "session", session);
    g_signal_connect_object(carom_document_of(session), "opened", G_CALLBACK(on_opened), page,
                            G_CONNECT_SWAPPED);
    carom_tool_follow(page, session, refresh);
    return page;
}
