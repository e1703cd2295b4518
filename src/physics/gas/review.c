/*
 * Events suit a crowd until its impacts come ever faster, as when a heavy ball ploughs through light ones in
 * thick air, or one that is losing energy clumps. Steps of all the balls together then cost far less.
 */
#include "physics/gas/review.h"

#include "physics/gas/arrays.h"

enum { EFFORT_BETWEEN_REVIEWS = 150 }; /* for each ball */

/* Roughly what limits a flat heap's step: the travel in radii, and the share of √(r/g). */
#define HEAP_TRAVEL 0.06
#define HEAP_PHASE 0.02

/* Events are exact, so they are kept until they cost this many times as much. */
#define LOYALTY 2.0

void gas_await_review(CaromWorld *world)
{
    world->review = (Review){world->now, world->effort + (guint64)EFFORT_BETWEEN_REVIEWS * world->count};
}

static CaromVec velocity_of(const CaromWorld *world, guint ball)
{
    return world->bodies[ball] ? path_motion(&world->bodies[ball]->path, world->now).velocity
                               : gas_course(world->gas, ball, world->now).velocity;
}

/* Each costs about one unit of effort for each ball. */
static double heap_steps_a_second(const CaromWorld *world)
{
    guint count = world->gas->count;
    CaromVec drift = {0, 0};
    for (guint i = 0; world->wraps && i < count; i++)
        drift = vec_step(drift, velocity_of(world, i), 1.0 / count);
    double pace = 0;
    double least_radius = INFINITY;
    for (guint i = 0; i < count; i++) {
        double radius = carom_model_ball(world->model, i)->radius;
        pace = greater(pace, vec_distance(velocity_of(world, i), drift) / radius);
        least_radius = lesser(least_radius, radius);
    }
    return greater(greater(pace / HEAP_TRAVEL, 1 / LONGEST_HEAP_STEP),
                   sqrt(fabs(world_settings(world)->gravity) / least_radius) / HEAP_PHASE);
}

Verdict gas_review(CaromWorld *world)
{
    Review last = world->review;
    gas_await_review(world);
    double effort = (double)EFFORT_BETWEEN_REVIEWS * world->count - (double)last.effort_on_ties;
    if (world->dissipative &&
        effort > LOYALTY * world->count * heap_steps_a_second(world) * (world->now - last.time))
        return VERDICT_HEAP;
    return cells_are_crowded(&world->gas->cells) ? VERDICT_NEW_CELLS : VERDICT_GO_ON;
}
