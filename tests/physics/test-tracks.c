/* Tracks: loops, domes and bowls. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define CLOSE 1e-7
#define RADIUS 0.05

/* A block is sent along the level into a loop, round which its centre goes at 1 m. `speed` is in √g. */
static CaromModel *loop(double speed)
{
    CaromModel *model = model_from(OPEN ", " EARTH ", 'elasticity': 0");
    add_track(model, vec(-2, -RADIUS), 0, LEGS({2}, {0, 1 + RADIUS, 2 * G_PI}, {50}));
    add_block(model, vec(-1, 0), RADIUS, 2)->velocity = vec(speed * sqrt(GRAVITY), 0);
    return model;
}

/* N = m·(v₀² − 2g + 3g·cos θ), with θ from the foot. */
static void test_round_the_loop(void)
{
    g_autoptr(CaromModel) model = loop(sqrt(5.001));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int tick = 0; tick < 150; tick++) {
        double height = ball_at(world, tick * 0.01, 0).position.y;
        double expected = 2 * GRAVITY * (height > 1e-6 ? 6.001 - 3 * height : 1);
        g_assert_cmpfloat_with_epsilon(vec_length(carom_world_forces(world, 0).of[CAROM_FORCE_NORMAL]),
                                       expected, 1e-5);
    }
    CaromVec place = ball_at(world, 3, 0).position;
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), place.x + 1 + 2 * G_PI, 1e-6);
    g_assert_cmpuint(balanced_totals_at(world, 3).impacts, ==, 0);
}

static void test_backwards_round_the_loop(void)
{
    g_autoptr(CaromModel) model = loop(-3);
    carom_model_ball(model, 0)->position.x = 2;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec place = ball_at(world, 1.1, 0).position;
    g_assert_cmpfloat(place.x, <, 0);
    g_assert_cmpfloat_with_epsilon(carom_world_distance(world, 0), 2 - place.x + 2 * G_PI, 1e-6);
}

/* From 30° above the level its parabola ends at the foot. */
static void test_falling_from_the_loop(void)
{
    g_autoptr(CaromModel) model = loop(sqrt(3.5));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(totals_at(world, 1.6).impact_heat, 2 * 27.0 / 16 * GRAVITY, 1e-5);
}

static void test_held(void)
{
    g_autoptr(CaromModel) model = loop(sqrt(4.2));
    carom_model_track(model, 0)->holds = TRUE;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int tick = 30; tick < 150; tick++) {
        CaromVec place = ball_at(world, tick * 0.01, 0).position;
        g_assert_cmpfloat_with_epsilon(vec_distance(place, vec(0, 1)), 1, 1e-8);
        if (tick == 90)
            carom_world_retune(world, &model->settings);
    }
    g_assert_cmpfloat_with_epsilon(ball_at(world, 4, 0).velocity.x, sqrt(4.2 * GRAVITY), CLOSE);
}

/* Without gravity N = m·v²/R, so v = v₀ / (1 + μ·v₀·t/R), whether the track pushes or pulls. */
static void test_friction_in_a_ring(void)
{
    for (int way = -1; way <= 1; way += 2) {
        g_autoptr(CaromModel) model = model_from(OPEN ", 'friction': 0.2");
        CaromTrack *track = add_track(model, vec(0, -RADIUS), 0, LEGS({0, 2 + way * RADIUS, way * 2 * G_PI}));
        g_assert_true(track->is_closed);
        track->holds = way < 0;
        add_block(model, vec(0, 0), RADIUS, 1)->velocity = vec(10, 0);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat_with_epsilon(vec_length(ball_at(world, 9, 0).velocity), 1, CLOSE);
        balanced_totals_at(world, 9);
    }
}

/* It leaves where cos θ = (2 + v₀²/gR) / 3. */
static void test_dome(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_track(model, vec(0, -RADIUS), 0, LEGS({0, 2 - RADIUS, -G_PI}));
    add_block(model, vec(0, 0), RADIUS, 1)->velocity = vec(1, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double cosine = (2 + 1 / (2 * GRAVITY)) / 3;
    g_assert_cmpfloat_with_epsilon(ball_at(world, 4, 0).velocity.x, sqrt(2 * GRAVITY * cosine) * cosine,
                                   1e-6);
}

static void test_only_its_front_is_a_wall(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'wall_elasticity': 0");
    add_track(model, vec(-1, 0), 0, LEGS({2}));
    add_ball(model, vec(0, -1), RADIUS, 1)->velocity = vec(0, 6);
    add_ball(model, vec(0.5, -1), RADIUS, 1)->velocity = vec(0, sqrt(2 * GRAVITY * 1.02));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 3, 0).position.y, RADIUS, CLOSE);
    g_assert_cmpfloat(ball_at(world, 3, 1).position.y, <, -10);
}

/* A ramp that curves up from the floor takes a block on, and gives it back, without an impact. */
static void test_from_the_floor(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0");
    add_track(model, vec(1, 0), 0, LEGS({0, 1, 50 * DEGREE}, {3}));
    add_block(model, vec(0, RADIUS), RADIUS, 1)->velocity = vec(4, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 5, 0).velocity, vec(-4, 0)), <, CLOSE);
    g_assert_cmpuint(balanced_totals_at(world, 5).impacts, ==, 0);
}

/* A rolling sphere swings in a bowl as a pendulum 7/5 as long. */
static void test_rolling_in_a_bowl(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'friction': 1");
    add_track(model, vec(-1 - RADIUS, 0), -G_PI / 2, LEGS({0, 1 + RADIUS, G_PI}));
    add_ball(model, vec_polar(1, 1e-3 - G_PI / 2), RADIUS, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int time = 1; time < 10; time++)
        g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).position.x,
                                       1e-3 * cos(time * sqrt(GRAVITY / 1.4)), 1e-8);
    g_assert_cmpfloat(balanced_totals_at(world, 10).thermal, <, 1e-14);
}

/* The track bears its share of the blow, so two cars trade their velocities along it. */
static void test_cars_collide(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_track(model, vec(0, -1 - RADIUS), 0, LEGS({0, 1 + RADIUS, 2 * G_PI}))->holds = TRUE;
    add_block(model, vec(0, -1), RADIUS, 1)->velocity = vec(1, 0);
    add_block(model, vec(1, 0), RADIUS, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_length(ball_at(world, 3, 0).velocity), <, CLOSE);
    g_assert_cmpfloat(
        vec_distance(ball_at(world, 3, 1).position, vec_polar(1, 3 - G_PI / 2 + 2 * asin(RADIUS))), <, CLOSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tracks/round-the-loop", test_round_the_loop);
    g_test_add_func("/tracks/backwards-round-the-loop", test_backwards_round_the_loop);
    g_test_add_func("/tracks/falling-from-the-loop", test_falling_from_the_loop);
    g_test_add_func("/tracks/held", test_held);
    g_test_add_func("/tracks/friction-in-a-ring", test_friction_in_a_ring);
    g_test_add_func("/tracks/dome", test_dome);
    g_test_add_func("/tracks/only-its-front-is-a-wall", test_only_its_front_is_a_wall);
    g_test_add_func("/tracks/from-the-floor", test_from_the_floor);
    g_test_add_func("/tracks/rolling-in-a-bowl", test_rolling_in_a_bowl);
    g_test_add_func("/tracks/cars-collide", test_cars_collide);
    return g_test_run();
}
