/* Moving through a lesson, as its student or as its author. */
#include "lab/document/document-private.h"

#include "scene/draft/layers.h"
#include "scene/draft/versions.h"
#include "scene/edit/work.h"
#include "scene/read/parse.h"

/* What was set at the part that is left stays with it. */
static gboolean move_on(CaromDocument *self, guint step, gboolean for_author, GError **error)
{
    carom_document_end_editing(self);
    carom_document_note_display(self);
    g_autoptr(CaromScene) settled = document_settle(self, error);
    if (!settled)
        return FALSE;
    CaromScene *scene = carom_scene_read_again(
        settled->source, (CaromReadOptions){.separate = TRUE, .step = step, .for_author = for_author});
    g_clear_pointer(&self->unplayed, carom_scene_source_unref);
    document_start(self, scene, &scene->display);
    self->topic = (Topic){CHANGE_ALONE};
    /* The spare copy of a student's work says where they are. */
    self->revision += scene->work.exists ? 1 : 0;
    return TRUE;
}

gboolean carom_document_go_to(CaromDocument *self, guint step, GError **error)
{
    return move_on(self, step, carom_document_scene(self)->for_author, error);
}

/* Whether the draft, which holds no work, is the lesson that is in the file. */
static gboolean is_saved_lesson(const CaromDocument *self, const json_t *draft)
{
    if (!self->saved)
        return FALSE;
    g_autoptr(json_t) saved = carom_scene_source_draft(self->saved->source, NULL, NULL);
    carom_draft_drop_work(saved);
    carom_draft_raise_version(saved, carom_draft_version(draft));
    return json_equal(saved, draft);
}

static void drop_student_changes(CaromDocument *self, guint step, gboolean for_author)
{
    carom_document_end_editing(self);
    carom_document_note_display(self);
    const CaromScene *scene = carom_document_scene(self);
    CaromReadOptions options = {.separate = TRUE, .step = step, .for_author = for_author};
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    gboolean had_some = carom_draft_drop_work(draft);
    self->has_dropped_work |= scene->work.exists;
    if (had_some || !document_is_settled(self))
        document_will_change(self, (Topic){CHANGE_ALONE}, RESTARTS);
    if (scene->work.exists && is_saved_lesson(self, draft)) {
        self->last_edit = self->saved->last_edit;
        self->last_change = self->saved->last_change;
    }
    CaromScene *fresh =
        had_some ? carom_draft_read(draft, options, NULL) : carom_scene_read_again(scene->source, options);
    /* Only a file that was changed by hand has a given notebook that cannot be read. */
    if (!fresh) {
        json_object_del(draft, "notebook");
        fresh = carom_draft_read(draft, options, NULL);
    }
    document_start(self, fresh, &fresh->display);
}

void carom_document_start_over(CaromDocument *self)
{
    if (carom_scene_layer(carom_document_scene(self)) == CAROM_LAYER_STUDENT)
        drop_student_changes(self, 0, FALSE);
}

/* A scene without a lesson is the same to everyone, so it runs on. */
static void change_reader(CaromDocument *self, gboolean for_author)
{
    carom_document_end_editing(self);
    CaromReadOptions options = {.separate = TRUE, .for_author = for_author};
    carom_run_set_scene(self->run, carom_scene_read_again(carom_document_scene(self)->source, options),
                        FALSE);
}

void carom_document_begin_writing(CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    if (!scene->lesson)
        change_reader(self, TRUE);
    else if (!scene->for_author && !scene->lesson->is_student_copy)
        drop_student_changes(self, scene->step, TRUE);
}

gboolean carom_document_end_writing(CaromDocument *self, GError **error)
{
    if (carom_document_scene(self)->lesson)
        return move_on(self, 0, FALSE, error);
    change_reader(self, FALSE);
    return TRUE;
}

gboolean carom_document_change_lesson(CaromDocument *self, CaromLessonChange change, gboolean continues,
                                      GError **error)
{
    g_return_val_if_fail(carom_document_scene(self)->for_author, FALSE);
    carom_document_end_editing(self);
    carom_document_note_display(self);
    const CaromScene *present = carom_document_scene(self);
    gboolean leaves_stage =
        present->step > 0 && (change.kind == CAROM_REMOVE_STEP || change.kind == CAROM_CLEAR_SETUP ||
                              change.kind == CAROM_REMOVE_LESSON);
    g_autoptr(CaromScene) settled = leaves_stage ? NULL : document_settle(self, error);
    if (!leaves_stage && !settled)
        return FALSE;
    CaromScene *scene = carom_lesson_change(leaves_stage ? present : settled, change, error);
    if (!scene)
        return FALSE;
    document_will_change(self, (Topic){continues ? CHANGE_GOES_ON : CHANGE_ALONE},
                         IS_EDIT | (leaves_stage ? RESTARTS : 0));
    g_clear_pointer(&self->unplayed, carom_scene_source_unref);
    if (leaves_stage)
        document_start(self, scene, &scene->display);
    else
        carom_run_set_scene(self->run, scene, FALSE);
    return TRUE;
}
