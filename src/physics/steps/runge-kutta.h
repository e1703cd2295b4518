#pragma once

#include "physics/steps/island.h"

/*
 * Sets the members' paths, and the group's end and ledger. Returns FALSE, having changed nothing, if the
 * rows' forces cannot be found or keep cutting the steps short. Without rows it always succeeds.
 */
gboolean runge_kutta_plan(CaromWorld *world, Group *group);
