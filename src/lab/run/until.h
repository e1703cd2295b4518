/* The moment at which a table ends, a sweep reads, or the window pauses. */
#pragma once

#include "lab/history/search.h"
#include "lab/run/scales.h"
#include "scene/quantities.h"

typedef enum { CAROM_UNTIL_NOTHING, CAROM_UNTIL_IMPACT, CAROM_UNTIL_VALUE } CaromUntilKind;

/*
 * Just before an impact; or when a quantity reaches a value from either side, or just before it jumps across
 * it. A quantity that starts at the value must first leave it. Angles repeat after 360°, and a ball's place
 * after a lap of wrapping edges.
 */
typedef struct {
    CaromUntilKind kind;
    CaromProbe probe;
    double value;
} CaromUntil;

/* A light gate's readings change only in steps, and are not the world's own. */
static inline gboolean carom_until_can_watch(CaromProbe probe)
{
    return probe.subject != CAROM_KIND_GATE;
}

/* One stride, as carom_search() takes it. The scales tell what is only rounding. */
gboolean carom_until_search(const CaromUntil *until, CaromSearch *search, CaromScales scales,
                            const CaromWorld *world, double *time);
