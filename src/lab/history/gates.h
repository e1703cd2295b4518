/* What a world's light gates see. */
#pragma once

#include "scene/quantities.h"

/* Appends a CaromCrossing, in order, for each one after the world's time and up to `time`. */
void carom_gates_foresee(const CaromWorld *world, double time, GArray *crossings);
