/* Hard impacts, which involve no stepping and so must be right to rounding. */
#include "support/apparatus.h"

#define EXACT 1e-12

static void test_head_on(void)
{
    const struct {
        double mass, elasticity;
    } cases[] = {{2, 1}, {0.7, 0.65}, {5, 0}, {2e6, 0.9}, {2e-6, 0.3}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        double mass = cases[i].mass;
        double e = cases[i].elasticity;
        g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': %g", e);
        add_ball(model, vec(0, 1), 0.15, 2)->velocity.x = 1.75;
        add_ball(model, vec(1.4, 1), 0.25, mass)->velocity.x = -0.75;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(GArray) impacts = log_impacts(world);

        double reduced = 2 * mass / (2 + mass);
        double impulse = (1 + e) * reduced * 2.5;
        g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).velocity.x, 1.75 - impulse / 2, EXACT);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 1).position.x, 0.65 + 0.6 * impulse / mass, EXACT);
        g_assert_cmpuint(impacts->len, ==, 1);
        CaromImpact impact = g_array_index(impacts, CaromImpact, 0);
        g_assert_cmpfloat_with_epsilon(impact.time, 0.4, EXACT);
        g_assert_cmpfloat_with_epsilon(impact.impulse, impulse, EXACT);
        g_assert_cmpfloat_with_epsilon(impact.lost, (1 - e * e) * reduced * squared(2.5) / 2, EXACT);
    }
}

static void test_equal_balls_part_at_right_angles(void)
{
    for (int degrees = 5; degrees < 90; degrees += 12) {
        CaromVec normal = vec_polar(1, degrees * DEGREE);
        g_autoptr(CaromModel) model = model_from(OPEN);
        add_ball(model, vec(-3, 0), 0.2, 0.17)->velocity.x = 3;
        add_ball(model, vec_scale(normal, 0.4), 0.2, 0.17);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        CaromVec struck = vec_scale(normal, 3 * normal.x);
        g_assert_cmpfloat(vec_distance(ball_at(world, 2, 1).velocity, struck), <, EXACT);
        g_assert_cmpfloat_with_epsilon(vec_dot(ball_at(world, 2, 0).velocity, struck), 0, EXACT);
    }
}

/* A sideways impulse J changes the slip by J·Σ(1 + 1/inertia)/m. The lower coefficients cannot stop it. */
static void test_rough_spinning_balls(void)
{
    const double frictions[] = {0.02, 0.1, 0.9, 50};
    for (gsize i = 0; i < G_N_ELEMENTS(frictions); i++) {
        g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0.8, 'friction': %g", frictions[i]);
        CaromVec normal = vec_polar(1, 0.6);
        CaromVec tangent = vec_perp(normal);
        CaromVec velocity = vec_step(vec_scale(normal, 2), tangent, 0.5);
        CaromBall *striker = add_ball(model, vec_scale(velocity, -0.5), 0.1, 1.5);
        striker->velocity = velocity;
        striker->spin = 30;
        CaromBall *hoop = add_ball(model, vec_scale(normal, 0.4), 0.3, 4);
        hoop->inertia = 1;
        hoop->spin = -2;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(CaromModel) after = snapshot_at(world, 1);

        double push = 1.8 * 2 / (1 / 1.5 + 1 / 4.0);
        double slip = 0.5 + 30 * 0.1 - 2 * 0.3;
        double give = (1 + 1 / SPHERE) / 1.5 + 2 / 4.0;
        double rub = lesser(slip / give, frictions[i] * push);
        CaromVec impulse = vec_step(vec_scale(normal, push), tangent, rub);
        g_assert_cmpfloat(vec_distance(ball_at(world, 1, 1).velocity, vec_scale(impulse, 1 / 4.0)), <, EXACT);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).spin, 30 - rub / (SPHERE * 1.5 * 0.1), EXACT);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 1).spin, -2 - rub / (4 * 0.3), EXACT);
        g_assert_cmpfloat_with_epsilon(angular_momentum(after), angular_momentum(model), EXACT);
        g_assert_cmpfloat_with_epsilon(totals_at(world, 1).friction_heat, rub * (slip - rub * give / 2),
                                       EXACT);
    }
}

/* A ball that grips keeps its angular momentum about the point that it touches. */
static void test_backspin_bounces_back(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", 'elasticity': 0.75, 'friction': 1");
    CaromBall *thrown = add_ball(model, vec(0, 2.05), 0.05, 0.06);
    thrown->velocity = vec(1, -4);
    thrown->spin = 90;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromBall ball = ball_at(world, 1, 0);
    double speed = (1 - SPHERE * 0.05 * 90) / (1 + SPHERE);
    g_assert_cmpfloat(vec_distance(ball.velocity, vec(speed, 3)), <, EXACT);
    g_assert_cmpfloat_with_epsilon(ball.spin, -speed / 0.05, EXACT);
}

/* Each flight lasts e times the one before, so they all end by t₁·(1 + e)/(1 − e). */
static void test_bounces_die_out(void)
{
    const double elasticities[] = {0.3, 0.72, 0.95, 0.995};
    for (gsize i = 0; i < G_N_ELEMENTS(elasticities); i++) {
        double e = elasticities[i];
        g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': %g", e);
        add_ball(model, vec(0, 1.7), 0.1, 0.4);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(GArray) impacts = log_impacts(world);
        double fall = sqrt(2 * 1.6 / GRAVITY);
        assert_stays_still(world, fall * (1 + e) / (1 - e) + 1e-3);
        g_assert_cmpuint(impacts->len, >=, 6);
        for (guint k = 0; k < 6; k++)
            g_assert_cmpfloat_with_epsilon(g_array_index(impacts, CaromImpact, k).time,
                                           fall * (1 + 2 * e * (1 - pow(e, k)) / (1 - e)), EXACT);
        g_assert_cmpfloat_with_epsilon(carom_model_ball(carom_world_state(world), 0)->position.y, 0.1, 1e-9);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).impact_heat, 0.4 * GRAVITY * 1.6, 1e-8);
    }
}

static void test_elastic_bounces_keep_time(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH);
    add_ball(model, vec(0, 1.325), 0.1, 1); /* falls for half a second */
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1000.25, 0).position.y, 1.325 - GRAVITY / 32, 1e-9);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 1000);
}

/* The lower ball rebounds first, and meets the upper one at twice the landing speed. */
static void test_stacked_drop(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH);
    add_ball(model, vec(0, 1.345), 0.12, 0.6);
    add_ball(model, vec(0, 1.495), 0.03, 0.05);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double launch = GRAVITY / 2 * (3 * 0.6 - 0.05) / (0.6 + 0.05);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.6, 1).velocity.y, launch - GRAVITY * 0.1, EXACT);
}

/* Galperin: each impact turns the velocities' vector by atan √(m/M), until it has gone half round. */
static void test_impacts_count_pi(void)
{
    const guint64 digits[] = {3, 31, 314, 3141, 31415, 314159};
    for (gsize i = 0; i < G_N_ELEMENTS(digits); i++) {
        g_autoptr(CaromModel) model = model_from(OPEN);
        add_wall(model, vec(0, -1), vec(0, 1));
        add_ball(model, vec(1, 0), 0.1, 1);
        add_ball(model, vec(2, 0), 0.1, pow(100, (double)i))->velocity.x = -1;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpuint(totals_at(world, 100).impacts, ==, digits[i]);
    }
}

static void test_graze(void)
{
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(CaromModel) model = model_from(OPEN);
        add_ball(model, vec(-1, 0.2 + side * 1e-8), 0.1, 1)->velocity.x = 1;
        add_ball(model, vec(0, 0), 0.1, 1);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double speed = side > 0 ? 0 : sqrt(1 - squared(1 - 1e-8 / 0.2));
        g_assert_cmpfloat_with_epsilon(vec_length(ball_at(world, 2, 1).velocity), speed, 1e-10);
    }
}

static void test_bullet_meets_thin_wall(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'wall_elasticity': 0.5");
    add_wall(model, vec(3, -1), vec(3, 1));
    add_ball(model, vec(0, 0), 1e-4, 0.01)->velocity.x = 1e5;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1e-4, 0).position.x, 2.9999 - (10 - 2.9999) / 2, EXACT);
}

/* Passing 0.6 r from the end, the ball meets it along (−0.8, 0.6). */
static void test_end_of_wall(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0.1, 'wall_elasticity': 0.75");
    add_wall(model, vec(2, 0), vec(3, -2));
    add_ball(model, vec(0, 0.15), 0.25, 1)->velocity.x = 2;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec velocity = vec_step(vec(2, 0), vec(-0.8, 0.6), 1.75 * 1.6);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.9, 0).position, vec_add(vec(1.8, 0.15), velocity)), <,
                      EXACT);
}

/* Along the slope the ball accelerates steadily, and across it each flight takes the same time. */
static void test_bouncing_down_a_slope(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    CaromVec down = vec_polar(1, -0.4);
    add_wall(model, vec_scale(down, -1), vec_scale(down, 100));
    CaromVec first = vec_scale(vec_perp(down), 0.1);
    add_ball(model, vec_add(first, vec(0, 1.225)), 0.1, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec fifth = vec_step(first, down, 4 * 4 * 5 * 1.225 * sin(0.4));
    g_assert_cmpfloat(vec_distance(ball_at(world, 4.5, 0).position, fifth), <, 1e-11);
}

static void test_state_at_an_impact_is_the_one_before(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 4, 'height': 4}");
    add_ball(model, vec(2.75, 1), 0.25, 1)->velocity.x = 2;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(ball_at(world, 0.5, 0).velocity.x, ==, 2);
    g_assert_cmpfloat(ball_at(world, 0.5 + EXACT, 0).velocity.x, ==, -2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/impacts/head-on", test_head_on);
    g_test_add_func("/impacts/equal-balls-part-at-right-angles", test_equal_balls_part_at_right_angles);
    g_test_add_func("/impacts/rough-spinning-balls", test_rough_spinning_balls);
    g_test_add_func("/impacts/backspin-bounces-back", test_backspin_bounces_back);
    g_test_add_func("/impacts/bounces-die-out", test_bounces_die_out);
    g_test_add_func("/impacts/elastic-bounces-keep-time", test_elastic_bounces_keep_time);
    g_test_add_func("/impacts/stacked-drop", test_stacked_drop);
    g_test_add_func("/impacts/impacts-count-pi", test_impacts_count_pi);
    g_test_add_func("/impacts/graze", test_graze);
    g_test_add_func("/impacts/bullet-meets-thin-wall", test_bullet_meets_thin_wall);
    g_test_add_func("/impacts/end-of-wall", test_end_of_wall);
    g_test_add_func("/impacts/bouncing-down-a-slope", test_bouncing_down_a_slope);
    g_test_add_func("/impacts/state-at-an-impact-is-the-one-before",
                    test_state_at_an_impact_is_the_one_before);
    return g_test_run();
}
