/*
 * A limit is a joint whose gap may open, as a string goes slack. Its tie has a bond, as a contact has: none
 * while it is watched for the moment that it closes, settling at the instant that it comes to rest, and
 * resting while it is among its group's rows.
 */
#pragma once

#include "physics/state/ties.h"

typedef enum { LIMIT_OPEN, LIMIT_HELD, LIMIT_CLOSING } LimitState;

/* A limit's row, placed at this instant. */
typedef struct {
    guint tie;
    Row row;
    RowShape shape;
} Limit;

/* The last of the system's bodies is the fixed world. Its rows are not used. */
Limit limit_place(const CaromWorld *world, guint tie, const Motion *motions, System system);

/* gap′ */
static inline double limit_speed(const Limit *limit, const SolverBody *bodies)
{
    return row_speeds(&limit->row, bodies).x + limit->shape.drive;
}

/* Whether its gap is closed, to within rounding. */
gboolean limit_is_reached(const CaromWorld *world, const Limit *limit, const SolverBody *bodies);

/* For a limit that is reached. One that opens too slowly to matter is held only at an impact, since between
 * impacts that is how a string goes slack. */
LimitState limit_state(const CaromWorld *world, const Limit *limit, const SolverBody *bodies,
                       gboolean at_impact);

/* After a blow that it took part in: it rests, unless the blow has opened it. */
void limit_note_blow(const CaromWorld *world, const Limit *limit, const SolverBody *bodies);
