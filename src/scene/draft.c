#include "scene/draft.h"

#include "scene/syntax.h"

#include <string.h>

json_t *carom_scene_draft(const CaromScene *scene)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(scene->source, &length);
    return syntax_parse(&(Node){.reader = &(Reader){.name = ""}}, text, length);
}

CaromScene *carom_draft_read(const json_t *draft, CaromReadOptions options, GError **error)
{
    g_autofree char *text = json_dumps(draft, JSON_COMPACT);
    return carom_scene_parse(text, strlen(text), NULL, options, error);
}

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

void carom_draft_set_settings(json_t *draft, const CaromSettings *settings, const CaromSettings *were)
{
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        const CaromParameter *parameter = carom_parameter(id);
        double value = G_STRUCT_MEMBER(double, settings, parameter->offset);
        if (value != G_STRUCT_MEMBER(double, were, parameter->offset))
            carom_draft_set(draft, parameter->key, isnan(value) ? NULL : json_real(value));
    }
    if (settings->contact != were->contact)
        carom_draft_set(draft, "contact", json_string(carom_contact_words[settings->contact]));
    const CaromEdge *edges = settings->edges;
    if (edges[CAROM_X] == were->edges[CAROM_X] && edges[CAROM_Y] == were->edges[CAROM_Y])
        return;
    if (edges[CAROM_X] == edges[CAROM_Y] && !json_is_object(carom_draft_get(draft, "box.edges"))) {
        carom_draft_set(draft, "box.edges", json_string(carom_edge_words[edges[CAROM_X]]));
        return;
    }
    if (json_is_string(carom_draft_get(draft, "box.edges")))
        carom_draft_set(draft, "box.edges", json_object());
    carom_draft_set(draft, "box.edges.x", json_string(carom_edge_words[edges[CAROM_X]]));
    carom_draft_set(draft, "box.edges.y", json_string(carom_edge_words[edges[CAROM_Y]]));
}
