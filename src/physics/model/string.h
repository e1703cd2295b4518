/*
 * The shape of a string. Each bend has a signed radius r: a pulley's, positive where the string turns
 * anticlockwise, and zero at an anchor or a ball. A stretch from a to b is the common tangent of the two
 * circles, with a length ℓ and a heading φ. With the arcs as far as a mark on each wheel, it takes up
 *
 *     m = ℓ + rₐ·(φ − θₐ) − r_b·(φ − θ_b)
 *
 * of the string, where θ is a wheel's angle. Summed over the stretches, the θ cancel, and the φ leave the
 * arcs. A string never leaves a pulley, as in a block with a guard.
 */
#pragma once

#include "physics/model/model.h"

typedef struct {
    CaromVec from, to; /* where it leaves and meets the rims */
    CaromVec along;    /* a unit vector */
    double radii[2];   /* signed */
    double length;
    double heading; /* with whole turns counted, where there is a pulley */
} CaromStretch;

/* The place among its `ends` of the point that is this far along it: 0 is its start. */
static inline guint carom_string_point(const CaromString *string, guint place)
{
    return place == 0 ? 0 : place > string->bend_count ? 1 : place + 1;
}

static inline gboolean carom_string_is_cut(const CaromString *string, double time)
{
    return time >= string->cut_at;
}

/*
 * Lays it along its ends and bends as they are at time 0, with its `slack` in the last stretch, and sets the
 * pulleys that it grips turning with it. Returns FALSE if a stretch starts or ends inside a pulley, or has no
 * length; `*culprit` is then the first such stretch.
 */
gboolean carom_string_lay(CaromModel *model, CaromString *string, guint *culprit);

/* From 0 to `bend_count`. */
CaromStretch carom_string_stretch(const CaromModel *model, const CaromString *string, guint index,
                                  double time);

/* The same, with its two points, or their pulleys' axles, somewhere else. */
CaromStretch carom_string_stretch_between(const CaromModel *model, const CaromString *string, guint index,
                                          CaromVec from, CaromVec to);

/* m, for wheels that have not turned. */
static inline double carom_stretch_uptake(const CaromStretch *stretch)
{
    return stretch->length + (stretch->radii[0] - stretch->radii[1]) * stretch->heading;
}

/* With its slack. */
double carom_string_length(const CaromString *string);

/* How much longer it is than it lies. */
double carom_string_slack(const CaromModel *model, const CaromString *string, double time);

/*
 * The length of the first or the last stretch at which the ball on it fetches up against the pulley or the
 * anchor that the string runs over next. Zero if there is no such ball or bend.
 */
double carom_string_stop_length(const CaromModel *model, const CaromString *string, guint end);
