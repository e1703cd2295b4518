#pragma once

#include "physics/steps/island.h"

/* Sets the members' paths, and the group's end and ledger, by an impulse step. An end of infinity means
 * sleep. */
void island_impulse_plan(CaromWorld *world, Group *group, gboolean is_coarse);
