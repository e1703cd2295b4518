#include "app/notebook/sweeper.h"

#include "app/notebook/fields.h"

#include <glib/gi18n.h>

enum { SLICE = 10000 };       /* µs between looks at whether to stop */
enum { POLL_INTERVAL = 100 }; /* ms */

struct _CaromSweeper {
    GObject parent_instance;
    CaromSession *session;
    gboolean ends_at_pause;
    CaromSweep *sweep;
    json_t *columns;          /* that the trials are for; NULL once they have changed */
    CaromSceneSource *source; /* of the scene in which they were last seen */
    GThread *thread;
    guint timer;
    int must_stop, has_stopped; /* atomic */
    GError *error;              /* the thread's, until it has stopped */
};

G_DEFINE_FINAL_TYPE(CaromSweeper, carom_sweeper, G_TYPE_OBJECT)

static guint progressed_signal;

static gpointer work(gpointer data)
{
    CaromSweeper *self = data;
    gboolean is_over = FALSE;
    while (!is_over && !g_atomic_int_get(&self->must_stop))
        is_over = carom_sweep_work(self->sweep, g_get_monotonic_time() + SLICE, &self->error);
    g_atomic_int_set(&self->has_stopped, TRUE);
    return NULL;
}

static void finish(CaromSweeper *self)
{
    g_clear_pointer(&self->thread, g_thread_join);
    g_autoptr(CaromSweep) sweep = g_steal_pointer(&self->sweep);
    g_autoptr(json_t) columns = g_steal_pointer(&self->columns);
    g_autoptr(GError) problem = g_steal_pointer(&self->error);
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    GError *error = NULL;
    if (!columns)
        carom_session_tell(self->session, _("The sweep was abandoned, because the notebook changed"));
    else if (count > 0)
        notebook_edit(self->session,
                      carom_notebook_add_trials(carom_session_scene(self->session), trials, count, &error),
                      &error);
    gboolean ran_out = FALSE;
    for (guint i = 0; i < count; i++)
        ran_out |= carom_sweep_ran_out(sweep, i);
    if (problem && columns)
        carom_session_tell(self->session, problem->message);
    else if (ran_out && columns)
        carom_session_tell(self->session,
                           _("Some runs never came to that moment, and were read at their end"));
}

static gboolean poll_thread(gpointer data)
{
    CaromSweeper *self = data;
    if (g_atomic_int_get(&self->has_stopped)) {
        self->timer = 0;
        finish(self);
    }
    g_signal_emit(self, progressed_signal, 0);
    return self->timer != 0;
}

static void abandon(CaromSweeper *self)
{
    g_clear_pointer(&self->columns, json_decref);
    carom_sweeper_cancel(self);
}

static json_t *read_columns(CaromSweeper *self)
{
    const CaromScene *scene = carom_session_scene(self->session);
    g_clear_pointer(&self->source, carom_scene_source_unref);
    self->source = carom_scene_source_ref(scene->source);
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    return json_incref(carom_draft_get(draft, "notebook.columns"));
}

/* Trials must not go under other headings than their own. No other change is any reason to stop. */
static void on_changed(CaromSweeper *self)
{
    if (!self->columns || self->source == carom_session_scene(self->session)->source)
        return;
    g_autoptr(json_t) columns = read_columns(self);
    if (!json_equal(columns, self->columns))
        abandon(self);
}

CaromSweeper *carom_sweeper_new(CaromSession *session)
{
    CaromSweeper *self = g_object_new(CAROM_TYPE_SWEEPER, NULL);
    self->session = session;
    g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "opened", G_CALLBACK(abandon), self, G_CONNECT_SWAPPED);
    return self;
}

static gboolean is_same(double a, double b)
{
    return a == b || (isnan(a) && isnan(b));
}

gboolean carom_sweeper_keep_plan(const CaromSweeper *self, const CaromSweepPlan *plan)
{
    const CaromScene *scene = carom_session_scene(self->session);
    const CaromSweepPlan *was = &scene->notebook->sweep;
    GError *error = NULL;
    return (plan->column == was->column && is_same(plan->from, was->from) && is_same(plan->to, was->to) &&
            plan->points == was->points && plan->settle == was->settle && plan->measure == was->measure) ||
           notebook_edit(self->session, carom_notebook_set_sweep(scene, plan, &error), &error);
}

void carom_sweeper_end_at_pause(CaromSweeper *self, gboolean ends)
{
    self->ends_at_pause = ends;
}

gboolean carom_sweeper_start(CaromSweeper *self, const CaromSweepPlan *plan)
{
    if (self->sweep || !carom_session_ask_to_run(self->session))
        return FALSE;
    const CaromScene *scene = carom_session_scene(self->session);
    CaromNotebook planned = *scene->notebook;
    planned.sweep = *plan;
    GError *error = NULL;
    g_autoptr(CaromSweep) sweep = carom_notebook_has_room(&planned, plan->points, &error)
                                      ? carom_sweep_new(carom_session_run(self->session), &planned, &error)
                                      : NULL;
    if (!sweep)
        return notebook_edit(self->session, NULL, &error);
    if (!carom_sweeper_keep_plan(self, plan))
        return FALSE;
    CaromUntil until = carom_session_until(self->session);
    if (self->ends_at_pause)
        carom_sweep_end_at(sweep, &until);
    self->sweep = g_steal_pointer(&sweep);
    self->columns = read_columns(self);
    self->must_stop = self->has_stopped = FALSE;
    self->thread = g_thread_new("sweep", work, self);
    self->timer = g_timeout_add(POLL_INTERVAL, poll_thread, self);
    g_signal_emit(self, progressed_signal, 0);
    return TRUE;
}

void carom_sweeper_cancel(CaromSweeper *self)
{
    g_atomic_int_set(&self->must_stop, TRUE);
}

void carom_sweeper_finish(CaromSweeper *self)
{
    if (!self->sweep)
        return;
    carom_sweeper_cancel(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    finish(self);
    g_signal_emit(self, progressed_signal, 0);
}

const CaromSweep *carom_sweeper_sweep(const CaromSweeper *self)
{
    return self->columns ? self->sweep : NULL;
}

static void carom_sweeper_dispose(GObject *object)
{
    CaromSweeper *self = CAROM_SWEEPER(object);
    carom_sweeper_cancel(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->thread, g_thread_join);
    g_clear_pointer(&self->sweep, carom_sweep_free);
    g_clear_pointer(&self->source, carom_scene_source_unref);
    g_clear_pointer(&self->columns, json_decref);
    g_clear_error(&self->error);
    G_OBJECT_CLASS(carom_sweeper_parent_class)->dispose(object);
}

static void carom_sweeper_class_init(CaromSweeperClass *class)
{
    G_OBJECT_CLASS(class)->dispose = carom_sweeper_dispose;
    progressed_signal = g_signal_new("progressed", CAROM_TYPE_SWEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 0);
}

static void carom_sweeper_init(CaromSweeper *self)
{
}
