#include "app/lesson/column.h"

#include "app/lesson/question.h"
#include "app/lesson/text-field.h"
#include "app/lesson/writer.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    CaromProgress *progress;
    GtkWidget *head, *phases[CAROM_PHASES], *scroller, *foot, *place, *next, *restarter, *asker;
    GtkWidget *reader, *name, *text, *ending, *asks, *writer, *sliders;
    CaromPhase phase; /* these two are as shown */
    guint step;
} Column;

static const char *const phase_names[CAROM_PHASES] = {NC_("phase", "Predict"), NC_("phase", "Do"),
                                                      NC_("phase", "Answer"), NC_("phase", "Explain")};

static void show_place(const Column *self, const CaromScene *scene)
{
    CaromPhase phase = self->progress->phase;
    /* A student who goes back from the first step is at the question again. */
    const CaromLesson *lesson = scene->lesson;
    CaromPhase lit = phase == CAROM_DO && scene->step == 0 && lesson->step_count > 0 ? CAROM_PREDICT : phase;
    lit = lit == CAROM_PREDICT && !*lesson->question ? CAROM_DO : lit;
    for (CaromPhase each = 0; each < CAROM_PHASES; each++) {
        gtk_widget_set_css_classes(self->phases[each], (const char *[]){each == lit  ? "lit"
                                                                        : each < lit ? "past"
                                                                                     : NULL,
                                                                        NULL});
    }
    gtk_widget_set_visible(self->phases[CAROM_PREDICT], *lesson->question != '\0');
    gtk_widget_set_visible(self->phases[CAROM_ANSWER], carom_lesson_asks_again(lesson));
    gtk_label_set_text(GTK_LABEL(self->phases[CAROM_EXPLAIN]),
                       lesson->is_for_marks ? C_("phase", "Hand In") : C_("phase", "Explain"));
    /* Translators: the number of a lesson's step, and how many there are. */
    g_autofree char *place = g_strdup_printf(_("%u of %u"), scene->step, scene->lesson->step_count);
    gtk_label_set_text(GTK_LABEL(self->place), phase == CAROM_DO && scene->step > 0 ? place : "");
    const CaromStep *step = carom_progress_step(self->progress);
    gboolean is_presenting = carom_session_is_presenting(self->progress->session);
    gtk_widget_set_visible(self->restarter, phase == CAROM_EXPLAIN || (scene->work.exists && !is_presenting));
    gtk_widget_set_visible(self->asker, is_presenting && phase == CAROM_DO && step && step->ask_count > 0);
    carom_widget_describe(self->next, _("Next"),
                          phase == CAROM_PREDICT ? _("Fix your prediction, and begin (Page Down)")
                                                 : _("Go on (Page Down)"));
}

/* The next page starts at its top, and Space must play there and not type in the last page's field. */
static void turn_page(const Column *self)
{
    GtkWidget *focus = gtk_window_get_focus(self->progress->window);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)), 0);
    if (focus && gtk_widget_is_ancestor(focus, self->scroller) && !carom_progress_is_writing(self->progress))
        gtk_widget_activate_action(self->scroller, "win.focus-stage", NULL);
}

static const char *text_of_page(const CaromProgress *progress, const CaromScene *scene)
{
    const CaromStep *step = carom_progress_step(progress);
    if (progress->phase == CAROM_EXPLAIN)
        return scene->lesson->is_for_marks ? "" : scene->lesson->explanation;
    if (progress->phase == CAROM_DO && step)
        return progress->presented_ask > 0 ? "" : step->text;
    return *scene->lesson->question || !scene->description ? "" : scene->description;
}

static void refresh(Column *self)
{
    const CaromProgress *progress = self->progress;
    const CaromScene *scene = carom_session_scene(progress->session);
    gboolean is_reading = scene->lesson && !scene->for_author;
    gtk_widget_set_visible(self->writer, scene->for_author);
    gtk_widget_set_visible(self->head, is_reading);
    gtk_widget_set_visible(self->reader, is_reading);
    gtk_widget_set_visible(self->foot, is_reading);
    gboolean is_alone = !carom_session_is_presenting(progress->session);
    gtk_widget_set_visible(self->asks, is_reading);
    gtk_widget_set_visible(self->sliders,
                           !is_reading || (progress->phase == CAROM_DO && progress->presented_ask == 0 &&
                                           (scene->step > 0 || scene->lesson->step_count == 0)));
    gboolean has_turned = progress->phase != self->phase || scene->step != self->step;
    self->phase = progress->phase;
    self->step = scene->step;
    if (has_turned)
        turn_page(self);
    if (!is_reading)
        return;
    gtk_widget_set_visible(self->name, is_alone && carom_lesson_needs_name(scene->lesson) &&
                                           scene->step == 0 && progress->phase <= CAROM_DO);
    gtk_widget_set_visible(self->ending, is_alone && progress->phase == CAROM_EXPLAIN);
    carom_prose_show(self->text, text_of_page(progress, scene));
    gtk_widget_set_css_classes(
        self->text, (const char *[]){progress->phase == CAROM_EXPLAIN ? "explanation" : "step", NULL});
    show_place(self, scene);
}

static void add_head(Column *self, GtkWidget *box)
{
    self->head = carom_add(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3));
    gtk_widget_add_css_class(self->head, "phases");
    for (CaromPhase phase = 0; phase < CAROM_PHASES; phase++)
        self->phases[phase] = carom_add(
            self->head, g_object_new(GTK_TYPE_LABEL, "label", g_dpgettext2(NULL, "phase", phase_names[phase]),
                                     "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void add_foot(Column *self, GtkWidget *box)
{
    self->foot = carom_add_row(box);
    gtk_widget_add_css_class(self->foot, "foot");
    carom_wire(carom_add_icon_button(self->foot, "go-previous-symbolic", _("Previous step"),
                                     _("Previous step (Page Up)")),
               "win.lesson-previous");
    self->restarter = carom_add_icon_button(self->foot, "carom-restart-symbolic", _("Start Over"),
                                            _("Clear the work, for another try or another student"));
    carom_on_click(self->restarter, G_CALLBACK(carom_progress_start_over), self->progress);
    self->asker = carom_add_button(self->foot, "?", NULL);
    carom_widget_describe(self->asker, _("Next question"),
                          _("Show the step’s questions in turn, and then the step again"));
    gtk_widget_set_focus_on_click(self->asker, FALSE);
    carom_on_click(self->asker, G_CALLBACK(carom_progress_present_ask), self->progress);
    self->place = carom_add_title(self->foot, NULL, "dim-label");
    gtk_label_set_xalign(GTK_LABEL(self->place), 0.5F);
    self->next = carom_wire(carom_add_button(self->foot, _("Next"), NULL), "win.lesson-next");
    gtk_widget_add_css_class(self->next, "suggested-action");
}

GtkWidget *carom_lesson_column_new(CaromProgress *progress, GtkWidget *sliders)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    Column *self = g_memdup2(&(Column){progress}, sizeof(Column));
    carom_own(box, self, g_free);
    add_head(self, box);
    GtkWidget *body = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->scroller = carom_add(box, carom_scroller_new(body));
    gtk_widget_set_vexpand(self->scroller, TRUE);
    self->reader = carom_add(body, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_add_css_class(self->reader, "lesson");
    self->name = carom_add(self->reader, carom_name_form_new(progress));
    carom_add(self->reader, carom_question_new(progress));
    self->text = carom_add(self->reader, carom_prose_new(NULL));
    self->ending = carom_add(self->reader, carom_ending_new(progress));
    self->writer = carom_add(body, carom_lesson_writer_new(progress));
    gtk_widget_add_css_class(self->writer, "writer");
    self->sliders = carom_add(body, sliders);
    self->asks = carom_add(body, carom_asks_new(progress));
    gtk_widget_set_css_classes(self->asks, (const char *[]){"lesson", "asks", NULL});
    add_foot(self, box);
    carom_connect_while(box, progress->session, "changed", G_CALLBACK(refresh), self);
    refresh(self);
    return box;
}
