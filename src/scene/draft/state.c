#include "scene/draft/state.h"

#include "scene/draft/values.h"
#include "scene/draft/versions.h"

#include <string.h>

/* The id of each of `count` balls. A new one is known by its number, unless something else has that id. */
static GPtrArray *name_balls(json_t *draft, const CaromScene *scene, guint count)
{
    g_autoptr(GHashTable) taken = carom_draft_ids(draft, CAROM_KIND_BALL);
    GPtrArray *ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        char *id = carom_scene_id(scene, (CaromThing){CAROM_KIND_BALL, i});
        for (guint attempt = 2; g_hash_table_contains(taken, id); attempt++) {
            g_free(id);
            id = g_strdup_printf("%u (%u)", i, attempt);
        }
        g_hash_table_add(taken, g_strdup(id));
        g_ptr_array_add(ids, id);
    }
    return ids;
}

/* A bar is given an id when it first needs one. */
static json_t *name_body(json_t *draft, CaromThing body, const GPtrArray *ball_ids)
{
    if (body.kind == CAROM_KIND_BALL)
        return json_string(ball_ids->pdata[body.index]);
    g_autoptr(GHashTable) taken = carom_draft_ids(draft, CAROM_KIND_SCENE);
    g_autofree char *id = carom_draft_id(draft, body);
    for (guint attempt = 0; !id; attempt++) {
        id = carom_kind(body.kind)->make_id(attempt);
        if (g_hash_table_contains(taken, id))
            g_clear_pointer(&id, g_free);
        else
            json_object_set_new(carom_draft_own(draft, body), "id", json_string(id));
    }
    return json_string(id);
}

/* Only Ball count and sticking add things, and what they tie together are bodies. */
static void append(json_t *draft, const CaromModel *model, CaromThing thing, const GPtrArray *ball_ids)
{
    carom_draft_raise_version(draft, carom_kind_version(thing.kind, NULL));
    json_t *object = json_object();
    g_autofree char *number = g_strdup_printf("%u", thing.index);
    if (thing.kind == CAROM_KIND_BALL && !g_str_equal(ball_ids->pdata[thing.index], number))
        json_object_set_new(object, "id", json_string(ball_ids->pdata[thing.index]));
    for (const CaromProperty *end = NULL; (end = carom_kind_next_end(thing.kind, end));)
        json_object_set_new(
            object, end->key,
            name_body(draft, carom_thing_of_end(carom_model_end(model, thing, end)), ball_ids));
    json_array_append_new(carom_draft_list(draft, carom_kind(thing.kind)->list), object);
}

static gboolean says(const json_t *draft, CaromThing thing, const CaromProperty *property, gconstpointer item)
{
    double value = carom_property_load(property, item);
    double usual = property->fallback_for ? property->fallback_for(item)
                                          : property->fallback * carom_property_factor(property);
    const json_t *given = carom_draft_value(draft, thing, property);
    if (!given && property->is_required && !strchr(property->key, '.'))
        return FALSE;
    double said = given ? json_number_value(given) * carom_property_factor(property) : usual;
    return said == value || (isnan(said) && isnan(value));
}

static json_t *number_json(const CaromProperty *property, double value)
{
    return isfinite(value) ? json_real(value / carom_property_factor(property)) : NULL;
}

static void write_point(json_t *draft, const CaromModel *model, CaromThing thing, const CaromProperty *x)
{
    CaromEnd end = carom_model_end(model, thing, carom_kind_property(thing.kind, x->carrier));
    CaromVec centre = carom_draft_position(draft, carom_thing_of_end(end));
    CaromVec arm = carom_model_arm(model, thing, x);
    CaromVec said = carom_draft_value(draft, thing, x)
                        ? carom_json_vector(carom_draft_thing(draft, thing), x->key)
                        : centre;
    if (vec_distance(vec_sub(said, centre), arm) > 0)
        carom_draft_put(draft, thing, x, json_pack("[ff]", centre.x + arm.x, centre.y + arm.y));
}

/* What the draft says already is left as it is. */
static void write_property(json_t *draft, const CaromModel *model, CaromThing thing,
                           const CaromProperty *property)
{
    if (property->type == CAROM_TYPE_Y || carom_property_is_end(property) ||
        property->type == CAROM_TYPE_BENDS)
        return;
    if (carom_kind(thing.kind)->respell)
        carom_kind(thing.kind)->respell(draft, thing, property);
    gconstpointer item = carom_model_item(model, thing);
    double value = carom_property_load(property, item);
    if (property->carrier) {
        write_point(draft, model, thing, property);
    } else if (property->type == CAROM_TYPE_X) {
        double y = carom_property_load(property + 1, item);
        if (!says(draft, thing, property, item) || !says(draft, thing, property + 1, item))
            carom_draft_put(draft, thing, property,
                            json_pack("[oo]", number_json(property, value), number_json(property, y)));
    } else if (carom_property_is_number(property)) {
        if (!says(draft, thing, property, item))
            carom_draft_put(draft, thing, property, number_json(property, value));
    } else if (carom_draft_choice(draft, thing, property) != value) {
        carom_draft_put_choice(draft, thing, property, (guint)value);
    }
}

/* A student's own value must not reach their file. The two parts of a vector share a key. */
static gboolean is_unknown(const CaromScene *scene, CaromThing thing, const CaromProperty *property)
{
    const GArray *unknowns = scene->secrets.unknowns;
    for (guint i = 0; i < unknowns->len; i++) {
        CaromSetting unknown = g_array_index(unknowns, CaromSetting, i);
        if (carom_thing_equal(unknown.thing, thing) && g_str_equal(unknown.property->key, property->key))
            return TRUE;
    }
    return FALSE;
}

static void write_list(json_t *draft, const CaromScene *scene, CaromModel *model, CaromKindId id, double time,
                       const GPtrArray *ball_ids)
{
    const CaromKind *kind = carom_kind(id);
    for (CaromThing thing = {id}; thing.index < carom_model_count(model, id); thing.index++) {
        if (kind->rebase)
            kind->rebase(model, thing.index, time);
        if (!carom_draft_thing(draft, thing))
            append(draft, model, thing, ball_ids);
        for (const CaromProperty *property = kind->properties; property->key; property++)
            if (property->home == CAROM_IN_MODEL && !is_unknown(scene, thing, property))
                write_property(draft, model, thing, property);
        if (kind->write_state)
            kind->write_state(draft, model, thing.index);
    }
}

GPtrArray *carom_draft_set_state(json_t *draft, const CaromScene *scene, const CaromModel *state, double time)
{
    g_autoptr(CaromModel) model = carom_model_copy(state);
    GPtrArray *ids = name_balls(draft, scene, model->balls->len);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        write_list(draft, scene, model, kind, time, ids);
    if (json_object_get(draft, "crowd"))
        carom_draft_set(draft, "crowd.count", json_real(0));
    return ids;
}
