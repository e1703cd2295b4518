#pragma once

#include "physics/state/state.h"

/* Sets up, and takes down, all that is derived from the model. An unsuited form gives way to bodies. */
void world_build(CaromWorld *world, const CaromModel *model, Form form);
void world_dismantle(CaromWorld *world);

void world_add_scratch(CaromWorld *world);
