#pragma once

#include "physics/state/state.h"

/* Regroups the balls that wait at this instant, and starts a step for each group. */
void group_plan_pending(CaromWorld *world);
