/* The law of impact. Both functions play it out on the bodies, book its heat, count it and report it. */
#pragma once

#include "physics/solver/row.h"
#include "physics/state/state.h"

/* For two discs that nothing else holds. */
void strike_pair(CaromWorld *world, guint ball, Side side, const Row *row, SolverBody *bodies);

typedef struct {
    guint ball;
    Side side;
    double elasticity;
    CaromVec speeds; /* scratch */

    /* For a snap, whose ball is the one that it is told of, and whose side is no ball. */
    CaromSource source;
    double drive;  /* see RowShape */
    CaromVec pull; /* on that ball, for an impulse of 1 */
    guint slot;    /* of that ball */

    /* For the rows of a weld that sticking has just made, whose contact's normal is in `pull`. */
    gboolean is_sticking;
} Blow;

/* The first `joint_count` rows are joints. Each of the others is a closing contact or limit, and has a blow.
 */
void strike_together(CaromWorld *world, System system, guint joint_count, Blow *blows);

/* The last row's bodies are driven apart, through the joints before it, with this much more kinetic energy.
 */
void strike_apart(CaromWorld *world, System system, const Blow *blow, double energy);
