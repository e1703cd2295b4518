#include "physics/loads.h"

#include "physics/bulk/bulk.h"
#include "physics/laws.h"

static Motion shown_motion(const CaromWorld *world, Side side)
{
    return side_is_ball(side) ? path_motion(&world->bodies[side.index].path, world->time)
                              : (Motion){.spin = 0};
}

static Motion shown_end(const CaromWorld *world, CaromEnd end)
{
    return end.is_anchor
               ? anchor_motion(world, end.index, world->time)
               : with_laps(world, end.index, path_motion(&world->bodies[end.index].path, world->time));
}

static Pull shown_pull(const CaromWorld *world, const CaromSpring *spring)
{
    const Motion ends[] = {shown_end(world, spring->ends[0]), shown_end(world, spring->ends[1])};
    return spring_pull(world, spring, ends);
}

double carom_world_tension(const CaromWorld *world, guint spring)
{
    return shown_pull(world, carom_model_spring(world->model, spring)).tension;
}

Squash soft_squash_on_display(const CaromWorld *world, guint ball, Side side)
{
    const Motion motions[] = {path_motion(&world->bodies[ball].path, world->time), shown_motion(world, side)};
    const Mover movers[] = {
        body_mover(&world->bodies[ball], motions[0]),
        side_is_ball(side) ? body_mover(&world->bodies[side.index], motions[1]) : (Mover){.spin = 0},
    };
    Link link = {.ball = ball, .side = side, .a = 0, .b = 1};
    soft_link_prepare(world, &link, motions, movers);
    return soft_link_squash(world, &link, motions);
}

/* A ball that waits for its next step has no contact forces yet; a copy that has taken that step does. */
static const CaromWorld *with_contacts_solved(CaromWorld *world)
{
    if (world->pending->len == 0 && !(world_is_pile(world) && queue_first(&world->queue).time == world->now))
        return world;
    if (!world->preview) {
        world->preview = carom_world_copy(world);
        world_finish_instant(world->preview);
    }
    return world->preview;
}

static void add_to(CaromForces *forces, CaromForceKind kind, CaromVec force)
{
    forces->of[kind] = vec_add(forces->of[kind], force);
    forces->of[CAROM_FORCE_NET] = vec_add(forces->of[CAROM_FORCE_NET], force);
}

static void add_soft_contacts(const CaromWorld *world, guint ball, CaromForces *forces)
{
    const Body *body = &world->bodies[ball];
    for (guint i = 0; i < body->neighbours->len; i++) {
        /* A damped push starts with a jump, so rounding must not show it before the contact has begun. */
        if (neighbours_pair(world, ball, body_neighbour(body, i))->bond == BOND_NONE)
            continue;
        Squash squash = soft_squash_on_display(world, ball, body_neighbour(body, i)->side);
        add_to(forces, CAROM_FORCE_NORMAL, vec_scale(squash.normal, squash.push));
        add_to(forces, CAROM_FORCE_FRICTION, vec_scale(vec_perp(squash.normal), squash.friction));
    }
}

/*
 * Hard contacts supply whatever the ball's acceleration needs beyond the other forces. With one contact its
 * normal splits that exactly; with more, friction is taken as the solver last found it.
 */
static void add_hard_contacts(const CaromWorld *world, guint ball, CaromForces *forces)
{
    const Body *body = &world->bodies[ball];
    CaromVec terms[PATH_MAX_DEGREE + 1];
    path_expand(&body->path, world->time, terms);
    CaromVec needed = vec_sub(vec_scale(terms[2], 2 * carom_model_ball(world->model, ball)->mass),
                              forces->of[CAROM_FORCE_NET]);
    CaromVec friction = {0, 0};
    CaromVec needed_across = {0, 0};
    guint count = 0;
    for (guint i = 0; body->leader != NO_BALL && i < body->neighbours->len; i++) {
        Neighbour *neighbour = body_neighbour(body, i);
        const Neighbour *pair = neighbours_pair(world, ball, neighbour);
        if (pair->bond != BOND_LASTING)
            continue;
        Side side = neighbour->side;
        CaromVec tangent =
            vec_perp(touch_at(world, terms[0], side, shown_motion(world, side).position).normal);
        friction = vec_step(friction, tangent, pair->friction_force);
        if (side_friction(world, body, side) > 0)
            needed_across = vec_scale(tangent, vec_dot(needed, tangent));
        count++;
    }
    if (count == 0)
        return;
    friction = count == 1 ? needed_across : friction;
    add_to(forces, CAROM_FORCE_FRICTION, friction);
    add_to(forces, CAROM_FORCE_NORMAL, vec_sub(needed, friction));
}

static CaromForces forces_on(const CaromWorld *world, guint index)
{
    const CaromBall *ball = carom_model_ball(world->model, index);
    CaromForces forces = {0};
    add_to(&forces, CAROM_FORCE_WEIGHT, vec(0, -ball->mass * world_settings(world)->gravity));
    if (world->bulk && world->bulk->kind->add_forces)
        world->bulk->kind->add_forces(world, index, &forces);
    if (world->bulk)
        return forces;

    const Body *body = &world->bodies[index];
    Motion motion = shown_end(world, (CaromEnd){FALSE, index});
    add_to(&forces, CAROM_FORCE_DRAG,
           vec_scale(motion.velocity, -drag_coefficient(world_settings(world), motion.velocity)));
    for (guint i = 0; i < body->spring_count; i++) {
        const CaromSpring *spring = body_spring(world, body, i);
        Pull pull = shown_pull(world, spring);
        gboolean is_first = !spring->ends[0].is_anchor && spring->ends[0].index == index;
        add_to(&forces, CAROM_FORCE_SPRING, vec_scale(pull.along, is_first ? pull.tension : -pull.tension));
    }
    if (world->hand.ball == (int)index)
        add_to(&forces, CAROM_FORCE_HAND, hand_force(world, motion));
    if (world_is_soft(world))
        add_soft_contacts(world, index, &forces);
    add_hard_contacts(world, index, &forces);
    CaromVec net = forces.of[CAROM_FORCE_NET];
    add_to(&forces, CAROM_FORCE_NORMAL, vec_sub(vec_times(net, carom_ball_freedom(ball)), net));
    return forces;
}

/* Forces that balance are shown as balancing, not as the rounding that is left of them. */
#define BALANCE 1e-9

CaromForces carom_world_forces(CaromWorld *world, guint ball)
{
    CaromForces forces = forces_on(with_contacts_solved(world), ball);
    double noise = 0;
    for (CaromForceKind kind = 0; kind < CAROM_FORCE_NET; kind++)
        noise += BALANCE * vec_bound(forces.of[kind]);
    for (CaromVec *force = forces.of; force < forces.of + CAROM_FORCES; force++)
        *force = vec(fabs(force->x) > noise ? force->x : 0, fabs(force->y) > noise ? force->y : 0);
    return forces;
}

static double lasting_force_on_box(const CaromWorld *world)
{
    if (world->bulk)
        return world->bulk->kind->force_on_box ? world->bulk->kind->force_on_box(world) : 0;
    double sum = 0;
    for (guint ball = 0; ball < world->count; ball++) {
        const Body *body = &world->bodies[ball];
        for (guint i = 0; body->leader != NO_BALL && i < body->neighbours->len; i++) {
            const Neighbour *pair = body_neighbour(body, i);
            if (!side_is_box(pair->side))
                continue;
            sum += pair->bond == BOND_LASTING ? pair->normal_force : 0;
            sum += world_is_soft(world) ? soft_squash_on_display(world, ball, pair->side).push : 0;
        }
    }
    return sum;
}

double carom_world_pressure(CaromWorld *world)
{
    const CaromSettings *settings = world_settings(world);
    double length = 2 * (settings->edges[CAROM_X] == CAROM_EDGE_WALLS ? settings->size.y : 0) +
                    2 * (settings->edges[CAROM_Y] == CAROM_EDGE_WALLS ? settings->size.x : 0);
    /* The weights of the moments so far add up to this. */
    double duration = -WALL_MEMORY * expm1(-world->time / WALL_MEMORY);
    double struck = duration > 0 ? wall_impulse_at(world, world->time) / duration : 0;
    return length > 0 ? (struck + lasting_force_on_box(with_contacts_solved(world))) / length : NAN;
}
