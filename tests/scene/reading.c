#include "scene/reading.h"

#include "physics/placing/space.h"
#include "scene/loading/load.h"

#include <string.h>

CaromScene *read_text(const char *text, CaromReadOptions options, GError **error)
{
    return carom_scene_parse(text, strlen(text), "test", options, error);
}

CaromScene *read_inside(const char *inside, CaromReadOptions options, GError **error)
{
    g_autofree char *text = scene_text("%s", inside);
    return read_text(text, options, error);
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_assert_cmpstr(text, ==, part);
}

static double distance_between(const CaromSettings *settings, CaromVec a, CaromVec b)
{
    CaromVec apart = vec_sub(a, b);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        if (settings->edges[axis] == CAROM_EDGE_WRAP)
            apart = vec_with(apart, axis, remainder(vec_on(apart, axis), vec_on(settings->size, axis)));
    return vec_length(apart);
}

static void assert_in_box(const CaromSettings *settings, CaromVec position, double radius)
{
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        double margin = settings->edges[axis] == CAROM_EDGE_WALLS ? radius : 0;
        if (settings->edges[axis] != CAROM_EDGE_OPEN) {
            g_assert_cmpfloat(vec_on(position, axis), >=, margin);
            g_assert_cmpfloat(vec_on(position, axis), <=, vec_on(settings->size, axis) - margin);
        }
    }
}

void assert_balls_apart(const CaromModel *model)
{
    const double solid = 1 - CAROM_OVERLAP_TOLERANCE;
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        assert_in_box(&model->settings, ball->position, solid * ball->radius);
        for (guint k = 0; k < model->walls->len; k++) {
            CaromVec nearest = carom_wall_nearest(carom_model_wall(model, k), ball->position);
            g_assert_cmpfloat(vec_distance(ball->position, nearest), >=, solid * ball->radius);
        }
        for (guint k = 0; k < i; k++) {
            const CaromBall *other = carom_model_ball(model, k);
            if (carom_model_joins(model, i, k))
                continue;
            g_assert_cmpfloat(distance_between(&model->settings, ball->position, other->position), >=,
                              solid * (ball->radius + other->radius));
        }
    }
}
