/* Rails, and springs and drag that act together with contact. κ is I / (m·r²). */
#include "support/apparatus.h"

#define RADIUS 0.1
#define CLOSE 1e-6

static void test_rail_bears_what_is_across_it(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0.6, 0), RADIUS, 0.5)->guide = CAROM_GUIDE_X;
    add_tether(model, 0, vec(0, 2), 8, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 5, 0).position.x, 0.6 * cos(20), CLOSE);
    g_assert_cmpfloat(ball_at(world, 5, 0).position.y, ==, 0);
}

/* Along a normal n, a ball on a rail gives way as a mass of m/nₓ² would. It feels no friction. */
static void test_free_ball_strikes_one_on_a_rail(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0.7, 'friction': 0.5");
    CaromVec normal = vec(0.6, 0.8);
    add_ball(model, vec(0, -2), RADIUS, 1.5)->velocity.y = 2;
    add_ball(model, vec_scale(normal, 2 * RADIUS), RADIUS, 0.4)->guide = CAROM_GUIDE_X;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double impulse = 1.7 * 1.6 / (1 / 1.5 + 0.36 / 0.4);
    g_assert_cmpfloat(
        vec_distance(ball_at(world, 2, 0).velocity, vec_step(vec(0, 2), normal, -impulse / 1.5)), <, 1e-12);
    g_assert_cmpfloat(vec_distance(ball_at(world, 2, 1).velocity, vec(0.6 * impulse / 0.4, 0)), <, 1e-12);
    g_assert_cmpfloat(carom_world_totals(world).rotational, ==, 0);
}

/* With c the cosine of the contact's tilt, the lower ball has v² = 4gr·c²·(c₀ − c), greatest at c = ⅔c₀. */
static void test_ball_on_a_rail_squeezes_one_out(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.5");
    add_ball(model, vec(0, RADIUS * (1 + 2 * 0.96)), RADIUS, 1)->guide = CAROM_GUIDE_Y;
    add_ball(model, vec(2 * RADIUS * 0.28, RADIUS), RADIUS, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2, 1).velocity.x, 2 * 0.64 * sqrt(GRAVITY * RADIUS * 0.32),
                                   1e-5);
}

/* The wall is at the spring's rest length, so every half swing takes as long, and keeps e of the last. */
static void test_spring_beats_a_ball_on_a_wall(void)
{
    g_autoptr(CaromModel) model = model_from("'elasticity': 0.8");
    add_ball(model, vec(RADIUS + 0.5, 1), RADIUS, 2);
    add_tether(model, 0, vec(RADIUS, 1), 50, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int k = 1; k < 12; k++)
        g_assert_cmpfloat_with_epsilon(ball_at(world, k * G_PI / 5, 0).position.x, RADIUS + 0.5 * pow(0.8, k),
                                       CLOSE);
}

static void test_spring_clamps_two_balls(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0.6");
    add_ball(model, vec(0, 0), RADIUS, 1)->velocity.x = 2;
    add_ball(model, vec(1, 0), RADIUS, 3);
    add_spring(model, 0, 1, 30, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 10, 1).position.x, 0.75 + 5 + RADIUS / 2, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).impact_heat, 1.5 + 15 * (1 - 0.04), 1e-5);
}

/* A ball of 1 kg on the floor, `stretch` away from an anchor at the height of its centre. */
static CaromModel *ball_on_a_lead(double friction, double stretch)
{
    CaromModel *model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.5, 'friction': %g", friction);
    add_ball(model, vec(stretch, RADIUS), RADIUS, 1);
    add_tether(model, 0, vec(0, RADIUS), 12.6, 0);
    return model;
}

/* ω² = k / (m·(1 + κ)) = 9/s² */
static void test_spring_rolls_a_ball(void)
{
    g_autoptr(CaromModel) model = ball_on_a_lead(0.6, 0.8);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int time = 1; time <= 10; time++) {
        g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).position.x, 0.8 * cos(3 * time), CLOSE);
        g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).spin * RADIUS, 2.4 * sin(3 * time), 3 * CLOSE);
    }
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
}

/* While the ball skids, friction only shifts the centre of the swing, by μmg/k. */
static void test_spring_skids_a_ball(void)
{
    g_autoptr(CaromModel) model = ball_on_a_lead(0.1, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double centre = 0.1 * GRAVITY / 12.6;
    CaromBall ball = ball_at(world, 0.6, 0);
    g_assert_cmpfloat_with_epsilon(ball.position.x, centre + (2 - centre) * cos(sqrt(12.6) * 0.6), CLOSE);
    g_assert_cmpfloat_with_epsilon(ball.spin * RADIUS, 0.1 * GRAVITY * 0.6 / SPHERE, CLOSE);
    g_assert_cmpfloat(account_error_until(world, 20), <, 1e-6);
}

/* From rest, x = A·ω²/(ω² − Ω²)·(sin Ωt − (Ω/ω)·sin ωt). */
static void test_driven_anchor_rolls_a_ball(void)
{
    g_autoptr(CaromModel) model = ball_on_a_lead(0.6, 0);
    *carom_model_anchor(model, 0) = (CaromAnchor){vec(0, RADIUS), vec(0.2, 0), 1 / G_PI};
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 7, 0).position.x, 0.2 * 9 / 5 * (sin(14) - sin(21) * 2 / 3),
                                   CLOSE);
    CaromTotals totals = carom_world_totals(world);
    g_assert_cmpfloat_with_epsilon(totals.work, totals.total, CLOSE);
}

/* Drag has the spin to stop as well, so the speed decays in m·(1 + κ)/b. */
static void test_drag_slows_a_rolling_ball(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'friction': 0.5, 'drag': 0.35");
    CaromBall *ball = add_ball(model, vec(0, RADIUS), RADIUS, 1);
    ball->velocity.x = 2;
    ball->spin = -2 / RADIUS;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 6, 0).position.x, 8 * (1 - exp(-1.5)), CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).drag_heat, 2.8 * (1 - exp(-3)), CLOSE);
    g_assert_cmpfloat(carom_world_totals(world).friction_heat, ==, 0);
}

/* The lower ball lifts when the upper one is (m + M)·g/k above its balance: here, half of its swing. */
static void test_jumping_toy(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.5");
    double lift = 3 * GRAVITY / 100;
    add_ball(model, vec(0, RADIUS), RADIUS, 2);
    add_ball(model, vec(0, RADIUS + 2 - GRAVITY / 100 - 2 * lift), RADIUS, 1);
    add_spring(model, 0, 1, 100, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double take_off = 120 * DEGREE / 10;
    g_assert_cmpfloat_with_epsilon(ball_at(world, take_off - 1e-3, 0).position.y, RADIUS, 1e-9);
    g_assert_cmpfloat_with_epsilon(totals_at(world, take_off + 0.1).momentum.y,
                                   10 * lift * sqrt(3) - 0.3 * GRAVITY, 1e-5);
}

/* The gram goes out and back in π µs, and returns all that it was given. */
static void test_stiff_spring_returns_a_blow(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(-0.021, 0), 0.01, 0.001)->velocity.x = 4;
    add_ball(model, vec(0, 0), 0.01, 0.001);
    add_tether(model, 1, vec(0.5, 0), 1e9, 0.5);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 5e-4 + G_PI * 1e-6, 0).position.x, -0.021, 1e-9);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/combinations/rail-bears-what-is-across-it", test_rail_bears_what_is_across_it);
    g_test_add_func("/combinations/free-ball-strikes-one-on-a-rail", test_free_ball_strikes_one_on_a_rail);
    g_test_add_func("/combinations/ball-on-a-rail-squeezes-one-out", test_ball_on_a_rail_squeezes_one_out);
    g_test_add_func("/combinations/spring-beats-a-ball-on-a-wall", test_spring_beats_a_ball_on_a_wall);
    g_test_add_func("/combinations/spring-clamps-two-balls", test_spring_clamps_two_balls);
    g_test_add_func("/combinations/spring-rolls-a-ball", test_spring_rolls_a_ball);
    g_test_add_func("/combinations/spring-skids-a-ball", test_spring_skids_a_ball);
    g_test_add_func("/combinations/driven-anchor-rolls-a-ball", test_driven_anchor_rolls_a_ball);
    g_test_add_func("/combinations/drag-slows-a-rolling-ball", test_drag_slows_a_rolling_ball);
    g_test_add_func("/combinations/jumping-toy", test_jumping_toy);
    g_test_add_func("/combinations/stiff-spring-returns-a-blow", test_stiff_spring_returns_a_blow);
    return g_test_run();
}
