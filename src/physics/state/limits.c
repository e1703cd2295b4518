#include "physics/state/limits.h"

#include <float.h>

/* Shares of its length. A loaded one can have opened only by a step's error, which in a heap is large. */
#define REACHED 1e-10
#define LOADED_HOVER 1e-3

/* Of the speeds of its points: what a step's error leaves in a resting one's. */
#define RESTING_NOISE 1e-7

static double speed_scale(const Row *row, const SolverBody *bodies)
{
    double scale = 0;
    for (; row; row = row->next)
        scale += vec_bound(bodies[row->a].velocity) + vec_bound(bodies[row->b].velocity) +
                 fabs(bodies[row->a].spin * row->lever_a) + fabs(bodies[row->b].spin * row->lever_b);
    return scale;
}

Limit limit_place(const CaromWorld *world, guint tie, const Motion *motions, System system)
{
    Limit limit = {tie};
    system.rows = &limit.row;
    limit.shape = tie_place_joint(world, tie, world->now, motions, system);
    return limit;
}

gboolean limit_is_reached(const CaromWorld *world, const Limit *limit, const SolverBody *bodies)
{
    const Tie *tie = &world->ties[limit->tie];
    double travel = 2 * DBL_EPSILON * world->now * fabs(limit_speed(limit, bodies));
    return tie->bond == BOND_SETTLING || tie->closes_at <= world->now ||
           limit->shape.gap <= (tie->force > 0 ? LOADED_HOVER : REACHED) * limit->shape.length +
                                   limit->shape.rounding + travel;
}

static double strongest_acceleration(const CaromWorld *world, const Limit *limit)
{
    double acceleration = fabs(world_settings(world)->gravity) + fabs(limit->shape.opening);
    for (guint i = 0; i < tie_end_count(world, limit->tie); i++)
        if (tie_body(world, limit->tie, i) != NO_BALL)
            acceleration = greater(
                acceleration, vec_bound(world->bodies[tie_body(world, limit->tie, i)]->last_acceleration));
    return acceleration;
}

/* A rebound at speed u against an acceleration a opens a gap of u²/2a. */
static double negligible_speed(const CaromWorld *world, const Limit *limit)
{
    return sqrt(2 * NEGLIGIBLE_ELASTIC_BOUNCE * strongest_acceleration(world, limit) * limit->shape.length);
}

LimitState limit_state(const CaromWorld *world, const Limit *limit, const SolverBody *bodies,
                       gboolean at_impact)
{
    const Tie *tie = &world->ties[limit->tie];
    double speed = limit_speed(limit, bodies);
    double noise =
        (tie->bond == BOND_RESTING ? RESTING_NOISE : SPEED_NOISE) * speed_scale(&limit->row, bodies);
    if (tie->bond == BOND_SETTLING || tie->force > 0 ||
        fabs(speed) <= noise + (at_impact || speed < 0 ? negligible_speed(world, limit) : 0))
        return LIMIT_HELD;
    return speed > 0 ? LIMIT_OPEN : limit->row.normal_mass > 0 ? LIMIT_CLOSING : LIMIT_HELD;
}

void limit_note_blow(const CaromWorld *world, const Limit *limit, const SolverBody *bodies)
{
    Tie *tie = &world->ties[limit->tie];
    double noise = SPEED_NOISE * speed_scale(&limit->row, bodies);
    gboolean opens = limit_speed(limit, bodies) > noise + negligible_speed(world, limit);
    tie->bond = opens ? BOND_NONE : BOND_SETTLING;
    tie->force = opens ? 0 : tie->force;
    tie->closes_at = INFINITY;
}
