/* A ball and what it touches, in the terms of the solver. */
#pragma once

#include "physics/solver.h"
#include "physics/touch.h"

static inline Mover body_mover(const Body *body, Motion motion)
{
    return (Mover){motion.velocity, motion.spin, body->inverse_mass, body->inverse_inertia};
}

static inline double side_elasticity(const CaromWorld *world, Side side)
{
    const CaromSettings *settings = world_settings(world);
    return side_is_ball(side) ? settings->elasticity : carom_settings_wall_elasticity(settings);
}

static inline double side_friction(const CaromWorld *world, const Body *body, Side side)
{
    const Body *other = side_is_ball(side) ? &world->bodies[side.index] : body;
    gboolean guided =
        body->inverse_mass.x != body->inverse_mass.y || other->inverse_mass.x != other->inverse_mass.y;
    return guided ? 0 : world_settings(world)->friction;
}

/* The two arms meet at one point even across a gap or an overlap, so that angular momentum holds. */
static inline void contact_place(Contact *contact, const CaromWorld *world, const Body *body, Side side,
                                 Touch touch, const Mover *movers)
{
    double share = touch.distance / surface_reach(world, body, side);
    contact->normal = touch.normal;
    contact->arm_a = share * body->radius;
    contact->arm_b = share * side_radius(world, side);
    contact->friction = side_friction(world, body, side);
    contact_weigh(contact, movers);
}

/* The speed of separation in x, and the slip in y. */
static inline CaromVec contact_speeds(const Contact *contact, const Motion *a, const Motion *b)
{
    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    return vec(vec_dot(contact->normal, velocity),
               vec_cross(contact->normal, velocity) - a->spin * contact->arm_a - b->spin * contact->arm_b);
}

/* impact.c: plays an impact out on the movers, books its heat, counts it and reports it. */
void impact_strike(CaromWorld *world, guint ball, Side side, const Contact *contact, Mover *movers);
