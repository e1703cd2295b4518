/* The recorded trials and their means. A trial has a tick that says whether it counts, and a button to delete
 * it. */
#include "app/notebook/parts.h"

#include "app/tables/data.h"
#include "lab/notebook/table.h"

#include <glib/gi18n.h>

enum { LEAST_WIDTH = 160, LEAST_DIGITS = 5, LONGEST_WORD = 14, GAP = 10, BUTTON_WIDTH = 26 };

typedef struct {
    CaromSession *session;
    guint seen;
    GtkWidget *headings, *body, *list, *clearer;
    GtkStringList
        *items; /* blank, one for each row: rows are changed in place, so that they keep the focus */
    CaromSheet *sheet;
    GArray *places; /* guint: each row's trial */
    guint trial_count;
    int widths[CAROM_MOST_COLUMNS]; /* in digits, so that they grow with the type */
} Table;

typedef struct {
    Table *table;
    GtkListItem *item;
    GtkWidget *cells, *tick, *remover, *mean;
    guint place; /* among the trials */
    gboolean is_showing;
} Row;

static GtkWidget *cells_new(gboolean are_headings)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "spacing", GAP, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(box, are_headings ? "headings" : "numeric");
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        carom_add(box, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "yalign", are_headings ? 1.0 : 0.5,
                                    "justify", GTK_JUSTIFY_RIGHT, "wrap", are_headings, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL));
    carom_widget_keep_left_to_right(box);
    return box;
}

static int text_width(PangoLayout *layout, const char *text)
{
    int width = 0;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_size(layout, &width, NULL);
    return width;
}

/* A column holds each of its cells, and each word of its heading within reason. */
static void fit_columns(Table *self, guint count)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->body, NULL);
    /* The cells' digits are all of one width. */
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout, attributes);
    int digit = MAX(text_width(layout, "0"), 1);
    for (guint i = 0; i < count; i++) {
        g_auto(GStrv) words = g_strsplit(carom_sheet_cell(self->sheet, 0, i).text, " ", -1);
        int width = LEAST_DIGITS * digit;
        for (char **word = words; *word; word++)
            width = CLAMP(text_width(layout, *word), width, LONGEST_WORD * digit);
        for (guint row = 1; row < carom_sheet_rows(self->sheet); row++)
            width = MAX(width, text_width(layout, carom_sheet_cell(self->sheet, row, i).text));
        self->widths[i] = (width + digit - 1) / digit;
    }
}

static void show_cells(const Table *self, GtkWidget *box, guint row)
{
    guint count = carom_session_scene(self->session)->notebook->column_count;
    GtkWidget *label = gtk_widget_get_first_child(box);
    for (guint i = 0; label; i++, label = gtk_widget_get_next_sibling(label)) {
        gtk_widget_set_visible(label, i < count);
        gtk_label_set_width_chars(GTK_LABEL(label), self->widths[i]);
        gtk_label_set_text(GTK_LABEL(label), i < count ? carom_sheet_cell(self->sheet, row, i).text : "");
    }
}

static void remove_rows(const Table *self, guint first, guint count)
{
    GError *error = NULL;
    notebook_edit(self->session,
                  carom_notebook_remove_trials(carom_session_scene(self->session), first, count, &error),
                  &error);
}

static void remove_row(const Row *row)
{
    remove_rows(row->table, row->place, 1);
}

static void remove_all(const Table *self)
{
    remove_rows(self, 0, carom_session_scene(self->session)->notebook->trials->len);
}

static void on_ticked(const Row *row)
{
    CaromSession *session = row->table->session;
    gboolean counts = gtk_check_button_get_active(GTK_CHECK_BUTTON(row->tick));
    GError *error = NULL;
    if (!row->is_showing)
        notebook_edit(session,
                      carom_notebook_set_aside(carom_session_scene(session), row->place, !counts, &error),
                      &error);
}

static void set_style(GtkWidget *widget, const char *style, gboolean has_it)
{
    (has_it ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(widget, style);
}

static void show_row(Row *row)
{
    const Table *table = row->table;
    guint position = gtk_list_item_get_position(row->item);
    if (position >= table->places->len)
        return;
    row->place = g_array_index(table->places, guint, position);
    const GArray *trials = carom_session_scene(table->session)->notebook->trials;
    gboolean is_mean = row->place == CAROM_MEAN_ROW;
    gboolean is_aside =
        row->place < trials->len && g_array_index(trials, CaromTrial, row->place).is_set_aside;
    show_cells(table, row->cells, position + 1);
    set_style(gtk_widget_get_parent(row->cells), "mean", is_mean);
    set_style(row->cells, "aside", is_aside);
    gtk_widget_set_visible(row->mean, is_mean);
    gtk_widget_set_visible(row->tick, !is_mean);
    gtk_widget_set_visible(row->remover, !is_mean);
    row->is_showing = TRUE;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(row->tick), !is_aside);
    row->is_showing = FALSE;
    g_autofree char *use = g_strdup_printf(_("Use row %u"), row->place + 1);
    g_autofree char *deletion = g_strdup_printf(_("Delete row %u"), row->place + 1);
    carom_widget_describe(row->tick, use,
                          is_aside ? _("This row is set aside; tick to bring it back")
                                   : _("Untick to set this row aside, without deleting it"));
    carom_widget_describe(row->remover, deletion, deletion);
}

static void set_up_row(Table *self, GtkListItem *item)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, GAP / 2);
    Row *row = g_memdup2(&(Row){self, item, cells_new(FALSE)}, sizeof(Row));
    GtkWidget *margin = carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    carom_add(box, row->cells);
    row->mean = carom_add(margin, gtk_label_new(_("Mean")));
    gtk_widget_set_tooltip_text(
        row->mean,
        _("The mean of the repeats above, ± half their range, or their own uncertainty if that is more"));
    gtk_widget_add_css_class(row->mean, "heading");
    gtk_widget_set_margin_start(row->mean, GAP / 2);
    row->tick = carom_add(margin, gtk_check_button_new());
    row->remover = carom_add_icon_button(margin, "user-trash-symbolic", "", "");
    gtk_widget_set_size_request(row->remover, BUTTON_WIDTH, -1);
    g_signal_connect_swapped(row->tick, "toggled", G_CALLBACK(on_ticked), row);
    carom_on_click(row->remover, G_CALLBACK(remove_row), row);
    g_object_set_data_full(G_OBJECT(box), "row", row, g_free);
    gtk_list_item_set_child(item, box);
    gtk_list_item_set_activatable(item, FALSE);
}

static void show_box(GtkWidget *box)
{
    Row *row = box ? g_object_get_data(G_OBJECT(box), "row") : NULL;
    if (row)
        show_row(row);
}

static void bind_row(Table *self, GtkListItem *item)
{
    show_box(gtk_list_item_get_child(item));
}

static void refresh(Table *self)
{
    if (!carom_session_scene_is_new(self->session, &self->seen))
        return;
    const CaromScene *scene = carom_session_scene(self->session);
    g_clear_pointer(&self->sheet, carom_sheet_free);
    g_array_set_size(self->places, 0);
    self->sheet = carom_notebook_table_with_rows(scene, self->places);
    fit_columns(self, scene->notebook->column_count);
    show_cells(self, self->headings, 0);

    guint count = self->places->len;
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->items));
    guint same = MIN(count, listed);
    g_autofree const char **blanks = g_new0(const char *, count - same + 1);
    for (guint i = 0; i < count - same; i++)
        blanks[i] = "";
    gtk_string_list_splice(self->items, same, listed - same, blanks);
    for (GtkWidget *child = gtk_widget_get_first_child(self->list); child;
         child = gtk_widget_get_next_sibling(child))
        show_box(gtk_widget_get_first_child(child));

    /* A new trial comes into view, with its mean. */
    for (guint i = 0; scene->notebook->trials->len == self->trial_count + 1 && i < count; i++)
        if (g_array_index(self->places, guint, i) == self->trial_count)
            gtk_widget_activate_action(
                self->list, "list.scroll-to-item", "u",
                i + 1 < count && g_array_index(self->places, guint, i + 1) == CAROM_MEAN_ROW ? i + 1 : i);
    self->trial_count = scene->notebook->trials->len;
    gtk_widget_set_sensitive(self->clearer, count > 0);
}

static CaromSheet *make_sheet(gpointer session)
{
    return carom_notebook_sheet(carom_session_scene(session));
}

static GtkWidget *list_new(Table *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_row), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_row), self);
    self->items = gtk_string_list_new(NULL);
    self->list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(self->items))), factory);
    gtk_list_view_set_show_separators(GTK_LIST_VIEW(self->list), TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Trials"),
                                   -1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "min-content-height", 40, "vexpand", TRUE, "has-frame", TRUE, NULL);
}

static void table_free(gpointer data)
{
    Table *self = data;
    g_clear_pointer(&self->sheet, carom_sheet_free);
    g_array_unref(self->places);
    g_free(self);
}

GtkWidget *notebook_table_new(CaromSession *session, GtkWidget *tools)
{
    Table *self = g_new0(Table, 1);
    self->session = session;
    self->body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    carom_own(self->body, self, table_free);
    self->places = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_add_css_class(self->body, "trials");
    self->headings = carom_add(self->body, cells_new(TRUE));
    carom_add(self->body, list_new(self));
    carom_add(tools, carom_data_buttons_new(session, _("Notebook"), make_sheet, session));
    self->clearer = carom_add_icon_button(tools, "user-trash-symbolic", _("Delete All"),
                                          _("Delete every row; Undo brings them back"));
    carom_on_click(self->clearer, G_CALLBACK(remove_all), self);
    carom_session_follow(session, self->body, G_CALLBACK(refresh), self);
    /* A wide table scrolls sideways, and leaves the plot its room. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->body, "vscrollbar-policy", GTK_POLICY_NEVER,
                        "propagate-natural-width", TRUE, "min-content-width", LEAST_WIDTH,
                        "overlay-scrolling", FALSE, "hexpand", FALSE, NULL);
}
