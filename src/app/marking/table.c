#include "app/marking/table.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum { ROWS_AT_ONCE = 40 }; /* between two frames, so that a whole year's table does not stop the window */

typedef struct {
    CaromMarker *marker;
    const CaromMarking *marking;
    GtkListBox *list;
    GtkWidget *heads, *foot, *across;
    GtkAdjustment *scroll;
    GPtrArray *lines; /* of the students so far */
    CaromPlace shown;
    gboolean must_reveal; /* the current cell, once it has been laid out */
} Table;

static void table_free(gpointer data)
{
    Table *self = data;
    g_ptr_array_unref(self->lines);
    g_object_unref(self->marker);
    g_free(self);
}

/* Every line has a name, a cell for each question, and a total. The style sheet gives their widths. */
static GtkWidget *line_new(const Table *self, const char *name, const char *style)
{
    GtkWidget *line = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"line", style, NULL}, NULL);
    for (guint i = 0; i < self->marking->asks->len + 2; i++) {
        const char *kind = i == 0 ? "name" : i <= self->marking->asks->len ? "mark" : "total";
        GtkWidget *label = carom_add(line, gtk_label_new(i == 0 ? name : ""));
        gtk_widget_add_css_class(label, kind);
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "single-line-mode", TRUE,
                     "hexpand", i <= self->marking->asks->len, "xalign", i == 0 ? 0.0 : 0.5, NULL);
    }
    gtk_widget_set_tooltip_text(gtk_widget_get_first_child(line), name);
    return line;
}

static GtkWidget *cell_of(GtkWidget *line, guint question)
{
    GtkWidget *cell = gtk_widget_get_first_child(line);
    for (guint i = 0; i <= question; i++)
        cell = gtk_widget_get_next_sibling(cell);
    return cell;
}

static void show_total(const Table *self, guint student)
{
    GtkWidget *line = self->lines->pdata[student];
    CaromScore score = carom_score_of_student(self->marking, student);
    g_autofree char *total = g_strdup_printf("%u", score.marks);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(line)), total);
    carom_widget_set_style(gtk_widget_get_last_child(line), "dim-label", score.waiting > 0);
    g_autofree char *name = g_strdup_printf(
        _("%s: %u of %u"), carom_marking_entry(self->marking, student)->name, score.marks, score.out_of);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(line)), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
}

static void show_means(const Table *self)
{
    for (guint i = 0; i <= self->marking->asks->len; i++) {
        CaromScore score = i < self->marking->asks->len ? carom_score_of_question(self->marking, i)
                                                        : carom_score_of_class(self->marking);
        double mean = (double)score.marks / self->marking->entries->len;
        gtk_label_set_text(GTK_LABEL(cell_of(self->foot, i)), carom_number_fixed(mean, 1).text);
        carom_widget_set_style(cell_of(self->foot, i), "dim-label", score.waiting > 0);
    }
}

static void on_row_pressed(const Table *self, int presses, double x, double y, GtkEventController *click)
{
    GtkWidget *line = gtk_event_controller_get_widget(click);
    CaromPlace place = carom_marker_place(self->marker);
    place.student = (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(gtk_widget_get_parent(line)));
    for (guint i = 0; i < self->marking->asks->len; i++)
        if (gtk_widget_pick(line, x, y, GTK_PICK_DEFAULT) == cell_of(line, i))
            place.question = i;
    carom_marker_go_to(self->marker, place);
}

static void add_row(Table *self)
{
    guint student = self->lines->len;
    GtkWidget *line = line_new(self, carom_marking_entry(self->marking, student)->name, NULL);
    gtk_list_box_append(self->list, line);
    g_ptr_array_add(self->lines, line);
    for (guint i = 0; i < self->marking->asks->len; i++)
        carom_marker_show_mark(self->marker, (CaromPlace){student, i}, cell_of(line, i));
    show_total(self, student);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_row_pressed), self);
    gtk_widget_add_controller(line, GTK_EVENT_CONTROLLER(click));
}

static void reveal(GtkAdjustment *scroll, GtkWidget *widget, GtkWidget *within, GtkOrientation way)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(widget, within, &bounds))
        return;
    double start = way == GTK_ORIENTATION_VERTICAL ? bounds.origin.y : bounds.origin.x;
    double size = way == GTK_ORIENTATION_VERTICAL ? bounds.size.height : bounds.size.width;
    gtk_adjustment_clamp_page(scroll, start - size, start + 2 * size);
}

static gboolean on_tick(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    Table *self = data;
    GtkWidget *line = self->lines->pdata[self->shown.student];
    if (self->must_reveal && gtk_widget_get_height(line) > 0) {
        self->must_reveal = FALSE;
        reveal(self->scroll, line, list, GTK_ORIENTATION_VERTICAL);
        reveal(gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(self->across)),
               cell_of(line, self->shown.question), list, GTK_ORIENTATION_HORIZONTAL);
    }
    for (guint i = 0; i < ROWS_AT_ONCE && self->lines->len < self->marking->entries->len; i++)
        add_row(self);
    return self->must_reveal || self->lines->len < self->marking->entries->len;
}

static void outline(const Table *self, gboolean is_current)
{
    if (self->marking->asks->len == 0)
        return;
    carom_widget_set_style(cell_of(self->lines->pdata[self->shown.student], self->shown.question), "current",
                           is_current);
    carom_widget_set_style(cell_of(self->heads, self->shown.question), "accent", is_current);
}

/* For a screen reader, which follows the rows. */
static void describe_row(const Table *self, GtkWidget *row)
{
    if (self->marking->asks->len == 0)
        return;
    const CaromExercise *ask = carom_marking_ask(self->marking, self->shown.question);
    g_autofree char *question = carom_marker_question(self->marker, self->shown.question);
    g_autofree char *answer =
        carom_answer_in_words(ask, carom_marking_answer(self->marking, self->shown)->text);
    GtkWidget *cell = cell_of(self->lines->pdata[self->shown.student], self->shown.question);
    g_autofree char *words =
        g_strdup_printf("%s\n%s\n%s / %u", question, answer, gtk_label_get_text(GTK_LABEL(cell)), ask->marks);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
}

static void focus_row(const Table *self)
{
    gtk_widget_grab_focus(gtk_widget_get_parent(self->lines->pdata[self->shown.student]));
}

static void on_moved(Table *self)
{
    outline(self, FALSE);
    self->shown = carom_marker_place(self->marker);
    while (self->lines->len <= self->shown.student)
        add_row(self);
    outline(self, TRUE);
    GtkWidget *row = gtk_widget_get_parent(self->lines->pdata[self->shown.student]);
    describe_row(self, row);
    gtk_list_box_select_row(self->list, GTK_LIST_BOX_ROW(row));
    if (gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
        focus_row(self);
    if (!self->must_reveal)
        gtk_widget_add_tick_callback(GTK_WIDGET(self->list), on_tick, self, NULL);
    self->must_reveal = TRUE;
}

static void on_marked(const Table *self)
{
    GtkWidget *line = self->lines->pdata[self->shown.student];
    carom_marker_show_mark(self->marker, self->shown, cell_of(line, self->shown.question));
    describe_row(self, gtk_widget_get_parent(line));
    show_total(self, self->shown.student);
    show_means(self);
}

static void on_row_selected(const Table *self, GtkListBoxRow *row)
{
    if (row)
        carom_marker_go_to(self->marker,
                           (CaromPlace){(guint)gtk_list_box_row_get_index(row), self->shown.question});
}

/* The arrows are the table's only while it has the focus. */
static gboolean on_key(const Table *self, guint key, guint code, GdkModifierType modifiers)
{
    gunichar letter = gdk_keyval_to_unicode(key);
    CaromPlace place = self->shown;
    int mark = self->marking->asks->len > 0 ? carom_marking_mark(self->marking, place) : 0;
    gboolean is_left = key == GDK_KEY_Left || key == GDK_KEY_KP_Left;
    gboolean is_sideways = is_left || key == GDK_KEY_Right || key == GDK_KEY_KP_Right;
    gboolean has_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->list)) != NULL;
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (g_unichar_isdigit(letter)) {
        /* Or the second digit of 12 would go to the next student. */
        gboolean goes_on =
            self->marking->asks->len > 0 && carom_marking_ask(self->marking, place.question)->marks < 10;
        carom_marker_give(self->marker, g_unichar_digit_value(letter), goes_on);
    } else if (letter == '+' || letter == '-') {
        carom_marker_give(self->marker, letter == '+' ? MAX(mark, 0) + 1 : MAX(mark - 1, 0), FALSE);
    } else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) {
        carom_marker_give(self->marker, CAROM_NO_MARK, FALSE);
    } else if (has_focus && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)) {
        carom_marker_go_to_waiting(self->marker);
    } else if (has_focus && is_sideways) {
        gboolean is_mirrored = gtk_widget_get_direction(self->heads) == GTK_TEXT_DIR_RTL;
        place.question = is_left == is_mirrored ? place.question + 1 : place.question - 1;
        carom_marker_go_to(self->marker, place);
    } else if (has_focus && key == GDK_KEY_Tab) {
        /* Or it would go through every row. */
        return gtk_widget_child_focus(gtk_widget_get_next_sibling(self->across), GTK_DIR_TAB_FORWARD);
    } else if (has_focus && key == GDK_KEY_ISO_Left_Tab) {
        GtkRoot *window = gtk_widget_get_root(self->across);
        gtk_root_set_focus(window, NULL);
        return gtk_widget_child_focus(GTK_WIDGET(window), GTK_DIR_TAB_FORWARD);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    return GDK_EVENT_STOP;
}

static void add_headings(Table *self, GtkWidget *box)
{
    self->heads = carom_add(box, line_new(self, _("Student"), "numbers"));
    GtkWidget *ids = carom_add(box, line_new(self, "", "ids"));
    GtkWidget *most = carom_add(box, line_new(self, _("Out of"), "most"));
    for (guint i = 0; i < self->marking->asks->len; i++) {
        const CaromExercise *ask = carom_marking_ask(self->marking, i);
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        g_autofree char *marks = g_strdup_printf("%u", ask->marks);
        g_autofree char *question = carom_marker_question(self->marker, i);
        g_object_set(cell_of(self->heads, i), "label", number, "tooltip-text", question, NULL);
        g_object_set(cell_of(ids, i), "label", ask->id, "tooltip-text", question, NULL);
        gtk_label_set_text(GTK_LABEL(cell_of(most, i)), marks);
    }
    g_autofree char *all = g_strdup_printf("%u", carom_score_of_student(self->marking, 0).out_of);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(self->heads)), _("Total"));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(most)), all);
}

GtkWidget *carom_marks_table_new(CaromMarker *marker, GtkWidget *page)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Table *self = g_new(Table, 1);
    *self = (Table){g_object_ref(marker), carom_marker_marking(marker), GTK_LIST_BOX(gtk_list_box_new()),
                    .across = carom_strip_new(box), .lines = g_ptr_array_new()};
    carom_own(self->across, self, table_free);
    gtk_widget_add_css_class(self->across, "marks");
    gtk_widget_set_hexpand(self->across, TRUE);
    gtk_widget_set_focusable(self->across, FALSE);
    gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(gtk_widget_get_parent(box)), FALSE);
    add_headings(self, box);
    GtkWidget *scroller = carom_add(box, carom_scroller_new(GTK_WIDGET(self->list)));
    gtk_widget_set_focusable(scroller, FALSE);
    self->scroll = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    self->foot = carom_add(box, line_new(self, _("Mean"), "means"));
    gtk_list_box_set_selection_mode(self->list, GTK_SELECTION_BROWSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Marks"), -1);
    add_row(self);
    show_means(self);
    on_moved(self);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    carom_connect_while(self->across, keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(page, keys);
    carom_connect_while(self->across, self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    carom_connect_while(self->across, self->list, "map", G_CALLBACK(focus_row), self);
    carom_connect_while(self->across, marker, "moved", G_CALLBACK(on_moved), self);
    carom_connect_while(self->across, marker, "marked", G_CALLBACK(on_marked), self);
    return self->across;
}
