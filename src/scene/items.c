#include "scene/items.h"

gpointer carom_model_item(const CaromModel *model, CaromThing thing)
{
    if (thing.kind == CAROM_KIND_SCENE)
        return (gpointer)&model->settings;
    return carom_model_list(model, thing.kind)->data + thing.index * carom_kind(thing.kind)->item_size;
}

guint carom_model_serial(const CaromModel *model, CaromThing thing)
{
    const CaromKind *kind = carom_kind(thing.kind);
    return kind->has_serial ? G_STRUCT_MEMBER(guint, carom_model_item(model, thing), kind->serial_offset)
                            : thing.index;
}

/* Serials rise along a list and are never below the index, so the search goes down from there. */
gboolean carom_model_find(const CaromModel *model, CaromKindId kind, guint serial, guint *index)
{
    guint count = carom_model_count(model, kind);
    for (*index = serial < count ? serial + 1 : count; *index > 0;) {
        guint found = carom_model_serial(model, (CaromThing){kind, --*index});
        if (found <= serial)
            return found == serial;
    }
    return FALSE;
}

gboolean carom_model_find_body(const CaromModel *model, guint serial, guint *body)
{
    CaromThing thing = carom_thing_of_body(serial);
    gboolean is_there = carom_model_find(model, thing.kind, thing.index, &thing.index);
    *body = carom_end_body(model, carom_thing_as_end(thing));
    return is_there;
}

static gboolean is_on(const CaromModel *model, CaromEnd end, guint body)
{
    return carom_end_is_body(end) && carom_end_body(model, end) == body;
}

/* A joint with the fixed world comes before any other. */
static const CaromJoint *find_pivot(const CaromModel *model, guint body)
{
    const CaromJoint *found = NULL;
    for (guint i = 0; i < model->joints->len; i++) {
        const CaromJoint *joint = carom_model_tie(model, CAROM_TIE_JOINT, i);
        if (joint->ends[1].is_fixed && is_on(model, joint->ends[0], body))
            return joint;
        if (!found && joint->kind == CAROM_JOINT_PIVOT &&
            (is_on(model, joint->ends[0], body) || is_on(model, joint->ends[1], body)))
            found = joint;
    }
    return found;
}

gboolean carom_model_pivot(const CaromModel *model, guint body, double time, CaromVec *place)
{
    static const CaromTieKind links[] = {CAROM_TIE_ROD, CAROM_TIE_STRING, CAROM_TIE_SPRING};
    const CaromJoint *joint = find_pivot(model, body);
    if (joint) {
        *place = carom_model_end_position(model, joint->ends[1], time);
        return TRUE;
    }
    for (gsize kind = 0; body < model->balls->len && kind < G_N_ELEMENTS(links); kind++) {
        for (guint i = 0; i < 2 * carom_model_ties(model, links[kind])->len; i++) {
            const CaromEnd *ends = carom_tie_ends(carom_model_tie(model, links[kind], i / 2));
            if (is_on(model, ends[i % 2], body) && ends[1 - i % 2].is_anchor &&
                carom_tie_point_count(links[kind], ends) == 2) {
                *place = carom_model_end_position(model, ends[1 - i % 2], time);
                return TRUE;
            }
        }
    }
    return FALSE;
}

CaromVec carom_model_hub(const CaromModel *model, guint body, double time)
{
    const CaromBall *ball = carom_model_body(model, body);
    CaromVec pivot = {0, 0};
    if (!isnan(ball->about.x))
        return ball->about;
    return carom_model_pivot(model, body, time, &pivot)
               ? vec_sub(pivot, vec_times(ball->laps, model->settings.size))
               : ball->position;
}

CaromEnd carom_model_end(const CaromModel *model, CaromThing thing, const CaromProperty *end)
{
    return G_STRUCT_MEMBER(CaromEnd, carom_model_item(model, thing), end->offset);
}

CaromRoute carom_model_route(const CaromModel *model, CaromThing thing)
{
    CaromRoute route = {.count = 0};
    const CaromProperty *bends = carom_kind_bends(thing.kind);
    gpointer item = carom_model_item(model, thing);
    for (const CaromProperty *end = NULL; (end = carom_kind_next_end(thing.kind, end));) {
        for (guint i = 0; bends && route.count > 0 && i < G_STRUCT_MEMBER(guint, item, bends->count_offset);
             i++)
            route.points[route.count++] = ((const CaromEnd *)G_STRUCT_MEMBER_P(item, bends->offset))[i];
        if (!carom_model_end(model, thing, end).is_fixed)
            route.points[route.count++] = carom_model_end(model, thing, end);
    }
    return route;
}

CaromVec carom_model_arm(const CaromModel *model, CaromThing thing, const CaromProperty *point)
{
    const CaromProperty *x = point->type == CAROM_TYPE_X ? point : point - 1;
    CaromEnd end = carom_model_end(model, thing, carom_kind_property(thing.kind, point->carrier));
    CaromVec arm = G_STRUCT_MEMBER(CaromVec, carom_model_item(model, thing), x->offset);
    double angle = end.is_anchor ? 0 : carom_model_end_ball(model, end)->angle;
    return vec_turn(arm, angle);
}

CaromVec carom_thing_position(const CaromModel *model, CaromThing thing)
{
    return carom_kind(thing.kind)->outline(&(CaromSight){model, .scale = 1}, thing.index).from;
}

guint carom_sight_course(const CaromSight *sight, CaromThing thing, CaromOutline pieces[CAROM_MOST_PIECES])
{
    const CaromKind *kind = carom_kind(thing.kind);
    if (kind->course)
        return kind->course(sight, thing.index, pieces);
    pieces[0] = kind->outline(sight, thing.index);
    return 1;
}

/* Negative inside a disc, which so lies over what is tied to it. */
static double distance_to(CaromOutline outline, CaromVec place)
{
    CaromVec nearest = vec_bound(vec_sub(outline.to, outline.from)) > 0
                           ? carom_wall_nearest(&(CaromWall){outline.from, outline.to}, place)
                           : outline.from;
    return vec_distance(nearest, place) - outline.radius;
}

CaromThing carom_sight_pick(const CaromSight *sight, CaromVec place, double slack, CaromThingFilter counts,
                            gconstpointer data)
{
    CaromThing best = CAROM_WHOLE_SCENE;
    for (CaromThing thing = {CAROM_FIRST_LISTED}; thing.kind < CAROM_KINDS; thing.kind++) {
        for (thing.index = 0; thing.index < carom_model_count(sight->model, thing.kind); thing.index++) {
            CaromOutline pieces[CAROM_MOST_PIECES];
            double distance = INFINITY;
            for (guint i = carom_sight_course(sight, thing, pieces); i-- > 0;)
                distance = lesser(distance, distance_to(pieces[i], place));
            if (distance < 0 && carom_kind(thing.kind)->is_on_top)
                distance = -INFINITY;
            if (distance < slack && (!counts || counts(thing, data))) {
                slack = distance;
                best = thing;
            }
        }
    }
    return best;
}

CaromDrive carom_model_drive(const CaromModel *model)
{
    CaromDrive most = {0, 0};
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        for (guint i = 0; carom_kind(kind)->drive && i < carom_model_count(model, kind); i++) {
            CaromDrive drive = carom_kind(kind)->drive(model, i);
            most = (CaromDrive){greater(most.speed, drive.speed),
                                greater(most.acceleration, drive.acceleration)};
        }
    }
    return most;
}
