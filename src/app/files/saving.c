/* Save and Save As. */
#include "app/dialogs.h"
#include "app/files/files-private.h"
#include "scene/saving/snapshot.h"
#include "scene/saving/store.h"

#include <glib/gi18n.h>

char *files_text(const Files *self, GError **error)
{
    const CaromRun *run = carom_session_run(self->session);
    g_autoptr(CaromModel) first = carom_run_first_state(run);
    return carom_scene_write(carom_run_scene(run), first, carom_run_display(run), error);
}

/*
 * Reset and a lesson's steps start from the scene, so it takes on the saved settings. It is left alone where
 * that would make it forget balls or rails that the sliders can still bring back.
 */
static void adopt(Files *self, const char *text)
{
    CaromRun *run = carom_session_run(self->session);
    const CaromScene *scene = carom_run_scene(run);
    g_autoptr(CaromScene) saved = carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, NULL);
    if (scene->step > 0) {
        g_free(self->saved_arrangement);
        self->saved_arrangement = carom_scene_arrangement(saved, saved->model, &saved->display);
    } else if (saved->model->balls->len == scene->model->balls->len && carom_run_is_on_rails(run)) {
        carom_run_set_scene(run, g_steal_pointer(&saved), FALSE);
        carom_session_changed(self->session);
    }
}

static void save_to(GtkWindow *window, GFile *file, gpointer data)
{
    Files *self = files_of(window);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = carom_dialog_file_name(file);
    g_autofree char *text = files_text(self, &error);
    if (!text || !carom_file_store(file, text, &error)) {
        g_autofree char *body = g_strdup_printf(
            text ? _("“%s” was not saved. %s")
                 : _("“%s” was not saved, because it would not open again as it is set now.\n\n%s"),
            name, error->message);
        files_stay(self);
        carom_dialog_tell(window, _("Could Not Save the Scene"), body);
        return;
    }
    files_mark_saved(self, file);
    adopt(self, text);
    recent_add(file);
    g_autofree char *notice = g_strdup_printf(_("Saved “%s”"), name);
    carom_session_tell(self->session, notice);
    files_go_on(self);
}

void files_save(Files *self)
{
    if (self->file)
        save_to(self->window, self->file, NULL);
    else
        files_save_as(self);
}

void files_save_as(Files *self)
{
    g_autofree char *name = files_name(self);
    carom_dialog_save_scene(self->window, name, self->file, save_to);
}
