/* Makes the start of an island's step agree with its rows. What that does to the energy is error, unless it
 * is a real impact. */
#pragma once

#include "physics/steps/island.h"

/* Of the speeds concerned. A cluster is solved in full only as it comes to rest. */
#define CLUSTER_PRECISION 1e-5

/* If an overlap is well over `allowed`, in radii, moves the balls towards that. Closes the joints. */
void settle_positions(CaromWorld *world, double allowed, guint most_sweeps);

/* Stops contacts from closing, and drops those that are opening. */
void settle_contacts(CaromWorld *world);

/* Takes out what is left of each row's normal speed, and of each slip that has all but stopped. Returns the
 * work that driven anchors did in this. */
double settle_velocities(CaromWorld *world, double speed);

/* The same for the joints alone. */
void settle_joints(CaromWorld *world);

/* For a fine solution of this island's rows. */
Precision settle_precision(const Island *island, double tolerance);
