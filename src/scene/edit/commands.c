#include "scene/edit/commands.h"

#include "scene/draft/versions.h"
#include "scene/edit/references.h"
#include "scene/edit/seating.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

static void give_fresh_id(const CaromEdit *edit, CaromKindId kind, json_t *object)
{
    if (!carom_kind(kind)->make_id) {
        json_object_del(object, "id");
        return;
    }
    g_autoptr(GHashTable) taken = carom_draft_ids(edit->draft, CAROM_KIND_SCENE);
    g_autofree char *id = NULL;
    for (guint attempt = 0; !id || g_hash_table_contains(taken, id); attempt++) {
        g_free(id);
        id = carom_kind(kind)->make_id(attempt);
    }
    json_object_set_new(object, "id", json_string(id));
}

/* Takes the object. */
static void append(CaromEdit *edit, CaromKindId kind, json_t *object)
{
    edit->thing = (CaromThing){kind, carom_draft_count(edit->draft, kind)};
    json_array_append_new(carom_draft_list(edit->draft, carom_kind(kind)->list), object);
}

json_t *edit_reference(const CaromEdit *edit, CaromThing thing)
{
    json_t *object = carom_draft_own(edit->draft, thing);
    if (!carom_kind(thing.kind)->goes_by_id && !json_object_get(object, "id"))
        give_fresh_id(edit, thing.kind, object);
    g_autofree char *id = carom_draft_id(edit->draft, thing);
    return json_string(id);
}

/* Writes the points at which a new thing is fixed to bodies, unless they are the centres. */
static void fasten(const CaromEdit *edit, CaromKindId kind, json_t *object, const CaromStroke *stroke)
{
    guint end = 0;
    for (const CaromProperty *point = carom_kind(kind)->properties; point->key; point++) {
        if (!point->carrier || point->type != CAROM_TYPE_X)
            continue;
        CaromThing body = stroke->things[end];
        CaromVec place = seating_fasten(edit, body, stroke->places[end++], stroke->snap);
        if (vec_distance(place, carom_draft_position(edit->draft, body)) > 0)
            carom_json_set_vector(object, point->key, place);
    }
}

static void make(CaromEdit *edit, const CaromTool *tool, const CaromStroke *stroke)
{
    carom_draft_raise_version(edit->draft, carom_kind_version(tool->kind, NULL));
    json_t *object = json_object();
    give_fresh_id(edit, tool->kind, object);
    const CaromThing *thing = stroke->things;
    for (const CaromProperty *end = NULL; (end = carom_kind_next_end(tool->kind, end)); thing++)
        if (thing->kind != CAROM_KIND_SCENE)
            json_object_set_new(object, end->key, edit_reference(edit, *thing));
    fasten(edit, tool->kind, object, stroke);
    for (guint i = 0; i < stroke->bends.count; i++)
        json_array_append_new(carom_draft_list(object, carom_kind_bends(tool->kind)->key),
                              edit_reference(edit, stroke->bends.things[i]));
    edit->thing = CAROM_WHOLE_SCENE;
    if (tool->fill)
        tool->fill(edit, object, stroke);
    append(edit, tool->kind, object);
}

CaromVec carom_edit_hook_place(const CaromEdit *edit, const CaromTool *tool, const CaromStroke *stroke,
                               guint end)
{
    CaromThing load = stroke->things[1 - end];
    if (carom_kind(tool->kind)->is_rigid && stroke->bends.count == 0 && carom_kind(load.kind)->is_body)
        return snap_hook_from(edit, seating_fasten(edit, load, stroke->places[1 - end], stroke->snap),
                              stroke->places[end], stroke->snap);
    return snap_hook(edit, stroke->places[end], stroke->snap);
}

void carom_edit_add(CaromEdit *edit, const CaromTool *tool, CaromStroke stroke)
{
    for (int i = 1; tool->gesture == CAROM_BY_JOINING && i >= 0; i--) {
        if (!carom_kind(stroke.things[i].kind)->is_end) {
            make(edit, carom_kind(CAROM_KIND_ANCHOR)->tools,
                 &(CaromStroke){{carom_edit_hook_place(edit, tool, &stroke, (guint)i)}});
            stroke.things[i] = edit->thing;
        }
        stroke.places[i] = seating_fasten(edit, stroke.things[i], stroke.places[i], stroke.snap);
    }
    if (tool->gesture == CAROM_BY_ATTACHING && !carom_kind(stroke.things[0].kind)->is_body)
        edit_refuse(edit, _("This goes on a body; click one, or select one with Enter"));
    else
        make(edit, tool, &stroke);
}

/* A new bend goes into the stretch that it lengthens least. */
void carom_edit_toggle_bend(CaromEdit *edit, CaromThing bend)
{
    const CaromProperty *property = carom_kind_bends(edit->thing.kind);
    const CaromModel *model = edit->scene->model;
    CaromRoute route = carom_model_route(model, edit->thing);
    json_t *list = carom_draft_list(edit_object(edit), property->key);
    CaromVec place = carom_thing_position(model, bend);
    guint best = 0;
    double least = INFINITY;
    for (guint i = 1; i < route.count; i++) {
        if (i + 1 < route.count && carom_thing_equal(carom_thing_of_end(route.points[i]), bend)) {
            json_array_remove(list, i - 1);
            if (json_array_size(list) == 0)
                json_object_del(edit_object(edit), property->key);
            return;
        }
        CaromVec from = carom_model_end_position(model, route.points[i - 1], 0);
        CaromVec to = carom_model_end_position(model, route.points[i], 0);
        double detour = vec_distance(from, place) + vec_distance(place, to) - vec_distance(from, to);
        best = detour < least ? i - 1 : best;
        least = lesser(least, detour);
    }
    json_array_insert_new(list, best, edit_reference(edit, bend));
}

void carom_edit_duplicate(CaromEdit *edit)
{
    CaromKindId kind = edit->thing.kind;
    if (kind == CAROM_KIND_SCENE)
        return;
    if (carom_scene_hides_secret(edit->scene, edit->thing)) {
        edit_refuse(edit, _("A copy would show what the lesson hides"));
        return;
    }
    json_t *copy = json_deep_copy(edit_object(edit));
    give_fresh_id(edit, kind, copy);
    if (carom_kind(kind)->place_copy)
        carom_kind(kind)->place_copy(edit, copy);
    append(edit, kind, copy);
}

void carom_edit_delete(CaromEdit *edit)
{
    if (edit->thing.kind != CAROM_KIND_SCENE)
        edit_remove(edit, edit->thing, 1);
    edit->thing = CAROM_WHOLE_SCENE;
}

void carom_edit_move(CaromEdit *edit, CaromVec place, CaromSnap snap)
{
    if (carom_kind(edit->thing.kind)->move)
        carom_kind(edit->thing.kind)->move(edit, place, snap);
}

void carom_edit_steer(CaromEdit *edit, const CaromSight *sight, CaromVec way, CaromSnap snap)
{
    const CaromKind *kind = carom_kind(edit->thing.kind);
    CaromVec stride = vec_scale(way, snap_step(sight->scale));
    guint last = kind->handle_count - 1;
    if (kind->steer)
        kind->steer(edit, sight, way);
    else if (kind->handle_count > 0)
        kind->drag(edit, sight, last, vec_add(kind->handle(sight, edit->thing.index, last), stride), snap);
    else
        carom_edit_move(edit, vec_add(carom_thing_position(sight->model, edit->thing), stride), snap);
}
