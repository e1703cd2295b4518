/* Keeps a copy of unsaved work, and offers one that a crash left behind. */
#include "config.h"

#include "app/dialogs.h"
#include "app/files/files-private.h"

#include <glib/gi18n.h>

enum {
    LEAST_DELAY = 1000,  /* ms */
    DELAY_PER_COST = 10, /* so that copying a large scene takes a small share of the time */
};

static char *find_home(void)
{
    return g_build_filename(g_get_user_state_dir(), GETTEXT_PACKAGE, "unsaved", NULL);
}

static gboolean keep_copy(CaromFiles *self, const char *text)
{
    g_autofree char *home = find_home();
    if (!self->recovery)
        self->recovery = carom_recovery_new(home, NULL);
    return self->recovery && carom_recovery_keep(self->recovery, text, self->file, self->etag, NULL);
}

static void write_copy(GTask *task, gpointer source, gpointer snapshot, GCancellable *cancellable)
{
    g_task_return_pointer(task, carom_snapshot_write(snapshot), g_free);
}

/* Once it is cancelled, `data` may have gone. */
static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree char *text = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!text)
        return;
    CaromFiles *self = data;
    gboolean kept = keep_copy(self, text);
    g_clear_object(&self->rescuing);
    self->rescue_cost = g_get_monotonic_time() - self->rescue_start;
    if (!kept && !self->rescue_failed)
        carom_session_tell(self->session, _("No spare copy of your changes can be kept, so save them soon"));
    self->rescue_failed = !kept;
    if (self->kept_revision != carom_document_revision(files_document(self)))
        rescue_soon(self);
}

static void free_snapshot(gpointer snapshot)
{
    carom_snapshot_free(snapshot);
}

static gboolean on_due(gpointer data)
{
    CaromFiles *self = data;
    self->rescue_timer = 0;
    self->rescue_start = g_get_monotonic_time();
    self->kept_revision = carom_document_revision(files_document(self));
    self->rescuing = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->rescuing, on_written, self);
    g_task_set_task_data(task, carom_document_snapshot(files_document(self)), free_snapshot);
    g_task_run_in_thread(task, write_copy);
    return G_SOURCE_REMOVE;
}

void rescue_soon(CaromFiles *self)
{
    guint delay = (guint)(DELAY_PER_COST * self->rescue_cost / G_TIME_SPAN_MILLISECOND);
    if (!self->rescue_timer && !self->rescuing)
        self->rescue_timer = g_timeout_add(MAX(delay, LEAST_DELAY), on_due, self);
}

void rescue_stop(CaromFiles *self)
{
    g_clear_handle_id(&self->rescue_timer, g_source_remove);
    files_cancel(&self->rescuing);
}

void rescue_forget(CaromFiles *self)
{
    rescue_stop(self);
    g_clear_pointer(&self->recovery, carom_recovery_discard);
    self->rescue_cost = 0;
}

static void offer(CaromFiles *self);

static void on_answer(gpointer data, CaromAnswer answer)
{
    CaromFiles *self = data;
    CaromRecovery *offered = g_steal_pointer(&self->offered);
    if (answer == CAROM_ANSWER_KEEP) {
        files_go(self,
                 (Destination){GO_RECOVERED, .file = carom_recovery_origin(offered), .recovery = offered});
    } else if (answer == CAROM_ANSWER_DISCARD) {
        carom_recovery_discard(offered);
        offer(self);
    } else {
        carom_recovery_release(offered);
    }
}

static char *describe(const CaromRecovery *recovery)
{
    g_autoptr(GFile) origin = carom_recovery_origin(recovery);
    g_autoptr(GDateTime) time = carom_recovery_time(recovery);
    /* Translators: a day and a time, as for strftime(). */
    g_autofree char *when = time ? g_date_time_format(time, _("%-d %B at %H:%M")) : g_strdup("?");
    if (!origin)
        return g_strdup_printf(_("Carom stopped before a scene was saved. There is a copy from %s."), when);
    g_autofree char *name = carom_dialog_file_name(origin);
    return g_strdup_printf(_("Carom stopped before the changes to “%s” were saved. There is a copy from %s."),
                           name, when);
}

static void offer(CaromFiles *self)
{
    g_autofree char *home = find_home();
    self->offered = carom_recovery_claim(home);
    if (!self->offered)
        return;
    g_autofree char *body = describe(self->offered);
    carom_dialog_ask(self->window,
                     (CaromQuestion){_("Recover Unsaved Work?"), body, _("_Later"), _("_Recover")}, on_answer,
                     self);
}

static gboolean on_started(gpointer data)
{
    CaromFiles *self = data;
    self->offer_timer = 0;
    offer(self);
    return G_SOURCE_REMOVE;
}

/* By then the window has been presented, so the question comes up over it. */
void rescue_offer_soon(CaromFiles *self)
{
    self->offer_timer = g_timeout_add(0, on_started, self);
}
