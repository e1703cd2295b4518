/* Changes to what the scene is made of. */
#include "lab/document/document-private.h"

#include "scene/edit/sliders.h"
#include "scene/edit/start.h"

#include <glib/gi18n.h>

const char *carom_document_why_not_editable(const CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    if (carom_scene_layer(scene) != CAROM_LAYER_STUDENT)
        return NULL;
    if (scene->secrets.editing_locked)
        return _("This lesson does not allow editing");
    return scene->lesson->hides_values ? _("Editing would show what this lesson hides") : NULL;
}

static gboolean check_editable(const CaromDocument *self, GError **error)
{
    const char *reason = carom_document_why_not_editable(self);
    return !reason || carom_refuse(error, reason);
}

gboolean carom_document_is_editing(const CaromDocument *self)
{
    return self->is_editing;
}

static void mark_as_editing(CaromDocument *self)
{
    carom_document_note_display(self);
    self->unedited = version_of(self);
    self->is_editing = TRUE;
    carom_run_fix_frame(self->run, TRUE);
}

void carom_document_begin_editing_as(CaromDocument *self, CaromScene *scene)
{
    mark_as_editing(self);
    document_start(self, scene, &self->noted);
}

gboolean carom_document_begin_editing(CaromDocument *self, GError **error)
{
    if (self->is_editing)
        return TRUE;
    CaromScene *settled = check_editable(self, error) ? document_settle(self, error) : NULL;
    if (settled)
        carom_document_begin_editing_as(self, settled);
    return settled != NULL;
}

/* It is usually the right run already, and a large crowd is slow to read and start again. */
void document_resume_editing(CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    gboolean shows_all = scene->sliders.ball_count == scene->model->balls->len && scene->sliders.on_rails;
    if (shows_all && document_is_settled(self) && !scene->was_separated && check_editable(self, NULL))
        mark_as_editing(self);
    else
        carom_document_begin_editing(self, NULL);
}

/* Editing ends when the clock starts, so the run is left alone if it is the right one. */
void carom_document_end_editing(CaromDocument *self)
{
    if (!self->is_editing)
        return;
    carom_document_note_display(self);
    Version *present = version_of(self);
    CaromSliders shown = carom_run_sliders(self->run);
    g_clear_pointer(&self->unedited, version_free);
    document_restore(self, present, !carom_sliders_equal(&shown, &present->sliders));
    version_free(present);
}

gboolean carom_document_edit(CaromDocument *self, const CaromEdit *edit, gboolean continues, GError **error)
{
    if (carom_edit_changes_nothing(edit))
        return TRUE;
    CaromScene *scene = carom_edit_finish(edit, error);
    if (!scene)
        return FALSE;
    document_will_change(self, (Topic){continues ? CHANGE_GOES_ON : CHANGE_ALONE}, RESTARTS | IS_EDIT);
    g_clear_pointer(&self->unedited, version_free);
    g_clear_pointer(&self->unplayed, carom_scene_source_unref);
    document_start(self, scene, &edit->display);
    return TRUE;
}

gboolean carom_document_start_here(CaromDocument *self, GError **error)
{
    carom_document_end_editing(self);
    if (!check_editable(self, error))
        return FALSE;
    gboolean following = carom_run_is_following(self->run);
    g_auto(CaromEdit) edit =
        carom_edit_begin(carom_document_scene(self), carom_run_arrangement(self->run), CAROM_WHOLE_SCENE);
    carom_edit_start_from(&edit, carom_run_state(self->run), carom_run_time(self->run));
    gboolean done = carom_document_edit(self, &edit, FALSE, error);
    carom_run_set_following(self->run, following);
    return done;
}
