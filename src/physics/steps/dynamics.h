/* An island's accelerations: those of its loads, with what its rows add to them. */
#pragma once

#include "physics/steps/island.h"

/*
 * Fixes what must not jump within a step: which piece of a wall each contact is on, and which way each slip
 * goes. It also guesses the forces from the last step's. `acceleration` is the island's typical one.
 */
void dynamics_freeze_modes(const CaromWorld *world, double time, double acceleration);

/* Leaves the forces in the rows, as their impulses. Returns FALSE if they cannot be found. */
gboolean dynamics_solve(CaromWorld *world, double time, const Motion *motions, Acceleration *accelerations,
                        double powers[BOOKS]);

/* Sets sliding each contact that static friction can no longer hold. */
void dynamics_break_away(CaromWorld *world, double time);

/* Whether a slip has stopped or broken away, or a contact has left its piece, by this time. */
gboolean dynamics_modes_have_ended(CaromWorld *world, double time, const Motion *motions);

/* Whether any could. */
gboolean dynamics_modes_can_end(const CaromWorld *world);

/* Of the island's balls, their rims included, and at least √(a·r). */
double dynamics_typical_speed(const CaromWorld *world, double acceleration);
