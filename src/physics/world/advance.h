#pragma once

#include "physics/state/state.h"

/* Takes the steps that are due at the present instant, unless they seem endless. */
void world_finish_instant(CaromWorld *world);
