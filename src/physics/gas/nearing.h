/* When a flight will near a body or a fixture. */
#pragma once

#include "physics/gas/arrays.h"

/* How a ball stands to something else. The gap cannot close faster than by `closing` and `stray`. */
typedef struct {
    double gap;
    double radius;  /* the smaller one */
    double closing; /* m/s */
    double stray;   /* m/s² */
} Nearing;

/* For a ball on this course at `time`; the bounds hold until `end`. */
Nearing nearing_of(const CaromWorld *world, const Course *course, double radius, Side side, double time,
                   double end);

/* Whether it is within `margin` radii, and not about to part by more than a trace. */
gboolean nearing_has_arrived(Nearing nearing, double margin);

/* A time before which the flight cannot have arrived there, or else `limit`. It is now if it has. */
double nearing_time(const CaromWorld *world, guint ball, Side side, double limit);

/* The same for all that a flight could meet in its cell. */
double nearing_first_time(CaromWorld *world, guint ball, double limit);
