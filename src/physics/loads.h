/* The forces at the time on display. An impact takes no time, and has an impulse rather than a force. */
#pragma once

#include "physics/world.h"

typedef enum {
    CAROM_FORCE_WEIGHT,
    CAROM_FORCE_SPRING, /* with its damper */
    CAROM_FORCE_NORMAL, /* from balls, walls and rails */
    CAROM_FORCE_FRICTION,
    CAROM_FORCE_DRAG,
    CAROM_FORCE_HAND,
    CAROM_FORCE_NET,
    CAROM_FORCES
} CaromForceKind;

typedef struct {
    CaromVec of[CAROM_FORCES];
} CaromForces;

CaromForces carom_world_forces(CaromWorld *world, guint ball);
double carom_world_tension(const CaromWorld *world, guint spring);

/*
 * Force per length on the walls of the box, or NAN if it has none. Impacts are averaged over the last second
 * or so.
 */
double carom_world_pressure(CaromWorld *world);
