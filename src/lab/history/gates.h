/* What a world's light gates see. */
#pragma once

#include "scene/quantities.h"

/*
 * Appends a CaromCrossing, in order, for each one after the world's time and up to the time that it returns.
 * That is `time`, or in a crowd perhaps an earlier one.
 */
double carom_gates_foresee(const CaromWorld *world, double time, GArray *crossings);
