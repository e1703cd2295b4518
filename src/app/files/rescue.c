/* Keeps a copy of unsaved work, and offers one that a crash left behind. */
#include "config.h"

#include "app/dialogs.h"
#include "app/files/files-private.h"

#include <glib/gi18n.h>

enum {
    LEAST_DELAY = 1000,  /* ms */
    DELAY_PER_COST = 30, /* so that copying a large scene takes a small share of the time */
};

static char *find_home(void)
{
    return g_build_filename(g_get_user_state_dir(), GETTEXT_PACKAGE, "unsaved", NULL);
}

static gboolean keep_copy(Files *self)
{
    g_autofree char *home = find_home();
    if (!self->recovery)
        self->recovery = carom_recovery_new(home, NULL);
    if (!self->recovery)
        return FALSE;
    g_autofree char *text = files_text(self, NULL);
    /* If the sliders are set so that the scene would not open, its edits are still worth keeping. */
    if (!text) {
        gsize length = 0;
        const char *source =
            g_bytes_get_data(carom_run_scene(carom_session_run(self->session))->source, &length);
        text = g_strndup(source, length);
    }
    return carom_recovery_keep(self->recovery, text, self->file, NULL);
}

static gboolean on_due(gpointer data)
{
    Files *self = data;
    gint64 start = g_get_monotonic_time();
    gboolean kept = keep_copy(self);
    self->rescue_cost = g_get_monotonic_time() - start;
    self->rescue_timer = 0;
    g_free(self->kept_arrangement);
    self->kept_arrangement = files_arrangement(self);
    if (!kept && !self->rescue_failed)
        carom_session_tell(self->session, _("No spare copy of your changes can be kept, so save them soon"));
    self->rescue_failed = !kept;
    return G_SOURCE_REMOVE;
}

void rescue_soon(Files *self)
{
    guint delay = (guint)(DELAY_PER_COST * self->rescue_cost / G_TIME_SPAN_MILLISECOND);
    if (!self->rescue_timer)
        self->rescue_timer = g_timeout_add(MAX(delay, LEAST_DELAY), on_due, self);
}

void rescue_forget(Files *self)
{
    g_clear_handle_id(&self->rescue_timer, g_source_remove);
    g_clear_pointer(&self->recovery, carom_recovery_discard);
    g_clear_pointer(&self->kept_arrangement, g_free);
    self->rescue_cost = 0;
}

static void offer(GtkWindow *window);

static void on_answer(GtkWindow *window, CaromAnswer answer)
{
    Files *self = files_of(window);
    if (!self)
        return;
    CaromRecovery *offered = g_steal_pointer(&self->offered);
    if (answer == CAROM_ANSWER_KEEP) {
        files_go(self,
                 (Destination){GO_RECOVERED, .file = carom_recovery_origin(offered), .recovery = offered});
    } else if (answer == CAROM_ANSWER_DISCARD) {
        carom_recovery_discard(offered);
        offer(window);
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

static void offer(GtkWindow *window)
{
    Files *self = files_of(window);
    g_autofree char *home = find_home();
    self->offered = carom_recovery_claim(home);
    if (!self->offered)
        return;
    g_autofree char *body = describe(self->offered);
    carom_dialog_ask(window, (CaromQuestion){_("Recover Unsaved Work?"), body, _("_Later"), _("_Recover")},
                     on_answer);
}

static gboolean on_started(gpointer data)
{
    Files *self = data;
    self->offer_timer = 0;
    offer(self->window);
    return G_SOURCE_REMOVE;
}

/* By then the window has been presented, so the question comes up over it. */
void rescue_offer_soon(Files *self)
{
    self->offer_timer = g_timeout_add(0, on_started, self);
}
