/* Contacts that close at one instant. Snapping in the editor makes these the usual case. */
#include "support/apparatus.h"

#define RADIUS 0.1
#define CLOSE 1e-12

/*
 * Each of the two takes an impulse P at 30°. It parts at e times the approach, P − (v − 2P·cos 30°)·cos 30° =
 * e·v·cos 30°, so P = (1 + e)·v·cos 30° / 2.5, and each contact makes the heat P·(1 − e)·v·cos 30° / 2.
 */
static void check_two_at_once(double elasticity, guint bystanders)
{
    g_autoptr(CaromModel) model =
        model_from("'box': {'width': 40, 'height': 40}, 'elasticity': %g", elasticity);
    const double along = cos(30 * DEGREE);
    add_ball(model, vec(5 - 2 * RADIUS * along - 1, 5), RADIUS, 1)->velocity.x = 2;
    add_ball(model, vec(5, 5 + RADIUS), RADIUS, 1);
    add_ball(model, vec(5, 5 - RADIUS), RADIUS, 1);
    for (guint i = 0; i < bystanders; i++)
        add_ball(model, vec(1 + 0.1 * i, 20 + i % 10), RADIUS, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);

    double impulse = (1 + elasticity) * 2 * along / 2.5;
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 0).velocity, vec(2 - 2 * impulse * along, 0)), <, CLOSE);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 1).velocity, vec_polar(impulse, 30 * DEGREE)), <, CLOSE);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 2).velocity, vec_polar(impulse, -30 * DEGREE)), <,
                      CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).impact_heat,
                                   impulse * (1 - elasticity) * 2 * along, CLOSE);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 2);
}

static void test_two_at_once(void)
{
    check_two_at_once(1, 0);
    check_two_at_once(0.5, 0);
    check_two_at_once(0, 0);
}

static void test_two_at_once_in_a_gas(void)
{
    check_two_at_once(1, 300);
    check_two_at_once(0.5, 300);
}

/* Both walls give back e times their share of the speed, whatever the angle between them. */
static void test_out_of_a_v(void)
{
    for (int degrees = 10; degrees < 90; degrees += 15) {
        g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0.8");
        add_wall(model, vec(0, 0), vec_polar(5, degrees * DEGREE));
        add_wall(model, vec(0, 0), vec_polar(5, G_PI - degrees * DEGREE));
        add_ball(model, vec(0, 3), RADIUS, 2)->velocity.y = -4;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat(vec_distance(ball_at(world, 1, 0).velocity, vec(0, 3.2)), <, CLOSE);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).thermal, 16 * (1 - 0.64), 100 * CLOSE);
    }
}

static void test_landing_on_a_flush_joint(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0.5");
    add_wall(model, vec(-1, 0), vec(0, 0));
    add_wall(model, vec(0, 0), vec(1, 0));
    add_ball(model, vec(0, 1), RADIUS, 1)->velocity.y = -2;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 0).velocity, vec(0, 1)), <, CLOSE);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 1);
}

/* Friction takes the energy. What the coarse steps lose besides is error. */
static void test_elastic_heap(void)
{
    const guint counts[] = {60, 200};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(CaromModel) model = model_from("'box': {'width': 1.2, 'height': 3}, 'friction': 0.2, " EARTH
                                                 ", 'crowd': {'count': %u}",
                                                 counts[i]);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat(account_error_until(world, 5), <, 0.01);
        CaromTotals totals = carom_world_totals(world);
        g_assert_cmpfloat(totals.kinetic, <, 1e-3 * totals.thermal);
        g_assert_cmpfloat(totals.impact_heat, ==, 0);
    }
}

/* Three rough balls fall into a V together, and so strike each other and both walls at once. */
static void test_rough_and_elastic(void)
{
    for (int degrees = 15; degrees < 80; degrees += 5) {
        g_autoptr(CaromModel) model = model_from(OPEN ", 'friction': 0.6, " EARTH);
        add_wall(model, vec(0, 0), vec_polar(9, degrees * DEGREE));
        add_wall(model, vec(0, 0), vec_polar(9, G_PI - degrees * DEGREE));
        add_ball(model, vec(-RADIUS, 2), RADIUS, 1)->spin = 30;
        add_ball(model, vec(RADIUS, 2), RADIUS, 1)->spin = -10;
        add_ball(model, vec(0, 2 + sqrt(3) * RADIUS), RADIUS, 3)->spin = 5;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat(account_error_until(world, 2), <, 1e-6);
        g_assert_cmpfloat(carom_world_totals(world).impact_heat, ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coincidences/two-at-once", test_two_at_once);
    g_test_add_func("/coincidences/two-at-once-in-a-gas", test_two_at_once_in_a_gas);
    g_test_add_func("/coincidences/out-of-a-v", test_out_of_a_v);
    g_test_add_func("/coincidences/landing-on-a-flush-joint", test_landing_on_a_flush_joint);
    g_test_add_func("/coincidences/elastic-heap", test_elastic_heap);
    g_test_add_func("/coincidences/rough-and-elastic", test_rough_and_elastic);
    return g_test_run();
}
