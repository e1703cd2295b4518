#include "workloads.h"

#include "physics/placing/space.h"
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

static CaromVec random_velocity(GRand *rand)
{
    double speed = RADIUS / 2 * FRAME_RATE * sqrt(-log1p(-g_rand_double(rand)));
    return vec_polar(speed, g_rand_double_range(rand, 0, 2 * G_PI));
}

CaromModel *gas_workload(guint count, double coverage, double radius_ratio)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    guint large = radius_ratio > 1 ? count / SMALL_PER_LARGE : 0;
    double side = sqrt((count + large * (squared(radius_ratio) - 1)) * G_PI * squared(RADIUS) / coverage);
    CaromModel *model = empty_box(side, side);
    carom_crowd_add(model, &(CaromCrowd){.count = large,
                                         .radius = RADIUS * radius_ratio,
                                         .mass = squared(radius_ratio),
                                         .seed = 1});
    carom_crowd_add(model, &(CaromCrowd){.count = count - large, .radius = RADIUS, .mass = 1, .seed = 2});
    for (guint i = 0; i < model->balls->len; i++)
        carom_model_ball(model, i)->velocity =
            vec_scale(random_velocity(rand), 1 / sqrt(carom_model_ball(model, i)->mass));
    return model;
}

/* The share of the balls that is larger than r goes as 1/r², so that each octave covers the same area. */
CaromModel *graded_workload(guint count, double coverage, double radius_ratio)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double least_share = 1 / squared(radius_ratio);
    double side = RADIUS * sqrt(count * G_PI * log(least_share) / (least_share - 1) / coverage);
    CaromModel *model = empty_box(side, side);
    g_autoptr(CaromSpace) space = carom_space_new(model, count, RADIUS);
    for (guint i = 0; i < count; i++) {
        CaromBall ball = carom_ball_new(i);
        ball.mass = 1 / (least_share + (1 - least_share) * i / count);
        ball.radius = RADIUS * sqrt(ball.mass);
        ball.velocity = random_velocity(rand);
        if (carom_space_scatter(space, &ball, rand))
            carom_space_add(space, &ball);
    }
    return model;
}

CaromModel *furnished_workload(guint count, Furniture furniture)
{
    CaromModel *model = gas_workload(count, 0.2, 1);
    CaromVec size = model->settings.size;
    CaromBall piston = carom_ball_new(0);
    switch (furniture) {
    case WITH_DRAG:
        model->settings.drag = 0.1;
        break;
    case WITH_DRAG_ON_UNEQUAL_BALLS:
        model->settings.drag = 0.1;
        for (guint i = 0; i < count; i++)
            carom_model_ball(model, i)->mass = 0.5 + (double)i / count;
        break;
    case WITH_QUADRATIC_DRAG:
        model->settings.quadratic_drag = 0.03;
        break;
    case WITH_A_WALL:
        g_array_append_vals(model->walls,
                            &(CaromWall){vec_times(size, vec(0.3, 0.2)), vec_times(size, vec(0.7, 0.8)),
                                         .surface = CAROM_PLAIN_SURFACE},
                            1);
        break;
    case WITH_A_RAIL:
        carom_model_ball(model, 0)->guide = CAROM_GUIDE_X;
        break;
    default:
        piston.shape = CAROM_SHAPE_BAR;
        piston.guide = CAROM_GUIDE_X;
        piston.position = vec_scale(size, 0.5);
        piston.radius = RADIUS;
        piston.length = size.y - 2 * RADIUS;
        piston.angle = G_PI_2;
        piston.centre = 0.5;
        piston.inertia = 1.0 / 12;
        piston.mass = 100;
        g_array_append_val(model->bars, piston);
    }
    carom_model_separate(model);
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

CaromModel *rods_workload(guint count, double angle)
{
    double pitch = 3 * RADIUS;
    double reach = (count + 1) * pitch;
    CaromModel *model = empty_box(2 * reach, 2 * reach);
    model->settings.gravity = 9.81;
    const CaromAnchor anchor = {.position = {reach, reach}};
    g_array_append_val(model->anchors, anchor);
    for (guint i = 0; i < count; i++) {
        add_ball(model, vec_add(anchor.position, vec_polar((i + 1) * pitch, angle - G_PI / 2)));
        CaromRod rod = {{{i == 0, i == 0 ? 0 : i - 1}, {FALSE, i}}, pitch};
        g_array_append_val(model->rods, rod);
    }
    return model;
}
