#include "scene/population.h"

#include "physics/space.h"
#include "scene/crowd.h"

/*
 * New balls shrink as they come, the nth having an area that goes as n^−0.85, so that the most that the scene
 * allows cover this share of the box. The areas sum to about (n^0.15 − 0.9) / 0.15.
 */
#define FULL_COVERAGE 0.4
#define SHRINKING 0.85

/* Where there is no room, a ball is tried at smaller sizes, down to this share of its radius. */
#define SMALLEST_SHARE 0.3
#define SHRINK_STEP 0.8

enum { LINK_DIRECTIONS = 24 };

static CaromBall typical_ball(const CaromScene *scene, guint serial)
{
    const GArray *own = scene->model->balls;
    CaromBall ball = carom_ball_new(serial);
    if (own->len > 0) {
        const CaromBall *last = carom_model_ball(scene->model, own->len - 1);
        ball.radius = last->radius;
        ball.mass = last->mass;
        ball.inertia = last->inertia;
    }
    return ball;
}

static double typical_speed(const CaromModel *model)
{
    double sum = 0;
    for (guint i = 0; i < model->balls->len; i++)
        sum += vec_length(carom_model_ball(model, i)->velocity);
    return sum > 0 ? sum / model->balls->len : lesser(model->settings.size.x, model->settings.size.y) / 3;
}

/* Of the same stuff: mass goes with area. */
static void shrink(CaromBall *ball, double radius)
{
    ball->mass *= squared(radius / ball->radius);
    ball->radius = radius;
}

static gboolean place_loose_ball(const CaromScene *scene, CaromSpace *space, CaromBall *ball, GRand *rand)
{
    CaromVec size = scene->model->settings.size;
    double areas = (pow(scene->controls.most_balls, 1 - SHRINKING) - 0.9) / (1 - SHRINKING);
    double area = FULL_COVERAGE * size.x * size.y / areas * pow(ball->serial + 1, -SHRINKING);
    shrink(ball, lesser(ball->radius, lesser(sqrt(area / G_PI), lesser(size.x, size.y) / 4)));
    double smallest = SMALLEST_SHARE * ball->radius;
    while (ball->radius >= smallest) {
        if (carom_space_scatter(space, ball, rand))
            return TRUE;
        shrink(ball, ball->radius * SHRINK_STEP);
    }
    return FALSE;
}

static gboolean is_free(CaromSpace *space, const CaromBall *ball)
{
    return carom_space_clash(space, ball, FALSE).kind == CAROM_CLASH_NONE;
}

/* Hangs a ball on the end of the chain: straight below if there is room, or else ever further round. */
static gboolean place_link(CaromSpace *space, const CaromBall *last, double rest_length, CaromBall *ball)
{
    double distance = greater(rest_length, last->radius + ball->radius);
    ball->velocity = last->velocity;
    ball->laps = last->laps;
    for (int i = 0; i < LINK_DIRECTIONS; i++) {
        int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
        ball->position =
            vec_add(last->position, vec_polar(distance, 2 * G_PI * turns / LINK_DIRECTIONS - G_PI_2));
        if (is_free(space, ball))
            return TRUE;
    }
    return FALSE;
}

/* The scene's springs that the balls from `first` on have brought back. */
static void restore_springs(const CaromModel *original, CaromModel *model, guint first)
{
    for (guint i = 0; i < original->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(original, i);
        const CaromEnd *ends = spring->ends;
        guint latest = MAX(ends[0].is_anchor ? 0 : ends[0].index, ends[1].is_anchor ? 0 : ends[1].index);
        if (latest >= first && latest < model->balls->len)
            g_array_append_vals(model->springs, spring, 1);
    }
}

static gboolean add_ball(const CaromScene *scene, CaromModel *model, CaromSpace *space, double speed,
                         GRand *rand)
{
    const CaromModel *original = scene->model;
    guint index = model->balls->len;
    gboolean is_own = index < original->balls->len;
    CaromBall ball = is_own ? *carom_model_ball(original, index) : typical_ball(scene, index);
    gboolean placed = FALSE;
    if (scene->controls.adds == CAROM_ADDS_LINKS && index > 0) {
        CaromSpring link = *carom_model_spring(original, original->springs->len - 1);
        link.ends[0] = (CaromEnd){FALSE, index - 1};
        link.ends[1] = (CaromEnd){FALSE, index};
        placed = place_link(space, carom_model_ball(model, index - 1), link.rest_length, &ball);
        if (placed && !is_own)
            g_array_append_val(model->springs, link);
    } else if (is_own) {
        placed = is_free(space, &ball) || carom_space_scatter(space, &ball, rand);
    } else {
        ball.velocity = vec_polar(speed, g_rand_double_range(rand, 0, 2 * G_PI));
        placed = place_loose_ball(scene, space, &ball, rand);
    }
    if (placed)
        carom_space_add(space, &ball);
    return placed;
}

guint carom_scene_populate(const CaromScene *scene, CaromModel *model, guint count)
{
    guint first = model->balls->len;
    carom_model_truncate_balls(model, count);
    if (count <= first)
        return count;

    g_autoptr(GRand) rand = g_rand_new_with_seed(first);
    CaromVec size = model->settings.size;
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, count, sqrt(size.x * size.y / count) / 8);
    double speed = typical_speed(scene->model);
    while (model->balls->len < count)
        if (!add_ball(scene, model, space, speed, rand))
            break;
    restore_springs(scene->model, model, first);
    return model->balls->len;
}
