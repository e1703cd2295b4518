#include "app/lesson/question.h"

#include "app/lesson/choices.h"
#include "app/lesson/text-field.h"
#include "app/lesson/work-field.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    CaromProgress *progress;
    CaromWorkField *field;
    GtkWidget *note;
} NameForm;

static void refresh_name(const NameForm *self)
{
    const CaromScene *scene = carom_session_scene(self->progress->session);
    if (!scene->lesson)
        return;
    carom_work_field_show(self->field, CAROM_WORK_NAME, "", NULL, 0);
    carom_prose_show(self->note,
                     !scene->lesson->has_unknowns ? ""
                     : self->progress->phase == CAROM_PREDICT
                         ? _("Your own unknown values follow from your name.")
                         : _("Changing your name changes your unknown values, so you would have to "
                             "measure again."));
}

GtkWidget *carom_name_form_new(CaromProgress *progress)
{
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    NameForm *self = g_memdup2(&(NameForm){progress}, sizeof(NameForm));
    carom_own(box, self, g_free);
    gtk_widget_add_css_class(box, "name");
    GtkWidget *row = carom_add_row(box);
    carom_add(row, gtk_label_new(_("Your name")));
    self->field = carom_work_line_new(progress, row);
    carom_work_field_describe(self->field, _("Your name"), _("Your full name, as your teacher knows it"));
    self->note = carom_add(box, carom_prose_new("note"));
    carom_session_follow(progress->session, box, G_CALLBACK(refresh_name), self);
    return box;
}

typedef struct {
    CaromProgress *progress;
    GtkWidget *question, *replying, *prompt, *prediction, *verdict;
    CaromWorkField *reply;
} Question;

static char *describe_prediction(const CaromScene *scene)
{
    guint choice = carom_choice_number(scene->work.prediction, scene->lesson->choice_count);
    const char *words = choice > 0 ? scene->lesson->choices[choice - 1] : scene->work.prediction;
    return *words ? g_strdup_printf(_("You predicted: %s"), words) : g_strdup("");
}

/* A student who gives no answer stands by the prediction. */
static char *describe_verdict(const CaromScene *scene, CaromPhase phase)
{
    const CaromLesson *lesson = scene->lesson;
    if (phase != CAROM_EXPLAIN || lesson->answer == 0 || lesson->is_for_marks)
        return g_strdup("");
    guint choice = carom_choice_number(
        *scene->work.conclusion ? scene->work.conclusion : scene->work.prediction, lesson->choice_count);
    return g_strdup_printf(choice == lesson->answer ? _("You are right: %s") : _("What happens: %s"),
                           lesson->choices[lesson->answer - 1]);
}

static void refresh(const Question *self)
{
    CaromPhase phase = self->progress->phase;
    const CaromScene *scene = carom_session_scene(self->progress->session);
    const CaromLesson *lesson = scene->lesson;
    if (!lesson)
        return;
    gboolean is_asking = *lesson->question && (phase == CAROM_PREDICT || phase == CAROM_ANSWER);
    gboolean is_recalling = phase == CAROM_DO && scene->step == 0;
    g_autofree char *prediction = describe_prediction(scene);
    g_autofree char *verdict = describe_verdict(scene, phase);
    carom_prose_show(self->question, is_asking || is_recalling ? lesson->question : "");
    gtk_widget_set_visible(self->replying, is_asking);
    gtk_widget_set_visible(self->prompt, lesson->choice_count == 0);
    carom_work_field_show(self->reply, phase == CAROM_PREDICT ? CAROM_WORK_PREDICTION : CAROM_WORK_CONCLUSION,
                          "", (const char *const *)lesson->choices, lesson->choice_count);
    carom_prose_show(self->prediction, is_recalling || phase == CAROM_ANSWER ? prediction : "");
    carom_prose_show(self->verdict, verdict);
}

GtkWidget *carom_question_new(CaromProgress *progress)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Question *self = g_memdup2(&(Question){progress}, sizeof(Question));
    carom_own(box, self, g_free);
    self->question = carom_add(box, carom_prose_new("question"));
    self->replying = carom_add(box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    self->prompt = carom_add(self->replying, carom_label_new(_("In your own words"), NULL));
    self->reply = carom_work_reply_new(progress, self->replying);
    carom_work_field_describe(self->reply, _("Your words"), _("Say what you think, and why"));
    self->prediction = carom_add(box, carom_prose_new("prediction"));
    self->verdict = carom_add(box, carom_prose_new("verdict"));
    carom_session_follow(progress->session, box, G_CALLBACK(refresh), self);
    return box;
}
