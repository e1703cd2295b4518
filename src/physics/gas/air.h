/* When flights meet in air. */
#pragma once

#include "physics/gas/sighting.h"
#include "physics/maths/four.h"

/* In radii: the gap to which a touch in air is followed, and the overlap that counts as a graze. */
#define CONVERGED 1e-12
enum { MOST_STRIDES = 16 };
#define WIDEST 0.5 /* the most that a pair may stray in one stride, in the sum of its radii */

/* Up to this many time constants, five terms place a ball to a millionth of its travel. */
#define ROUGH_DECAY 0.4
#define ROUGHNESS 1e-4 /* allows for that */

/* Equal masses keep to a straight line between them, as in a vacuum, on a clock that reads (1 − e^(−γt))/γ.
 */
static inline double wait_at_one_rate(double excess, double closing, double square, double rate)
{
    double discriminant = squared(closing) - square * excess;
    double spent = rate * excess / (closing + sqrt(discriminant));
    return closing > 0 && spent < 1 ? -log1p(-spent) / rate : INFINITY;
}

/*
 * Takes strides that cannot pass a touch. The pair strays from a straight line by at most a·t²/2, so it is
 * apart while |d + u·t| > reach + a·t²/2. That is a quadratic in t as long as the straying is slight. If the
 * strides do not settle, the last is given, and the pair is looked at again then.
 */
G_ALWAYS_INLINE static inline double wait_in_air(const Lookout *lookout, guint ball, CaromVec shift,
                                                 double span)
{
    const Gas *gas = lookout->gas;
    double reach = lookout->radius + gas->flights[ball].radius;
    double slop = 2 * reach * (CONVERGED * reach + 4 * DBL_EPSILON * vec_bound(lookout->course.position));
    Course own = lookout->course;
    double wait = 0;
    for (int stride = 0; stride < MOST_STRIDES; stride++) {
        Course other = gas_course_in(gas, ball, lookout->now + wait, lookout->medium);
        CaromVec apart = vec_sub(vec_sub(own.position, shift), other.position);
        CaromVec velocity = vec_sub(own.velocity, other.velocity);
        double excess = vec_dot(apart, apart) - squared(reach);
        double closing = -2 * vec_dot(apart, velocity);
        if (excess < slop && closing > 0)
            break;
        if (lookout->medium == MEDIUM_AIR && own.rate == other.rate)
            return wait_at_one_rate(positive_part(excess), closing / 2, vec_dot(velocity, velocity),
                                    own.rate);
        double stray = course_stray(&own, &other, span - wait);
        double bend = stray * reach * (1 + WIDEST / 2) - vec_dot(velocity, velocity);
        double step = poly_time_to_use_up(greater(excess, slop), closing, bend);
        double strayed = stray * squared(step) / 2;
        wait += strayed < WIDEST * reach ? step : sqrt(2 * WIDEST * reach / stray);
        if (wait >= span)
            return INFINITY;
        if (excess >= slop && 4 * strayed * reach < slop)
            break;
        own = gas_course_in(gas, lookout->ball, lookout->now + wait, lookout->medium);
    }
    return wait;
}

/*
 * Which of four pairs could touch before the flight's exit, if each strays from a straight line as far as it
 * can. Linear drag is followed roughly, for which the reach has room.
 */
G_ALWAYS_INLINE static inline FourMasks may_meet(const Lookout *lookout, const guint *balls,
                                                 CaromVec position)
{
    const Air *air = &lookout->gas->air;
    const Flight *flights = lookout->gas->flights;
    const Course *own = &lookout->course;
    FourVectors place = {0};
    FourVectors velocity = {0};
    FourVectors acceleration = {0};
    Four rate = {0};
    Four room = {0};
    if (lookout->medium == MEDIUM_AIR) {
        Four elapsed = lookout->now - FOUR_OF(flights, balls, start);
        rate = air->drag.x * FOUR_OF(flights, balls, inverse_mass);
        Four x = rate * elapsed;
        Four twice = elapsed * elapsed *
                     ((1.0 / 2 - x * (1.0 / 6)) + x * x * (1.0 / 24 - x * (1.0 / 120) + x * x * (1.0 / 720)));
        Four once = elapsed - rate * twice;
        FourMasks is_long = x > ROUGH_DECAY;
        if (is_long[0] | is_long[1] | is_long[2] | is_long[3]) {
            /* e^(−x) is the 64th power of a short series. */
            Four part = four_lesser(x, (Four){0} + FORGOTTEN) * (1.0 / 64);
            Four left = 1 - part * (1 - part * (1.0 / 2 - part * (1.0 / 6 - part * (1.0 / 24))));
            for (int k = 0; k < 6; k++)
                left *= left;
            Four constant = 1 / rate;
            once = four_pick(is_long, (1 - left) * constant, once);
            twice = four_pick(is_long, (elapsed - once) * constant, twice);
        }
        velocity = (FourVectors){FOUR_OF(flights, balls, velocity.x), FOUR_OF(flights, balls, velocity.y)};
        room =
            ROUGHNESS * ((four_size(velocity.x) + four_size(velocity.y)) * once + fabs(air->gravity) * twice);
        place = (FourVectors){FOUR_OF(flights, balls, position.x) + velocity.x * once,
                              FOUR_OF(flights, balls, position.y) + velocity.y * once - air->gravity * twice};
        velocity = (FourVectors){velocity.x - velocity.x * rate * once,
                                 velocity.y - (velocity.y * rate + air->gravity) * once};
        acceleration = (FourVectors){-rate * velocity.x, -rate * velocity.y - air->gravity};
    } else {
        Course others[4];
        for (int k = 0; k < 4; k++)
            others[k] =
                balls[k] == lookout->ball ? *own : flight_follow_series(air, flights, balls[k], lookout->now);
        static const int all[] = {0, 1, 2, 3};
        place = (FourVectors){FOUR_OF(others, all, position.x), FOUR_OF(others, all, position.y)};
        velocity = (FourVectors){FOUR_OF(others, all, velocity.x), FOUR_OF(others, all, velocity.y)};
        acceleration =
            (FourVectors){FOUR_OF(others, all, acceleration.x), FOUR_OF(others, all, acceleration.y)};
        rate = FOUR_OF(others, all, rate);
    }
    double span = lookout->reach;
    Four size = four_size(acceleration.x) + four_size(acceleration.y);
    Four stray = four_lesser(four_size(acceleration.x - own->acceleration.x) +
                                 four_size(acceleration.y - own->acceleration.y) +
                                 (rate * size + own->rate * vec_bound(own->acceleration)) * span,
                             size + vec_bound(own->acceleration));
    FourVectors apart = {position.x - place.x, position.y - place.y};
    velocity = (FourVectors){velocity.x - own->velocity.x, velocity.y - own->velocity.y};
    Four closing = four_dot(apart, velocity);
    Four reach = (1 + ROUGHNESS) * (lookout->radius + FOUR_OF(flights, balls, radius)) + room +
                 stray * (squared(span) / 2);
    Four excess = four_dot(apart, apart) - reach * reach;
    Four square = four_dot(velocity, velocity);
    /* Apart at first, and parting, or passing wide, or still on the way at the end. */
    FourMasks is_late =
        four_lesser(closing - square * span, excess - (2 * closing - square * span) * span) > 0;
    return ~((excess > 0) & ((four_lesser(closing, closing * closing - square * excess) <= 0) | is_late));
}

G_ALWAYS_INLINE static inline void look_in_air(const Lookout *lookout, Sighting *seen, const guint *balls,
                                               guint count, CaromVec shift)
{
    guint near[BATCH + 1];
    guint near_count = 0;
    for (guint i = 0; i < count; i += 4) {
        FourMasks meets = may_meet(lookout, balls + i, vec_sub(lookout->course.position, shift));
#pragma GCC unroll 4
        for (guint k = 0; k < 4; k++) {
            near[near_count] = balls[i + k];
            near_count += (guint)meets[k] & (balls[i + k] != lookout->ball);
        }
    }
    for (guint i = 0; i < near_count; i++) {
        double span = lesser(lesser(lookout->reach, 1.001 * seen->soonest + DBL_MIN),
                             flight_end(&lookout->gas->air, near[i]) - lookout->now);
        note(seen, near[i], wait_in_air(lookout, near[i], shift, span));
    }
}
