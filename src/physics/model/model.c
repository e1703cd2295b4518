#include "physics/model/model.h"

#include <string.h>

#define LIST(member, Type) G_STRUCT_OFFSET(CaromModel, member), sizeof(Type)

/* The ties come first, by their kinds. */
static const struct {
    glong offset;
    guint item_size;
    guint end_count;
} lists[] = {
    [CAROM_TIE_SPRING] = {LIST(springs, CaromSpring), 2},
    [CAROM_TIE_ROD] = {LIST(rods, CaromRod), 2},
    [CAROM_TIE_FORCE] = {LIST(forces, CaromAppliedForce), 1},
    [CAROM_TIE_STRING] = {LIST(strings, CaromString), 2},
    [CAROM_TIE_JOINT] = {LIST(joints, CaromJoint), 2},
    [CAROM_TIE_EXPLOSION] = {LIST(explosions, CaromExplosion), 2},
    [CAROM_TIE_STICK] = {LIST(sticks, CaromJoint), 2},
    [CAROM_TIE_KINDS] = {LIST(balls, CaromBall)},
    {LIST(anchors, CaromAnchor)},
    {LIST(walls, CaromWall)},
    {LIST(pulleys, CaromPulley)},
    {LIST(gates, CaromGate)},
    {LIST(bars, CaromBall)},
    {LIST(tracks, CaromTrack)},
    {LIST(track_pieces, CaromTrackPiece)},
};

static GArray *list_of(const CaromModel *model, gsize which)
{
    return G_STRUCT_MEMBER(GArray *, model, lists[which].offset);
}

CaromModel *carom_model_new(void)
{
    CaromModel *model = g_new0(CaromModel, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        G_STRUCT_MEMBER(GArray *, model, lists[i].offset) = g_array_new(FALSE, TRUE, lists[i].item_size);
    return model;
}

CaromModel *carom_model_copy(const CaromModel *model)
{
    CaromModel *copy = carom_model_new();
    copy->settings = model->settings;
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_append_vals(list_of(copy, i), list_of(model, i)->data, list_of(model, i)->len);
    return copy;
}

void carom_model_restore(CaromModel *model, const CaromModel *copy)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        if (list_of(copy, i)->len > 0)
            memcpy(list_of(model, i)->data, list_of(copy, i)->data,
                   (gsize)list_of(copy, i)->len * lists[i].item_size);
}

void carom_model_free(CaromModel *model)
{
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_unref(list_of(model, i));
    g_free(model);
}

gsize carom_model_size(const CaromModel *model)
{
    gsize size = sizeof *model;
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        size += (gsize)list_of(model, i)->len * lists[i].item_size;
    return size;
}

GArray *carom_model_ties(const CaromModel *model, CaromTieKind kind)
{
    return list_of(model, kind);
}

void *carom_model_tie(const CaromModel *model, CaromTieKind kind, guint index)
{
    return list_of(model, kind)->data + (gsize)index * lists[kind].item_size;
}

guint carom_model_tie_count(const CaromModel *model)
{
    guint count = 0;
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++)
        count += list_of(model, kind)->len;
    return count;
}

guint carom_tie_end_count(CaromTieKind kind)
{
    return lists[kind].end_count;
}

guint carom_tie_point_count(CaromTieKind kind, const void *tie)
{
    return lists[kind].end_count + (kind == CAROM_TIE_STRING ? ((const CaromString *)tie)->bend_count : 0);
}

CaromCentre carom_model_centre_of_mass(const CaromModel *model)
{
    CaromCentre sum = {{0, 0}, {0, 0}};
    double mass = 0;
    for (guint i = 0; i < carom_model_body_count(model); i++) {
        const CaromBall *ball = carom_model_body(model, i);
        sum.position =
            vec_step(sum.position, carom_model_end_position(model, carom_body_end(model, i), 0), ball->mass);
        sum.velocity = vec_step(sum.velocity, ball->velocity, ball->mass);
        mass += ball->mass;
    }
    double share = mass > 0 ? 1 / mass : NAN;
    return (CaromCentre){vec_scale(sum.position, share), vec_scale(sum.velocity, share)};
}

void carom_model_truncate_balls(CaromModel *model, guint count)
{
    for (CaromTieKind kind = 0; kind < CAROM_TIE_KINDS; kind++) {
        guint kept = 0;
        for (guint i = 0; i < list_of(model, kind)->len; i++) {
            const CaromEnd *ends = carom_tie_ends(carom_model_tie(model, kind, i));
            gboolean stays = TRUE;
            for (guint k = 0; k < carom_tie_point_count(kind, ends); k++)
                stays &= !carom_end_is_ball(ends[k]) || ends[k].index < count;
            if (stays)
                memmove(carom_model_tie(model, kind, kept++), ends, lists[kind].item_size);
        }
        g_array_set_size(list_of(model, kind), kept);
    }
    g_array_set_size(model->balls, MIN(count, model->balls->len));
}

CaromVec carom_model_end_position(const CaromModel *model, CaromEnd end, double time)
{
    if (end.is_anchor)
        return carom_anchor_position(carom_model_anchor(model, end.index), time);
    if (end.is_pulley)
        return carom_model_pulley(model, end.index)->position;
    if (end.is_fixed)
        return end.point;
    const CaromBall *ball = carom_model_body(model, carom_end_body(model, end));
    CaromVec centre = vec_add(ball->position, vec_times(ball->laps, model->settings.size));
    return vec_bound(end.point) > 0 ? vec_add(centre, vec_turn(end.point, ball->angle)) : centre;
}

static double angle_at(const CaromModel *model, CaromEnd end)
{
    return carom_end_is_body(end) ? carom_model_body(model, carom_end_body(model, end))->angle : 0;
}

void carom_joint_lay(const CaromModel *model, CaromJoint *joint, gboolean is_near)
{
    CaromEnd *second = &joint->ends[1];
    second->point = vec(0, 0);
    CaromVec way = vec_sub(carom_model_end_position(model, joint->ends[0], 0),
                           carom_model_end_position(model, *second, 0));
    CaromVec arm = is_near ? carom_settings_shortest(&model->settings, way) : way;
    joint->shift = vec_sub(way, arm);
    joint->turn = angle_at(model, joint->ends[0]) - angle_at(model, *second);
    second->point = vec_turn(arm, -angle_at(model, *second));
}

gboolean carom_model_joins(const CaromModel *model, guint first, guint second)
{
    for (CaromTieKind kind = CAROM_TIE_JOINT; kind <= CAROM_TIE_STICK; kind++) {
        for (guint i = 0; i < list_of(model, kind)->len; i++) {
            const void *tie = carom_model_tie(model, kind, i);
            const CaromEnd *ends = carom_tie_ends(tie);
            if (ends[1].is_fixed ||
                (kind == CAROM_TIE_EXPLOSION && ((const CaromExplosion *)tie)->has_gone_off))
                continue;
            guint a = carom_end_body(model, ends[0]);
            guint b = carom_end_body(model, ends[1]);
            if (MIN(a, b) == MIN(first, second) && MAX(a, b) == MAX(first, second))
                return TRUE;
        }
    }
    return FALSE;
}

static double given_or(double first, double second, double fallback)
{
    double own = isnan(first) || second < first ? second : first;
    return isnan(own) ? fallback : own;
}

CaromSurface carom_surfaces_meet(const CaromSettings *settings, CaromSurface first, CaromSurface second,
                                 gboolean is_at_a_wall)
{
    double friction = given_or(first.friction, second.friction, settings->friction);
    double grip = given_or(given_or(first.static_friction, NAN, first.friction),
                           given_or(second.static_friction, NAN, second.friction), settings->static_friction);
    return (CaromSurface){
        given_or(first.elasticity, second.elasticity,
                 is_at_a_wall ? carom_settings_wall_elasticity(settings) : settings->elasticity),
        friction, greater(grip, friction)};
}

double carom_settings_wall_elasticity(const CaromSettings *settings)
{
    return isnan(settings->wall_elasticity) ? settings->elasticity : settings->wall_elasticity;
}

CaromVec carom_settings_shortest(const CaromSettings *settings, CaromVec way)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (settings->edges[axis] == CAROM_EDGE_WRAP)
            way = vec_with(way, axis, remainder(vec_on(way, axis), vec_on(settings->size, axis)));
    return way;
}

CaromVec carom_settings_wrap(const CaromSettings *settings, CaromVec *position)
{
    CaromVec laps = {0, 0};
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double size = vec_on(settings->size, axis);
        double place = vec_on(*position, axis);
        if (settings->edges[axis] != CAROM_EDGE_WRAP || (place >= 0 && place < size))
            continue;
        double turns = floor(place / size);
        laps = vec_with(laps, axis, turns);
        /* Rounding can carry a place just below 0 all the way up to the size. */
        *position = vec_with(*position, axis, clamped(place - turns * size, 0, nextafter(size, 0)));
    }
    return laps;
}

CaromImages carom_settings_images(const CaromSettings *settings, CaromVec position, double range)
{
    CaromImages images = {{0, 0}, {0, 0}};
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        if (settings->edges[axis] != CAROM_EDGE_WRAP)
            continue;
        double size = vec_on(settings->size, axis);
        images.first[axis] = (int)greater(floor((vec_on(position, axis) - range) / size), -2);
        images.last[axis] = (int)lesser(floor((vec_on(position, axis) + range) / size), 2);
    }
    return images;
}

CaromVec carom_ball_freedom(const CaromBall *ball)
{
    return vec(ball->guide != CAROM_GUIDE_Y, ball->guide != CAROM_GUIDE_X);
}

CaromVec carom_anchor_position(const CaromAnchor *anchor, double time)
{
    return vec_step(anchor->position, anchor->amplitude, sin(2 * G_PI * anchor->frequency * time));
}

CaromVec carom_anchor_velocity(const CaromAnchor *anchor, double time)
{
    double rate = 2 * G_PI * anchor->frequency;
    return vec_scale(anchor->amplitude, rate * cos(rate * time));
}

double carom_spring_extension(const CaromSpring *spring, double length)
{
    double extension = length - spring->rest_length;
    return spring->kind == CAROM_SPRING_BAND     ? greater(extension, 0)
           : spring->kind == CAROM_SPRING_BUFFER ? lesser(extension, 0)
                                                 : extension;
}

double carom_spring_energy(const CaromSpring *spring, const CaromSettings *settings, double length)
{
    return carom_spring_stiffness(spring, settings) * squared(carom_spring_extension(spring, length)) / 2;
}

double carom_model_spring_length(const CaromModel *model, const CaromSpring *spring, double time)
{
    return vec_distance(carom_model_end_position(model, spring->ends[0], time),
                        carom_model_end_position(model, spring->ends[1], time));
}

double carom_wall_share(const CaromWall *wall, CaromVec point)
{
    CaromVec span = vec_sub(wall->to, wall->from);
    return vec_dot(vec_sub(point, wall->from), span) / vec_dot(span, span);
}

CaromVec carom_wall_nearest(const CaromWall *wall, CaromVec point)
{
    double share = carom_wall_share(wall, point);
    return share >= 1 ? wall->to : vec_step(wall->from, vec_sub(wall->to, wall->from), greater(share, 0));
}
