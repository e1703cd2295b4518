#include "app/lesson/progress.h"

#include "app/dialogs.h"
#include "app/widgets.h"
#include "lab/run/timeline.h"

#include <glib/gi18n.h>

enum { LULL = 400 }; /* ms */

static CaromDocument *document_of(const CaromProgress *self)
{
    return carom_session_document(self->session);
}

static void forget_typing(CaromTyping *typing)
{
    g_clear_handle_id(&typing->timer, g_source_remove);
    g_clear_pointer(&typing->id, g_free);
    g_clear_pointer(&typing->text, g_free);
}

static gboolean is_typing(const CaromTyping *typing, CaromWorkPart part, const char *id)
{
    return typing->text && typing->part == part && g_str_equal(typing->id, id);
}

const char *carom_progress_work(const CaromProgress *self, CaromWorkPart part, const char *id)
{
    const CaromWork *work = &carom_session_scene(self->session)->work;
    return is_typing(&self->typing, part, id) ? self->typing.text
           : part == CAROM_WORK_NAME          ? work->name
           : part == CAROM_WORK_PREDICTION    ? work->prediction
           : part == CAROM_WORK_CONCLUSION    ? work->conclusion
                                              : carom_work_answer(work, id);
}

void carom_progress_take_typing(CaromProgress *self)
{
    g_autofree char *id = g_steal_pointer(&self->typing.id);
    g_autofree char *text = g_steal_pointer(&self->typing.text);
    CaromWorkPart part = self->typing.part;
    forget_typing(&self->typing);
    if (!text || carom_scene_layer(carom_session_scene(self->session)) != CAROM_LAYER_STUDENT ||
        g_str_equal(text, carom_progress_work(self, part, id)))
        return;
    GError *error = NULL;
    carom_session_report(self->session, carom_document_write_work(document_of(self), part, id, text, &error),
                         &error);
}

static gboolean on_lull(gpointer data)
{
    CaromProgress *self = data;
    self->typing.timer = 0;
    carom_progress_take_typing(self);
    return G_SOURCE_REMOVE;
}

void carom_progress_type(CaromProgress *self, CaromWorkPart part, const char *id, const char *text)
{
    CaromTyping typing = {part, g_strdup(id), g_strdup(text)};
    if (!is_typing(&self->typing, part, id))
        carom_progress_take_typing(self);
    forget_typing(&self->typing);
    self->typing = typing;
    self->typing.timer = g_timeout_add(LULL, on_lull, self);
}

static gboolean has_opening(const CaromLesson *lesson)
{
    return *lesson->question || carom_lesson_needs_name(lesson);
}

/* A class that is being presented to has no name, and predicts aloud. */
static gboolean lacks_name(const CaromProgress *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    return carom_lesson_needs_name(scene->lesson) && !*scene->work.name &&
           !carom_session_is_presenting(self->session);
}

static gboolean lacks_prediction(const CaromProgress *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    g_autofree char *words = g_strdup(scene->work.prediction);
    return *scene->lesson->question && !*g_strstrip(words) && !carom_session_is_presenting(self->session);
}

static const char *why_held(const CaromProgress *self)
{
    if (self->phase != CAROM_PREDICT)
        return NULL;
    if (lacks_name(self))
        return _("Type your name first");
    return *carom_session_scene(self->session)->lesson->question ? _("Make your prediction first")
                                                                 : _("Press Next to begin");
}

static void enter(CaromProgress *self, CaromPhase phase)
{
    gboolean has_lesson = carom_session_scene(self->session)->lesson != NULL;
    self->phase = phase;
    carom_session_hold(self->session, why_held(self));
    carom_enable_command(self->window, "lesson-next", has_lesson && phase != CAROM_EXPLAIN);
    carom_enable_command(self->window, "lesson-previous",
                         has_lesson && (phase > CAROM_DO || carom_session_scene(self->session)->step > 0));
}

const CaromStep *carom_progress_step(const CaromProgress *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    return scene->step > 0 ? &scene->lesson->steps[scene->step - 1] : NULL;
}

static CaromStepClock clock_of_step(const CaromProgress *self)
{
    const CaromStep *step = carom_progress_step(self);
    return (CaromStepClock){carom_session_scene(self->session)->step, step ? step->speed : 1,
                            step && step->pauses_at_impacts};
}

/* A slow step must not leave the next one, or the next scene, slow. */
static void set_clock(CaromProgress *self)
{
    gboolean was_at_step = self->clock.step > 0;
    self->clock = clock_of_step(self);
    self->is_setting_clock = TRUE;
    if (self->clock.step > 0 || was_at_step)
        g_object_set(self->session, "speed", self->clock.speed, "pause-at-impacts",
                     self->clock.pauses_at_impacts, NULL);
    self->is_setting_clock = FALSE;
}

/* The clock follows the step. But like the sliders, what an author sets on it goes to the step. */
static void match_clock_and_step(CaromProgress *self)
{
    CaromStepClock own = clock_of_step(self);
    CaromLessonChange change = {CAROM_SET_CLOCK};
    g_object_get(self->session, "speed", &change.value, "pause-at-impacts", &change.on, NULL);
    if (own.step != self->clock.step || own.speed != self->clock.speed ||
        own.pauses_at_impacts != self->clock.pauses_at_impacts)
        set_clock(self);
    else if (own.step > 0 && (change.value != own.speed || change.on != own.pauses_at_impacts))
        carom_lesson_edit(self, change, FALSE);
}

gboolean carom_lesson_edit(CaromProgress *self, CaromLessonChange change, gboolean continues)
{
    GError *error = NULL;
    return carom_progress_is_writing(self) &&
           carom_session_report(self->session,
                                carom_document_change_lesson(document_of(self), change, continues, &error),
                                &error);
}

static void arrive(CaromProgress *self)
{
    const CaromStep *step = carom_progress_step(self);
    self->presented_ask = 0;
    enter(self, CAROM_DO);
    set_clock(self);
    /* A step that asks for no tab has its graphs, if it shows any. */
    gboolean has_graphs = carom_run_display(carom_session_run(self->session))->shows[CAROM_SHOW_GRAPH];
    CaromToolPage page = step && step->page != CAROM_PAGE_NONE ? step->page
                         : has_graphs                          ? CAROM_PAGE_GRAPHS
                                                               : CAROM_PAGE_NONE;
    carom_session_unselect(self->session);
    if (page != carom_session_results(self->session))
        g_object_set(self->session, "results", carom_page_words[page], NULL);
}

void carom_progress_go_to(CaromProgress *self, guint step)
{
    carom_take_typing(self->window);
    carom_progress_take_typing(self);
    g_object_set(self->session, "playing", FALSE, NULL);
    CaromRun *run = carom_session_run(self->session);
    const CaromScene *scene = carom_run_scene(run);
    if (step != scene->step + 1 || !scene->lesson->steps[step - 1].keeps_run)
        carom_run_forget_kept(run);
    else if (carom_run_recorded(run).most > 0)
        carom_run_keep(run);
    GError *error = NULL;
    if (carom_document_go_to(document_of(self), step, &error))
        arrive(self);
    else
        carom_session_report(self->session, FALSE, &error);
}

/* Work that has been begun goes on where it was left. */
static void begin(CaromProgress *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    const CaromLesson *lesson = scene->lesson;
    gboolean waits = lesson && has_opening(lesson) && scene->work.step == 0;
    guint step = lesson ? MIN(scene->work.step, lesson->step_count) : 0;
    forget_typing(&self->typing);
    if (lesson && (has_opening(lesson) || lesson->step_count > 0)) {
        g_object_set(self->session, "playing", FALSE, NULL);
        carom_run_forget_kept(carom_session_run(self->session));
    }
    if (step > 0)
        carom_document_go_to(document_of(self), step, NULL);
    arrive(self);
    enter(self, waits ? CAROM_PREDICT : CAROM_DO);
    carom_session_changed(self->session);
}

static void on_start_over_answered(gpointer data, CaromAnswer answer)
{
    CaromProgress *self = data;
    if (answer == CAROM_ANSWER_KEEP)
        g_action_group_activate_action(G_ACTION_GROUP(self->window), "save", NULL);
    if (answer != CAROM_ANSWER_DISCARD)
        return;
    carom_document_start_over(document_of(self));
    begin(self);
}

void carom_progress_start_over(CaromProgress *self)
{
    carom_progress_take_typing(self);
    CaromQuestion question = {
        _("Start Over?"),
        _("This clears the name, the prediction, the answers and the notebook, for another "
          "try or another student. Work that has been saved stays in its file."),
        _("_Cancel"), _("_Save First"), _("Start _Over")};
    if (carom_session_scene(self->session)->work.exists)
        carom_dialog_ask(self->window, question, on_start_over_answered, self);
    else
        on_start_over_answered(self, CAROM_ANSWER_DISCARD);
}

void carom_progress_next(CaromProgress *self)
{
    carom_progress_take_typing(self);
    if (self->phase == CAROM_PREDICT && (lacks_name(self) || lacks_prediction(self))) {
        carom_session_ask_to_run(self->session);
        return;
    }
    if (self->phase == CAROM_PREDICT)
        carom_document_begin_work(document_of(self));
    const CaromScene *scene = carom_session_scene(self->session);
    if (scene->step < scene->lesson->step_count) {
        carom_progress_go_to(self, scene->step + 1);
        return;
    }
    if (self->phase < CAROM_EXPLAIN && !scene->for_author)
        enter(self, self->phase == CAROM_DO && !carom_lesson_asks_again(scene->lesson) ? CAROM_EXPLAIN
                                                                                       : self->phase + 1);
    carom_session_changed(self->session);
}

void carom_progress_previous(CaromProgress *self)
{
    carom_progress_take_typing(self);
    const CaromScene *scene = carom_session_scene(self->session);
    if (self->phase > CAROM_DO) {
        enter(self, carom_lesson_asks_again(scene->lesson) ? self->phase - 1 : CAROM_DO);
        carom_session_changed(self->session);
    } else if (scene->step > 0) {
        carom_progress_go_to(self, scene->step - 1);
    }
}

gboolean carom_progress_present_ask(CaromProgress *self)
{
    carom_progress_take_typing(self);
    self->presented_ask++;
    carom_session_changed(self->session);
    return self->presented_ask > 0;
}

void carom_progress_set_writing(CaromProgress *self, gboolean writing)
{
    carom_take_typing(self->window);
    carom_progress_take_typing(self);
    GError *error = NULL;
    if (writing) {
        self->may_write = TRUE;
        carom_document_begin_writing(document_of(self));
        arrive(self);
    } else if (carom_document_end_writing(document_of(self), &error)) {
        begin(self);
    } else {
        carom_session_report(self->session, FALSE, &error);
    }
}

static void on_opened(CaromProgress *self)
{
    self->may_write = FALSE;
    begin(self);
}

/* Undoing may go to another step or back to writing, or take away the question that the clock waits on. */
static void on_changed(CaromProgress *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    gboolean is_lost = !scene->lesson || scene->for_author ||
                       (self->phase == CAROM_PREDICT ? scene->step > 0 || !has_opening(scene->lesson)
                                                     : scene->step < scene->lesson->step_count);
    gboolean is_taken_back = self->had_begun && scene->work.step == 0 && scene->step == 0 && scene->lesson &&
                             !scene->for_author && has_opening(scene->lesson);
    self->had_begun = scene->work.step > 0;
    enter(self, is_taken_back ? CAROM_PREDICT : is_lost ? CAROM_DO : self->phase);
    const CaromStep *step = carom_progress_step(self);
    if (!step || self->presented_ask > step->ask_count || self->phase != CAROM_DO || scene->for_author ||
        !carom_session_is_presenting(self->session))
        self->presented_ask = 0;
    if (!self->is_setting_clock)
        match_clock_and_step(self);
}

static void on_confirmed(CaromProgress *self)
{
    carom_progress_set_writing(self, TRUE);
}

/* A word must be typed, so that no amount of clicking about shows a student the answer. */
static void write_lesson(CaromProgress *self)
{
    /* Translators: a word that the user must type, in any letter case. */
    const char *word = _("teacher");
    g_autofree char *body = g_strdup_printf(_("This shows the answer and any hidden values, and puts aside a "
                                              "student’s work. To go on, type “%s”."),
                                            word);
    const CaromLesson *lesson = carom_session_scene(self->session)->lesson;
    if (lesson && lesson->is_student_copy)
        carom_session_tell(self->session,
                           _("This is a copy for students. Open your own file to change the lesson."));
    else if (self->may_write || !lesson)
        carom_progress_set_writing(self, TRUE);
    else
        carom_dialog_ask_for_word(
            self->window,
            (CaromQuestion){_("Change This Lesson?"), body, _("_Cancel"), _("Change the _Lesson")}, word,
            G_CALLBACK(on_confirmed), self);
}

CaromProgress *carom_progress_new(GtkWindow *window, CaromSession *session)
{
    static const CaromCommand commands[] = {
        {"lesson-next", G_CALLBACK(carom_progress_next)},
        {"lesson-previous", G_CALLBACK(carom_progress_previous)},
        {"write-lesson", G_CALLBACK(write_lesson)},
        {NULL},
    };
    CaromProgress *self = g_new(CaromProgress, 1);
    *self = (CaromProgress){session, window};
    self->clock = clock_of_step(self);
    carom_add_commands(window, commands, self);
    carom_connect_while(window, session, "opened", G_CALLBACK(on_opened), self);
    carom_connect_while(window, session, "changed", G_CALLBACK(on_changed), self);
    enter(self, CAROM_DO);
    return self;
}

void carom_progress_free(CaromProgress *self)
{
    forget_typing(&self->typing);
    g_free(self);
}
