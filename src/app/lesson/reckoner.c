#include "app/lesson/reckoner.h"

#include <string.h>

typedef struct {
    CaromSnapshot *snapshot;
    GStringChunk *texts;
    CaromExercise ask;
    CaromReckoned done;
    gpointer data;
    CaromAnswerKey key;
    GError *error;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    carom_snapshot_free(job->snapshot);
    g_string_chunk_free(job->texts);
    g_clear_error(&job->error);
    g_free(job);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(CaromScene) lesson = carom_snapshot_scene(job->snapshot);
    g_autoptr(CaromScene) scene = carom_scene_for_key(lesson, lesson->step, lesson->work.name);
    carom_key_work_out(scene, &job->ask, &job->key, &job->error);
    g_task_return_boolean(task, TRUE);
}

static void start_waiting(CaromReckoner *self)
{
    self->running = g_steal_pointer(&self->waiting);
    g_task_run_in_thread(self->running, work);
}

/* Once it is cancelled, `data` may have gone. */
static void on_done(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    CaromReckoner *self = data;
    const Job *job = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->running);
    if (self->waiting)
        start_waiting(self);
    else
        job->done(job->data, &job->key, job->error ? job->error->message + strlen(": ") : NULL);
}

/* A task must be answered even if it never runs. */
static void drop_waiting(CaromReckoner *self)
{
    if (self->waiting)
        g_task_return_boolean(self->waiting, FALSE);
    g_clear_object(&self->waiting);
}

void carom_reckoner_ask(CaromReckoner *self, const CaromDocument *document, const CaromExercise *ask,
                        CaromReckoned done, gpointer data)
{
    GStringChunk *texts = g_string_chunk_new(256);
    /* With no id, a fault starts with just the colon. */
    CaromExercise own = {.id = "",
                         .unit = g_string_chunk_insert(texts, ask->unit),
                         .value = g_string_chunk_insert(texts, ask->value),
                         .mistake_count = ask->mistake_count};
    for (guint i = 0; i < ask->mistake_count; i++)
        own.mistakes[i].value = g_string_chunk_insert(texts, ask->mistakes[i].value);
    Job job = {carom_document_snapshot(document), texts, own, done, data};
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    drop_waiting(self);
    self->waiting = g_task_new(NULL, cancellable, on_done, self);
    g_task_set_task_data(self->waiting, g_memdup2(&job, sizeof job), job_free);
    if (!self->running)
        start_waiting(self);
}

void carom_reckoner_cancel(CaromReckoner *self)
{
    drop_waiting(self);
    if (self->running)
        g_cancellable_cancel(g_task_get_cancellable(self->running));
    g_clear_object(&self->running);
}
