#include "scene/draft/values.h"

#include "scene/draft/versions.h"

void carom_draft_put(json_t *draft, CaromThing thing, const CaromProperty *property, json_t *value)
{
    guint version = carom_kind_version(thing.kind, property);
    if (value)
        carom_draft_raise_version(draft, version);
    if (version <= carom_draft_version(draft))
        carom_draft_set(carom_draft_own(draft, thing), property->key, value);
}

static gboolean names(const json_t *object, const char *key, const char *id)
{
    g_autofree char *named = carom_json_text(json_object_get(object, key));
    return named && g_strcmp0(named, id) == 0;
}

CaromVec carom_line_carry(const CaromWall *was, const CaromWall *line, CaromVec point)
{
    CaromVec before = vec_sub(was->to, was->from);
    CaromVec after = vec_sub(line->to, line->from);
    if (vec_bound(before) == 0 || vec_bound(after) == 0 || vec_distance(before, after) == 0)
        return vec_add(point, vec_sub(line->from, was->from));
    double side = vec_cross(before, vec_sub(point, was->from)) / vec_length(before);
    return vec_step(vec_step(line->from, after, carom_wall_share(was, point)), vec_perp(after),
                    side / vec_length(after));
}

void carom_draft_move(json_t *draft, CaromThing end, CaromVec place)
{
    CaromWall was = carom_draft_line(draft, end);
    CaromVec centre = carom_draft_position(draft, end);
    carom_draft_lay(
        draft, end,
        (CaromWall){vec_add(place, vec_sub(was.from, centre)), vec_add(place, vec_sub(was.to, centre))});
}

void carom_draft_lay(json_t *draft, CaromThing end, CaromWall line)
{
    CaromWall was = carom_draft_line(draft, end);
    g_autofree char *id = carom_draft_id(draft, end);
    if (end.kind == CAROM_KIND_BAR) {
        carom_json_set_vector(carom_draft_own(draft, end), "from", line.from);
        carom_json_set_vector(carom_draft_own(draft, end), "to", line.to);
    } else {
        carom_json_set_vector(carom_draft_own(draft, end), "position", line.from);
    }
    for (CaromThing thing = {CAROM_FIRST_LISTED}; thing.kind < CAROM_KINDS; thing.kind++) {
        for (const CaromProperty *point = carom_kind(thing.kind)->properties; point->key; point++) {
            guint count =
                point->carrier && point->type == CAROM_TYPE_X ? carom_draft_count(draft, thing.kind) : 0;
            for (thing.index = 0; thing.index < count; thing.index++) {
                const json_t *object = carom_draft_thing(draft, thing);
                if (carom_draft_value(draft, thing, point) && names(object, point->carrier, id))
                    carom_json_set_vector(
                        carom_draft_own(draft, thing), point->key,
                        carom_line_carry(&was, &line, carom_json_vector(object, point->key)));
            }
        }
    }
}

/* What a vector is while its key is absent. */
static CaromVec usual_vector(const json_t *draft, CaromThing thing, const CaromProperty *x)
{
    for (CaromThing end = {CAROM_FIRST_LISTED}; x->carrier && end.kind < CAROM_KINDS; end.kind++) {
        for (end.index = 0; carom_kind(end.kind)->is_end && end.index < carom_draft_count(draft, end.kind);
             end.index++) {
            g_autofree char *id = carom_draft_id(draft, end);
            if (names(carom_draft_thing(draft, thing), x->carrier, id))
                return carom_draft_position(draft, end);
        }
    }
    return isnan(x->fallback) ? carom_draft_position(draft, thing) : vec(x[0].fallback, x[1].fallback);
}

void carom_draft_put_number(json_t *draft, CaromThing thing, const CaromProperty *property, double value)
{
    if (carom_kind(thing.kind)->respell)
        carom_kind(thing.kind)->respell(draft, thing, property);
    if (!carom_property_is_half(property)) {
        carom_draft_put(draft, thing, property, json_real(value));
        return;
    }
    CaromAxis axis = carom_property_axis(property);
    if (!carom_draft_value(draft, thing, property)) {
        CaromVec usual = usual_vector(draft, thing, property - axis);
        carom_draft_put(draft, thing, property, json_pack("[ff]", usual.x, usual.y));
    }
    CaromWall line = carom_draft_line(draft, thing);
    CaromVec *tip = g_str_equal(property->key, "from") ? &line.from
                    : g_str_equal(property->key, "to") ? &line.to
                                                       : NULL;
    if (tip)
        *tip = vec_with(*tip, axis, value);
    if (carom_kind(thing.kind)->is_end && tip)
        carom_draft_lay(draft, thing, line);
    else if (carom_kind(thing.kind)->is_end && g_str_equal(property->key, "position"))
        carom_draft_move(draft, thing, vec_with(carom_draft_position(draft, thing), axis, value));
    else
        carom_draft_set(carom_draft_own(draft, thing), carom_property_path(property).text, json_real(value));
}

void carom_draft_put_choice(json_t *draft, CaromThing thing, const CaromProperty *property, guint choice)
{
    json_t *value = NULL;
    if (property->type == CAROM_TYPE_CHOICE)
        carom_draft_raise_version(draft, property->choices[choice].version);
    if (choice != property->fallback)
        value = property->type == CAROM_TYPE_CHOICE
                    ? json_string(property->choices[choice].word)
                    : json_boolean(choice == (property->type == CAROM_TYPE_FLAG ? 1 : 2));
    carom_draft_put(draft, thing, property, value);
}

/* One word stays one word while both axes agree. */
static void set_edges(json_t *draft, const CaromEdge *edges)
{
    const CaromChoice *choices = carom_kind_property(CAROM_KIND_SCENE, "box.edges.x")->choices;
    if (edges[CAROM_X] == edges[CAROM_Y] && !json_is_object(carom_draft_get(draft, "box.edges"))) {
        carom_draft_set(draft, "box.edges", json_string(choices[edges[CAROM_X]].word));
        return;
    }
    if (json_is_string(carom_draft_get(draft, "box.edges")))
        carom_draft_set(draft, "box.edges", json_object());
    carom_draft_set(draft, "box.edges.x", json_string(choices[edges[CAROM_X]].word));
    carom_draft_set(draft, "box.edges.y", json_string(choices[edges[CAROM_Y]].word));
}

void carom_draft_set_settings(json_t *draft, const CaromSettings *settings, const CaromSettings *were)
{
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        const CaromProperty *parameter = carom_parameter(id);
        double value = carom_property_load(parameter, settings);
        if (value != carom_property_load(parameter, were))
            carom_draft_put(draft, CAROM_WHOLE_SCENE, parameter, isnan(value) ? NULL : json_real(value));
    }
    if (settings->contact != were->contact)
        carom_draft_put_choice(draft, CAROM_WHOLE_SCENE, carom_kind_property(CAROM_KIND_SCENE, "contact"),
                               settings->contact);
    if (settings->edges[CAROM_X] != were->edges[CAROM_X] || settings->edges[CAROM_Y] != were->edges[CAROM_Y])
        set_edges(draft, settings->edges);
}

void carom_draft_bring_all_balls(json_t *draft)
{
    carom_draft_put(draft, CAROM_WHOLE_SCENE, carom_ball_count_property(), NULL);
}

void carom_draft_set_on_rails(json_t *draft, gboolean on_rails)
{
    carom_draft_put_choice(draft, CAROM_WHOLE_SCENE, carom_kind_property(CAROM_KIND_SCENE, "on_rails"),
                           on_rails ? 1 : 0);
}
