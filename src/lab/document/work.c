/* What a lesson's student writes. */
#include "lab/document/document-private.h"

#include "scene/edit/work.h"
#include "scene/read/parse.h"

static gboolean set_name(CaromDocument *self, const char *name, Topic topic, GError **error)
{
    g_autoptr(CaromScene) settled = document_settle(self, error);
    CaromScene *scene = settled ? carom_work_set_name(settled, name, error) : NULL;
    if (!scene)
        return FALSE;
    document_will_change(self, topic, IS_EDIT | RESTARTS);
    document_start(self, scene, &self->noted);
    return TRUE;
}

static gboolean gives_other_unknowns(const CaromScene *scene, const char *name)
{
    g_autofree char *old = carom_name_key(scene->work.name);
    g_autofree char *new = carom_name_key(name);
    return scene->lesson->has_unknowns && !g_str_equal(old, new);
}

gboolean carom_document_write_work(CaromDocument *self, CaromWorkPart part, const char *id, const char *text,
                                   GError **error)
{
    g_return_val_if_fail(carom_scene_layer(carom_document_scene(self)) == CAROM_LAYER_STUDENT, FALSE);
    carom_document_end_editing(self);
    carom_document_note_display(self);
    const CaromScene *present = carom_document_scene(self);
    Topic topic = {CHANGE_WORK, g_str_hash(id) + part};
    if (part == CAROM_WORK_NAME && gives_other_unknowns(present, text))
        return set_name(self, text, topic, error);
    CaromScene *scene = part == CAROM_WORK_NAME         ? carom_work_set_name(present, text, error)
                        : part == CAROM_WORK_PREDICTION ? carom_work_set_prediction(present, text, error)
                        : part == CAROM_WORK_CONCLUSION ? carom_work_set_conclusion(present, text, error)
                                                        : carom_work_set_answer(present, id, text, error);
    if (!scene)
        return FALSE;
    document_will_change(self, topic, IS_EDIT);
    carom_run_set_scene(self->run, scene, FALSE);
    return TRUE;
}

void carom_document_begin_work(CaromDocument *self)
{
    carom_document_end_editing(self);
    const CaromScene *present = carom_document_scene(self);
    CaromScene *scene =
        present->work.exists && present->work.step == 0 ? carom_work_begin(present, NULL) : NULL;
    if (!scene)
        return;
    document_will_change(self, (Topic){CHANGE_GOES_ON}, IS_EDIT);
    carom_run_set_scene(self->run, scene, FALSE);
}

gboolean carom_document_changes_hands(const CaromDocument *self)
{
    gboolean has_work = carom_document_scene(self)->work.exists;
    /* What a recovered document's file holds is not known. */
    if (!self->saved)
        return has_work || self->has_dropped_work;
    if (!has_work && !self->has_dropped_work)
        return FALSE;
    g_autoptr(CaromScene) saved = carom_scene_read_again(self->saved->source, self->saved->options);
    return saved->work.exists ? self->has_dropped_work : has_work;
}
