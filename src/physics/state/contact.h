/* The row of a ball that touches something: n·(vₐ − v_b) ≥ 0, with friction at the rims. */
#pragma once

#include "physics/solver/row.h"
#include "physics/state/surfaces.h"
#include "physics/state/tracks.h"

static inline SolverBody solver_body(const Body *body, Motion motion)
{
    return (SolverBody){motion.velocity, motion.spin, body->inverse_mass, body->inverse_inertia};
}

/* A row's speeds for these motions, rather than for the solver's bodies. */
static inline CaromVec row_motion_speeds(const Row *row, const Motion *motions)
{
    CaromVec speeds = {0, 0};
    for (; row; row = row->next) {
        const SolverBody ends[] = {{motions[row->a].velocity, motions[row->a].spin},
                                   {motions[row->b].velocity, motions[row->b].spin}};
        speeds = vec_add(speeds, row_speeds(&(Row){0, 1, row->normal, row->arm_a, row->arm_b,
                                                   .lever_a = row->lever_a, .lever_b = row->lever_b},
                                            ends));
    }
    return speeds;
}

/* The two arms meet at one point even across a gap or an overlap, so that angular momentum holds. */
static inline void contact_place(Row *row, const CaromWorld *world, const Body *body, Side side,
                                 const Touch *touch, double friction, const SolverBody *bodies)
{
    double share = touch->distance / surface_reach(world, body, side);
    row->normal = touch->normal;
    row->arm_a = share * body->radius - vec_dot(touch->offsets[0], touch->normal);
    row->arm_b = share * side_radius(world, side) + vec_dot(touch->offsets[1], touch->normal);
    row->lever_a = vec_cross(touch->offsets[0], touch->normal);
    row->lever_b = vec_cross(touch->offsets[1], touch->normal);
    row->friction = touch->is_abutting ? 0 : friction;
    row->slip_bias = 0;
    row->is_equality = side_holds(world, body, side) != FALSE;
    row_weigh(row, bodies);
}

/* Of a soft contact, in kg/s. */
typedef struct {
    double normal, shear;
    double friction; /* the coefficient at which the second gives way */
    gboolean turn;   /* a rail makes its mass, and so these, change as its normal turns */
} Dampers;
