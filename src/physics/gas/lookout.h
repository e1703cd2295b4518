#pragma once

#include "physics/gas/arrays.h"

/* Finds a flight's next event. */
void lookout_plan(CaromWorld *world, guint ball);

/* The same for one that has just entered a cell by this way, and whose plan still holds. */
void lookout_extend(CaromWorld *world, guint ball, CaromAxis axis, int direction);
