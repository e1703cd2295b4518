/* The forces at the time on display. An impact takes no time, and has an impulse rather than a force. */
#pragma once

#include "physics/world/world.h"

CaromForces carom_world_forces(CaromWorld *world, guint ball);

/* The same one by one, as CaromForce: a row for each contact, and for each stretch of a string. None is zero.
 */
GArray *carom_world_list_forces(CaromWorld *world, guint ball);

/* The tension in a spring, a rod or the last stretch of a string, which is negative if it pushes. */
double carom_world_tie_force(CaromWorld *world, CaromTieKind kind, guint index);

/*
 * Force per length on the walls of the box, or NAN if it has none. Impacts are averaged over the last second
 * or so, but never from before the edges or the number of balls changed.
 */
double carom_world_pressure(CaromWorld *world);
