#include "physics/events/wave.h"

#include "physics/state/neighbours.h"

Wave *wave_new(void)
{
    return g_new0(Wave, 1);
}

void wave_free(Wave *wave)
{
    const Scratch lists[] = {wave->members, wave->motions, wave->bodies, wave->joints, wave->closings,
                             wave->holds,   wave->catches, wave->rows,   wave->blows};
    for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
        g_free(lists[i].data);
    g_free(wave);
}

static guint enlist(const CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    if (body->slot == NO_BALL) {
        Motion motion = path_motion(&body->path, world->now);
        body->slot = (int)world->wave->members.len;
        scratch_push(&world->wave->members, guint) = ball;
        scratch_push(&world->wave->motions, Motion) = motion;
    }
    return (guint)body->slot;
}

/* Where walls meet flush, a ball that lands on the joint has one impact. */
static gboolean is_listed(const CaromWorld *world, guint ball, Side side, const Neighbour *pair, Touch touch)
{
    for (guint i = 0; i < world->wave->closings.len; i++) {
        const Closing *other = closing_at(world->wave, i);
        if (other->pair == pair ||
            (other->blow.ball == ball && !side_is_ball(side) && !side_is_ball(other->blow.side) &&
             vec_distance(other->touch.normal, touch.normal) < TOUCH_TOLERANCE &&
             vec_distance(other->touch.offsets[0], touch.offsets[0]) <
                 TOUCH_TOLERANCE * world->bodies[ball]->extent))
            return TRUE;
    }
    return FALSE;
}

static void consider(const CaromWorld *world, guint ball, Motion own, Neighbour *neighbour)
{
    const Body *body = world->bodies[ball];
    Side side = neighbour->side;
    if (side_is_ball(side) && world->bodies[side.index]->in_heap)
        return;
    Motion other = side_motion(world, side);
    Touch touch = touch_of(world, body, side, &own, &other);
    double radius = smaller_radius(world, body, side);
    double gap = touch.distance - hard_reach(world, body, side) - touch_tolerance(world, radius, own, other);
    gboolean holds = side_holds(world, body, side);
    if ((gap > HOVER * radius && !holds) || !side_can_touch(world, body, side, &own, &touch))
        return;
    Neighbour *pair = neighbours_pair(world, ball, neighbour);
    if (holds) {
        scratch_push(&world->wave->holds, Closing) = (Closing){{ball, side}, pair, touch};
        return;
    }
    if (gap > 0 && pair->normal_force <= 0)
        return;
    if (side_is_ball(side))
        enlist(world, (guint)side.index);
    if (pair->bond != BOND_SETTLING && is_closing(touch, own, other) &&
        !is_listed(world, ball, side, pair, touch))
        scratch_push(&world->wave->closings, Closing) =
            (Closing){{ball, side, side_elasticity(world, ball, side)}, pair, touch};
}

static void follow_joints(const CaromWorld *world, guint ball)
{
    const Body *body = world->bodies[ball];
    for (guint i = 0; body->is_jointed && i < body->tie_count; i++) {
        guint index = body_tie(world, body, i);
        if (tie_law(world, index)->joint && tie_enlist(world, index, body, world->now, enlist))
            scratch_push(&world->wave->joints, guint) = index;
    }
}

void wave_gather(CaromWorld *world, guint seed, const Closing *first)
{
    Wave *wave = world->wave;
    wave->members.len = wave->motions.len = wave->joints.len = wave->closings.len = wave->holds.len = 0;
    enlist(world, seed);
    if (first)
        scratch_push(&wave->closings, Closing) = *first;
    if (first && side_is_ball(first->blow.side))
        enlist(world, (guint)first->blow.side.index);
    for (guint slot = 0; slot < wave->members.len; slot++) {
        guint ball = member_at(wave, slot);
        const Body *body = world->bodies[ball];
        follow_joints(world, ball);
        for (guint i = 0; !body->in_heap && i < body->neighbours->len; i++) {
            Neighbour *neighbour = body_neighbour(body, i);
            int other_slot =
                side_is_ball(neighbour->side) ? world->bodies[neighbour->side.index]->slot : NO_BALL;
            if (other_slot == NO_BALL || other_slot > (int)slot)
                consider(world, ball, motion_at(wave, slot), neighbour);
        }
    }
    scratch_push(&wave->motions, Motion) = (Motion){.spin = 0};
    scratch_resize(&wave->bodies, wave->members.len + 1, sizeof(SolverBody));
    g_array_index(&wave->bodies, SolverBody, wave->members.len) = (SolverBody){.spin = 0};
    for (guint slot = 0; slot < wave->members.len; slot++)
        g_array_index(&wave->bodies, SolverBody, slot) =
            solver_body(world->bodies[member_at(wave, slot)], motion_at(wave, slot));
    world->effort += wave->members.len;
}

void wave_seat(const CaromWorld *world, gboolean are_seated)
{
    for (guint slot = 0; slot < world->wave->members.len; slot++)
        world->bodies[member_at(world->wave, slot)]->slot = are_seated ? (int)slot : NO_BALL;
}

Row wave_place_closing(const CaromWorld *world, const Closing *closing)
{
    const Body *body = world->bodies[closing->blow.ball];
    Side side = closing->blow.side;
    Row row = {(guint)body->slot,
               side_is_ball(side) ? (guint)world->bodies[side.index]->slot : world->wave->members.len};
    contact_place(&row, world, body, side, &closing->touch,
                  side_holds(world, body, side) ? 0 : side_friction(world, body, side).x,
                  &g_array_index(&world->wave->bodies, SolverBody, 0));
    return row;
}
