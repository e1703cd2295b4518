#include "scene/source.h"

#include "scene/json/syntax.h"
#include "scene/kind.h"

enum { BYTES_A_VALUE = 100 }; /* of jansson's, with its key */

struct CaromSceneSource {
    GBytes *text;  /* or NULL */
    gpointer json; /* or NULL; any thread may set it, once */
    gsize size;
};

static gboolean lists_things(const char *key)
{
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (g_str_equal(carom_kind(kind)->list, key))
            return TRUE;
    return FALSE;
}

json_t *carom_draft_copy(const json_t *draft)
{
    json_t *copy = json_object();
    json_t *original = (json_t *)draft;
    for (void *entry = json_object_iter(original); entry; entry = json_object_iter_next(original, entry)) {
        const char *key = json_object_iter_key(entry);
        json_t *value = json_object_iter_value(entry);
        json_object_set_new(
            copy, key, json_is_array(value) && lists_things(key) ? json_copy(value) : json_deep_copy(value));
    }
    return copy;
}

/* The depth is that of the file, which its parser limits. */
static gsize unshared_size(json_t *value) // NOLINT(misc-no-recursion)
{
    gsize size = BYTES_A_VALUE;
    for (gsize i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i);
        size += carom_json_is_shared(item) ? sizeof(gpointer) : unshared_size(item);
    }
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        size += unshared_size(json_object_iter_value(entry));
    return size + json_string_length(value);
}

CaromSceneSource *carom_scene_source_of_text(GBytes *text)
{
    CaromSceneSource self = {.text = g_bytes_ref(text), .size = g_bytes_get_size(text)};
    return g_atomic_rc_box_dup(sizeof self, &self);
}

CaromSceneSource *carom_scene_source_of_draft(const json_t *draft)
{
    CaromSceneSource self = {.size = unshared_size((json_t *)draft)};
    self.json = carom_draft_copy(draft);
    return g_atomic_rc_box_dup(sizeof self, &self);
}

CaromSceneSource *carom_scene_source_ref(CaromSceneSource *self)
{
    return self ? g_atomic_rc_box_acquire(self) : NULL;
}

static void clear(gpointer data)
{
    CaromSceneSource *self = data;
    g_bytes_unref(self->text);
    json_decref(self->json);
}

void carom_scene_source_unref(CaromSceneSource *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}

json_t *carom_scene_source_draft(const CaromSceneSource *self, const char *name, GError **error)
{
    const json_t *json = g_atomic_pointer_get(&self->json);
    if (json)
        return carom_draft_copy(json);
    gsize length = 0;
    const char *text = g_bytes_get_data(self->text, &length);
    return carom_draft_parse(text, length, name, error);
}

void carom_scene_source_keep_parsed(CaromSceneSource *self)
{
    json_t *json = g_atomic_pointer_get(&self->json) ? NULL : carom_scene_source_draft(self, NULL, NULL);
    if (!g_atomic_pointer_compare_and_exchange(&self->json, NULL, json))
        json_decref(json);
}

gsize carom_scene_source_size(const CaromSceneSource *self)
{
    return self->size;
}
