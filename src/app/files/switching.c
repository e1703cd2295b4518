/* Leaving the open scene for another, or for good. */
#include "app/dialogs.h"
#include "app/files/files-private.h"
#include "app/library.h"
#include "scene/saving/snapshot.h"

#include <glib/gi18n.h>

enum { MOST_WARNINGS_SHOWN = 5 };

static void destination_clear(Destination *destination)
{
    g_free(destination->name);
    g_clear_object(&destination->file);
    g_clear_pointer(&destination->recovery, carom_recovery_release);
    *destination = (Destination){GO_NOWHERE};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Destination, destination_clear)

void files_stay(Files *self)
{
    destination_clear(&self->next);
}

static CaromScene *load(const Destination *destination, GError **error)
{
    if (destination->way == GO_BLANK)
        return carom_scene_blank();
    if (destination->way == GO_BUILT_IN)
        return carom_library_load(destination->name, error);
    g_autoptr(GFile) file =
        destination->recovery ? carom_recovery_file(destination->recovery) : g_object_ref(destination->file);
    return carom_scene_load(file, (CaromReadOptions){.separate = TRUE}, error);
}

static void show_warnings(const Files *self)
{
    const GPtrArray *warnings = carom_run_scene(carom_session_run(self->session))->warnings;
    if (warnings->len == 0)
        return;
    g_autoptr(GString) body = g_string_new(g_ptr_array_index(warnings, 0));
    for (guint i = 1; i < MIN(warnings->len, MOST_WARNINGS_SHOWN); i++)
        g_string_append_printf(body, "\n\n%s", (char *)g_ptr_array_index(warnings, i));
    carom_dialog_tell(self->window, _("The Scene Opened with Warnings"), body->str);
}

/* The scene is read only now, since the answer to the question may have been to save over its file. */
static void open_scene(Files *self, Destination *destination)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = load(destination, &error);
    if (error) {
        carom_dialog_tell(self->window, _("Could Not Open the Scene"), error->message);
        return;
    }
    g_clear_object(&self->file);
    carom_document_open(self->document, scene);
    files_mark_saved(self, destination->file);
    gtk_widget_grab_focus(self->stage);
    if (destination->way == GO_RECOVERED) {
        self->recovery = g_steal_pointer(&destination->recovery);
        carom_document_set_saved(self->document, FALSE);
    } else if (destination->way == GO_BLANK) {
        g_action_group_change_action_state(G_ACTION_GROUP(self->window), "edit", g_variant_new_boolean(TRUE));
    } else if (destination->way == GO_FILE) {
        recent_add(destination->file);
        show_warnings(self);
    }
}

void files_go_on(Files *self)
{
    g_auto(Destination) destination = self->next;
    self->next = (Destination){GO_NOWHERE};
    if (destination.way == GO_AWAY) {
        rescue_forget(self);
        gtk_window_destroy(self->window);
    } else if (destination.way != GO_NOWHERE) {
        open_scene(self, &destination);
    }
}

static void on_answer(GtkWindow *window, CaromAnswer answer)
{
    Files *self = files_of(window);
    if (!self)
        return;
    self->is_asking = FALSE;
    if (answer == CAROM_ANSWER_KEEP)
        files_save(self);
    else if (answer == CAROM_ANSWER_DISCARD)
        files_go_on(self);
    else
        files_stay(self);
}

void files_go(Files *self, Destination destination)
{
    files_stay(self);
    self->next = destination;
    if (self->is_asking)
        return;
    if (!files_are_unsaved(self)) {
        files_go_on(self);
        return;
    }
    g_autofree char *name = files_name(self);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);
    self->is_asking = TRUE;
    carom_dialog_ask(
        self->window,
        (CaromQuestion){_("Save Changes?"), body, _("_Cancel"), self->file ? _("_Save") : _("_Save As…")},
        on_answer);
}
