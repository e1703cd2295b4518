/* The impacts of a run, as it remembers them. */
#pragma once

#include "physics/world/world.h"
#include "scene/thing.h"

typedef struct {
    CaromMoment moment; /* just before it */
    guint ball, other;  /* serials, which are the same if it is with a wall */
} CaromImpactMark;

typedef struct {
    CaromImpact impact;
    guint64 number;     /* in the run, from 1 */
    CaromBall balls[2]; /* as they meet; the second is beside the first, even across a wrapping edge */
    CaromThing
        other; /* that the first ball meets, or the string that jerks it; the whole scene for the box */
} CaromChosenImpact;

static inline gboolean carom_impact_is_snap(const CaromImpact *impact)
{
    return impact->with_wall && impact->source.type == CAROM_SOURCE_TIE;
}

static inline gboolean carom_impact_is_explosion(const CaromImpact *impact)
{
    return impact->source.type == CAROM_SOURCE_TIE && impact->source.tie == CAROM_TIE_EXPLOSION;
}
