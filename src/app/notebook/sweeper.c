#include "app/notebook/sweeper.h"

#include "app/notebook/parts.h"

#include <glib/gi18n.h>

enum { SLICE = 10000 };       /* µs between looks at whether to stop */
enum { POLL_INTERVAL = 100 }; /* ms */

struct _CaromSweeper {
    GObject parent_instance;
    CaromSession *session;
    CaromSweep *sweep;
    GBytes *source; /* of the scene that the trials are for */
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
    g_autoptr(GBytes) source = g_steal_pointer(&self->source);
    g_autoptr(GError) problem = g_steal_pointer(&self->error);
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    GError *error = NULL;
    if (!source)
        carom_session_tell(self->session, _("The sweep was abandoned, because the scene changed"));
    else if (count > 0)
        notebook_edit(self->session,
                      carom_notebook_add_trials(notebook_scene(self->session), trials, count, &error),
                      &error);
    if (problem && source)
        carom_session_tell(self->session, problem->message);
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

/* Trials of one scene must not go into the notebook of another, whose columns or secrets may differ. */
static void on_changed(CaromSweeper *self)
{
    if (!self->source || self->source == notebook_scene(self->session)->source)
        return;
    g_clear_pointer(&self->source, g_bytes_unref);
    carom_sweeper_cancel(self);
}

CaromSweeper *carom_sweeper_of(CaromSession *session)
{
    CaromSweeper *self = g_object_get_data(G_OBJECT(session), "sweeper");
    if (!self) {
        self = g_object_new(CAROM_TYPE_SWEEPER, NULL);
        self->session = session;
        g_object_set_data_full(G_OBJECT(session), "sweeper", self, g_object_unref);
        g_signal_connect_object(session, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    }
    return self;
}

static gboolean is_same_plan(const CaromSweepPlan *a, const CaromSweepPlan *b)
{
    return a->column == b->column && a->from == b->from && a->to == b->to && a->points == b->points &&
           a->settle == b->settle && a->measure == b->measure;
}

gboolean carom_sweeper_start(CaromSweeper *self, const CaromSweepPlan *plan)
{
    if (self->sweep)
        return FALSE;
    const CaromScene *scene = notebook_scene(self->session);
    CaromNotebook planned = *scene->notebook;
    planned.sweep = *plan;
    GError *error = NULL;
    g_autoptr(CaromSweep) sweep = carom_notebook_has_room(&planned, plan->points, &error)
                                      ? carom_sweep_new(carom_session_run(self->session), &planned, &error)
                                      : NULL;
    if (!sweep)
        return notebook_edit(self->session, NULL, &error);
    if (!is_same_plan(plan, &scene->notebook->sweep) &&
        !notebook_edit(self->session, carom_notebook_set_sweep(scene, plan, &error), &error))
        return FALSE;
    self->sweep = g_steal_pointer(&sweep);
    self->source = g_bytes_ref(notebook_scene(self->session)->source);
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

const CaromSweep *carom_sweeper_sweep(const CaromSweeper *self)
{
    return self->source ? self->sweep : NULL;
}

static void carom_sweeper_dispose(GObject *object)
{
    CaromSweeper *self = CAROM_SWEEPER(object);
    carom_sweeper_cancel(self);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->thread, g_thread_join);
    g_clear_pointer(&self->sweep, carom_sweep_free);
    g_clear_pointer(&self->source, g_bytes_unref);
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
