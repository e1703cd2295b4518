/* Where balls have been, for trails and strobe pictures. */
#pragma once

#include "physics/model/model.h"

/* The run is sampled at each multiple of 1/120 s, or at every other one in a crowd. */
#define CAROM_TICK_RATE 120

/* The first balls leave footprints, and so does the chosen one. More trails would hide the balls. */
enum { CAROM_TRAILED_BALLS = 24 };

typedef struct {
    double time;
    CaromVec position;
    CaromVec laps;
    CaromVec centre; /* of mass of all the balls, with laps counted */
    guint serial;
    gboolean placed; /* it did not travel here from its last footprint */
    double angle;
} CaromFootprint;

/* Whether a ball travelled between two of its footprints, rather than wrapped or was put. */
static inline gboolean carom_footprints_join(const CaromFootprint *earlier, const CaromFootprint *later)
{
    return vec_distance(earlier->laps, later->laps) == 0 &&
           (!later->placed || vec_distance(earlier->position, later->position) == 0);
}

/* Footprints are an array in order of time. This finds the first that is after `time`. */
guint carom_footprints_after(const GArray *footprints, double time);

/* `chosen` is a body's serial, or NULL. */
void carom_footprints_leave(GArray *footprints, const CaromModel *model, double time, const guint *chosen,
                            gboolean placed);
