#include "scene/lesson/setup.h"

const char *const carom_shared_keys[] = {"carom", "title", "description", "lesson", "notebook", NULL};

json_t *carom_draft_step(const json_t *draft, guint step)
{
    const json_t *steps = json_object_get(json_object_get(draft, "lesson"), "steps");
    return step > 0 ? json_array_get(steps, step - 1) : NULL;
}

/* The depth is that of the file, which its parser limits. */
static void merge(json_t *target, json_t *patch) // NOLINT(misc-no-recursion)
{
    for (void *entry = json_object_iter(patch); entry; entry = json_object_iter_next(patch, entry)) {
        const char *key = json_object_iter_key(entry);
        json_t *value = json_object_iter_value(entry);
        if (json_is_null(value)) {
            json_object_del(target, key);
        } else if (json_is_object(value)) {
            if (!json_is_object(json_object_get(target, key)))
                json_object_set_new(target, key, json_object());
            merge(json_object_get(target, key), value);
        } else {
            json_object_set_new(target, key, json_deep_copy(value));
        }
    }
}

/* The patch that turns one object into the other. */
static json_t *difference(json_t *from, json_t *to) // NOLINT(misc-no-recursion)
{
    json_t *patch = json_object();
    for (void *entry = json_object_iter(to); entry; entry = json_object_iter_next(to, entry)) {
        const char *key = json_object_iter_key(entry);
        json_t *was = json_object_get(from, key);
        json_t *is = json_object_iter_value(entry);
        if (!json_equal(was, is))
            json_object_set_new(patch, key,
                                json_is_object(was) && json_is_object(is) ? difference(was, is)
                                                                          : json_deep_copy(is));
    }
    for (void *entry = json_object_iter(from); entry; entry = json_object_iter_next(from, entry))
        if (!json_object_get(to, json_object_iter_key(entry)))
            json_object_set_new(patch, json_object_iter_key(entry), json_null());
    return patch;
}

void carom_draft_enter_step(json_t *draft, guint step)
{
    g_autoptr(json_t) patch = json_deep_copy(json_object_get(carom_draft_step(draft, step), "setup"));
    for (const char *const *key = carom_shared_keys; *key; key++)
        json_object_del(patch, *key);
    merge(draft, patch);
}

void carom_draft_leave_step(json_t *draft, const json_t *original, guint step)
{
    if (!carom_draft_step(draft, step))
        return;
    g_autoptr(json_t) base = json_deep_copy(original);
    for (const char *const *key = carom_shared_keys; *key; key++)
        carom_draft_set(base, *key, json_incref(json_object_get(draft, *key)));
    g_autoptr(json_t) patch = difference(base, draft);
    carom_draft_set(carom_draft_step(base, step), "setup",
                    json_object_size(patch) > 0 ? json_incref(patch) : NULL);
    json_object_clear(draft);
    json_object_update(draft, base);
}

json_t *carom_scene_stage_draft(const CaromScene *scene)
{
    json_t *draft = carom_scene_draft(scene);
    carom_draft_enter_step(draft, scene->step);
    return draft;
}

CaromScene *carom_stage_draft_read(const json_t *draft, const CaromScene *scene, gboolean separate,
                                   GError **error)
{
    CaromReadOptions options = {.separate = separate, .step = scene->step};
    if (scene->step == 0)
        return carom_draft_read(draft, options, error);
    g_autoptr(json_t) original = carom_scene_draft(scene);
    g_autoptr(json_t) whole = json_deep_copy(draft);
    carom_draft_leave_step(whole, original, scene->step);
    return carom_draft_read(whole, options, error);
}

CaromScene *carom_scene_at_step(const CaromScene *scene, guint step)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(scene->source, &length);
    /* Every step was checked when the scene was read. */
    return carom_scene_parse(text, length, NULL, (CaromReadOptions){.separate = TRUE, .step = step}, NULL);
}
