/* A flight that looks ahead, and what it has seen. All that takes these is inlined, once for each medium. */
#pragma once

#include "physics/gas/arrays.h"

/* The last bits of a wait say whose it is, which infinity has no room for. */
#define NEVER 0x1p1000
enum { BATCH = 64 }; /* of candidates */

/* The soonest impact that a flight has seen so far. */
typedef struct {
    double soonest, next_soonest; /* from now */
    int partner;
} Sighting;

typedef struct {
    const Gas *gas;
    guint ball;
    Course course;
    double radius, now;
    double reach; /* in air: how far ahead in time it looks */
    Medium medium;
} Lookout;

G_ALWAYS_INLINE static inline Lookout lookout_for(const CaromWorld *world, guint ball, Medium medium)
{
    const Gas *gas = world->gas;
    return (Lookout){gas,
                     ball,
                     gas_course_in(gas, ball, world->now, medium),
                     gas->flights[ball].radius,
                     world->now,
                     gas->plans[ball].exit_time - world->now,
                     medium};
}

G_ALWAYS_INLINE static inline void note(Sighting *seen, guint ball, double wait)
{
    /* A ball may be seen twice: from two cells in turn, or across a narrow box. */
    double rival = (int)ball == seen->partner ? INFINITY : greater(wait, seen->soonest);
    seen->next_soonest = lesser(rival, seen->next_soonest);
    int is_sooner = -(wait < seen->soonest);
    seen->partner ^= (seen->partner ^ (int)ball) & is_sooner;
    seen->soonest = lesser(wait, seen->soonest);
}
