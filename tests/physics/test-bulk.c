/* Large heaps, which the engine keeps in flat arrays. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"
#include "support/measure.h"
#include "support/scenes.h"

#define POURED "'gravity': 9.8, 'crowd': {'count': 300, 'radius': 0.05, 'speed': 1}"
#define WEIGHT (300 * 0.1 * 9.8)

static void test_pile_settles(gconstpointer settings)
{
    g_autoptr(CaromWorld) world = world_from(POURED ", %s", (const char *)settings);
    for (int time = 1; time <= 30; time++) {
        g_assert_cmpfloat(account_error_until(world, 0.1 * time), <, 1e-3);
        g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 0.05);
    }
    g_assert_cmpfloat(totals_at(world, 60).kinetic, ==, 0);
    g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 0.01);
    g_assert_cmpfloat(fabs(carom_world_totals(world).error), <, 1e-3 * carom_world_totals(world).total);
    assert_stays_still(world, 60);
}

/* Friction between balls cancels in the sum, so the supports' forces come to the weight. */
static void test_pile_is_borne_and_stirred(void)
{
    g_autoptr(CaromWorld) world = world_from(
        POURED ", 'box': {'width': 2, 'edges': {'x': 'wrap'}}, 'elasticity': 0.3, 'friction': 0.5");
    totals_at(world, 30);
    g_assert_cmpfloat_with_epsilon(carom_world_pressure(world) * 4 / WEIGHT, 1, 0.01);
    g_assert_cmpfloat(vec_length(carom_world_forces(world, 5).of[CAROM_FORCE_NET]), ==, 0);

    g_autoptr(CaromModel) settled = snapshot_at(world, 30);
    settled->settings.gravity = 12;
    carom_world_replace(world, settled);
    g_autoptr(CaromModel) heavier = snapshot_at(world, 31);
    g_assert_cmpfloat(furthest_apart(heavier, settled), <, 0.01);

    guint top = 0;
    for (guint i = 0; i < heavier->balls->len; i++)
        top = carom_model_ball(heavier, i)->position.y > carom_model_ball(heavier, top)->position.y ? i : top;
    carom_world_pull(world, top, vec(1, 0.9));
    g_assert_cmpfloat(account_error_until(world, 32), <, 1e-3);
    carom_world_pull(world, top, vec(1, 2.8));
    g_assert_cmpfloat(account_error_until(world, 33), <, 1e-3);
    g_assert_cmpfloat(vec_distance(ball_at(world, 33, top).position, vec(1, 2.8)), <, 0.01);
    g_autoptr(CaromWorld) copy = carom_world_copy(world);
    g_autoptr(CaromModel) first = snapshot_at(world, 34);
    g_autoptr(CaromModel) second = snapshot_at(copy, 34);
    assert_same_motion(first, second);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/bulk/pile/rough", "'box': {'width': 2}, 'elasticity': 0.5, 'friction': 0.4",
                         test_pile_settles);
    /* At some widths a few smooth balls are left as a mechanism, which rightly swings for ever. */
    g_test_add_data_func("/bulk/pile/smooth", "'box': {'width': 2.04}, 'elasticity': 0", test_pile_settles);
    g_test_add_data_func("/bulk/pile/on-ramps",
                         "'elasticity': 0.8, 'friction': 0.2, 'drag': 0.05, 'walls': [{'from': [0, 2], 'to': "
                         "[2, 0]}, {'from': [2, 0], 'to': [4, 1]}]",
                         test_pile_settles);
    g_test_add_func("/bulk/pile/borne-and-stirred", test_pile_is_borne_and_stirred);
    return g_test_run();
}
