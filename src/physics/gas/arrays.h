/*
 * The balls of a crowd that are in free flight. Each one's next event is an impact with a ball of the cells
 * around it, or its leaving its own cell. Whatever else it nears, it meets as a body; see border.c.
 */
#pragma once

#include "physics/gas/cells.h"
#include "physics/gas/flight.h"
#include "physics/state/state.h"

#include <float.h>

enum { EFFORT_OF_AN_EVENT = 4 };

/* In air, a flight may be this share of a side outside its cell, so that its leaving need not be exact. */
#define CELL_SLACK 0.04

/* Within this gap, in radii, a flight that is not plainly leaving something has arrived at it. */
#define ARRIVAL 1e-4

enum { NO_EXIT = BOX_SIDES };

typedef struct {
    double impact_time;
    double exit_time; /* or that of a fresh look, if it has no exit */
    int partner;
    guint partner_version;
    Cell cell;
    guint8 exit;    /* the side of the cell, numbered as those of the box are */
    guint8 is_tied; /* another impact comes at the same time */
    _Alignas(16) Streak streak;
} Plan;

/* What most events need not read. */
typedef struct {
    double spin;
    double angle; /* at time 0, had the spin always been the same */
    double inverse_inertia;
} Rotation;

struct Gas {
    guint count;
    Air air;
    Flight *flights;
    Plan *plans;
    Rotation *rotations;
    Cells cells;
    Row contact; /* scratch, since clearing a row would take a fiftieth of an impact's time */
    guint event_effort;
    gboolean spins;    /* or may come to */
    gboolean is_mixed; /* not all of its impacts follow the settings */
};

G_ALWAYS_INLINE static inline Course gas_course_in(const Gas *gas, guint ball, double time, Medium medium)
{
    return flight_course(&gas->air, gas->flights, ball, time, medium);
}

static inline Course gas_course(const Gas *gas, guint ball, double time)
{
    return gas_course_in(gas, ball, time, gas->air.medium);
}

/* Calls an inline function with the gas's medium as its last argument, so that each medium gets its own copy.
 */
#define FOR_MEDIUM(gas, function, ...)                                                                       \
    ((gas)->air.medium == MEDIUM_WEIGHTLESS ? function(__VA_ARGS__, MEDIUM_WEIGHTLESS)                       \
     : (gas)->air.medium == MEDIUM_VACUUM   ? function(__VA_ARGS__, MEDIUM_VACUUM)                           \
     : (gas)->air.medium == MEDIUM_AIR      ? function(__VA_ARGS__, MEDIUM_AIR)                              \
                                            : function(__VA_ARGS__, MEDIUM_DENSE_AIR))

static inline Motion gas_motion(const Gas *gas, guint ball, double time)
{
    Course course = gas_course(gas, ball, time);
    const Rotation *rotation = &gas->rotations[ball];
    return (Motion){course.position, course.velocity, rotation->spin,
                    rotation->angle + rotation->spin * time};
}

/* Books what a flight has done until now, and starts it afresh from here. */
G_ALWAYS_INLINE static inline void gas_redirect(CaromWorld *world, guint ball, CaromVec position,
                                                CaromVec velocity, Medium medium)
{
    const Gas *gas = world->gas;
    if (G_UNLIKELY(ball < CAROM_MOST_ODOMETERS))
        world->odometers[ball] += flight_distance(&gas->air, gas->flights, ball, world->now);
    if (medium_drags(medium))
        world->books[BOOK_DRAG] += flight_heat(&gas->air, gas->flights, ball, world->now, medium);
    Flight *flight = &gas->flights[ball];
    flight->position = position;
    flight->velocity = velocity;
    flight->start = world->now;
    if (medium == MEDIUM_DENSE_AIR)
        flight_expand(&gas->air, gas->flights, ball);
}

/* The same on its present course, less some laps of the box. */
static inline void gas_restart(CaromWorld *world, guint ball, CaromVec laps)
{
    Course course = gas_course(world->gas, ball, world->now);
    gas_redirect(world, ball, vec_sub(course.position, vec_times(laps, world->gas->cells.size)),
                 course.velocity, world->gas->air.medium);
}

/* Two waits that differ only by rounding, which in a random gas takes hours to happen. */
static inline gboolean coincide(double wait, double other, double now)
{
    return fabs(wait - other) <= 1e-12 * wait + 4 * DBL_EPSILON * now;
}
