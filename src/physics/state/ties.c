#include "physics/state/ties.h"

void ties_follow_model(CaromWorld *world)
{
    for (Tie *tie = world->ties; tie < world->ties + world->tie_count; tie++)
        tie->part.item = carom_model_tie(world->model, tie->part.kind, tie->part.index);
}

/* NO_BALL also for a body that an earlier end has named. */
static int new_body_at(const CaromWorld *world, guint index, guint end)
{
    int body = tie_body(world, index, end);
    for (guint earlier = 0; earlier < end; earlier++)
        if (tie_body(world, index, earlier) == body)
            return NO_BALL;
    return body;
}

gboolean ties_join(const CaromWorld *world, guint first, guint second)
{
    const Body *body = world->bodies[first];
    if (!body->is_jointed || body->assembly == world->bodies[second]->assembly)
        return body->is_jointed != 0;
    for (guint i = 0; i < body->tie_count; i++) {
        guint tie = body_tie(world, body, i);
        if (tie_law(world, tie)->is_hinge && !part_is_gone(&world->ties[tie].part, world->now) &&
            (tie_body(world, tie, 0) == (int)second || tie_body(world, tie, 1) == (int)second))
            return TRUE;
    }
    return FALSE;
}

void ties_index(CaromWorld *world)
{
    g_autoptr(GArray) parts = laws_list_parts(world->model, &world->piece_count);
    world->pieces = g_renew(Row, world->pieces, world->piece_count);
    world->ties = g_renew(Tie, world->ties, parts->len);
    for (guint i = world->tie_count; i < parts->len; i++)
        world->ties[i] = (Tie){.closes_at = INFINITY};
    world->tie_count = parts->len;
    for (guint i = 0; i < world->body_count; i++)
        if (world->bodies[i])
            world->bodies[i]->tie_count = 0;
    for (guint i = 0; i < world->tie_count; i++) {
        Tie *tie = &world->ties[i];
        tie->part = g_array_index(parts, TiePart, i);
        if (tie->part.law->fuse && tie->part.part == 0)
            tie->closes_at = greater(tie->part.law->fuse(tie->part.item), world->now);
        for (guint k = 0; k < tie_end_count(world, i); k++) {
            if (tie_body(world, i, k) == NO_BALL)
                continue;
            CaromEnd end = carom_tie_ends(tie_item(world, i))[k];
            Body *body = world->bodies[tie_body(world, i, k)];
            body->tie_count += new_body_at(world, i, k) != NO_BALL;
            body->is_jointed |= tie_law(world, i)->joint != NULL;
            body->has_limits |= tie_law(world, i)->elasticity || tie_law(world, i)->fuse;
            body->is_tied_off_centre |=
                vec_bound(end.point) > 0 || end.is_pulley || tie_law(world, i)->is_hinge;
        }
    }
    world->tie_listings = 0;
    for (guint i = 0; i < world->body_count; i++)
        if (world->bodies[i])
            world->bodies[i]->first_tie = world->tie_listings += world->bodies[i]->tie_count;
    world->ties_by_ball = g_renew(guint, world->ties_by_ball, world->tie_listings + 1);
    for (guint i = world->tie_count; i-- > 0;)
        for (guint k = 0; k < tie_end_count(world, i); k++)
            if (new_body_at(world, i, k) != NO_BALL)
                world->ties_by_ball[--world->bodies[tie_body(world, i, k)]->first_tie] = i;
    g_autofree guint *assemblies = laws_find_assemblies(world->model, parts, world->now);
    for (guint i = 0; i < world->body_count; i++)
        if (world->bodies[i])
            world->bodies[i]->assembly = assemblies[i];
}

guint ties_find(const CaromWorld *world, CaromTieKind kind, guint index)
{
    guint low = 0;
    for (guint high = world->tie_count; low < high;) {
        guint middle = (low + high) / 2;
        const TiePart *part = &world->ties[middle].part;
        if (part->kind < kind || (part->kind == kind && part->index < index))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

RowShape tie_place_joint(const CaromWorld *world, guint index, double time, const Motion *motions,
                         System system)
{
    JointEnds ends;
    tie_points(world, index, time, motions, ends.points);
    for (guint i = 0; i < tie_end_count(world, index); i++) {
        int body = tie_body(world, index, i);
        ends.slots[i] = body == NO_BALL ? system.body_count - 1 : (guint)world->bodies[body]->slot;
    }
    return law_place_joint(world->model, &world->ties[index].part, &ends, system.rows, world->pieces,
                           system.bodies);
}

/* An end at r from the centre also turns its ball, and so acts as on a mass lighter by 1 + m·r²/I. */
void ties_weigh(CaromWorld *world)
{
    for (guint i = 0; i < world->body_count; i++)
        if (world->bodies[i])
            world->bodies[i]->coupling = vec(0, 0);
    for (guint i = 0; i < world->tie_count; i++) {
        if (!tie_law(world, i)->pace)
            continue;
        Pace pace = tie_law(world, i)->pace(tie_item(world, i), world_settings(world), world->now);
        for (guint k = 0; k < tie_end_count(world, i); k++) {
            if (tie_body(world, i, k) == NO_BALL)
                continue;
            Body *body = world->bodies[tie_body(world, i, k)];
            CaromVec point = carom_tie_ends(tie_item(world, i))[k].point;
            double turning = body->mass * vec_dot(point, point) * body->inverse_inertia;
            body->coupling = vec_step(body->coupling, vec(pace.stiffness, pace.damping), 1 + turning);
        }
    }
}
