#include "scene/draft/layers.h"

#include "scene/draft/versions.h"

json_t *carom_scene_stage_draft(const CaromScene *scene)
{
    json_t *draft = carom_scene_draft(scene);
    carom_draft_lay_over(draft, carom_draft_setup(draft, scene->step));
    if (scene->has_student_changes)
        carom_draft_lay_over(draft, carom_draft_student_changes(draft, scene->step));
    return draft;
}

json_t *carom_scene_whole_draft(const CaromScene *scene, const json_t *stage)
{
    CaromLayer layer = carom_scene_layer(scene);
    json_t *whole = layer == CAROM_LAYER_SCENE ? carom_draft_copy(stage) : carom_scene_draft(scene);
    if (layer != CAROM_LAYER_SCENE) {
        carom_draft_raise_version(whole, carom_draft_version(stage));
        g_autoptr(json_t) beneath = carom_draft_copy(whole);
        if (layer == CAROM_LAYER_STUDENT)
            carom_draft_lay_over(beneath, carom_draft_setup(whole, scene->step));
        g_autoptr(json_t) patch = carom_draft_difference(beneath, (json_t *)stage);
        for (const char *const *key = carom_shared_keys; *key; key++) {
            if (json_object_del(patch, *key) == 0 && layer == CAROM_LAYER_STEP)
                carom_draft_set(whole, *key, json_deep_copy(json_object_get(stage, *key)));
        }
        json_t *kept = json_object_size(patch) > 0 ? json_incref(patch) : NULL;
        if (layer == CAROM_LAYER_STUDENT)
            carom_draft_set_student_changes(whole, scene->step, kept);
        else
            carom_draft_set(carom_draft_step(whole, scene->step), "setup", kept);
    }
    return whole;
}
