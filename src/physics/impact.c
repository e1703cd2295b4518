/* What happens when a ball touches something: an impact, the start of soft contact, or of lasting contact. */
#include "physics/contact.h"
#include "physics/space.h"

/*
 * Each impact in a huddle costs a new plan for all of it, and there are more of them the larger it is. So
 * with each ball past a few, a higher bounce counts as negligible, up to a limit in radii.
 */
enum { SMALL_COMPANY = 5 };
#define HUDDLE_FACTOR 5.0
#define HUDDLE_BOUNCE 2e-4

static void report(const CaromWorld *world, guint ball, Side side, CaromImpact *impact)
{
    guint other = side_is_ball(side) ? (guint)side.index : ball;
    impact->time = world->now;
    impact->ball = carom_model_ball(world->model, MIN(ball, other))->serial;
    impact->other = carom_model_ball(world->model, MAX(ball, other))->serial;
    impact->with_wall = !side_is_ball(side);
    if (other < ball) {
        const CaromImpact was = *impact;
        impact->normal = vec_scale(was.normal, -1);
        impact->push = vec_scale(was.push, -1);
        for (int i = 0; i < 2; i++) {
            impact->before[i] = was.before[1 - i];
            impact->after[i] = was.after[1 - i];
        }
    }
    world->watch.impact(impact, world->watch.data);
}

static CaromMovement mover_movement(const Mover *mover)
{
    return (CaromMovement){mover->velocity, mover->spin};
}

void impact_strike(CaromWorld *world, guint ball, Side side, const Contact *contact, Mover *movers)
{
    const CaromMovement before[] = {mover_movement(&movers[contact->a]), mover_movement(&movers[contact->b])};
    Rebound rebound = contact_rebound(contact, movers, side_elasticity(world, side));
    world->books[BOOK_IMPACTS] += rebound.impact_heat;
    world->books[BOOK_FRICTION] += rebound.friction_heat;
    world->impacts++;
    if (side_is_box(side)) {
        world->wall_impulse = wall_impulse_at(world, world->now) + rebound.impulse;
        world->wall_impulse_time = world->now;
    }
    if (!world->watch.impact)
        return;
    CaromImpact impact = {
        .normal = contact->normal,
        .before = {before[0], before[1]},
        .after = {mover_movement(&movers[contact->a]), mover_movement(&movers[contact->b])},
        .push = vec_step(vec_scale(contact->normal, rebound.impulse), vec_perp(contact->normal),
                         rebound.friction),
        .impulse = rebound.impulse,
        .lost = rebound.impact_heat + rebound.friction_heat,
    };
    report(world, ball, side, &impact);
}

/* How hard the present paths drive the pair together. */
static double closing_acceleration(const CaromWorld *world, const Body *body, Side side, Touch touch)
{
    CaromVec own[PATH_MAX_DEGREE + 1];
    CaromVec other[PATH_MAX_DEGREE + 1] = {{0, 0}};
    path_expand(&body->path, world->now, own);
    if (side_is_ball(side))
        path_expand(&world->bodies[side.index].path, world->now, other);
    return 2 * vec_dot(vec_sub(other[2], own[2]), touch.normal) -
           touch_opening(world, side, touch, (Motion){own[0], own[1], 0}, (Motion){other[0], other[1], 0});
}

/* A rebound at speed u against an acceleration a rises u²/2a. */
static gboolean bounce_is_negligible(const CaromWorld *world, const Body *body, Side side, Touch touch,
                                     double approach, double load)
{
    double height = NEGLIGIBLE_BOUNCE;
    if (world->dissipative && body->company > SMALL_COMPANY)
        height = lesser(height * pow(HUDDLE_FACTOR, body->company - SMALL_COMPANY), HUDDLE_BOUNCE);
    double acceleration = closing_acceleration(world, body, side, touch);
    double pressing =
        greater((world->dissipative ? height : NEGLIGIBLE_ELASTIC_BOUNCE) * acceleration, height * load);
    return squared(approach) <= 2 * pressing * smaller_radius(world, body, side);
}

/* Adds an impact to a ball's streak, and says whether the streak has collapsed. `pace` is in radii a second.
 */
static gboolean extend_streak(CaromWorld *world, Body *body, double pace, double elasticity, double friction)
{
    Streak *streak = &body->streak;
    double drag_loss =
        (world->now - streak->last_time) * world_settings(world)->drag * vec_bound(body->inverse_mass);
    if (streak_extend(streak, world->now, pace, elasticity, friction))
        streak->crowding += (float)drag_loss;
    else
        body->company = 0;
    return streak_has_collapsed(streak);
}

/*
 * Elastic balls that fit exactly between two walls would strike for ever at one instant. They are given the
 * least play, as a share of the radius, in which to rattle.
 */
static gboolean loosen_jam(CaromWorld *world, guint ball)
{
    const CaromSettings *settings = world_settings(world);
    Body *body = &world->bodies[ball];
    double loose = (1 - CAROM_OVERLAP_TOLERANCE) * carom_model_ball(world->model, ball)->radius;
    if (settings->elasticity < 1 || carom_settings_wall_elasticity(settings) < 1 || body->radius <= loose)
        return FALSE;
    body->radius = loose;
    body->streak.collapse = 0;
    return TRUE;
}

static void begin_bond(CaromWorld *world, guint ball, Side side, Neighbour *pair, Bond bond)
{
    pair->bond = bond;
    group_interrupt(world, ball);
    if (side_is_ball(side))
        group_interrupt(world, (guint)side.index);
}

/* Puts a ball on its new course. One in free flight stays so, unless a heap may be forming round it. */
static void deflect(CaromWorld *world, guint ball, CaromVec position, const Mover *mover)
{
    Body *body = &world->bodies[ball];
    if (streak_is_crowded(&body->streak)) {
        body->streak.crowding = 0;
        body->crowded = TRUE;
    }
    if (body->leader != NO_BALL || body->crowded)
        group_interrupt(world, ball);
    path_launch(&body->path, world->now, (Motion){position, mover->velocity, mover->spin},
                body_gravity(world, body));
    body->version++;
    predict_horizon(world, ball);
}

/* A ball that is part of a heap leaves what follows from an impact to the heap's own step. */
static void look_ahead(CaromWorld *world, guint ball)
{
    if (!world->bodies[ball].packed)
        predict_event(world, ball, FALSE);
}

void impact_handle(CaromWorld *world, guint ball, Side side)
{
    Body *body = &world->bodies[ball];
    Body *other = side_is_ball(side) ? &world->bodies[side.index] : NULL;
    Neighbour *neighbour = neighbours_find(body, side);
    if (!neighbour) {
        predict(world, ball);
        return;
    }
    Neighbour *pair = neighbours_pair(world, ball, neighbour);
    Motion own_motion = path_motion(&body->path, world->now);
    Motion other_motion = side_motion(world, side);
    Touch touch = touch_at(world, own_motion.position, side, other_motion.position);
    double radius = smaller_radius(world, body, side);

    if (world_is_soft(world) &&
        touch.distance > hard_reach(world, body, side) + radius * CAROM_SOFT_DEPTH / 2) {
        CaromImpact impact = {
            .soft = TRUE,
            .normal = touch.normal,
            .before = {{own_motion.velocity, own_motion.spin}, {other_motion.velocity, other_motion.spin}},
        };
        if (world->watch.impact)
            report(world, ball, side, &impact);
        begin_bond(world, ball, side, pair, BOND_ENTERING);
        return;
    }

    Mover movers[] = {body_mover(body, own_motion),
                      other ? body_mover(other, other_motion) : (Mover){.spin = 0}};
    Contact contact = {.a = 0, .b = 1};
    contact_place(&contact, world, body, side, touch, movers);
    double approach = -contact_separation_speed(&contact, movers);
    double elasticity = side_elasticity(world, side);
    gboolean lasts =
        approach <= speed_noise(own_motion, other_motion) || contact.normal_mass == 0 ||
        bounce_is_negligible(world, body, side, touch, approach, pair->normal_force / contact.normal_mass);
    if (!lasts) {
        lasts = extend_streak(world, body, approach / radius, elasticity, contact.friction);
        if (other && !extend_streak(world, other, approach / radius, elasticity, contact.friction))
            lasts = FALSE;
        lasts = lasts && !loosen_jam(world, ball);
    }

    if (lasts) {
        begin_bond(world, ball, side, pair, BOND_CLOSING);
    } else {
        if (!body->packed)
            *pair = (Neighbour){.side = pair->side, .owner = TRUE};
        impact_strike(world, ball, side, &contact, movers);
        deflect(world, ball, own_motion.position, &movers[0]);
        if (other)
            deflect(world, (guint)side.index, other_motion.position, &movers[1]);
    }
    queue_set(&world->queue, ball, INFINITY);
    look_ahead(world, ball);
    if (other)
        look_ahead(world, (guint)side.index);
}
