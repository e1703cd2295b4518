#include "scene/json/paths.h"

#include "scene/text/numbers.h"

/* "a[2].b" becomes "a", "2]", "b". */
static GStrv split_path(const char *path)
{
    return g_strsplit_set(path, ".[", -1);
}

static gboolean is_index(const char *step, gsize *index)
{
    *index = g_ascii_strtoull(step, NULL, 10);
    return g_str_has_suffix(step, "]");
}

static json_t *follow(const json_t *parent, const char *step)
{
    gsize index = 0;
    return is_index(step, &index) ? json_array_get(parent, index) : json_object_get(parent, step);
}

json_t *carom_draft_get(json_t *draft, const char *path)
{
    g_auto(GStrv) steps = split_path(path);
    for (char **step = steps; *step; step++)
        draft = follow(draft, *step);
    return draft;
}

gboolean carom_draft_set(json_t *draft, const char *path, json_t *value)
{
    g_auto(GStrv) steps = split_path(path);
    gsize index = 0;
    char **step = steps;
    for (; step[0] && step[1]; step++) {
        if (value && !follow(draft, step[0]) && !is_index(step[0], &index) && !is_index(step[1], &index))
            json_object_set_new(draft, step[0], json_object());
        draft = follow(draft, step[0]);
    }
    if (*step && is_index(*step, &index))
        return (value ? json_array_set_new(draft, index, value) : json_array_remove(draft, index)) == 0;
    return (value ? json_object_set_new(draft, *step, value) : json_object_del(draft, *step)) == 0;
}

json_t *carom_draft_list(json_t *draft, const char *path)
{
    if (!carom_draft_get(draft, path))
        carom_draft_set(draft, path, json_array());
    return carom_draft_get(draft, path);
}

gboolean carom_json_is_shared(const json_t *value)
{
    return value->refcount > 1;
}

json_t *carom_json_own_item(json_t *list, gsize index)
{
    const json_t *item = json_array_get(list, index);
    if (item && carom_json_is_shared(item))
        json_array_set_new(list, index, json_deep_copy(item));
    return json_array_get(list, index);
}

CaromVec carom_json_vector(const json_t *object, const char *key)
{
    const json_t *pair = json_object_get(object, key);
    return vec(json_number_value(json_array_get(pair, 0)), json_number_value(json_array_get(pair, 1)));
}

void carom_json_set_vector(json_t *object, const char *key, CaromVec value)
{
    json_object_set_new(object, key, json_pack("[ff]", value.x + 0.0, value.y + 0.0));
}

char *carom_json_text(const json_t *value)
{
    return json_is_number(value) ? g_strdup(carom_number_exact(json_number_value(value)).text)
                                 : g_strdup(json_string_value(value));
}
