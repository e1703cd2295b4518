#include "app/lesson/progress.h"

#include "app/document.h"
#include "lab/timeline.h"
#include "scene/lesson/setup.h"

#include <glib/gi18n.h>

static void progress_free(gpointer data)
{
    g_string_free(((CaromProgress *)data)->words, TRUE);
    g_free(data);
}

CaromProgress *carom_progress_of(CaromSession *session)
{
    CaromProgress *self = g_object_get_data(G_OBJECT(session), "progress");
    if (!self) {
        self = g_memdup2(&(CaromProgress){session, .words = g_string_new(NULL)}, sizeof *self);
        g_object_set_data_full(G_OBJECT(session), "progress", self, progress_free);
    }
    return self;
}

const CaromScene *carom_progress_scene(const CaromProgress *self)
{
    return carom_run_scene(carom_session_run(self->session));
}

static void show_page(const CaromProgress *self, const char *page)
{
    GActionGroup *actions = G_ACTION_GROUP(self->window);
    g_action_group_change_action_state(actions, "tool-page", g_variant_new_string(page));
    g_action_group_change_action_state(actions, "tools", g_variant_new_boolean(TRUE));
}

static void enable(const CaromProgress *self, const char *action, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->window), action)), enabled);
}

static void set_awaits(CaromProgress *self, gboolean awaits)
{
    self->awaits = awaits;
    self->asker = carom_progress_scene(self);
    enable(self, "step", !awaits);
    enable(self, "next-impact", !awaits);
    enable(self, "lesson-next", self->asker->lesson != NULL);
    enable(self, "lesson-previous", self->asker->lesson != NULL);
}

static void ask_for_prediction(const CaromProgress *self)
{
    show_page(self, "lesson");
    carom_session_tell(self->session, _("Make your prediction first"));
}

static void on_playing(GtkWindow *window, GParamSpec *spec, CaromSession *session)
{
    const CaromProgress *self = carom_progress_of(session);
    /* Another scene starts playing before it is known to have opened. */
    if (!self->awaits || self->asker != carom_progress_scene(self) || !carom_session_is_playing(session))
        return;
    g_object_set(session, "playing", FALSE, NULL);
    ask_for_prediction(self);
}

/* The graph that the student is to measure must not scroll away. Playing again goes on. */
static void on_moved(GtkWindow *window, CaromSession *session)
{
    CaromProgress *self = carom_progress_of(session);
    const CaromScene *scene = carom_progress_scene(self);
    double pause = scene->step > 0 ? scene->lesson->steps[scene->step - 1].pause_time : 0;
    double before = self->last_time;
    self->last_time = carom_run_time(carom_session_run(session));
    if (before < pause && self->last_time >= pause && carom_session_is_playing(session))
        carom_session_seek(session, pause);
}

/* A slow step must not leave the next one, or the next scene, slow. */
static void set_clock(CaromProgress *self, const CaromStep *step)
{
    if (step || self->set_clock)
        g_object_set(self->session, "speed", step ? step->speed : 1.0, "pause-at-impacts",
                     step && step->pauses_at_impacts, NULL);
    self->set_clock = step != NULL;
}

void carom_progress_go_to(CaromProgress *self, guint step)
{
    CaromRun *run = carom_session_run(self->session);
    gboolean is_next = step == carom_run_scene(run)->step + 1;
    CaromScene *scene = carom_scene_at_step(carom_run_scene(run), step);
    const CaromStep *entered = scene->step > 0 ? &scene->lesson->steps[scene->step - 1] : NULL;
    g_object_set(self->session, "playing", FALSE, NULL);
    if (!entered || !entered->keeps_run || !is_next)
        carom_run_forget_kept(run);
    else if (carom_run_recorded(run).most > 0)
        carom_run_keep(run);
    carom_run_set_scene(run, scene, TRUE);
    self->revealed = FALSE;
    carom_session_unselect(self->session);
    carom_session_set_display(self->session, &scene->display);
    set_clock(self, entered);
    if (!self->writing)
        show_page(self,
                  entered && entered->page != CAROM_PAGE_NONE ? carom_page_words[entered->page] : "lesson");
}

static void begin(CaromProgress *self)
{
    const CaromLesson *lesson = carom_progress_scene(self)->lesson;
    self->choice = 0;
    g_string_truncate(self->words, 0);
    self->revealed = self->writing = FALSE;
    if (lesson && (*lesson->question || lesson->step_count > 0)) {
        g_object_set(self->session, "playing", FALSE, NULL);
        show_page(self, "lesson");
    }
    set_awaits(self, lesson && *lesson->question);
    set_clock(self, NULL);
    carom_session_changed(self->session);
}

void carom_progress_start_over(CaromProgress *self)
{
    carom_progress_go_to(self, 0);
    begin(self);
}

static gboolean has_prediction(const CaromProgress *self, const CaromLesson *lesson)
{
    g_autofree char *words = g_strdup(self->words->str);
    return lesson->choice_count > 0 ? self->choice > 0 : *g_strstrip(words) != '\0';
}

void carom_progress_next(CaromProgress *self)
{
    const CaromScene *scene = carom_progress_scene(self);
    /* A class that is being presented to predicts aloud. */
    if (self->awaits && !has_prediction(self, scene->lesson) && !carom_session_is_presenting(self->session)) {
        ask_for_prediction(self);
        return;
    }
    gboolean commits = self->awaits;
    set_awaits(self, FALSE);
    if (scene->step < scene->lesson->step_count) {
        carom_progress_go_to(self, scene->step + 1);
        return;
    }
    self->revealed = !commits && !self->writing;
    show_page(self, "lesson");
    carom_session_changed(self->session);
}

void carom_progress_previous(CaromProgress *self)
{
    guint step = carom_progress_scene(self)->step;
    if (self->revealed) {
        self->revealed = FALSE;
        carom_session_changed(self->session);
    } else if (step > 0) {
        carom_progress_go_to(self, step - 1);
    }
}

void carom_progress_set_writing(CaromProgress *self, gboolean writing)
{
    self->writing = writing;
    self->revealed = FALSE;
    set_awaits(self, FALSE);
    if (writing)
        carom_session_changed(self->session);
    else if (carom_progress_scene(self)->lesson)
        carom_progress_start_over(self);
    else
        begin(self);
}

static void on_opened(GtkWindow *window)
{
    begin(g_object_get_data(G_OBJECT(window), "progress"));
}

/* Undoing may take away the question that the clock is waiting on, or go back to a later step. */
static void on_edited(GtkWindow *window)
{
    CaromProgress *self = g_object_get_data(G_OBJECT(window), "progress");
    const CaromScene *scene = carom_progress_scene(self);
    gboolean awaited = self->awaits;
    set_awaits(self, awaited && scene->lesson && *scene->lesson->question && scene->step == 0);
    if (self->awaits != awaited)
        carom_session_changed(self->session);
}

static void next(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_progress_next(self);
}

static void previous(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    carom_progress_previous(self);
}

void carom_progress_attach(CaromProgress *self, GtkWindow *window)
{
    static const GActionEntry entries[] = {{"lesson-next", next}, {"lesson-previous", previous}};
    CaromDocument *document = carom_document_of(self->session);
    self->window = window;
    g_object_set_data(G_OBJECT(window), "progress", self);
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), self);
    g_signal_connect_object(document, "opened", G_CALLBACK(on_opened), window, G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "edited", G_CALLBACK(on_edited), window, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "moved", G_CALLBACK(on_moved), window, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->session, "notify::playing", G_CALLBACK(on_playing), window,
                            G_CONNECT_SWAPPED);
    set_awaits(self, FALSE);
}
