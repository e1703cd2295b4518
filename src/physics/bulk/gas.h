/*
 * A world in which every ball is in free flight. Each ball's next event is an impact with a ball of the cells
 * around it, or its leaving its own cell. The balls are kept in the order of their cells, so that those that
 * meet lie close in memory.
 */
#pragma once

#include "physics/bulk/bulk.h"
#include "physics/bulk/cells.h"

enum { EFFORT_OF_AN_EVENT = 4 };

/* All that a prediction reads of another ball: one cache line. */
typedef struct {
    CaromVec position, velocity; /* at the start */
    double start;
    double radius;
    double mass;
    guint version;
    guint ball; /* in the model */
} Flight;

typedef struct {
    double impact_time, exit_time;
    int partner;
    guint partner_version;
    Cell cell;
    int exit; /* the side of the cell, numbered as those of the box are */
    _Alignas(16) Streak streak;
} Plan;

/* What most events need not read. */
typedef struct {
    double spin;
    double angle;   /* at time 0, had the spin always been the same */
    double inertia; /* kg·m² */
    int laps[CAROM_AXES];
} Turning;

typedef struct {
    Bulk bulk;
    guint count;
    Flight *flights;
    Plan *plans;
    Turning *turnings;
    Cells cells;
    guint64 events_to_sort;
    gboolean spins; /* or may come to */
} Gas;

static inline Gas *gas_of(const CaromWorld *world)
{
    return (Gas *)world->bulk;
}

static inline Motion flight_motion(const Flight *flight, double time, double gravity)
{
    double elapsed = time - flight->start;
    double gain = gravity * elapsed;
    CaromVec velocity = flight->velocity;
    return (Motion){vec_step(flight->position, vec(velocity.x, velocity.y - gain / 2), elapsed),
                    vec(velocity.x, velocity.y - gain), 0};
}

/* gas-events.c */
gboolean gas_handle(CaromWorld *world, guint index);
void gas_plan_afresh(CaromWorld *world, int own);

/* gas.c. Returns FALSE if the balls have gathered in too few cells. */
gboolean gas_sort_by_cell(CaromWorld *world);
