/* The motion of a ball on which nothing acts but gravity and the air. */
#pragma once

#include "physics/maths/vec.h"

/* All that a prediction reads of another ball: one cache line. */
typedef struct {
    CaromVec position, velocity; /* at the start */
    double start;
    double radius;
    double inverse_mass;
    guint version;
    gboolean is_aloft; /* or else the ball is a body for now */
} Flight;

enum { SERIES_DEGREE = 8 };

/* Quadratic drag has no closed form, so such a flight is a Taylor series in the time since its start. */
typedef struct {
    CaromVec terms[SERIES_DEGREE + 1];
    double power[SERIES_DEGREE]; /* of the drag, in W/kg */
    double end;                  /* it holds until then */
} Series;

/* The innermost code has a copy for each of these. */
typedef enum { MEDIUM_WEIGHTLESS, MEDIUM_VACUUM, MEDIUM_AIR, MEDIUM_DENSE_AIR } Medium;

typedef struct {
    Medium medium; /* dense air has quadratic drag */
    double gravity;
    CaromVec drag;  /* linear in x, quadratic in y */
    Series *series; /* by ball, in dense air */
} Air;

typedef struct {
    CaromVec position, velocity;
    CaromVec acceleration; /* which never grows in size */
    double rate;           /* in 1/s: the most of itself by which the acceleration changes */
} Course;

static inline gboolean medium_drags(Medium medium)
{
    return medium >= MEDIUM_AIR;
}

/* After this many time constants, nothing that a double can hold is left of the first velocity. */
#define FORGOTTEN 40.0

/* For linear drag at the rate γ: e^(−γt), its integral, and the integral of that. */
typedef struct {
    double left, once, twice;
} Decay;

G_ALWAYS_INLINE static inline Decay decay_after(double rate, double time)
{
    double x = rate * time;
    if (G_UNLIKELY(x > 1.0 / 16)) {
        double left = x < FORGOTTEN ? exp(-x) : 0;
        double once = (1 - left) / rate;
        return (Decay){left, once, (time - once) / rate};
    }
    /* Σ (−x)ᵏ / (k + 2)!, in pairs of terms that can be worked out side by side. */
    double x2 = x * x;
    double low = (1.0 / 2 - x * (1.0 / 6)) + x2 * (1.0 / 24 - x * (1.0 / 120));
    double high = (1.0 / 720 - x * (1.0 / 5040)) + x2 * (1.0 / 40320 - x * (1.0 / 362880));
    double twice = squared(time) * (low + squared(x2) * high);
    double once = time - rate * twice;
    return (Decay){1 - rate * once, once, twice};
}

Course flight_follow_series(const Air *air, const Flight *flights, guint ball, double time);

/* `medium` is the air's. */
G_ALWAYS_INLINE static inline Course flight_course(const Air *air, const Flight *flights, guint ball,
                                                   double time, Medium medium)
{
    const Flight *flight = &flights[ball];
    double elapsed = time - flight->start;
    CaromVec velocity = flight->velocity;
    if (medium == MEDIUM_WEIGHTLESS)
        return (Course){vec_step(flight->position, velocity, elapsed), velocity};
    if (medium == MEDIUM_VACUUM) {
        double gain = air->gravity * elapsed;
        return (Course){vec_step(flight->position, vec(velocity.x, velocity.y - gain / 2), elapsed),
                        vec(velocity.x, velocity.y - gain), vec(0, -air->gravity)};
    }
    if (medium == MEDIUM_DENSE_AIR)
        return flight_follow_series(air, flights, ball, time);
    double rate = air->drag.x * flight->inverse_mass;
    Decay decay = decay_after(rate, elapsed);
    CaromVec gravity = vec(0, -air->gravity);
    return (Course){vec_step(vec_step(flight->position, velocity, decay.once), gravity, decay.twice),
                    vec_step(vec_scale(velocity, decay.left), gravity, decay.once),
                    vec_scale(vec_step(gravity, velocity, -rate), decay.left), rate};
}

static inline double flight_end(const Air *air, guint ball)
{
    return air->series ? air->series[ball].end : INFINITY;
}

/* Works out the series of a flight that has just been given a new start. */
void flight_expand(const Air *air, const Flight *flights, guint ball);

/* Since its start: the integral of b·v², where under linear drag v = v₀·e^(−γt) + g·(1 − e^(−γt))/γ. */
G_ALWAYS_INLINE static inline double flight_heat(const Air *air, const Flight *flights, guint ball,
                                                 double time, Medium medium)
{
    const Flight *flight = &flights[ball];
    double elapsed = time - flight->start;
    double heat = 0;
    if (medium == MEDIUM_DENSE_AIR) {
        for (int k = SERIES_DEGREE - 1; k >= 0; k--)
            heat = (heat + air->series[ball].power[k] / (k + 1)) * elapsed;
    } else {
        double rate = air->drag.x * flight->inverse_mass;
        Decay decay = decay_after(rate, elapsed);
        heat = rate * decay.once *
                   (vec_dot(flight->velocity, flight->velocity) * (1 + decay.left) / 2 -
                    flight->velocity.y * air->gravity * decay.once) +
               squared(air->gravity) * (decay.twice - squared(decay.once) / 2);
    }
    return heat / flight->inverse_mass;
}

/* Since its start. */
double flight_distance(const Air *air, const Flight *flights, guint ball, double time);

/* The most that the difference of two accelerations can be within `span`, which may be infinite. */
static inline double course_stray(const Course *a, const Course *b, double span)
{
    double first = vec_bound(a->acceleration);
    double second = vec_bound(b->acceleration);
    double change = a->rate * first + b->rate * second;
    return lesser(vec_bound(vec_sub(a->acceleration, b->acceleration)) + (change > 0 ? change * span : 0),
                  first + second);
}
