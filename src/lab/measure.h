/* Reads quantities off a world. */
#pragma once

#include "physics/world.h"
#include "scene/quantities.h"

/* NAN where the ball or the spring is not there. */
void carom_measure(CaromWorld *world, const CaromProbe *probes, guint count, double *values);

/* For the energies and the momentum of the whole; NAN for any other quantity. */
double carom_totals_get(const CaromTotals *totals, CaromQuantityId id);
