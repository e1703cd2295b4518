/* Save and Save As. */
#include "app/dialogs.h"
#include "app/files/files-private.h"
#include "app/files/recent.h"
#include "app/widgets.h"
#include "lab/history/history.h"
#include "scene/saving/store.h"

#include <glib/gi18n.h>

typedef struct {
    GFile *file;
    CaromSnapshot *snapshot;
    char *text;
    const char *remark;
    GError *error;
} Saving;

static void saving_free(gpointer data)
{
    Saving *saving = data;
    g_object_unref(saving->file);
    carom_snapshot_free(saving->snapshot);
    g_free(saving->text);
    g_clear_error(&saving->error);
    g_free(saving);
}

static gboolean finish_saving(CaromFiles *self, Saving *saving)
{
    g_autofree char *name = carom_dialog_file_name(saving->file);
    if (!saving->text || !carom_file_store(saving->file, saving->text, &saving->error)) {
        g_autofree char *body = g_strdup_printf(
            saving->text ? _("“%s” was not saved. %s")
                         : _("“%s” was not saved, because it would not open again as it is set now.\n\n%s"),
            name, saving->error->message);
        files_stay(self);
        carom_dialog_tell(self->window, _("Could Not Save the Scene"), body);
        return FALSE;
    }
    carom_document_set_saved_as_of(files_document(self), saving->snapshot);
    files_set_file(self, saving->file, files_etag(saving->file));
    carom_recent_add(saving->file);
    g_autofree char *saved = g_strdup_printf(_("Saved “%s”"), name);
    g_autofree char *notice =
        g_strjoin(". ", saved, self->complaint ? self->complaint : saving->remark, NULL);
    carom_session_tell(self->session, notice);
    return TRUE;
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Saving *saving = data;
    saving->text = carom_snapshot_write_whole(saving->snapshot, &saving->remark, &saving->error);
    g_task_return_boolean(task, TRUE);
}

static void save_to(GtkWindow *window, GFile *file, gpointer data);

/* Once it is cancelled, `data` may have gone. */
static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    CaromFiles *self = data;
    g_clear_object(&self->saving);
    g_autoptr(GFile) next = g_steal_pointer(&self->saves_next);
    finish_saving(self, g_task_get_task_data(G_TASK(result)));
    if (next)
        save_to(self->window, next, self);
    else
        files_go_on_if_saved(self);
}

/* A thread makes the text of a large scene, which cannot be left until that is on disk. */
static void save_to(GtkWindow *window, GFile *file, gpointer data)
{
    CaromFiles *self = data;
    CaromDocument *document = files_document(self);
    if (self->saving) {
        g_set_object(&self->saves_next, file);
        return;
    }
    carom_document_note_display(document);
    Saving *saving =
        g_memdup2(&(Saving){g_object_ref(file), carom_document_snapshot(document)}, sizeof *saving);
    if (carom_document_is_large(document)) {
        self->saving = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(NULL, self->saving, on_written, self);
        g_task_set_task_data(task, saving, saving_free);
        g_task_run_in_thread(task, write_in_thread);
        return;
    }
    saving->text = carom_document_write(document, &saving->remark, &saving->error);
    gboolean is_saved = finish_saving(self, saving);
    saving_free(saving);
    if (is_saved)
        files_go_on(self);
}

static void keep_complaint(CaromFiles *self, const char *sentence)
{
    g_free(self->complaint);
    self->complaint = g_strdup(sentence);
}

/* A number that is refused must not be hidden by the word that all is saved. */
static void take_typing(CaromFiles *self)
{
    keep_complaint(self, NULL);
    gulong listener = g_signal_connect_swapped(self->session, "notice", G_CALLBACK(keep_complaint), self);
    carom_take_typing(self->window);
    g_signal_handler_disconnect(self->session, listener);
}

static void on_answer(gpointer data, CaromAnswer answer)
{
    CaromFiles *self = data;
    self->is_asking = FALSE;
    if (answer == CAROM_ANSWER_KEEP)
        files_save_as(self);
    else if (answer == CAROM_ANSWER_DISCARD)
        save_to(self->window, self->file, self);
    else
        files_stay(self);
}

static void ask_where(CaromFiles *self)
{
    const char *student = carom_session_scene(self->session)->work.name;
    g_autofree char *title = files_name(self);
    g_autofree char *name = g_strjoin(" – ", title, *student ? student : NULL, NULL);
    carom_dialog_save_scene(self->window, name, files_own_file(self), save_to, self);
}

void files_save(CaromFiles *self)
{
    take_typing(self);
    if (!files_own_file(self)) {
        ask_where(self);
        return;
    }
    g_autofree char *etag = files_etag(self->file);
    if (!etag || g_strcmp0(etag, self->etag) == 0) {
        save_to(self->window, self->file, self);
        return;
    }
    g_autofree char *name = carom_dialog_file_name(self->file);
    g_autofree char *body = g_strdup_printf(
        _("Another program has changed “%s” since Carom read it. Overwriting it would lose that change."),
        name);
    self->is_asking = TRUE;
    carom_dialog_ask(
        self->window,
        (CaromQuestion){_("The File Has Changed"), body, _("_Cancel"), _("_Save As…"), _("_Overwrite")},
        on_answer, self);
}

void files_save_as(CaromFiles *self)
{
    take_typing(self);
    ask_where(self);
}
