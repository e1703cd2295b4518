/* A lesson's last page. */
#include "app/lesson/question.h"

#include "app/lesson/text-field.h"
#include "app/widgets.h"
#include "lab/answers/judge.h"

#include <glib/gi18n.h>

typedef struct {
    CaromProgress *progress;
    GtkWidget *summary;
    GtkWidget *links[CAROM_MOST_STEPS];
} Ending;

static void on_link(const Ending *self, const GtkWidget *link)
{
    for (guint i = 0; i < CAROM_MOST_STEPS; i++)
        if (self->links[i] == link)
            carom_progress_go_to(self->progress, i + 1);
}

/* Returns how many of the step's questions have no answer that can be read. */
static guint show_step(Ending *self, const CaromScene *scene, guint index)
{
    const CaromStep *step = &scene->lesson->steps[index];
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Step %u"), index + 1);
    guint count = 0;
    for (guint i = 0; index < scene->lesson->step_count && i < step->ask_count; i++) {
        const CaromExercise *ask = &step->asks[i];
        CaromJudgement judgement = carom_judge(
            ask, &(CaromAnswerKey){NAN}, carom_work_answer(&scene->work, ask->id), scene->work.point, NULL);
        if (judgement.verdict != CAROM_UNANSWERED && judgement.verdict != CAROM_UNREADABLE)
            continue;
        g_string_append_printf(text, " · %s", *ask->text ? ask->text : ask->id);
        count++;
    }
    GtkWidget *link = self->links[index];
    gtk_widget_set_visible(link, count > 0);
    gtk_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(link))), text->str);
    carom_widget_describe(link, text->str, _("Go back to this step"));
    return count;
}

static void refresh(Ending *self)
{
    const CaromScene *scene = carom_session_scene(self->progress->session);
    if (!scene->lesson)
        return;
    guint asked = 0;
    guint left = 0;
    for (guint i = 0; i < CAROM_MOST_STEPS; i++) {
        asked += scene->lesson->steps[i].ask_count;
        left += show_step(self, scene, i);
    }
    g_autofree char *summary = g_strdup_printf(
        ngettext("%u question has no answer yet", "%u questions have no answer yet", left), left);
    carom_prose_show(self->summary, left > 0    ? summary
                                    : asked > 0 ? _("You have answered every question.")
                                                : "");
}

GtkWidget *carom_ending_new(CaromProgress *progress)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Ending *self = g_memdup2(&(Ending){progress}, sizeof(Ending));
    carom_own(box, self, g_free);
    gtk_widget_add_css_class(box, "ending");
    self->summary = carom_add(box, carom_prose_new("asked"));
    for (guint i = 0; i < CAROM_MOST_STEPS; i++) {
        GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, "ellipsize",
                                        PANGO_ELLIPSIZE_END, "max-width-chars", 4, NULL);
        self->links[i] =
            carom_add(box, g_object_new(GTK_TYPE_BUTTON, "child", label, "visible", FALSE, NULL));
        gtk_widget_add_css_class(self->links[i], "unanswered");
        carom_on_click(self->links[i], G_CALLBACK(on_link), self);
    }
    carom_add(box, carom_name_form_new(progress));
    gtk_widget_add_css_class(
        carom_wire(carom_add_button(box, _("Hand In…"), _("Write one file with your work, for your teacher")),
                   "win.hand-in"),
        "suggested-action");
    carom_session_follow(progress->session, box, G_CALLBACK(refresh), self);
    return box;
}
