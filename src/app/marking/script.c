#include "app/marking/script.h"

#include "app/tables/sheet-view.h"
#include "app/widgets.h"
#include "draw/export/scatter-plot.h"
#include "lab/notebook/table.h"

#include <glib/gi18n.h>

enum { PLOT_HEIGHT = 250, BUTTONS_ACROSS = 5, MOST_ROWS = 100, FIGURES = 4 };

typedef struct {
    CaromMarker *marker;
    const CaromMarking *marking;
    GtkWidget *name, *total, *origin, *words, *reset, *waiting, *work;
    GtkWidget *buttons[CAROM_MOST_MARKS + 1];
    GPtrArray *marks; /* the labels beside this student's answers */
    guint student;    /* whose work is shown */
    guint pending;    /* until it is */
    CaromScatter *scatter;
} Script;

static void script_free(gpointer data)
{
    Script *self = data;
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->scatter, carom_scatter_free);
    g_ptr_array_unref(self->marks);
    g_object_unref(self->marker);
    g_free(self);
}

static void add_right_answer(const Script *self, GtkWidget *box, CaromPlace place)
{
    g_autofree char *right = carom_marking_right_answer(self->marking, place);
    gboolean is_sentence = carom_marking_ask(self->marking, place.question)->kind == CAROM_WANTS_SENTENCE;
    g_autofree char *text =
        g_strdup_printf(is_sentence ? _("A good answer: %s") : _("Right answer: %s"), right);
    if (*right)
        carom_add_paragraph(box, text, "expected");
}

static void add_given_answer(const Script *self, GtkWidget *box, CaromPlace place, const char *style)
{
    g_autofree char *given = carom_answer_in_words(carom_marking_ask(self->marking, place.question),
                                                   carom_marking_answer(self->marking, place)->text);
    carom_add_paragraph(box, *given ? given : _("No answer"), *given ? style : "dim-label");
}

static void show_answer(const Script *self, CaromPlace place)
{
    const CaromMarkedAnswer *answer = carom_marking_answer(self->marking, place);
    g_autofree char *question = carom_marker_question(self->marker, place.question);
    g_autofree char *outdated = carom_marking_outdated(self->marking, place);
    const char *mistake = carom_marking_mistake(self->marking, place);
    carom_box_empty(self->words);
    carom_add_paragraph(self->words, question, NULL);
    add_given_answer(self, self->words, place, "given");
    if (outdated)
        carom_add_paragraph(self->words, outdated, "warning");
    add_right_answer(self, self->words, place);
    if (mistake && answer->judgement.verdict != CAROM_UNANSWERED)
        carom_add_paragraph(self->words, mistake, "error");
    for (guint mark = 0; mark <= CAROM_MOST_MARKS; mark++) {
        gboolean is_given = (int)mark == carom_marking_mark(self->marking, place);
        gtk_widget_set_visible(self->buttons[mark],
                               mark <= carom_marking_ask(self->marking, place.question)->marks);
        carom_widget_set_style(self->buttons[mark], "suggested-action", is_given);
    }
    gtk_widget_set_sensitive(self->reset, answer->teachers_mark != CAROM_NO_MARK || outdated);
    guint waiting = carom_score_of_class(self->marking).waiting;
    g_autofree char *count = g_strdup_printf(ngettext("%u to mark", "%u to mark", waiting), waiting);
    gtk_button_set_label(GTK_BUTTON(self->waiting), waiting > 0 ? count : _("All marked"));
    gtk_widget_set_sensitive(self->waiting, waiting > 0);
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    carom_scatter_draw(cr, ((const Script *)data)->scatter, carom_screen_theme(), vec(width, height));
}

static void add_plot(Script *self)
{
    carom_add_paragraph(self->work, _("Graph"), "part");
    GtkWidget *area =
        carom_add(self->work, g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                           "content-height", PLOT_HEIGHT, NULL));
    g_autofree char *findings = g_strjoin(". ", self->scatter->findings[0], self->scatter->findings[1], NULL);
    carom_widget_describe(area, _("Plot of the trials"), findings);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_plot, self, NULL);
    carom_widget_follow_theme(area);
}

/* A label for every cell of a long sweep would hold the window up, and the graph shows it better. */
static void add_table(const Script *self, const CaromScene *scene)
{
    g_autoptr(CaromSheet) whole = carom_notebook_table(scene);
    g_autoptr(CaromSheet) start = carom_sheet_new();
    guint rows = carom_sheet_rows(whole);
    for (guint row = 0; row < MIN(rows, MOST_ROWS); row++) {
        carom_sheet_start_row(start, carom_sheet_row_kind(whole, row));
        for (guint column = 0; column < carom_sheet_columns(whole); column++) {
            const char *text = carom_sheet_cell(whole, row, column).text;
            /* An empty heading would join the one before. */
            carom_sheet_add_text(start, text && *text ? text : " ");
        }
    }
    carom_add_paragraph(self->work, _("Table"), "part");
    GtkWidget *view = carom_sheet_view_new(_("Table"));
    carom_sheet_view_show(view, start, FIGURES);
    carom_add(self->work, carom_strip_new(view));
    if (rows > MOST_ROWS)
        carom_add_paragraph(self->work, _("The student’s report has the rest of the rows."), "dim-label");
}

static void add_answers(const Script *self)
{
    if (self->marking->asks->len > 0)
        carom_add_paragraph(self->work, _("Answers"), "part");
    for (CaromPlace place = {self->student, 0}; place.question < self->marking->asks->len; place.question++) {
        GtkWidget *row = carom_add_row(self->work);
        GtkWidget *words = carom_add(row, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
        g_autofree char *question = carom_marker_question(self->marker, place.question);
        carom_add_paragraph(words, question, NULL);
        add_given_answer(self, words, place, "heading");
        if (carom_marking_ask(self->marking, place.question)->kind != CAROM_WANTS_SENTENCE)
            add_right_answer(self, words, place);
        GtkWidget *mark = carom_add(row, g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, NULL));
        gtk_widget_add_css_class(mark, "mark");
        carom_marker_show_mark(self->marker, place, mark);
        g_ptr_array_add(self->marks, mark);
    }
}

static void add_prediction(const Script *self, const char *heading, const char *text)
{
    if (!*text)
        return;
    carom_add_paragraph(self->work, heading, "part");
    carom_add_paragraph(self->work, carom_prediction_in_words(self->marking->lesson->lesson, text), NULL);
}

static void show_work(gpointer data)
{
    Script *self = data;
    self->pending = 0;
    self->student = carom_marker_place(self->marker).student;
    const CaromHandIn *hand_in = carom_marking_entry(self->marking, self->student)->hand_in;
    carom_box_empty(self->work);
    g_ptr_array_set_size(self->marks, 0);
    g_autoptr(CaromScene) scene = carom_hand_in_open(hand_in, self->marking->lesson);
    g_clear_pointer(&self->scatter, carom_scatter_free);
    self->scatter = carom_scatter_new(scene, NULL, 0);
    if (self->scatter->points->len > 0 && scene->notebook->column_count > 1)
        add_plot(self);
    add_answers(self);
    add_prediction(self, _("Prediction"), hand_in->scene->work.prediction);
    add_prediction(self, _("After the experiment"), hand_in->scene->work.conclusion);
    if (scene->notebook->trials->len > 0 && scene->notebook->column_count > 0)
        add_table(self, scene);
}

static void refresh(Script *self)
{
    CaromPlace place = carom_marker_place(self->marker);
    const CaromEntry *entry = carom_marking_entry(self->marking, place.student);
    CaromScore score = carom_score_of_student(self->marking, place.student);
    g_autofree char *total = g_strdup_printf("%u / %u", score.marks, score.out_of);
    g_autoptr(GDateTime) local = g_date_time_to_local(entry->hand_in->time);
    g_autofree char *date = g_date_time_format(local ? local : entry->hand_in->time, "%F %R");
    g_autofree char *origin = g_strjoin(" · ", date, entry->file, NULL);
    gtk_label_set_text(GTK_LABEL(self->name), entry->name);
    gtk_label_set_text(GTK_LABEL(self->total), total);
    g_object_set(self->origin, "label", origin, "tooltip-text", origin, NULL);
    if (self->marking->asks->len > 0)
        show_answer(self, place);
    for (guint i = 0; i < self->marks->len; i++)
        carom_marker_show_mark(self->marker, (CaromPlace){self->student, i}, self->marks->pdata[i]);
    /* Once for any number of keys, and before the next frame. */
    if (place.student != self->student && !self->pending) {
        self->pending = g_idle_add_once(show_work, self);
        g_source_set_priority(g_main_context_find_source_by_id(NULL, self->pending), G_PRIORITY_HIGH_IDLE);
    }
}

static void give(const Script *self, const GtkWidget *button)
{
    int mark = CAROM_MOST_MARKS;
    while (mark > CAROM_NO_MARK && self->buttons[mark] != button)
        mark--;
    carom_marker_give(self->marker, mark, TRUE);
}

static void add_buttons(Script *self, GtkWidget *card)
{
    GtkWidget *row = carom_add_row(card);
    GtkWidget *grid =
        carom_add(row, g_object_new(GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, NULL));
    for (int mark = 0; mark <= CAROM_MOST_MARKS; mark++) {
        g_autofree char *number = g_strdup_printf("%d", mark);
        g_autofree char *name =
            g_strdup_printf(ngettext("Give %d mark", "Give %d marks", (gulong)mark), mark);
        GtkWidget *button = self->buttons[mark] = gtk_button_new_with_label(number);
        carom_widget_describe(button, name, name);
        gtk_widget_set_focus_on_click(button, FALSE);
        carom_on_click(button, G_CALLBACK(give), self);
        gtk_grid_attach(GTK_GRID(grid), button, mark % BUTTONS_ACROSS, mark / BUTTONS_ACROSS, 1, 1);
    }
    self->reset = carom_add_icon_button(row, "edit-undo-symbolic", _("Take your mark back"),
                                        _("Take your mark back (Delete)"));
    g_object_set(self->reset, "focus-on-click", FALSE, "valign", GTK_ALIGN_START, NULL);
    carom_on_click(self->reset, G_CALLBACK(give), self);
    g_object_set(carom_add_title(card, _("Type a digit to mark. Arrow keys move."), "aside"),
                 "max-width-chars", 1, NULL);
    self->waiting =
        carom_add(row, g_object_new(GTK_TYPE_BUTTON, "focus-on-click", FALSE, "valign", GTK_ALIGN_START,
                                    "halign", GTK_ALIGN_END, "hexpand", TRUE, "tooltip-text",
                                    _("Go to the next answer that waits (Enter)"), NULL));
    carom_on_click(self->waiting, G_CALLBACK(carom_marker_go_to_waiting), self->marker);
}

GtkWidget *carom_script_new(CaromMarker *marker)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
    Script *self = g_new(Script, 1);
    *self = (Script){g_object_ref(marker), carom_marker_marking(marker), .marks = g_ptr_array_new()};
    carom_own(box, self, script_free);
    gtk_widget_add_css_class(box, "script");
    GtkWidget *top = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    gtk_widget_add_css_class(top, "top");
    GtkWidget *row = carom_add_row(top);
    self->name = carom_add_title(row, "", "title-3");
    self->total = carom_add(row, gtk_label_new(""));
    gtk_widget_add_css_class(self->total, "title-3");
    self->origin = carom_add_title(top, "", "aside");
    g_object_set(self->name, "max-width-chars", 1, NULL);
    g_object_set(self->origin, "max-width-chars", 1, NULL);

    GtkWidget *card = carom_add(top, gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    gtk_widget_add_css_class(card, "card");
    gtk_widget_set_visible(card, self->marking->asks->len > 0);
    self->words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *scroller = carom_add(card, carom_scroller_new(self->words));
    /* Of one height, so that the buttons stay under the pointer. */
    gtk_scrolled_window_set_propagate_natural_height(GTK_SCROLLED_WINDOW(scroller), FALSE);
    gtk_widget_add_css_class(scroller, "answer");
    add_buttons(self, card);

    self->work = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_widget_add_css_class(self->work, "work");
    gtk_widget_set_vexpand(carom_add(box, carom_scroller_new(self->work)), TRUE);
    show_work(self);
    refresh(self);
    carom_connect_while(box, marker, "moved", G_CALLBACK(refresh), self);
    carom_connect_while(box, marker, "marked", G_CALLBACK(refresh), self);
    return box;
}
