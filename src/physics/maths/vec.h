/* Vectors in the plane. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    double x, y;
} CaromVec;

typedef enum { CAROM_X, CAROM_Y, CAROM_AXES } CaromAxis;

static inline CaromVec vec(double x, double y)
{
    return (CaromVec){x, y};
}

static inline CaromVec vec_polar(double length, double angle)
{
    return vec(length * cos(angle), length * sin(angle));
}

static inline CaromVec vec_along(CaromAxis axis, double length)
{
    return axis == CAROM_X ? vec(length, 0) : vec(0, length);
}

static inline double vec_on(CaromVec a, CaromAxis axis)
{
    return axis == CAROM_X ? a.x : a.y;
}

static inline CaromVec vec_with(CaromVec a, CaromAxis axis, double value)
{
    return axis == CAROM_X ? vec(value, a.y) : vec(a.x, value);
}

static inline CaromVec vec_add(CaromVec a, CaromVec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline CaromVec vec_sub(CaromVec a, CaromVec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline CaromVec vec_scale(CaromVec a, double factor)
{
    return vec(a.x * factor, a.y * factor);
}

/* Component by component. */
static inline CaromVec vec_times(CaromVec a, CaromVec b)
{
    return vec(a.x * b.x, a.y * b.y);
}

/* a + factor·b */
static inline CaromVec vec_step(CaromVec a, CaromVec b, double factor)
{
    return vec(a.x + b.x * factor, a.y + b.y * factor);
}

static inline double vec_dot(CaromVec a, CaromVec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(CaromVec a, CaromVec b)
{
    return a.x * b.y - a.y * b.x;
}

/* A quarter turn anticlockwise. */
static inline CaromVec vec_perp(CaromVec a)
{
    return vec(-a.y, a.x);
}

/* Anticlockwise. */
static inline CaromVec vec_turn(CaromVec a, double angle)
{
    return vec_step(vec_scale(a, cos(angle)), vec_perp(a), sin(angle));
}

static inline double vec_length(CaromVec a)
{
    return sqrt(vec_dot(a, a));
}

static inline double vec_distance(CaromVec a, CaromVec b)
{
    return vec_length(vec_sub(a, b));
}

/* |x| + |y|: at least the length, and cheaper. */
static inline double vec_bound(CaromVec a)
{
    return fabs(a.x) + fabs(a.y);
}

/* Shortened, if need be, to at most `limit`. */
static inline CaromVec vec_limit(CaromVec a, double limit)
{
    double length = vec_length(a);
    return length > limit ? vec_scale(a, limit / length) : a;
}

/* These two compile to one instruction, where fmin and fmax are library calls. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamped(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline double squared(double value)
{
    return value * value;
}

/* The same as greater(value, 0), which compilers turn into a branch. */
static inline double positive_part(double value)
{
    return (value + fabs(value)) / 2;
}
