/* What light gates record, against closed forms. */
#include "lab/analysis/crossings.h"
#include "lab/history/gates.h"
#include "support/scenes.h"

#define UPRIGHT_GATE "'gates': [{'from': [2, 0], 'to': [2, 3]}]"

static const CaromCrossing *crossing(const CaromRun *run, guint index)
{
    return &g_array_index(carom_run_crossings(run), CaromCrossing, index);
}

/* `expected` has a time and a speed for each. */
static void assert_crossings(const CaromRun *run, const double *expected, guint count, double tolerance)
{
    g_assert_cmpuint(carom_run_crossing_count(run), ==, count);
    for (gsize i = 0; i < count; i++) {
        g_assert_cmpfloat_with_epsilon(crossing(run, (guint)i)->time, expected[2 * i], tolerance);
        g_assert_cmpfloat_with_epsilon(crossing(run, (guint)i)->speed, expected[2 * i + 1], tolerance);
    }
}

static CaromRun *played(const char *scene, double time)
{
    CaromRun *run = run_from(VERSION_2 "%s", scene);
    carom_run_advance(run, time, CAROM_NO_DEADLINE);
    return run;
}

/* y = 0.5 + 6t − 5t², with its top at 2.3 m. The second gate is 50 nm below that, and the third is off to one
 * side. */
static void test_up_and_down(void)
{
    g_autoptr(CaromRun) run = played(
        "'gravity': 10, 'balls': [{'position': [1, 0.5], 'velocity': [0, 6]}],"
        "'gates': [{'from': [0.5, 1.5], 'to': [1.5, 1.5]}, {'from': [2, 2.29999995], 'to': [0, 2.29999995]},"
        "{'from': [1.001, 1], 'to': [2, 1]}]",
        1.2);
    assert_crossings(run, (double[]){0.2, 4, 0.5999, 1e-3, 0.6001, 1e-3, 1, 4}, 4, 1e-10);
    g_assert_cmpuint(crossing(run, 1)->gate, ==, 1);
    g_assert_true(carom_run_last_crossing(run, 0) == crossing(run, 3));
    g_assert_null(carom_run_last_crossing(run, 2));
}

/* It is beyond the gate for 0.3 ms. */
static void test_a_bounce_just_beyond(void)
{
    g_autoptr(CaromRun) run = played("'elasticity': 0.5, 'balls': [{'position': [3, 1], 'velocity': [7, 0]}],"
                                     "'gates': [{'from': [3.8993, 0], 'to': [3.8993, 3]}]",
                                     0.5);
    assert_crossings(run, (double[]){0.8993 / 7, 7, 0.9 / 7 + 0.0002, 3.5}, 2, 1e-13);
}

static void test_starting_in_the_beam(void)
{
    const char *const velocities[] = {"[1, 0]", "[-1, 0]", "[0, 1]", "[0, 0]"};
    for (gsize i = 0; i < G_N_ELEMENTS(velocities); i++) {
        g_autofree char *scene =
            g_strdup_printf("'balls': [{'position': [2, 1], 'velocity': %s}], " UPRIGHT_GATE, velocities[i]);
        g_autoptr(CaromRun) run = played(scene, 1);
        g_assert_cmpuint(carom_run_crossing_count(run), ==, 0);
    }
}

/* One gate lies on the edge itself, and the fast ball goes round several times between two samples. */
static void test_wrapping_edges(void)
{
    const double speeds[] = {-2, 4000};
    for (gsize i = 0; i < G_N_ELEMENTS(speeds); i++) {
        double lap = 4 / fabs(speeds[i]);
        g_autoptr(CaromRun) run = run_from(
            VERSION_2 "'box': {'edges': 'wrap'}, 'balls': [{'position': [1, 0], 'velocity': [%d, 0]}],"
                      "'gates': [{'from': [2, 0], 'to': [2, 3]}, {'from': [4, 2.5], 'to': [4, 3.5]}]",
            (int)speeds[i]);
        carom_run_advance(run, 20 * lap, CAROM_NO_DEADLINE);
        g_assert_cmpuint(carom_run_crossing_count(run), ==, 40);
        for (guint k = 0; k < 40; k++) {
            g_assert_cmpfloat_with_epsilon(crossing(run, k)->time, (0.25 + 0.5 * k) * lap, 1e-12 * lap);
            g_assert_cmpuint(crossing(run, k)->gate, ==, (k + (speeds[i] < 0 ? 1 : 0)) % 2);
        }
    }
}

static void test_rewinding(void)
{
    g_autoptr(CaromRun) run = played("'balls': [{'position': [1, 1], 'velocity': [1, 0]}], " UPRIGHT_GATE, 5);
    const double first[] = {1, 1, 4.8, 1};
    assert_crossings(run, first, 2, 1e-13);
    carom_run_seek(run, 0.999);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_null(carom_run_last_crossing(run, 0));
    carom_run_advance(run, 6, CAROM_NO_DEADLINE);
    assert_crossings(run, first, 2, 1e-13);

    carom_run_seek(run, 0.999);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    carom_run_launch(run, 0, vec(0.5, 0));
    carom_run_advance(run, 6, CAROM_NO_DEADLINE);
    assert_crossings(run, (double[]){1.001, 0.5}, 1, 1e-12);
}

static void test_being_put_across_is_no_crossing(void)
{
    g_autoptr(CaromRun) run = played("'balls': [{'position': [1, 1]}], " UPRIGHT_GATE, 0.1);
    carom_run_grab(run, (CaromEnd){.index = 0});
    carom_run_drag(run, vec(3, 1), TRUE);
    carom_run_release(run);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_model_ball(carom_run_state(run), 0)->position.x, ==, 3);
    g_assert_cmpuint(carom_run_crossing_count(run), ==, 0);
}

/* A ball has changed sides just if it has crossed an odd number of times. */
static void test_a_gas_is_all_counted(void)
{
    enum { COUNT = 300 };
    g_autoptr(CaromRun) run = played("'crowd': {'count': 300, 'radius': 0.04, 'speed': 4}, " UPRIGHT_GATE, 1);
    gboolean is_odd[COUNT] = {FALSE};
    g_assert_cmpuint(carom_run_crossing_count(run), >, 100);
    for (guint i = 0; i < carom_run_crossing_count(run); i++)
        is_odd[crossing(run, i)->body] ^= TRUE;
    for (guint i = 0; i < COUNT; i++)
        g_assert_cmpint(is_odd[i], ==,
                        (carom_model_ball(carom_run_scene(run)->model, i)->position.x < 2) !=
                            (carom_model_ball(carom_run_state(run), i)->position.x < 2));
}

/* A second world, stopped at each crossing, has that ball in the beam at that speed. */
static void assert_crowd_is_timed(const char *settings, double tolerance)
{
    g_autofree char *text =
        g_strconcat(settings, ", 'crowd': {'count': 300, 'radius': 0.04, 'speed': 2}, " UPRIGHT_GATE, NULL);
    g_autoptr(CaromRun) run = played(text, 0.5);
    const CaromModel *first = carom_run_scene(run)->model;
    g_autoptr(CaromWorld) world = carom_world_new(first);
    g_autofree gboolean *is_odd = g_new0(gboolean, first->balls->len);
    g_assert_cmpuint(carom_run_crossing_count(run), >, 20);
    for (guint i = 0; i < carom_run_crossing_count(run); i++) {
        carom_world_advance(world, crossing(run, i)->time, CAROM_NO_DEADLINE);
        const CaromBall *ball = carom_model_ball(carom_world_state(world), crossing(run, i)->body);
        g_assert_cmpfloat_with_epsilon(ball->position.x, 2, tolerance);
        g_assert_cmpfloat_with_epsilon(vec_length(ball->velocity), crossing(run, i)->speed, 1e-6);
        is_odd[crossing(run, i)->body] ^= TRUE;
    }
    for (guint i = 0; i < first->balls->len; i++)
        g_assert_cmpint(is_odd[i], ==,
                        (carom_model_ball(first, i)->position.x < 2) !=
                            (carom_model_ball(carom_run_state(run), i)->position.x < 2));
}

static void test_a_crowd_is_timed_exactly(gconstpointer settings)
{
    assert_crowd_is_timed(settings, 1e-8);
}

/* A heap's steps ease its balls apart, by up to a few hundredths of a radius, so their paths have small
 * jumps. */
static void test_a_heap_is_timed_to_its_own_accuracy(void)
{
    assert_crowd_is_timed("'gravity': 30, 'elasticity': 0.3", 0.01 * 0.04);
}

/* Each tick of this heap is far more work than the window can wait for. */
static void test_a_slow_crowd_is_foreseen_in_short_strides(void)
{
    g_autoptr(CaromScene) scene =
        scene_from(VERSION_2 "'gravity': 5000, 'elasticity': 0.3, 'crowd': {'count': 1000, 'radius': 0.04, "
                             "'speed': 100}, " UPRIGHT_GATE);
    g_autoptr(CaromWorld) world = carom_world_new(scene->model);
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(CaromCrossing));
    double reached = carom_gates_foresee(world, 1.0 / 60, crossings);
    g_assert_cmpfloat(reached, >, 0);
    g_assert_cmpfloat(reached, <, 1.0 / 120);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gates/up-and-down", test_up_and_down);
    g_test_add_func("/gates/a-bounce-just-beyond", test_a_bounce_just_beyond);
    g_test_add_func("/gates/starting-in-the-beam", test_starting_in_the_beam);
    g_test_add_func("/gates/wrapping-edges", test_wrapping_edges);
    g_test_add_func("/gates/rewinding", test_rewinding);
    g_test_add_func("/gates/being-put-across-is-no-crossing", test_being_put_across_is_no_crossing);
    g_test_add_func("/gates/a-gas-is-all-counted", test_a_gas_is_all_counted);
    g_test_add_data_func("/gates/a-crowd/falling", "'gravity': 3", test_a_crowd_is_timed_exactly);
    g_test_add_data_func("/gates/a-crowd/in-air", "'drag': 0.1", test_a_crowd_is_timed_exactly);
    g_test_add_data_func("/gates/a-crowd/soft", "'contact': 'soft'", test_a_crowd_is_timed_exactly);
    g_test_add_func("/gates/a-crowd/heaping", test_a_heap_is_timed_to_its_own_accuracy);
    g_test_add_func("/gates/a-crowd/short-strides", test_a_slow_crowd_is_foreseen_in_short_strides);
    return g_test_run();
}
