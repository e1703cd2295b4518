#include "scene/draft/draft.h"

#include <string.h>

json_t *carom_scene_draft(const CaromScene *scene)
{
    return carom_scene_source_draft(scene->source, NULL, NULL);
}

guint carom_draft_version(const json_t *draft)
{
    return (guint)clamped(json_number_value(json_object_get(draft, "carom")), 1, CAROM_FORMAT_VERSION);
}

guint carom_draft_count(const json_t *draft, CaromKindId kind)
{
    if (kind == CAROM_KIND_SCENE)
        return 1;
    return carom_kind_version(kind, NULL) <= carom_draft_version(draft)
               ? (guint)json_array_size(json_object_get(draft, carom_kind(kind)->list))
               : 0;
}

const json_t *carom_draft_thing(const json_t *draft, CaromThing thing)
{
    if (thing.kind == CAROM_KIND_SCENE)
        return draft;
    return json_array_get(json_object_get(draft, carom_kind(thing.kind)->list), thing.index);
}

json_t *carom_draft_own(json_t *draft, CaromThing thing)
{
    if (thing.kind == CAROM_KIND_SCENE)
        return draft;
    return carom_json_own_item(json_object_get(draft, carom_kind(thing.kind)->list), thing.index);
}

const json_t *carom_draft_value(const json_t *draft, CaromThing thing, const CaromProperty *property)
{
    if (carom_kind_version(thing.kind, property) > carom_draft_version(draft))
        return NULL;
    const json_t *value = carom_draft_thing(draft, thing);
    const char *key = property->key;
    for (const char *dot = NULL; (dot = strchr(key, '.')); key = dot + 1)
        value = json_object_getn(value, key, (gsize)(dot - key));
    if (property->type == CAROM_TYPE_CHOICE && json_is_string(value))
        return value; /* the word stands for each member of the object */
    value = json_object_get(value, key);
    return carom_property_is_half(property) ? json_array_get(value, carom_property_axis(property)) : value;
}

guint carom_draft_choice(const json_t *draft, CaromThing thing, const CaromProperty *property)
{
    const json_t *value = carom_draft_value(draft, thing, property);
    if (!value)
        return (guint)property->fallback;
    if (property->type != CAROM_TYPE_CHOICE)
        return (json_is_true(value) ? 1U : 0U) + (property->type == CAROM_TYPE_OPTIONAL_FLAG ? 1U : 0U);
    for (guint i = 1; property->choices[i].label; i++)
        if (g_ascii_strcasecmp(json_string_value(value), property->choices[i].word) == 0)
            return i;
    return 0;
}

char *carom_draft_id(const json_t *draft, CaromThing thing)
{
    const CaromKind *kind = carom_kind(thing.kind);
    char *id = carom_json_text(carom_draft_value(draft, thing, &kind->properties[0]));
    return id || !kind->goes_by_id ? id : g_strdup_printf("%u", thing.index);
}

GHashTable *carom_draft_ids(const json_t *draft, CaromKindId but)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        for (guint i = 0; kind != but && i < carom_draft_count(draft, kind); i++) {
            char *id = carom_draft_id(draft, (CaromThing){kind, i});
            if (id)
                g_hash_table_add(ids, id);
        }
    }
    return ids;
}

CaromWall carom_draft_line(const json_t *draft, CaromThing end)
{
    const json_t *object = carom_draft_thing(draft, end);
    gboolean is_long = end.kind == CAROM_KIND_BAR;
    return (CaromWall){carom_json_vector(object, is_long ? "from" : "position"),
                       carom_json_vector(object, is_long ? "to" : "position")};
}

CaromVec carom_draft_position(const json_t *draft, CaromThing end)
{
    CaromWall line = carom_draft_line(draft, end);
    if (end.kind != CAROM_KIND_BAR)
        return line.from;
    const CaromProperty *centre = carom_kind_property(end.kind, "centre");
    const json_t *share = carom_draft_value(draft, end, centre);
    return vec_step(line.from, vec_sub(line.to, line.from),
                    share ? json_number_value(share) : centre->fallback);
}
