/* The questions of a step, as its student answers them. */
#include "app/lesson/question.h"

#include "app/lesson/reckoner.h"
#include "app/lesson/text-field.h"
#include "app/lesson/work-field.h"
#include "app/widgets.h"
#include "lab/answers/judge.h"

#include <glib/gi18n.h>

typedef struct {
    CaromProgress *progress;
    guint number; /* in the step, from 0 */
    GtkWidget *box, *text, *row, *unit, *marks, *checker, *feedback;
    CaromWorkField *reply, *line;
    CaromReckoner reckoner;
    char *checked; /* the state that the feedback is of, or NULL */
} Ask;

static const CaromExercise *exercise_of(const Ask *self)
{
    const CaromStep *step = carom_progress_step(self->progress);
    gboolean is_asked = step && self->number < step->ask_count && self->progress->phase == CAROM_DO &&
                        !carom_progress_is_writing(self->progress);
    if (carom_session_is_presenting(self->progress->session))
        is_asked &= self->progress->presented_ask == self->number + 1;
    return is_asked ? &step->asks[self->number] : NULL;
}

static const char *answer_of(const Ask *self)
{
    return carom_work_answer(&carom_session_scene(self->progress->session)->work, exercise_of(self)->id);
}

/* All that a verdict hangs on. */
static char *state_of(const Ask *self)
{
    const CaromScene *scene = carom_session_scene(self->progress->session);
    return g_strjoin("\n", scene->lesson->id, scene->work.name, exercise_of(self)->id, answer_of(self), NULL);
}

static void say(const Ask *self, const char *style, const char *text)
{
    gtk_widget_set_css_classes(self->feedback, (const char *[]){"feedback", style, NULL});
    carom_prose_show(self->feedback, text);
}

/* With no key, it can still tell what is unanswered or unreadable. */
static CaromJudgement judge(const Ask *self, const CaromAnswerKey *key, GError **complaint)
{
    return carom_judge(exercise_of(self), key ? key : &(CaromAnswerKey){NAN}, answer_of(self),
                       carom_session_scene(self->progress->session)->work.point, complaint);
}

/* Once it has its size. The column may have to scroll. */
static gboolean reveal_feedback(GtkWidget *feedback, GdkFrameClock *clock, gpointer data)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(feedback, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    if (!gtk_widget_get_mapped(feedback))
        return G_SOURCE_REMOVE;
    if (gtk_widget_get_height(feedback) == 0)
        return G_SOURCE_CONTINUE;
    if (gtk_widget_compute_bounds(feedback, gtk_widget_get_first_child(viewport), &bounds))
        gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height + 8);
    return G_SOURCE_REMOVE;
}

static void give_feedback(const Ask *self, const CaromAnswerKey *key)
{
    const CaromExercise *ask = exercise_of(self);
    g_autoptr(GError) complaint = NULL;
    CaromJudgement judgement = judge(self, key, &complaint);
    g_autofree char *text = judgement.verdict == CAROM_WRONG
                                ? g_strdup_printf(_("Not yet. %s"), carom_judgement_hint(ask, judgement))
                                : g_strdup_printf(_("Compare yours with this: %s"), ask->model);
    if (judgement.verdict == CAROM_UNANSWERED)
        say(self, NULL, _("Give your own answer first."));
    else if (judgement.verdict == CAROM_UNREADABLE)
        say(self, "wrong", complaint->message);
    else if (judgement.verdict == CAROM_RIGHT)
        say(self, "right", _("✓ That is right."));
    else if (judgement.verdict == CAROM_WRONG)
        say(self, "wrong", text);
    else if (*ask->model)
        say(self, NULL, text);
    else
        say(self, NULL, _("Your answer is kept. Your teacher will say whether it is right."));
    gtk_widget_add_tick_callback(self->feedback, reveal_feedback, NULL, NULL);
}

static void on_reckoned(gpointer data, const CaromAnswerKey *key, const char *fault)
{
    const Ask *self = data;
    g_autofree char *text = fault ? g_strdup_printf(_("This answer cannot be checked: %s"), fault) : NULL;
    if (text)
        say(self, NULL, text);
    else
        give_feedback(self, key);
}

static void forget_check(Ask *self)
{
    carom_reckoner_cancel(&self->reckoner);
    g_clear_pointer(&self->checked, g_free);
}

static void check(Ask *self)
{
    carom_progress_take_typing(self->progress);
    const CaromScene *scene = carom_session_scene(self->progress->session);
    if (!exercise_of(self) || scene->lesson->is_for_marks)
        return;
    forget_check(self);
    self->checked = state_of(self);
    if (*exercise_of(self)->value && judge(self, NULL, NULL).verdict == CAROM_FOR_THE_TEACHER) {
        say(self, NULL, _("Checking…"));
        carom_reckoner_ask(&self->reckoner, carom_session_document(self->progress->session),
                           exercise_of(self), on_reckoned, self);
    } else {
        give_feedback(self, NULL);
    }
}

static void show_fields(const Ask *self, const CaromExercise *ask, gboolean is_for_marks)
{
    gboolean is_number = ask->kind == CAROM_WANTS_NUMBER;
    CaromWorkField *field = is_number ? self->line : self->reply;
    gtk_widget_set_visible(carom_work_field_widget(self->reply), !is_number);
    gtk_widget_set_visible(carom_work_field_widget(self->line), is_number);
    carom_work_field_show(field, CAROM_WORK_ANSWER, ask->id, ask->choices, ask->choice_count);
    carom_work_field_describe(field, *ask->text ? ask->text : ask->id,
                              is_number ? _("A number, with another unit if you like")
                                        : _("Say what you think, and why"));
    gtk_label_set_text(GTK_LABEL(self->unit), ask->unit);
    gtk_widget_set_visible(self->unit, *ask->unit != '\0');
    g_autofree char *marks = g_strdup_printf(ngettext("%u mark", "%u marks", ask->marks), ask->marks);
    gtk_label_set_text(GTK_LABEL(self->marks), marks);
    gtk_widget_set_visible(self->marks, is_for_marks);
    gtk_widget_set_visible(self->checker, !is_for_marks);
    gtk_widget_set_halign(self->row, is_number ? GTK_ALIGN_FILL : GTK_ALIGN_END);
}

static void refresh(Ask *self)
{
    const CaromExercise *ask = exercise_of(self);
    g_autofree char *state = ask ? state_of(self) : NULL;
    gtk_widget_set_visible(self->box, ask != NULL);
    if (g_strcmp0(state, self->checked) != 0)
        forget_check(self);
    if (!ask)
        return;
    carom_prose_show(self->text, ask->text);
    show_fields(self, ask, carom_session_scene(self->progress->session)->lesson->is_for_marks);
    if (self->checked)
        return;
    g_autoptr(GError) complaint = NULL;
    gboolean was_silent = !gtk_widget_get_visible(self->feedback);
    judge(self, NULL, &complaint);
    say(self, "wrong", complaint ? complaint->message : "");
    if (complaint && was_silent && gtk_widget_get_focus_child(self->box))
        gtk_widget_add_tick_callback(self->feedback, reveal_feedback, NULL, NULL);
}

static void ask_free(gpointer self)
{
    forget_check(self);
    g_free(self);
}

static void add_ask(CaromProgress *progress, GtkWidget *parent, guint number)
{
    Ask *self = g_memdup2(&(Ask){progress, number}, sizeof(Ask));
    self->box = carom_add(parent, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    carom_own(self->box, self, ask_free);
    gtk_widget_add_css_class(self->box, "ask");
    self->text = carom_add(self->box, carom_prose_new("asked"));
    self->reply = carom_work_reply_new(progress, self->box);
    self->row = carom_add_row(self->box);
    self->line = carom_work_line_new(progress, self->row);
    g_signal_connect_swapped(carom_work_field_widget(self->line), "activate", G_CALLBACK(check), self);
    self->unit = carom_add(self->row, g_object_new(GTK_TYPE_LABEL, "margin-end", 6, NULL));
    self->marks = carom_add(self->row, gtk_label_new(NULL));
    gtk_widget_add_css_class(self->marks, "note");
    self->checker = carom_add_button(self->row, _("Check"), _("See how good this answer is"));
    gtk_widget_set_focus_on_click(self->checker, FALSE);
    carom_on_click(self->checker, G_CALLBACK(check), self);
    self->feedback = carom_add(self->box, carom_prose_new("feedback"));
    carom_connect_while(self->box, progress->session, "changed", G_CALLBACK(refresh), self);
    refresh(self);
}

GtkWidget *carom_asks_new(CaromProgress *progress)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    for (guint i = 0; i < CAROM_MOST_ASKS; i++)
        add_ask(progress, box, i);
    return box;
}
