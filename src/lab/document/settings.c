/* Setting a number, whichever control asks. */
#include "lab/document/document-private.h"

#include "lab/run/sliders.h"
#include "scene/draft/layers.h"
#include "scene/draft/versions.h"
#include "scene/edit/instruments.h"
#include "scene/edit/pins.h"
#include "scene/edit/sliders.h"
#include "scene/edit/work.h"
#include "scene/read/parse.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

/* Nothing is noted unless something has changed. */
static gboolean move_sliders(CaromDocument *self, const CaromSliders *sliders, Topic topic, GError **error)
{
    carom_document_note_display(self);
    Version *before = version_of(self);
    gboolean done = carom_run_set_sliders(self->run, sliders, error);
    CaromSliders reached = carom_run_sliders(self->run);
    if (carom_sliders_equal(&reached, &before->sliders))
        version_free(before);
    else
        document_has_changed(self, before, topic, 0);
    return done;
}

static Topic topic_of(CaromSetting setting)
{
    g_autofree char *path = carom_setting_path(setting);
    return (Topic){CHANGE_SETTING, g_str_hash(path)};
}

static gboolean set_in_first_state(CaromDocument *self, CaromSetting setting, double value, GError **error)
{
    const CaromScene *scene = carom_document_scene(self);
    CaromSliders sliders = carom_run_sliders(self->run);
    CaromScene *changed = carom_scene_set(scene, &sliders, setting, value, error);
    if (!changed)
        return FALSE;
    document_will_change(self, topic_of(setting), RESTARTS);
    if (!self->unplayed && carom_scene_layer(scene) != CAROM_LAYER_STUDENT)
        self->unplayed = carom_scene_source_ref(scene->source);
    carom_run_start(self->run, changed, &sliders, &self->noted);
    return TRUE;
}

gboolean carom_document_set(CaromDocument *self, CaromSetting setting, double value, GError **error)
{
    carom_document_end_editing(self);
    if (carom_property_is_box_choice(setting.property)) {
        CaromSliders chosen = carom_run_sliders(self->run);
        carom_sliders_set(&chosen, setting, value);
        return carom_document_set_sliders(self, &chosen, error);
    }
    if (!carom_setting_is_slider(setting))
        return set_in_first_state(self, setting, value, error);
    if (!carom_scene_allows(carom_document_scene(self), setting, value, error))
        return FALSE;
    CaromSliders sliders = carom_run_sliders(self->run);
    carom_sliders_set(&sliders, setting, value);
    return move_sliders(self, &sliders, topic_of(setting), error);
}

gboolean carom_document_set_sliders(CaromDocument *self, const CaromSliders *sliders, GError **error)
{
    carom_document_end_editing(self);
    const CaromScene *scene = carom_document_scene(self);
    CaromSliders present = carom_run_sliders(self->run);
    if (!carom_settings_same_box(&sliders->settings, &present.settings)) {
        if (scene->secrets.box_locked)
            return carom_refuse(error, _("The lesson has locked this setting"));
        /* What could not be saved is refused now. */
        g_autoptr(CaromScene) settled = carom_scene_settle(scene, sliders, &scene->display, error);
        if (!settled)
            return FALSE;
    }
    return move_sliders(self, sliders, (Topic){CHANGE_ALONE}, error);
}

gboolean carom_document_can_reset(const CaromDocument *self)
{
    const CaromScene *scene = carom_document_scene(self);
    CaromSliders sliders = document_sliders(self);
    return !self->is_editing &&
           (self->unplayed || scene->has_student_changes || !carom_sliders_equal(&sliders, &scene->sliders));
}

/* What has been recorded in the notebook since, the instruments, and which sliders have been pinned, are no
 * settings. */
static json_t *unplayed_draft(const CaromDocument *self)
{
    json_t *draft = carom_scene_source_draft(self->unplayed, NULL, NULL);
    g_autoptr(json_t) present = carom_scene_draft(carom_document_scene(self));
    carom_draft_raise_version(draft, carom_draft_version(present));
    carom_draft_set(draft, "instruments", json_incref(carom_draft_get(present, "instruments")));
    carom_draft_set(draft, "notebook", json_incref(carom_draft_get(present, "notebook")));
    carom_draft_set(draft, "controls.sliders", json_incref(carom_draft_get(present, "controls.sliders")));
    return draft;
}

void carom_document_reset(CaromDocument *self)
{
    if (self->is_editing)
        return;
    carom_document_note_display(self);
    const CaromScene *scene = carom_document_scene(self);
    if (carom_document_can_reset(self))
        document_will_change(self, (Topic){CHANGE_ALONE}, RESTARTS);
    if (!scene->has_student_changes && !self->unplayed) {
        carom_run_reset(self->run);
        return;
    }
    g_autoptr(json_t) draft = self->unplayed ? unplayed_draft(self) : carom_scene_draft(scene);
    if (scene->has_student_changes)
        carom_draft_set_student_changes(draft, scene->step, NULL);
    g_clear_pointer(&self->unplayed, carom_scene_source_unref);
    document_start(self, carom_draft_read(draft, carom_scene_options(scene), NULL), &self->noted);
}

static void take_scene(CaromDocument *self, CaromScene *scene, Topic topic)
{
    CaromScene *students = carom_work_keep_given_notebook(carom_document_scene(self), scene);
    if (students) {
        carom_scene_free(scene);
        scene = students;
    }
    document_will_change(self, topic, IS_EDIT);
    g_clear_pointer(&self->unedited, version_free);
    carom_run_set_scene(self->run, scene, FALSE);
}

void carom_document_set_notebook(CaromDocument *self, CaromScene *scene)
{
    take_scene(self, scene, (Topic){CHANGE_ALONE});
}

/* All the moves of one slider are undone together. */
static Topic topic_between(const CaromInstruments *before, const CaromInstruments *after)
{
    for (CaromInstrumentId id = 0; id < CAROM_INSTRUMENTS; id++)
        for (CaromFlawId flaw = 0; flaw < CAROM_FLAWS; flaw++)
            if (carom_instrument_has(id, flaw) && before->flaws[id][flaw] != after->flaws[id][flaw])
                return (Topic){CHANGE_INSTRUMENTS, 1 + id * CAROM_FLAWS + flaw};
    return (Topic){before->seed != after->seed ? CHANGE_INSTRUMENTS : CHANGE_ALONE};
}

gboolean carom_document_set_instruments(CaromDocument *self, const CaromInstruments *instruments,
                                        GError **error)
{
    carom_document_end_editing(self);
    const CaromScene *scene = carom_document_scene(self);
    CaromScene *changed = carom_scene_set_instruments(scene, instruments, error);
    if (changed)
        take_scene(self, changed, topic_between(&scene->instruments, instruments));
    return changed != NULL;
}

gboolean carom_document_pin(CaromDocument *self, CaromSetting setting, gboolean pinned, GError **error)
{
    carom_document_end_editing(self);
    const CaromScene *scene = carom_document_scene(self);
    g_autoptr(GArray) own = carom_scene_own_sliders(scene);
    if (!pinned == !carom_sliders_hold(own, setting))
        return TRUE;
    CaromSliderFacts facts = carom_run_slider(self->run, setting);
    CaromNamedSlider slider = {setting};
    if (!facts.has_fixed_travel && carom_property_is_number(setting.property))
        slider.span = facts.travel.span;
    CaromScene *changed =
        pinned ? carom_scene_pin(scene, own, slider, error) : carom_scene_unpin(scene, own, setting, error);
    if (!changed)
        return FALSE;
    carom_document_set_notebook(self, changed);
    /* Reset could not tell a step's pins from the rest of its set-up. */
    if (changed->step > 0)
        g_clear_pointer(&self->unplayed, carom_scene_source_unref);
    return TRUE;
}
