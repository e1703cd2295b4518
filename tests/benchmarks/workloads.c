#include "workloads.h"

#include "physics/space.h"
#include "scene/crowd.h"
#include "scene/scene.h"

#define RADIUS 0.1

/* One ball in this many is a large one, where sizes are mixed. */
enum { SMALL_PER_LARGE = 400 };

static CaromModel *empty_box(double width, double height)
{
    g_autoptr(CaromScene) scene = carom_scene_new();
    scene->model->settings.size = vec(width, height);
    return carom_model_copy(scene->model);
}

static CaromBall *add_ball(CaromModel *model, CaromVec position)
{
    CaromBall ball = carom_ball_new(model->balls->len);
    ball.position = position;
    g_array_append_val(model->balls, ball);
    return carom_model_ball(model, model->balls->len - 1);
}

CaromModel *gas_workload(guint count, double coverage, double radius_ratio)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint large = radius_ratio > 1 ? count / SMALL_PER_LARGE : 0;
    double side = sqrt((count + large * (squared(radius_ratio) - 1)) * G_PI * squared(RADIUS) / coverage);
    CaromModel *model = empty_box(side, side);
    double speed = RADIUS / 2 * FRAME_RATE;
    carom_crowd_add(model, &(CaromCrowd){.count = large,
                                         .radius = RADIUS * radius_ratio,
                                         .mass = squared(radius_ratio),
                                         .seed = 1});
    carom_crowd_add(model, &(CaromCrowd){.count = count - large, .radius = RADIUS, .mass = 1, .seed = 2});
    for (guint i = 0; i < model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        double size = speed * sqrt(-log1p(-g_rand_double(rand)) / ball->mass);
        ball->velocity = vec_polar(size, g_rand_double_range(rand, 0, 2 * G_PI));
    }
    return model;
}

CaromModel *heap_workload(guint columns, guint rows)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double pitch = 2.5 * RADIUS;
    CaromModel *model = empty_box(columns * pitch, (rows + 2) * pitch);
    model->settings.gravity = 9.81;
    model->settings.elasticity = 0.3;
    model->settings.friction = 0.4;
    for (guint row = 0; row < rows; row++) {
        for (guint column = 0; column < columns; column++) {
            double shift = g_rand_double_range(rand, -0.1, 0.1) * RADIUS;
            CaromBall *ball = add_ball(model, vec((column + 0.5) * pitch + shift, (row + 0.5) * pitch));
            ball->radius = g_rand_double_range(rand, 0.9, 1.1) * RADIUS;
            ball->mass = squared(ball->radius / RADIUS);
        }
    }
    return model;
}

enum { STRIKERS = 20 };

CaromModel *chain_workload(guint count)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double pitch = 3 * RADIUS;
    CaromModel *model = empty_box((count + 1) * pitch, 2);
    for (guint i = 0; i <= count; i++) {
        if (i < count)
            add_ball(model, vec((i + 1) * pitch, 1))->velocity =
                vec_polar(0.1, g_rand_double_range(rand, 0, 2 * G_PI));
        CaromSpring spring = {{{i == 0, i == 0 ? 0 : i - 1}, {i == count, i == count ? 1 : i}},
                              CAROM_SPRING_COIL,
                              400,
                              pitch / 2};
        g_array_append_val(model->springs, spring);
    }
    const CaromAnchor anchors[] = {{.position = {0, 1}}, {.position = {model->settings.size.x, 1}}};
    g_array_append_vals(model->anchors, anchors, G_N_ELEMENTS(anchors));
    for (guint i = 0; i < STRIKERS; i++) {
        CaromBall *ball = add_ball(
            model, vec(model->settings.size.x * (i + 0.5) / STRIKERS, g_rand_double_range(rand, 1.3, 1.8)));
        ball->velocity = vec(0, 5);
        ball->mass = 0.02;
    }
    return model;
}
