/* A force from outside, F = size + growth × (t − start). What it does, F·v at its point, is work. */
#include "physics/laws/law.h"

static gboolean is_on(const CaromAppliedForce *force, double time)
{
    return time >= force->start && time < force->stop;
}

static Load load(const void *tie, const CaromSettings *settings, const Point ends[2], Instant instant)
{
    const CaromAppliedForce *force = tie;
    if (!is_on(force, instant.step_start))
        return (Load){.size = 0};
    double size = force->size + force->growth * (instant.time - force->start);
    return (Load){vec_polar(size, force->direction + (force->turns ? ends[0].angle : 0)), size};
}

static Pace pace(const void *tie, const CaromSettings *settings, double time)
{
    const CaromAppliedForce *force = tie;
    return (Pace){.is_changing = is_on(force, time) && (force->growth != 0 || force->turns),
                  .next_switch = time < force->start  ? force->start
                                 : time < force->stop ? force->stop
                                                      : INFINITY};
}

const Law force_law = {CAROM_FORCE_APPLIED, load, pace};
