/* Polynomials in time, with the constant term first. */
#pragma once

#include "physics/maths/vec.h"

#define POLY_MAX_DEGREE 10

static inline double poly_value(const double *terms, int degree, double at)
{
    double value = terms[degree];
    for (int k = degree - 1; k >= 0; k--)
        value = value * at + terms[k];
    return value;
}

/*
 * Finds when, in [0, span], a polynomial that measures a gap closes it. Each stretch on which it falls more
 * than `slop` below zero gives one time: its zero, or its start if it is already negative there. So a graze
 * within rounding is no impact, and an overlap left by rounding is one as soon as it deepens.
 * Returns the number of times, in order; `times` has room for POLY_MAX_DEGREE.
 */
int poly_closings(const double *terms, int degree, double span, double slop, double *times);

/* When `room − speed·t − half_acceleration·t²` first falls through zero. */
static inline double poly_time_to_use_up(double room, double speed, double half_acceleration)
{
    if (room < 0)
        return 0;
    double discriminant = squared(speed) + 4 * half_acceleration * room;
    if (discriminant < 0)
        return INFINITY;
    if (speed > 0)
        return 2 * room / (speed + sqrt(discriminant));
    return half_acceleration > 0 ? (sqrt(discriminant) - speed) / (2 * half_acceleration) : INFINITY;
}
