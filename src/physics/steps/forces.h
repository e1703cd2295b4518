/* The loads on an island: gravity, drag, ties, soft contact and the hand. */
#pragma once

#include "physics/steps/island.h"

/* Finds out what acts on the island from `time` on, and how fast that can change. */
void forces_prepare(const CaromWorld *world, double time);

/* The accelerations that the loads alone would give, and the power that each book takes. */
void forces_evaluate(const CaromWorld *world, double time, const Motion *motions, Acceleration *accelerations,
                     double powers[BOOKS]);

/* Their root mean square at the start, and at least gravity. */
double forces_typical_acceleration(const CaromWorld *world);
