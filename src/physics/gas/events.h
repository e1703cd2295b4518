#pragma once

#include "physics/state/state.h"

/* Takes a flight's event. */
void gas_handle(CaromWorld *world, guint ball);
