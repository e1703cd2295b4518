#pragma once

#include "physics/state/state.h"

void impact_handle(CaromWorld *world, guint ball, Side side);

/* The same for a limit that closes, as a string snaps taut, or for an explosion. `body` is one that it acts
 * on. */
void impact_snap(CaromWorld *world, guint body, guint tie);
