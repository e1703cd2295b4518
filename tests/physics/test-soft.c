/* Soft contact: a spring and a damper that can only push. */
#include "support/apparatus.h"

static CaromWorld *head_on(double elasticity, double speed)
{
    g_autoptr(CaromModel) model = soft_pair(elasticity, speed);
    return carom_world_new(model);
}

static void test_half_a_swing(void)
{
    g_autoptr(CaromWorld) world = head_on(1, 3);
    for (int k = 1; k <= 6; k++) {
        double time = 0.1 + 0.005 * k;
        double depth = 0.03 * sin(0.5 * k);
        g_assert_cmpfloat_with_epsilon(
            ball_at(world, time, 1).position.x - ball_at(world, time, 0).position.x, 0.4 - depth, 1e-7);
        g_assert_cmpfloat_with_epsilon(totals_at(world, time).elastic, 3000 * squared(depth), 1e-5);
    }
    g_assert_cmpfloat_with_epsilon(parting_speed(world, 1), 3, 1e-6);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 0);
}

static void test_rebound_matches_elasticity(void)
{
    const double elasticities[] = {0.97, 0.8, 0.45, 0.1, 0.02, 0};
    for (gsize i = 0; i < G_N_ELEMENTS(elasticities); i++) {
        double e = greater(elasticities[i], 0.01);
        g_autoptr(CaromWorld) world = head_on(elasticities[i], 2);
        g_assert_cmpfloat_with_epsilon(parting_speed(world, 2), 2 * e, 1e-5);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).impact_heat, 1.2 * (1 - e * e), 1e-5);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).momentum.x, 2, 1e-12);
    }
}

static void test_wall_has_its_own_elasticity(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " SOFT ", 'elasticity': 0.2, 'wall_elasticity': 0.7");
    add_ball(model, vec(0, 0.5), 0.2, 0.8)->velocity = vec(1, -2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 0).velocity, vec(1, 1.4)), <, 1e-5);
}

/* The spring has taken 0.18 m × 100 rad/s of the speed, in quadrature, when the hard core is reached. */
static void test_hard_core(void)
{
    g_autoptr(CaromWorld) world = head_on(1, 30);
    g_autoptr(GArray) impacts = log_impacts(world);
    g_assert_cmpfloat_with_epsilon(parting_speed(world, 1), 30, 1e-4);
    g_assert_cmpuint(impacts->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(impacts, CaromImpact, 0).impulse, 2 * 0.6 * 24, 1e-4);
    g_assert_cmpfloat_with_epsilon(g_array_index(impacts, CaromImpact, 0).time, 0.1 + asin(0.6) / 100, 1e-8);
}

static void test_column_sags_by_the_weight_above(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", " SOFT ", 'elasticity': 0.2");
    for (int i = 0; i < 4; i++)
        add_ball(model, vec(0, 0.1 + 0.21 * i), 0.1, 0.5);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double height = -0.1;
    for (guint i = 0; i < 4; i++) {
        height += 0.2 - (4 - i) * 0.5 * GRAVITY / 6000;
        g_assert_cmpfloat_with_epsilon(ball_at(world, 10, i).position.y, height, 1e-7);
    }
    assert_stays_still(world, 10);
}

static void test_too_heavy_for_its_softness(void)
{
    g_autoptr(CaromModel) model =
        model_from(FLOOR ", " EARTH ", 'contact': 'soft', 'contact_stiffness': 20, 'elasticity': 0.5");
    add_ball(model, vec(0, 0.5), 0.1, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 5), <, 1e-3);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 5, 0).position.y, 0.01, 1e-7);
    assert_stays_still(world, 5);
}

/* Angular momentum about the floor holds, with the arm shortened by the sag. */
static void test_sliding_turns_into_rolling(void)
{
    g_autoptr(CaromModel) model =
        model_from(FLOOR ", " EARTH ", " SOFT ", 'elasticity': 0.5, 'friction': 0.3");
    double arm = 0.1 - GRAVITY / 6000;
    add_ball(model, vec(0, arm), 0.1, 1)->velocity.x = 2;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double speed = 2 / (1 + SPHERE * squared(0.1 / arm));
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).velocity.x, speed, 1e-6);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).spin, -speed / arm, 1e-5);
    g_assert_cmpfloat_with_epsilon(totals_at(world, 5).friction_heat, 2 - speed, 1e-5);
}

static void test_rough_glancing_blow(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " SOFT ", 'elasticity': 0.6, 'friction': 0.4");
    CaromBall *striker = add_ball(model, vec(-1, 0.2), 0.2, 1);
    striker->velocity.x = 3;
    striker->spin = -25;
    add_ball(model, vec(0, 0), 0.15, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 1), <, 1e-4);
    g_assert_cmpfloat_with_epsilon(angular_momentum(carom_world_state(world)), angular_momentum(model), 1e-6);
    g_assert_cmpfloat(ball_at(world, 1, 1).spin, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soft/half-a-swing", test_half_a_swing);
    g_test_add_func("/soft/rebound-matches-elasticity", test_rebound_matches_elasticity);
    g_test_add_func("/soft/wall-has-its-own-elasticity", test_wall_has_its_own_elasticity);
    g_test_add_func("/soft/hard-core", test_hard_core);
    g_test_add_func("/soft/column-sags-by-the-weight-above", test_column_sags_by_the_weight_above);
    g_test_add_func("/soft/too-heavy-for-its-softness", test_too_heavy_for_its_softness);
    g_test_add_func("/soft/sliding-turns-into-rolling", test_sliding_turns_into_rolling);
    g_test_add_func("/soft/rough-glancing-blow", test_rough_glancing_blow);
    return g_test_run();
}
