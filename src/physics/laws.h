/* The force laws, one interaction at a time. The integrator sums them, and the force arrows show them. */
#pragma once

#include "physics/assembly.h"

/* The hand is a critically damped spring, much stiffer than any that holds the ball. */
#define HAND_RATE 40.0 /* rad/s */
#define HAND_ADVANTAGE 30.0
#define HAND_STRETCH 0.1 /* of the box's size: its force stops growing there */

typedef struct {
    double stiffness, damping;
} Coupling;

static inline const CaromSpring *body_spring(const CaromWorld *world, const Body *body, guint index)
{
    return carom_model_spring(world->model, world->springs_by_ball[body->first_spring + index]);
}

static inline Coupling springs_on(const CaromWorld *world, const Body *body)
{
    Coupling sum = {0, 0};
    for (guint i = 0; i < body->spring_count; i++) {
        sum.stiffness += carom_spring_stiffness(body_spring(world, body, i), world_settings(world));
        sum.damping += body_spring(world, body, i)->damping;
    }
    return sum;
}

static inline Coupling hand_coupling(const CaromWorld *world)
{
    double mass = carom_model_ball(world->model, (guint)world->hand.ball)->mass;
    double stiffness =
        mass * squared(HAND_RATE) +
        HAND_ADVANTAGE * (world->bodies ? springs_on(world, &world->bodies[world->hand.ball]).stiffness : 0);
    return (Coupling){stiffness, 2 * sqrt(stiffness * mass)};
}

/* Springs and the hand count a ball's laps. */
static inline Motion with_laps(const CaromWorld *world, guint ball, Motion motion)
{
    motion.position = vec_add(motion.position, vec_times(world->laps[ball], world_settings(world)->size));
    return motion;
}

static inline Motion anchor_motion(const CaromWorld *world, guint index, double time)
{
    const CaromAnchor *anchor = carom_model_anchor(world->model, index);
    if (anchor->frequency == 0)
        return (Motion){.position = anchor->position};
    return (Motion){carom_anchor_position(anchor, time), carom_anchor_velocity(anchor, time), 0};
}

/* The hand also bears the ball's weight, so that the ball hangs at the pointer and not below it. */
static inline CaromVec hand_force(const CaromWorld *world, Motion motion)
{
    const CaromSettings *settings = world_settings(world);
    const CaromBall *ball = carom_model_ball(world->model, (guint)world->hand.ball);
    Coupling coupling = hand_coupling(world);
    CaromVec stretch = vec_times(vec_sub(world->hand.target, motion.position), carom_ball_freedom(ball));
    stretch = vec_limit(stretch, HAND_STRETCH * greater(settings->size.x, settings->size.y));
    CaromVec force = vec_step(vec_scale(stretch, coupling.stiffness), motion.velocity, -coupling.damping);
    force.y += ball->mass * settings->gravity;
    return force;
}

/* The force is minus this times the velocity. */
static inline double drag_coefficient(const CaromSettings *settings, CaromVec velocity)
{
    return settings->quadratic_drag > 0 ? settings->drag + settings->quadratic_drag * vec_length(velocity)
                                        : settings->drag;
}

typedef struct {
    CaromVec along; /* from the first end to the second */
    double tension;
    double heating; /* W */
} Pull;

static inline Pull spring_pull(const CaromWorld *world, const CaromSpring *spring, const Motion ends[2])
{
    CaromVec span = vec_sub(ends[1].position, ends[0].position);
    double length = vec_length(span);
    if (length == 0 || (spring->kind == CAROM_SPRING_BAND && length <= spring->rest_length))
        return (Pull){.tension = 0};

    CaromVec along = vec_scale(span, 1 / length);
    double stretching = vec_dot(vec_sub(ends[1].velocity, ends[0].velocity), along);
    double elastic = carom_spring_stiffness(spring, world_settings(world)) * (length - spring->rest_length);
    double viscous = spring->damping * stretching;
    if (spring->kind == CAROM_SPRING_BAND)
        viscous = greater(viscous, -elastic);
    return (Pull){along, elastic + viscous, viscous * stretching};
}

/* Soft friction is viscous until it reaches Coulomb's limit, and damps a slip critically. */
static inline void soft_link_prepare(const CaromWorld *world, Link *link, const Motion *motions,
                                     const Mover *movers)
{
    double stiffness = world_settings(world)->contact_stiffness;
    double ratio = side_is_ball(link->side) ? world->damping_ratio : world->wall_damping_ratio;
    Contact contact = {.a = link->a, .b = link->b};
    const Body *body = &world->bodies[link->ball];
    Touch touch = {link_touch(world, link, motions).normal, surface_reach(world, body, link->side)};
    contact_place(&contact, world, body, link->side, touch, movers);
    link->damping = 2 * ratio * sqrt(stiffness * contact.normal_mass);
    link->is_guided = movers[link->a].inverse_mass.x != movers[link->a].inverse_mass.y ||
                      movers[link->b].inverse_mass.x != movers[link->b].inverse_mass.y;
    link->shear_damping = 2 * sqrt(stiffness * contact.tangent_mass);
}

typedef struct {
    CaromVec normal; /* towards the link's ball */
    double depth;
    double push, friction;
    double arm_a, arm_b;
    double heating, friction_heating; /* W */
} Squash;

static inline Squash soft_link_squash(const CaromWorld *world, const Link *link, const Motion *motions)
{
    const Body *body = &world->bodies[link->ball];
    const Motion *a = &motions[link->a];
    const Motion *b = &motions[link->b];
    Touch touch = link_touch(world, link, motions);
    double reach = surface_reach(world, body, link->side);
    double depth = reach - touch.distance;
    Squash squash = {.normal = touch.normal, .depth = depth};
    /* A step that starts where they touch must see the damper's force from its first instant. */
    if (depth < -TOUCH_TOLERANCE * reach)
        return squash;

    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    double sinking = -vec_dot(velocity, touch.normal);
    double elastic = world_settings(world)->contact_stiffness * greater(depth, 0);
    double viscous = greater(link->damping * sinking, -elastic);
    squash.push = elastic + viscous;
    squash.heating = viscous * sinking;
    if (link->shear_damping > 0) {
        squash.arm_a = touch.distance * body->radius / reach;
        squash.arm_b = touch.distance - squash.arm_a;
        double slip = vec_cross(touch.normal, velocity) - a->spin * squash.arm_a - b->spin * squash.arm_b;
        double grip = world_settings(world)->friction * squash.push;
        squash.friction = clamped(-link->shear_damping * slip, -grip, grip);
        squash.friction_heating = -squash.friction * slip;
    }
    return squash;
}

static inline CaromVec squash_force(Squash squash)
{
    return vec_step(vec_scale(squash.normal, squash.push), vec_perp(squash.normal), squash.friction);
}

/* loads.c: the same for any pair, at the time on display. */
Squash soft_squash_on_display(const CaromWorld *world, guint ball, Side side);
