/* The recorded trials, each with a button that deletes it. */
#include "app/notebook/parts.h"

#include "app/tools/data.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

enum { FIGURES = 4, CELL_WIDTH = 72, BUTTON_WIDTH = 36 };

typedef struct {
    CaromSession *session;
    GtkWidget *headings, *body, *list, *count, *clearer;
    GtkStringList *rows; /* each with tabs between its cells */
} Table;

static GtkWidget *cells_new(const char *style)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(box, style);
    return box;
}

static void show_cells(GtkWidget *box, const char *row)
{
    while (gtk_widget_get_first_child(box))
        gtk_box_remove(GTK_BOX(box), gtk_widget_get_first_child(box));
    g_auto(GStrv) cells = g_strsplit(row, "\t", -1);
    for (char **cell = cells; *cell; cell++)
        carom_add(box, g_object_new(GTK_TYPE_LABEL, "label", *cell, "xalign", 1.0, "justify",
                                    GTK_JUSTIFY_RIGHT, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "max-width-chars", 1, "width-request", CELL_WIDTH, NULL));
    carom_widget_keep_left_to_right(box);
}

static void remove_rows(const Table *self, guint first, guint count)
{
    GError *error = NULL;
    notebook_edit(self->session,
                  carom_notebook_remove_trials(notebook_scene(self->session), first, count, &error), &error);
}

static void remove_row(GtkListItem *item, GtkWidget *button)
{
    remove_rows(g_object_get_data(G_OBJECT(button), "table"), gtk_list_item_get_position(item), 1);
}

static void remove_all(const Table *self)
{
    remove_rows(self, 0, notebook_scene(self->session)->notebook->trials->len);
}

static void set_up_row(Table *self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    carom_add(row, cells_new("numeric"));
    GtkWidget *button = carom_add_icon_button(row, "window-close-symbolic", "", "");
    gtk_widget_set_size_request(button, BUTTON_WIDTH, -1);
    g_object_set_data(G_OBJECT(button), "table", self);
    carom_on_click(button, G_CALLBACK(remove_row), item);
    gtk_list_item_set_child(item, row);
    gtk_list_item_set_activatable(item, FALSE);
}

static void bind_row(Table *self, GtkListItem *item)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    show_cells(gtk_widget_get_first_child(row), gtk_string_object_get_string(gtk_list_item_get_item(item)));
    g_autofree char *name = g_strdup_printf(_("Delete row %u"), gtk_list_item_get_position(item) + 1);
    carom_widget_describe(gtk_widget_get_last_child(row), name, name);
}

static char *row_text(const CaromSheet *sheet, guint row)
{
    GString *text = g_string_new(NULL);
    for (guint column = 0; column < carom_sheet_columns(sheet); column++) {
        CaromCell cell = carom_sheet_cell(sheet, row, column);
        CaromNumberText number = carom_number_rounded(cell.number, FIGURES);
        g_autofree char *words = g_strdup(cell.text ? cell.text : isnan(cell.number) ? "–" : number.text);
        g_string_append_printf(text, "%s%s", column > 0 ? "\t" : "", g_strdelimit(words, "\t", ' '));
    }
    return g_string_free(text, FALSE);
}

static void refresh(GtkWidget *box)
{
    Table *self = g_object_get_data(G_OBJECT(box), "table");
    if (!notebook_scene_is_new(box, self->session))
        return;
    g_autoptr(CaromSheet) sheet = carom_notebook_sheet(notebook_scene(self->session));
    g_autofree char *headings = row_text(sheet, 0);
    show_cells(self->headings, headings);
    gtk_widget_set_size_request(self->body, (int)carom_sheet_columns(sheet) * (CELL_WIDTH + 6) + BUTTON_WIDTH,
                                -1);

    /* Rows that stay the same are left alone, so that the list keeps its place. */
    guint count = carom_sheet_rows(sheet) - 1;
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    g_auto(GStrv) rows = g_new0(char *, count + 1);
    guint same = 0;
    for (guint i = 0; i < count; i++) {
        rows[i] = row_text(sheet, i + 1);
        same += same == i && i < listed && g_str_equal(rows[i], gtk_string_list_get_string(self->rows, i));
    }
    gtk_string_list_splice(self->rows, same, listed - same, (const char *const *)rows + same);
    if (count == listed + 1)
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", listed);
    g_autofree char *note = g_strdup_printf(ngettext("%u row", "%u rows", count), count);
    gtk_label_set_text(GTK_LABEL(self->count), note);
    gtk_widget_set_sensitive(self->clearer, count > 0);
}

static CaromSheet *make_sheet(gpointer session)
{
    return carom_notebook_sheet(notebook_scene(session));
}

static GtkWidget *list_new(Table *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    self->rows = gtk_string_list_new(NULL);
    self->list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->rows))), factory);
    gtk_list_view_set_show_separators(GTK_LIST_VIEW(self->list), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Trials"),
                                   -1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "min-content-height", 90, "vexpand", TRUE, "has-frame", TRUE, NULL);
}

GtkWidget *notebook_table_new(CaromSession *session)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    Table *self = g_new0(Table, 1);
    g_object_set_data_full(G_OBJECT(box), "table", self, g_free);
    self->session = session;
    self->body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    self->headings = carom_add(self->body, cells_new("caption-heading"));
    gtk_widget_set_margin_end(self->headings, BUTTON_WIDTH + 3);
    carom_add(self->body, list_new(self));
    carom_add(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->body, "vscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
    GtkWidget *foot = carom_add_row(box);
    self->count = carom_add_title(foot, NULL, "dim-label");
    self->clearer = carom_add_button(foot, _("Delete All"), _("Delete every row; Undo brings them back"));
    gtk_widget_add_css_class(self->clearer, "flat");
    carom_on_click(self->clearer, G_CALLBACK(remove_all), self);
    carom_add(foot, carom_data_buttons_new(session, _("Notebook"), make_sheet, session));
    carom_tool_follow(box, session, refresh);
    return box;
}
