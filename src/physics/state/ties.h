/* A world's springs, rods and the like, whatever their kind. */
#pragma once

#include "physics/laws/laws.h"
#include "physics/state/tie-readings.h"

/* Lists them all, and by ball. It may be repeated when some have been added at the end. */
void ties_index(CaromWorld *world);

/* Whether two bodies are pivoted or welded together, and so do not hit each other. */
gboolean ties_join(const CaromWorld *world, guint first, guint second);

/* The index, among the world's, of one of a body's ties. */
static inline guint body_tie(const CaromWorld *world, const Body *body, guint which)
{
    return world->ties_by_ball[body->first_tie + which];
}

static inline const Law *tie_law(const CaromWorld *world, guint index)
{
    return world->ties[index].part.law;
}

static inline const void *tie_item(const CaromWorld *world, guint index)
{
    return world->ties[index].part.item;
}

static inline guint tie_end_count(const CaromWorld *world, guint index)
{
    return world->ties[index].part.end_count;
}

/* The body at one of its ends, or NO_BALL. */
static inline int tie_body(const CaromWorld *world, guint index, guint end)
{
    return end_body(world->model, carom_tie_ends(tie_item(world, index))[end]);
}

static inline gboolean tie_is_limit(const CaromWorld *world, guint index)
{
    return tie_law(world, index)->elasticity != NULL;
}

static inline CaromSource tie_source(const CaromWorld *world, guint index)
{
    return part_source(world->model, &world->ties[index].part);
}

/*
 * Gives slots to all of a tie's bodies, unless it is gone. Returns whether `own` is the first of them, so
 * that a search by slots lists each tie once.
 */
static inline gboolean tie_enlist(const CaromWorld *world, guint index, const Body *own, double time,
                                  guint (*enlist)(const CaromWorld *world, guint body))
{
    if (part_is_gone(&world->ties[index].part, time))
        return FALSE;
    gboolean is_first = TRUE;
    for (guint i = 0; i < tie_end_count(world, index); i++)
        if (tie_body(world, index, i) != NO_BALL)
            is_first &= enlist(world, (guint)tie_body(world, index, i)) >= (guint)own->slot;
    return is_first;
}

/* `motions` go by the bodies' slots. A second end that is not there is left alone. */
static inline void tie_points(const CaromWorld *world, guint index, double time, const Motion *motions,
                              Point *points)
{
    const CaromEnd *ends = carom_tie_ends(tie_item(world, index));
    for (guint i = 0; i < tie_end_count(world, index); i++) {
        int body = end_body(world->model, ends[i]);
        points[i] =
            body == NO_BALL
                ? point_in_model(world->model, ends[i], time)
                : point_on_body(ends[i], with_laps(world, (guint)body, motions[world->bodies[body]->slot]));
    }
}

/* Sets up the system's first row, in which the last body is the fixed world. */
RowShape tie_place_joint(const CaromWorld *world, guint index, double time, const Motion *motions,
                         System system);

/* The first part of one of the model's ties. */
guint ties_find(const CaromWorld *world, CaromTieKind kind, guint index);

/* After the model has been copied, they must point into the copy. */
void ties_follow_model(CaromWorld *world);

/* Works out again what depends on the settings. */
void ties_weigh(CaromWorld *world);
