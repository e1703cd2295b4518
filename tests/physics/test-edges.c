/* Walled, wrapping and open edges. */
#include "support/apparatus.h"

#define WRAP "'box': {'width': 3, 'height': 2, 'edges': 'wrap'}"

/* Where a straight path ends up, once it is folded between two mirrors. */
static double folded(double place, double low, double high)
{
    return low + fabs(remainder(place - low, 2 * (high - low)));
}

static void test_billiard(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 2.7, 'height': 1.3}");
    add_ball(model, vec(0.4, 0.9), 0.06, 1)->velocity = vec(3.1, -1.7);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int time = 1; time < 300; time *= 3) {
        CaromVec place = vec(folded(0.4 + 3.1 * time, 0.06, 2.64), folded(0.9 - 1.7 * time, 0.06, 1.24));
        g_assert_cmpfloat(vec_distance(ball_at(world, time, 0).position, place), <, 1e-12 * time);
    }
}

static void test_straight_into_a_corner(void)
{
    g_autoptr(CaromModel) model = model_from("'wall_elasticity': 0.5");
    add_ball(model, vec(1.25, 1.25), 0.25, 1)->velocity = vec(-2, -2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.5, 0).position, vec(1.25, 1.25)), <, 1e-12);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 2);
}

static void test_wrapping_counts_laps(void)
{
    g_autoptr(CaromModel) model = model_from(WRAP);
    add_ball(model, vec(1, 1), 0.1, 1)->velocity = vec(7.3, -4.9);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromBall ball = ball_at(world, 11, 0);
    g_assert_cmpfloat(vec_distance(ball.position, vec(81.3 - 27 * 3, -52.9 + 27 * 2)), <, 1e-12);
    g_assert_cmpfloat(vec_distance(ball.laps, vec(27, -27)), ==, 0);
}

static void test_impact_across_a_corner(void)
{
    g_autoptr(CaromModel) model = model_from(WRAP);
    add_ball(model, vec(2.34, 1.12), 0.1, 1)->velocity = vec(0.6, 0.8);
    add_ball(model, vec(0.06, 0.08), 0.1, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.5, 0).position, vec(2.94, 1.92)), <, 1e-12);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.5, 1).position, vec(0.36, 0.48)), <, 1e-12);
}

/* Two balls on a ring with 0.2 m of play swap velocities every 0.2 s, on alternate sides. */
static void test_ring_barely_longer_than_its_balls(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 1.8, 'height': 2, 'edges': 'wrap'}");
    add_ball(model, vec(0.45, 1), 0.4, 1)->velocity.x = 1;
    add_ball(model, vec(1.35, 1), 0.4, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 20, 0).position.x, fmod(0.45 + 10, 1.8), 1e-11);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 100);
}

static void test_wall_across_the_seam(void)
{
    g_autoptr(CaromModel) model = model_from(WRAP);
    add_wall(model, vec(0.05, 0.5), vec(0.05, 1.5));
    add_ball(model, vec(1.85, 1), 0.2, 1)->velocity.x = 1;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1.5, 0).position.x, 2.35, 1e-12);
}

static void test_endless_fall_is_work(void)
{
    g_autoptr(CaromModel) model = model_from(WRAP ", " EARTH);
    add_ball(model, vec(1, 1), 0.1, 0.5);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double laps = ceil((GRAVITY * 9 / 2 - 1) / 2);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 3, 0).velocity.y, -3 * GRAVITY, 1e-12);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, 0.5 * GRAVITY * 2 * laps, 1e-10);
    g_assert_cmpfloat(account_error_until(world, 20), <, 1e-10);
}

static void test_spring_reaches_over_the_seam(void)
{
    g_autoptr(CaromModel) model = model_from(WRAP);
    add_ball(model, vec(2.5, 1), 0.1, 1)->velocity.x = 8;
    add_tether(model, 0, vec(2.5, 1), 4, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int time = 1; time < 8; time++)
        g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).position.x, fmod(8.5 + 4 * sin(2 * time), 3),
                                       1e-6);
}

static void test_rolling_over_the_seam(void)
{
    g_autoptr(CaromModel) model =
        model_from("'box': {'width': 3, 'edges': {'x': 'wrap', 'y': 'walls'}}, 'friction': 0.5, " EARTH);
    CaromBall *ball = add_ball(model, vec(1, 0.2), 0.2, 1);
    ball->velocity.x = 2;
    ball->spin = -10;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 20, 0).position, vec(2, 0.2)), <, 1e-10);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

static void test_impact_far_outside_an_open_box(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0, 0), 0.1, 1)->velocity.x = 11;
    add_ball(model, vec(50.2, 0), 0.1, 1)->velocity.x = 10;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 60, 1).position, vec(660.2, -GRAVITY * 1800)), <, 1e-7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edges/billiard", test_billiard);
    g_test_add_func("/edges/straight-into-a-corner", test_straight_into_a_corner);
    g_test_add_func("/edges/wrapping-counts-laps", test_wrapping_counts_laps);
    g_test_add_func("/edges/impact-across-a-corner", test_impact_across_a_corner);
    g_test_add_func("/edges/ring-barely-longer-than-its-balls", test_ring_barely_longer_than_its_balls);
    g_test_add_func("/edges/wall-across-the-seam", test_wall_across_the_seam);
    g_test_add_func("/edges/endless-fall-is-work", test_endless_fall_is_work);
    g_test_add_func("/edges/spring-reaches-over-the-seam", test_spring_reaches_over_the_seam);
    g_test_add_func("/edges/rolling-over-the-seam", test_rolling_over_the_seam);
    g_test_add_func("/edges/impact-far-outside-an-open-box", test_impact_far_outside_an_open_box);
    return g_test_run();
}
