/* When flights meet in a vacuum. */
#pragma once

#include "physics/gas/sighting.h"
#include "physics/maths/four.h"

/* Gravity cancels, which leaves |d + u·t| = reach. A pair that rounding has left overlapping meets at once.
 */
G_ALWAYS_INLINE static inline void look_in_vacuum(const Lookout *lookout, Sighting *seen, const guint *balls,
                                                  guint count, CaromVec position)
{
    const Flight *flights = lookout->gas->flights;
    const Four never = {NEVER, NEVER, NEVER, NEVER};
    Four first = never;
    Four second = never;
    FourMasks places = {0, 1, 2, 3};
    for (guint i = 0; i < count; i += 4, places += 4) {
        Four elapsed = lookout->now - FOUR_OF(flights, balls + i, start);
        Four run = FOUR_OF(flights, balls + i, velocity.x);
        Four rise = FOUR_OF(flights, balls + i, velocity.y);
        Four mean_rise = rise;
        if (lookout->medium == MEDIUM_VACUUM) {
            Four gain = lookout->gas->air.gravity * elapsed;
            mean_rise -= gain / 2;
            rise -= gain;
        }
        const FourVectors apart = {position.x - (FOUR_OF(flights, balls + i, position.x) + run * elapsed),
                                   position.y -
                                       (FOUR_OF(flights, balls + i, position.y) + mean_rise * elapsed)};
        const FourVectors velocity = {run - lookout->course.velocity.x, rise - lookout->course.velocity.y};
        Four reach = lookout->radius + FOUR_OF(flights, balls + i, radius);
        Four closing = four_dot(apart, velocity);
        Four excess = four_dot(apart, apart) - reach * reach;
        Four discriminant = closing * closing - four_dot(velocity, velocity) * excess;
        FourMasks meets = four_lesser(closing, discriminant) > 0;
        Four wait = four_greater(excess, (Four){0}) / (closing + four_root(four_size(discriminant)));
        wait = (Four)(((FourMasks)wait & meets & -BATCH) | ((FourMasks)never & ~meets) | places);
        second = four_lesser(second, four_greater(first, wait));
        first = four_lesser(first, wait);
    }
    Four across = {first[2], first[3], first[0], first[1]};
    second = four_lesser(second, four_greater(first, across));
    first = four_lesser(first, across);
    union {
        double wait;
        gint64 bits;
    } soonest = {lesser(first[0], first[1])};
    double next = lesser(lesser(lesser(second[0], second[1]), lesser(second[2], second[3])),
                         greater(first[0], first[1]));
    guint ball = balls[soonest.bits & (BATCH - 1)];
    soonest.bits &= -BATCH;
    note(seen, ball, soonest.wait);
    seen->next_soonest = lesser(next, seen->next_soonest);
}
