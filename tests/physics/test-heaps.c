/* Heaps that are poured into a box. Each must come to a dead stop, with its energy turned into heat. */
#include "support/apparatus.h"

#define NARROW "'box': {'width': 0.73, 'height': 1.6}, " EARTH
#define CROWD "'crowd': {'count': 36, 'radius': 0.055, 'mass': 0.2, 'speed': 1.5, 'seed': 11}"
#define SETTLED 20.0 /* s */

static CaromTotals check_settles(const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, SETTLED), <, 1e-3);
    g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 0.01);
    assert_stays_still(world, SETTLED);
    return carom_world_totals(world);
}

static void test_rough(void)
{
    g_autoptr(CaromModel) model = model_from(NARROW ", " CROWD ", 'elasticity': 0.6, 'friction': 0.4");
    g_assert_cmpfloat(check_settles(model).rotational, ==, 0);
}

static void test_frictionless(void)
{
    g_autoptr(CaromModel) model = model_from(NARROW ", " CROWD ", 'elasticity': 0.5");
    CaromTotals totals = check_settles(model);
    g_assert_cmpfloat(totals.thermal, ==, totals.impact_heat);
}

static void test_dead(void)
{
    g_autoptr(CaromModel) model = model_from(NARROW ", " CROWD ", 'elasticity': 0, 'friction': 0.2");
    check_settles(model);
}

static void test_dead_and_frictionless(void)
{
    g_autoptr(CaromModel) model = model_from(NARROW ", " CROWD ", 'elasticity': 0");
    check_settles(model);
}

static void test_with_drag(void)
{
    g_autoptr(CaromModel) model =
        model_from(NARROW ", " CROWD ", 'elasticity': 0.8, 'drag': 0.3, 'quadratic_drag': 0.1");
    check_settles(model);
}

static void test_with_drag_alone(void)
{
    g_autoptr(CaromModel) model = model_from(NARROW ", " CROWD ", 'drag': 0.8");
    check_settles(model);
}

/* Drag, in proportion to the grains' mass, stops those that would roll about under the boulders. */
static void test_grains_and_boulders(void)
{
    g_autoptr(CaromModel) model =
        model_from(NARROW ", 'elasticity': 0.3, 'friction': 0.4, 'drag': 0.002, "
                          "'balls': [{'position': [0.25, 0.3], 'radius': 0.2, 'mass': 10}, {'position': "
                          "[0.5, 0.8], 'radius': 0.2, 'mass': 10}], "
                          "'crowd': {'count': 20, 'radius': 0.002, 'mass': 0.001, 'speed': 0.5, 'seed': 5}");
    check_settles(model);
}

/* The trough's lowest point is on the seam. */
static void test_on_a_seam(void)
{
    g_autoptr(CaromModel) model =
        model_from("'box': {'width': 1.2, 'height': 2, 'edges': {'x': 'wrap', 'y': 'walls'}}, " EARTH
                   ", 'elasticity': 0.4, 'friction': 0.3");
    add_wall(model, vec(0, 0), vec(0.6, 0.7));
    add_wall(model, vec(0.6, 0.7), vec(1.2, 0));
    for (int row = 0; row < 3; row++)
        for (int i = 0; i < 7; i++)
            add_ball(model, vec(0.05 + 0.17 * i + 0.03 * row, 0.9 + 0.2 * row), 0.055, 0.2);
    check_settles(model);
}

static void test_soft_and_rough(void)
{
    g_autoptr(CaromModel) model = model_from(
        NARROW ", " CROWD
               ", 'contact': 'soft', 'contact_stiffness': 3000, 'elasticity': 0.4, 'friction': 0.4");
    check_settles(model);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/heaps/rough", test_rough);
    g_test_add_func("/heaps/frictionless", test_frictionless);
    g_test_add_func("/heaps/dead", test_dead);
    g_test_add_func("/heaps/dead-and-frictionless", test_dead_and_frictionless);
    g_test_add_func("/heaps/with-drag", test_with_drag);
    g_test_add_func("/heaps/with-drag-alone", test_with_drag_alone);
    g_test_add_func("/heaps/grains-and-boulders", test_grains_and_boulders);
    g_test_add_func("/heaps/on-a-seam", test_on_a_seam);
    g_test_add_func("/heaps/soft-and-rough", test_soft_and_rough);
    return g_test_run();
}
