#include "physics/gas/flight.h"

#include "physics/maths/path.h"

/* Of a series' last terms, as a share of the ball's speed. */
#define SERIES_TOLERANCE 1e-11

Course flight_follow_series(const Air *air, const Flight *flights, guint ball, double time)
{
    const Flight *flight = &flights[ball];
    const Series *series = &air->series[ball];
    double elapsed = time - flight->start;
    CaromVec position = series->terms[SERIES_DEGREE];
    CaromVec velocity = {0, 0};
    for (int k = SERIES_DEGREE - 1; k >= 0; k--) {
        velocity = vec_step(position, velocity, elapsed);
        position = vec_step(series->terms[k], position, elapsed);
    }
    double speed = vec_length(velocity);
    double fastest = speed + (air->gravity != 0 ? fabs(air->gravity) * (series->end - flight->start) : 0);
    return (Course){position, velocity,
                    vec_step(vec(0, -air->gravity), velocity,
                             -(air->drag.x + air->drag.y * speed) * flight->inverse_mass),
                    (air->drag.x + 2 * air->drag.y * fastest) * flight->inverse_mass};
}

/*
 * With v′ = g − (γ + κ·s)·v and s² = v·v, each term of v, s² and s follows from those before it. The speed s
 * has a kink where a ball turns back, so there quadratic drag is left out for as long as it is negligible.
 */
void flight_expand(const Air *air, const Flight *flights, guint ball)
{
    const Flight *flight = &flights[ball];
    Series *series = &air->series[ball];
    double gravity = fabs(air->gravity);
    CaromVec rates = vec_scale(air->drag, flight->inverse_mass);
    double speed = vec_length(flight->velocity);
    double allowed = SERIES_TOLERANCE * (speed + sqrt(gravity * flight->radius));
    double lull = gravity > 0 ? cbrt(allowed / (4 * rates.y * squared(gravity))) : 0;
    gboolean is_at_kink = speed <= gravity * lull || squared(speed) == 0;

    CaromVec velocity[SERIES_DEGREE + 1] = {flight->velocity};
    double squares[SERIES_DEGREE];
    double speeds[SERIES_DEGREE] = {speed};
    double slowing[SERIES_DEGREE];
    series->terms[0] = flight->position;
    for (int k = 0; k < SERIES_DEGREE; k++) {
        squares[k] = 0;
        for (int j = 0; j <= k; j++)
            squares[k] += vec_dot(velocity[j], velocity[k - j]);
        double rest = squares[k];
        for (int j = 1; j < k; j++)
            rest -= speeds[j] * speeds[k - j];
        speeds[k] = is_at_kink ? 0 : k == 0 ? speed : rest / (2 * speed);
        slowing[k] = rates.y * speeds[k] + (k == 0 ? rates.x : 0);
        CaromVec gain = vec(0, k == 0 ? -air->gravity : 0);
        series->power[k] = 0;
        for (int j = 0; j <= k; j++) {
            gain = vec_step(gain, velocity[k - j], -slowing[j]);
            series->power[k] += slowing[j] * squares[k - j];
        }
        velocity[k + 1] = vec_scale(gain, 1.0 / (k + 1));
        series->terms[k + 1] = vec_scale(velocity[k], 1.0 / (k + 1));
    }

    double span = gravity == 0 ? INFINITY : is_at_kink ? lull : speed / (2 * vec_length(velocity[1]));
    for (int k = SERIES_DEGREE - 1; k <= SERIES_DEGREE; k++)
        if (vec_bound(velocity[k]) > 0)
            span = lesser(span, pow(allowed / vec_bound(velocity[k]), 1.0 / k));
    series->end = greater(flight->start + span, nextafter(flight->start, INFINITY));
}

typedef struct {
    const Air *air;
    const Flight *flights;
    guint ball;
} Flier;

static double speed_after(gconstpointer data, double elapsed)
{
    const Flier *flier = data;
    double time = flier->flights[flier->ball].start + elapsed;
    return vec_length(
        flight_course(flier->air, flier->flights, flier->ball, time, flier->air->medium).velocity);
}

double flight_distance(const Air *air, const Flight *flights, guint ball, double time)
{
    const Flight *flight = &flights[ball];
    double elapsed = time - flight->start;
    if (!medium_drags(air->medium))
        return parabola_length(flight->velocity, vec(0, -air->gravity * elapsed), elapsed);
    const Flier flier = {air, flights, ball};
    double slowing =
        air->series ? elapsed : lesser(elapsed, FORGOTTEN / (air->drag.x * flight->inverse_mass));
    return curve_length(speed_after, &flier, slowing) + speed_after(&flier, elapsed) * (elapsed - slowing);
}
