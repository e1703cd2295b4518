#include "support/measure.h"

#include <float.h>

enum { AUDIT_READINGS = 997 };

CaromBall ball_at(CaromWorld *world, double time, guint index)
{
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    return *carom_model_ball(carom_world_state(world), index);
}

CaromTotals totals_at(CaromWorld *world, double time)
{
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    return carom_world_totals(world);
}

void audit_read(Audit *audit, CaromTotals totals)
{
    g_assert_true(isfinite(totals.error));
    /* The groups' shares are summed in whatever order they formed, which can alter the last bit. */
    double rounding = 4 * DBL_EPSILON * totals.thermal;
    g_assert_cmpfloat(totals.impact_heat + rounding, >=, audit->last.impact_heat);
    g_assert_cmpfloat(totals.friction_heat + rounding, >=, audit->last.friction_heat);
    g_assert_cmpfloat(totals.drag_heat + rounding, >=, audit->last.drag_heat);
    audit->last = totals;
    audit->peak = greater(audit->peak, totals.total - totals.gravitational + fabs(totals.gravitational));
    audit->worst_error = greater(audit->worst_error, fabs(totals.error));
}

double audit_share(const Audit *audit)
{
    return audit->worst_error > 0 ? audit->worst_error / audit->peak : 0;
}

double account_error_until(CaromWorld *world, double time)
{
    Audit audit = {.peak = 0};
    double start = carom_world_time(world);
    for (int i = 0; i <= AUDIT_READINGS; i++)
        audit_read(&audit, totals_at(world, start + (time - start) * i / AUDIT_READINGS));
    return audit_share(&audit);
}

static double overlap_with_walls(const CaromModel *model, const CaromBall *ball)
{
    double clearance = INFINITY;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double place = vec_on(ball->position, axis);
        if (model->settings.edges[axis] == CAROM_EDGE_WALLS)
            clearance = lesser(clearance, lesser(place, vec_on(model->settings.size, axis) - place));
    }
    for (guint i = 0; i < model->walls->len; i++) {
        CaromVec nearest = carom_wall_nearest(carom_model_wall(model, i), ball->position);
        clearance = lesser(clearance, vec_distance(ball->position, nearest));
    }
    return 1 - clearance / ball->radius;
}

double deepest_overlap(const CaromModel *model)
{
    double deepest = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        g_assert_true(isfinite(vec_bound(ball->position) + vec_bound(ball->velocity) + ball->spin));
        deepest = greater(deepest, overlap_with_walls(model, ball));
        for (guint k = 0; k < i; k++) {
            const CaromBall *other = carom_model_ball(model, k);
            double distance = vec_length(
                carom_settings_shortest(&model->settings, vec_sub(ball->position, other->position)));
            deepest = greater(deepest, (ball->radius + other->radius - distance) /
                                           lesser(ball->radius, other->radius));
        }
    }
    return greater(deepest - carom_settings_give(&model->settings, 1), 0);
}

double angular_momentum(const CaromModel *model)
{
    double sum = 0;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        sum += ball->mass * (vec_cross(ball->position, ball->velocity) +
                             ball->inertia * squared(ball->radius) * ball->spin);
    }
    return sum;
}

void assert_same_motion(const CaromModel *a, const CaromModel *b)
{
    g_assert_cmpuint(a->balls->len, ==, b->balls->len);
    for (guint i = 0; i < a->balls->len; i++) {
        const CaromBall *first = carom_model_ball(a, i);
        const CaromBall *second = carom_model_ball(b, i);
        g_assert_cmpfloat(vec_distance(first->position, second->position), ==, 0);
        g_assert_cmpfloat(vec_distance(first->velocity, second->velocity), ==, 0);
        g_assert_cmpfloat(first->spin, ==, second->spin);
        g_assert_cmpfloat(first->angle, ==, second->angle);
    }
}

Seeds seeds_to_try(guint32 quick, guint32 thorough)
{
    const char *chosen = g_getenv("CAROM_SEED");
    if (!chosen)
        return (Seeds){0, g_test_thorough() ? thorough : quick};
    guint32 seed = (guint32)g_ascii_strtoull(chosen, NULL, 10);
    return (Seeds){seed, seed + 1};
}
