/* Starting from the middle of a run. */
#include "editing/editing.h"

#include "scene/edit/start.h"

static void start_here(CaromRun *run)
{
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
    commit(run, &edit);
    g_assert_cmpfloat(carom_run_time(run), ==, 0);
}

static void test_flight_carries_on(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 2], 'velocity': [2, 0], 'spin': 3}]");
    set_parameter(run, CAROM_GRAVITY, 10);
    carom_run_advance(run, 0.2, G_MAXINT64);
    start_here(run);
    carom_run_advance(run, 0.3, G_MAXINT64);
    g_assert_cmpfloat_with_epsilon(vec_distance(ball_of(run, 0)->position, vec(2, 2 - 10 * 0.25 / 2)), 0,
                                   1e-12);
    g_assert_cmpfloat(ball_of(run, 0)->spin, ==, 3);
}

static void test_chain_keeps_its_links(void)
{
    for (guint count = 2; count <= 8; count += 6) {
        g_autoptr(CaromRun) run = carom_run_new(shipped_scene("spring-chain"));
        set_ball_count(run, count);
        carom_run_advance(run, 0.5, G_MAXINT64);
        CaromTotals before = carom_run_totals(run);
        start_here(run);
        g_assert_cmpuint(carom_run_state(run)->balls->len, ==, count);
        g_assert_cmpuint(carom_run_state(run)->springs->len, ==, count);
        g_assert_cmpfloat_with_epsilon(carom_run_totals(run).elastic, before.elastic, 1e-9);
        g_assert_cmpfloat_with_epsilon(carom_run_totals(run).kinetic, before.kinetic, 1e-9);
    }
}

/* Its rows are jammed from wall to wall. Within half a radius, no ball can have taken another's place. */
static void test_heap_stays_a_heap(void)
{
    g_autoptr(CaromRun) run = run_from("'box': {'width': 1, 'height': 2}, 'gravity': 10, 'elasticity': 0.1,"
                                       "'friction': 0.3, 'crowd': {'count': 70}");
    carom_run_advance(run, 2, G_MAXINT64);
    g_autoptr(CaromModel) heap = carom_model_copy(carom_run_state(run));
    start_here(run);
    g_assert_cmpuint(carom_run_state(run)->balls->len, ==, 70);
    for (guint i = 0; i < 70; i++)
        g_assert_cmpfloat(vec_distance(ball_of(run, i)->position, carom_model_ball(heap, i)->position), <,
                          0.5 * ball_of(run, i)->radius);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/start/flight-carries-on", test_flight_carries_on);
    g_test_add_func("/start/chain-keeps-its-links", test_chain_keeps_its_links);
    g_test_add_func("/start/heap-stays-a-heap", test_heap_stays_a_heap);
    return g_test_run();
}
