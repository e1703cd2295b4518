#pragma once

#include "physics/state/state.h"

/* Ends the step of the ball's group now. Its balls wait for the impacts of this instant, and then regroup. */
void group_interrupt(CaromWorld *world, guint ball);
