/* An island's limits: those that are held get rows, and the rest are watched through its step. */
#pragma once

#include "physics/steps/island.h"

/* Puts the limits that are held at the start among the joints. It may be repeated. */
void slack_sort(const CaromWorld *world);

/* Once the step is planned, finds when each of the others closes. */
void slack_watch(CaromWorld *world, double end);
