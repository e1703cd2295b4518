#include "scene/saving/balls-draft.h"

#include "scene/crowd.h"
#include "scene/reader.h"

static void set_number(json_t *ball, const char *key, double value, double usual)
{
    if (value != usual)
        json_object_set_new(ball, key, json_real(value));
}

static void set_vector(json_t *ball, const char *key, CaromVec value)
{
    json_object_set_new(ball, key, json_pack("[ff]", value.x, value.y));
}

/* `was` is what the object says already. */
static void write_ball(json_t *object, const CaromBall *ball, const CaromBall *was, CaromVec box)
{
    gboolean has_laps = ball->laps.x != 0 || ball->laps.y != 0;
    set_vector(object, "position",
               has_laps ? vec_add(ball->position, vec_times(ball->laps, box)) : ball->position);
    if (ball->velocity.x != was->velocity.x || ball->velocity.y != was->velocity.y)
        set_vector(object, "velocity", ball->velocity);
    set_number(object, "radius", ball->radius, was->radius);
    set_number(object, "mass", ball->mass, was->mass);
    set_number(object, "spin", ball->spin, was->spin);
    set_number(object, "inertia", ball->inertia, was->inertia);
    if (ball->guide == CAROM_GUIDE_NONE)
        json_object_del(object, "guide");
}

static json_t *list_in(json_t *draft, const char *key)
{
    if (!json_object_get(draft, key))
        json_object_set_new(draft, key, json_array());
    return json_object_get(draft, key);
}

/* NULL if it has none. */
static char *id_of(json_t *thing)
{
    return node_id(&(Node){.reader = &(Reader){0}, .value = thing}, "id");
}

/* The id of each of `count` balls. A new one is known by its number, unless something else has that id. */
static GPtrArray *name_balls(json_t *draft, const CaromScene *scene, guint count)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const json_t *anchors = json_object_get(draft, "anchors");
    for (gsize i = 0; i < json_array_size(anchors); i++) {
        char *id = id_of(json_array_get(anchors, i));
        if (id)
            g_hash_table_add(taken, id);
    }
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        char *id = i < scene->ball_ids->len ? g_strdup(scene->ball_ids->pdata[i]) : g_strdup_printf("%u", i);
        for (guint attempt = 2; g_hash_table_contains(taken, id); attempt++) {
            g_free(id);
            id = g_strdup_printf("%u (%u)", i, attempt);
        }
        g_hash_table_add(taken, g_strdup(id));
        g_ptr_array_add(ids, id);
    }
    return ids;
}

static void write_balls(json_t *draft, const CaromScene *scene, const CaromModel *first, guint count,
                        const GPtrArray *ids)
{
    json_t *balls = count > 0 ? list_in(draft, "balls") : json_object_get(draft, "balls");
    while (json_array_size(balls) > count)
        json_array_remove(balls, json_array_size(balls) - 1);
    for (guint i = 0; i < count; i++) {
        gboolean is_listed = i < json_array_size(balls);
        CaromBall was = is_listed ? *carom_model_ball(scene->model, i) : carom_ball_new(i);
        g_autofree char *number = g_strdup_printf("%u", i);
        const char *id = g_ptr_array_index(ids, i);
        if (!is_listed)
            json_array_append_new(balls,
                                  g_str_equal(id, number) ? json_object() : json_pack("{ss}", "id", id));
        write_ball(json_array_get(balls, i), carom_model_ball(first, i), &was, first->settings.size);
    }
}

/* The scene's springs that still have both ends, and then new links, which are copies of its last. */
static void write_springs(json_t *draft, const CaromScene *scene, const CaromModel *first,
                          const GPtrArray *ids)
{
    const json_t *old = json_object_get(draft, "springs");
    if (json_array_size(old) == 0)
        return;
    json_t *springs = json_array();
    for (guint i = 0; i < scene->model->springs->len; i++) {
        const CaromEnd *ends = carom_model_spring(scene->model, i)->ends;
        if ((ends[0].is_anchor || ends[0].index < ids->len) &&
            (ends[1].is_anchor || ends[1].index < ids->len))
            json_array_append(springs, json_array_get(old, i));
    }
    for (guint i = (guint)json_array_size(springs); i < first->springs->len; i++) {
        const CaromEnd *ends = carom_model_spring(first, i)->ends;
        json_t *link = json_deep_copy(json_array_get(old, json_array_size(old) - 1));
        json_object_set_new(link, "from", json_string(g_ptr_array_index(ids, ends[0].index)));
        json_object_set_new(link, "to", json_string(g_ptr_array_index(ids, ends[1].index)));
        json_array_append_new(springs, link);
    }
    json_object_set_new(draft, "springs", springs);
    if (first->springs->len > 0)
        return;
    /* With no springs there is no link to copy, and the slider would turn to contact stiffness. */
    if (scene->controls.adds == CAROM_ADDS_LINKS)
        carom_draft_set(draft, "controls.ball_count.adds", NULL);
    if (!scene->controls.spring_sets_contact && carom_draft_get(draft, "controls.spring_constant"))
        carom_draft_set(draft, "controls.spring_constant.sets", json_string("spring_constant"));
}

GPtrArray *draft_set_balls(json_t *draft, const CaromScene *scene, const CaromModel *first,
                           gboolean lists_crowd)
{
    guint count = first->balls->len;
    guint listed = (guint)json_array_size(json_object_get(draft, "balls"));
    gboolean has_crowd = json_object_get(draft, "crowd") != NULL;
    listed = has_crowd && !lists_crowd ? MIN(listed, count) : count;
    GPtrArray *ids = name_balls(draft, scene, count);
    write_balls(draft, scene, first, listed, ids);
    write_springs(draft, scene, first, ids);
    if (has_crowd)
        carom_draft_set(draft, "crowd.count", json_real(count - listed));
    return ids;
}
