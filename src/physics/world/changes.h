#pragma once

#include "physics/state/state.h"

/* Carries on from the present state in another form. */
void world_reform(CaromWorld *world, Form form);
