/*
 * Finds the exact time at which something that is read off a world reaches zero. It plays copies, so the
 * world itself is left as it is. A reading is taken to be smooth between the world's instants, which are its
 * impacts and the ends of its steps. Each such piece is sampled, and any dip towards zero is followed to its
 * bottom.
 */
#pragma once

#include "physics/world/world.h"

/* With more balls than this, a look at every impact would cost far more than the impacts do. */
enum { CAROM_FEW_BALLS = 32 };

#define CAROM_ANY_BALL G_MAXUINT

typedef struct {
    double (*read)(CaromWorld *world, gconstpointer data); /* NAN while there is nothing to read */
    gconstpointer data;
    guint ball;      /* the index of the one whose instants matter in a crowd, or CAROM_ANY_BALL for none */
    double period;   /* after which the reading repeats, as a direction does; or 0 */
    double rounding; /* this near to zero is zero */
    double noise;    /* a reading that starts at zero has not left until it is this far away */
    double graze;    /* turning back within this share of its farthest from zero counts as reaching zero */
} CaromSignal;

/* How a search stands. It starts as all zeros. */
typedef struct {
    int side; /* of zero; 0 until the reading has left it */
    double farthest;
    gboolean is_nearing;
    gboolean has_found; /* at the time that it stands at, so it passes over that instant */
    double stride;      /* s */
} CaromSearch;

/*
 * Searches from the world's time to `*time`, or less far if that is much work, and sets `*time` to where it
 * got. Returns whether that is the zero, or the last moment before a jump across it. The caller then brings
 * the world to that time, and may go on with the same `search`.
 */
gboolean carom_search(CaromSearch *search, const CaromSignal *signal, const CaromWorld *world, double *time);

/* To `end`, or less far if that is much work. It stops at the same place on every machine. */
void carom_advance_a_stride(CaromWorld *world, double end);

/* How long no ball takes to go far round wrapping edges. */
double carom_lap_stride(CaromWorld *world);
