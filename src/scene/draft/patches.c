#include "scene/draft/patches.h"

const char *const carom_shared_keys[] = {
    "carom", "title", "description", "lesson", "notebook", "work", CAROM_STUDENT_KEY, NULL,
};

json_t *carom_draft_step(const json_t *draft, guint step)
{
    const json_t *steps = json_object_get(json_object_get(draft, "lesson"), "steps");
    return step > 0 ? json_array_get(steps, step - 1) : NULL;
}

json_t *carom_draft_student_changes(const json_t *draft, guint step)
{
    json_t *patch = json_array_get(json_object_get(draft, CAROM_STUDENT_KEY), step);
    return json_is_object(patch) ? patch : NULL;
}

void carom_draft_set_student_changes(json_t *draft, guint step, json_t *patch)
{
    if (!patch && !carom_draft_student_changes(draft, step))
        return;
    if (!json_is_array(json_object_get(draft, CAROM_STUDENT_KEY)))
        json_object_set_new(draft, CAROM_STUDENT_KEY, json_array());
    json_t *list = json_object_get(draft, CAROM_STUDENT_KEY);
    while (json_array_size(list) <= step)
        json_array_append_new(list, json_null());
    json_array_set_new(list, step, patch ? patch : json_null());
    while (json_is_null(json_array_get(list, json_array_size(list) - 1)))
        json_array_remove(list, json_array_size(list) - 1);
    if (json_array_size(list) == 0)
        json_object_del(draft, CAROM_STUDENT_KEY);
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

json_t *carom_draft_difference(json_t *from, json_t *to) // NOLINT(misc-no-recursion)
{
    json_t *patch = json_object();
    for (void *entry = json_object_iter(to); entry; entry = json_object_iter_next(to, entry)) {
        const char *key = json_object_iter_key(entry);
        json_t *was = json_object_get(from, key);
        json_t *is = json_object_iter_value(entry);
        if (!json_equal(was, is))
            json_object_set_new(patch, key,
                                json_is_object(was) && json_is_object(is) ? carom_draft_difference(was, is)
                                                                          : json_deep_copy(is));
    }
    for (void *entry = json_object_iter(from); entry; entry = json_object_iter_next(from, entry))
        if (!json_object_get(to, json_object_iter_key(entry)))
            json_object_set_new(patch, json_object_iter_key(entry), json_null());
    return patch;
}

void carom_draft_lay_over(json_t *draft, const json_t *patch)
{
    g_autoptr(json_t) own = json_deep_copy(patch);
    for (const char *const *key = carom_shared_keys; *key; key++)
        json_object_del(own, *key);
    merge(draft, own);
}

json_t *carom_draft_setup(const json_t *draft, guint step)
{
    return json_object_get(carom_draft_step(draft, step), "setup");
}
