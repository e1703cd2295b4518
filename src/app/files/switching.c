/* Leaving the open scene for another, or for good. */
#include "app/dialogs.h"
#include "app/files/files-private.h"
#include "app/files/recent.h"
#include "app/library.h"
#include "app/widgets.h"
#include "lab/history/history.h"
#include "scene/loading/load.h"

#include <glib/gi18n.h>

enum { MOST_WARNINGS_SHOWN = 5 };
enum { LONG_FILE = 200000 }; /* bytes, which take some 10 ms to read */

static void destination_clear(Destination *destination)
{
    g_free(destination->name);
    g_clear_object(&destination->file);
    g_clear_pointer(&destination->recovery, carom_recovery_release);
    *destination = (Destination){GO_NOWHERE};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Destination, destination_clear)

static Destination destination_steal(Destination *destination)
{
    Destination stolen = *destination;
    *destination = (Destination){GO_NOWHERE};
    return stolen;
}

/* NULL for a scene that has none. */
static GFile *file_of(const Destination *destination)
{
    if (destination->recovery)
        return carom_recovery_file(destination->recovery);
    return destination->file ? g_object_ref(destination->file) : NULL;
}

void files_stay(CaromFiles *self)
{
    files_cancel(&self->opening);
    destination_clear(&self->next);
}

static CaromScene *load(const Destination *destination, GError **error)
{
    if (destination->way == GO_BLANK)
        return carom_scene_blank(g_str_equal(destination->name, "side") ? CAROM_FROM_THE_SIDE
                                                                        : CAROM_FROM_ABOVE);
    if (destination->way == GO_BUILT_IN)
        return carom_library_load(destination->name, error);
    g_autoptr(GFile) file = file_of(destination);
    return carom_scene_load(file, (CaromReadOptions){.separate = TRUE}, error);
}

static void show_warnings(const CaromFiles *self)
{
    const GPtrArray *warnings = carom_run_scene(carom_session_run(self->session))->warnings;
    if (warnings->len == 0)
        return;
    g_autoptr(GString) body = g_string_new(g_ptr_array_index(warnings, 0));
    for (guint i = 1; i < MIN(warnings->len, MOST_WARNINGS_SHOWN); i++)
        g_string_append_printf(body, "\n\n%s", (char *)g_ptr_array_index(warnings, i));
    carom_dialog_tell(self->window, _("The Scene Opened with Warnings"), body->str);
}

typedef struct {
    Destination destination;
    guint64 revision; /* of the document that is being left */
    char *etag;
    CaromScene *scene; /* until the document takes it */
    CaromDocument *document;
    GError *error;
} Opening;

static void opening_free(gpointer data)
{
    Opening *opening = data;
    destination_clear(&opening->destination);
    g_free(opening->etag);
    g_clear_pointer(&opening->scene, carom_scene_free);
    g_clear_pointer(&opening->document, carom_document_free);
    g_clear_error(&opening->error);
    g_free(opening);
}

/* Any thread may do this. */
static void build_document(Opening *opening)
{
    if (!opening->scene && !opening->error)
        opening->scene = load(&opening->destination, &opening->error);
    if (opening->scene)
        opening->document = carom_document_new(g_steal_pointer(&opening->scene));
}

static void finish_opening(CaromFiles *self, Opening *opening)
{
    Destination *destination = &opening->destination;
    if (opening->error) {
        carom_dialog_tell(self->window, _("Could Not Open the Scene"), opening->error->message);
        return;
    }
    g_clear_object(&self->file);
    carom_session_open(self->session, g_steal_pointer(&opening->document));
    carom_document_set_saved(files_document(self), TRUE);
    files_set_file(self, destination->file, g_steal_pointer(&opening->etag));
    if (destination->way == GO_RECOVERED) {
        self->recovery = g_steal_pointer(&destination->recovery);
        carom_document_set_saved(files_document(self), FALSE);
        carom_session_changed(self->session);
    } else if (destination->way == GO_BLANK) {
        g_action_group_change_action_state(G_ACTION_GROUP(self->window), "edit", g_variant_new_boolean(TRUE));
    } else if (destination->way == GO_FILE) {
        carom_recent_add(destination->file);
        show_warnings(self);
    }
}

static void build_in_thread(GTask *task, gpointer source, gpointer opening, GCancellable *cancellable)
{
    build_document(opening);
    g_task_return_boolean(task, TRUE);
}

/* Once it is cancelled, `data` may have gone. What was changed meanwhile is not dropped unasked. */
static void on_built(GObject *source, GAsyncResult *result, gpointer data)
{
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    CaromFiles *self = data;
    Opening *opening = g_task_get_task_data(G_TASK(result));
    g_clear_object(&self->opening);
    if (opening->document && opening->revision != carom_document_revision(files_document(self)) &&
        files_are_unsaved(self))
        files_go(self, destination_steal(&opening->destination));
    else
        finish_opening(self, opening);
}

static gboolean is_long(const Destination *destination)
{
    g_autoptr(GFile) file = file_of(destination);
    g_autoptr(GFileInfo) info =
        file ? g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL)
             : NULL;
    return info && g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) > LONG_FILE;
}

/*
 * The scene is read only now, since the answer to the question may have been to save over its file. A thread
 * takes over as soon as it is known to be large.
 */
static void open_scene(CaromFiles *self, Destination *destination)
{
    Opening *opening = g_new0(Opening, 1);
    opening->revision = carom_document_revision(files_document(self));
    opening->etag = destination->recovery ? carom_recovery_etag(destination->recovery)
                    : destination->file   ? files_etag(destination->file)
                                          : NULL;
    if (!is_long(destination))
        opening->scene = load(destination, &opening->error);
    opening->destination = destination_steal(destination);
    if (opening->error || (opening->scene && opening->scene->model->balls->len <= CAROM_MANY_BALLS)) {
        build_document(opening);
        finish_opening(self, opening);
        opening_free(opening);
        return;
    }
    self->opening = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->opening, on_built, self);
    g_task_set_task_data(task, opening, opening_free);
    g_task_run_in_thread(task, build_in_thread);
}

void files_go_on(CaromFiles *self)
{
    g_auto(Destination) destination = destination_steal(&self->next);
    if (destination.way == GO_AWAY) {
        rescue_forget(self);
        gtk_window_destroy(self->window);
    } else if (destination.way != GO_NOWHERE) {
        open_scene(self, &destination);
    }
}

static void on_answer(gpointer data, CaromAnswer answer)
{
    CaromFiles *self = data;
    self->is_asking = FALSE;
    if (answer == CAROM_ANSWER_KEEP) {
        carom_sweeper_finish(self->sweeper);
        files_save(self);
    } else if (answer == CAROM_ANSWER_DISCARD) {
        files_go_on(self);
    } else {
        files_stay(self);
    }
}

void files_go(CaromFiles *self, Destination destination)
{
    files_stay(self);
    self->next = destination;
    files_go_on_if_saved(self);
}

void files_go_on_if_saved(CaromFiles *self)
{
    if (self->next.way == GO_NOWHERE || self->is_asking || self->saving)
        return;
    carom_take_typing(self->window);
    if (!files_are_unsaved(self) && !carom_sweeper_sweep(self->sweeper)) {
        files_go_on(self);
        return;
    }
    g_autofree char *name = files_name(self);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);
    self->is_asking = TRUE;
    carom_dialog_ask(self->window,
                     (CaromQuestion){_("Save Changes?"), body, _("_Cancel"),
                                     files_own_file(self) ? _("_Save") : _("_Save As…")},
                     on_answer, self);
}
