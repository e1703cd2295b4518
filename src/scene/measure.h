/* Reads quantities off a world. */
#pragma once

#include "scene/quantities.h"

/* NAN where the thing is not there. */
void carom_measure(CaromWorld *world, const CaromProbe *probes, guint count, double *values);

/* A light gate reads the last of these, which are CaromCrossing. */
void carom_measure_with_gates(CaromWorld *world, const GArray *crossings, const CaromProbe *probes,
                              guint count, double *values);
