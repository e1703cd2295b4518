/* Forces, measured quantities and their traces, against theory. */
#include "lab/run/timeline.h"
#include "scene/settings.h"
#include "support/scenes.h"

static void trace_probe(CaromRun *run, CaromProbe probe)
{
    CaromDisplay display = *carom_run_display(run);
    display.plots[0] = (CaromPlot){CAROM_PLOT_CURVES, FALSE, {CAROM_TIME}, 1, {probe}};
    carom_run_set_display(run, &display);
    g_assert_true(carom_run_catch_up(run, CAROM_NO_DEADLINE));
}

static double of_ball(const CaromRun *run, CaromQuantityId id, guint serial)
{
    return carom_run_measure(run, (CaromProbe){id, CAROM_KIND_BALL, serial});
}

/* On a 3-4-5 slope a sphere has N = mg·cos θ and, rolling, a = 5/7·g·sin θ and friction 2/7·mg·sin θ. */
static void test_forces_on_a_ramp(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'friction': 0.5, 'walls': [{'from': [0, 3], 'to': [4, 0]}],"
                 "'balls': [{'position': [0.86, 2.48], 'mass': 2}]");
    for (int i = 0; i < 2; i++) {
        carom_run_advance(run, 0.3 * i, CAROM_NO_DEADLINE);
        g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_NORMAL_FORCE, 0), 16, 1e-8);
        g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_FRICTION_FORCE, 0), 12 * 2.0 / 7, 1e-8);
        g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_ACCELERATION, 0), 6 * 5.0 / 7, 1e-8);
        g_assert_cmpfloat(carom_run_forces(run, 0).of[CAROM_FORCE_FRICTION].x, <, 0);
    }
}

static void test_forces_in_a_column(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'balls': [{'position': [1, 0.1]}, {'position': [1, 0.3], 'mass': 3}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(of_ball(run, CAROM_NET_FORCE, 0), ==, 0);
    g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_NORMAL_FORCE, 1), 30, 1e-8);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_PRESSURE}), 40.0 / 14, 1e-8);
}

static void test_spring_drag_and_rail(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'drag': 0.5, 'anchors': [{'id': 'a', 'position': [1, 1]}],"
                 "'balls': [{'position': [2, 1], 'velocity': [2, 0], 'mass': 2, 'guide': 'x'}],"
                 "'springs': [{'from': 'a', 'to': '0', 'stiffness': 20, 'rest_length': 0.75, 'damping': 1}]");
    CaromForces forces = carom_run_forces(run, 0);
    g_assert_cmpfloat(forces.of[CAROM_FORCE_SPRING].x, ==, -7);
    g_assert_cmpfloat(forces.of[CAROM_FORCE_DRAG].x, ==, -1);
    g_assert_cmpfloat(forces.of[CAROM_FORCE_NORMAL].y, ==, 20);
    g_assert_cmpfloat(of_ball(run, CAROM_ACCELERATION_X, 0), ==, -4);
    g_assert_cmpfloat(of_ball(run, CAROM_ACCELERATION_Y, 0), ==, 0);
    g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_EXTENSION, CAROM_KIND_SPRING, 0}), ==, 0.25);
    g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_TENSION, CAROM_KIND_SPRING, 0}), ==, 7);
    g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_ELASTIC, CAROM_KIND_SPRING, 0}), ==, 0.625);
    g_assert_true(isnan(of_ball(run, CAROM_SPEED, 1)));
}

/* The curve is asked for only afterwards. The contact lasts 3 ms, and peaks at v·√(k·m). */
static void test_no_peak_is_lost(gconstpointer crowd)
{
    g_autoptr(CaromRun) run = run_from(
        "'contact': 'soft', 'contact_stiffness': 1e6, 'crowd': {'count': %d, 'radius': 0.001, 'speed': 0},"
        "'balls': [{'position': [3.8987, 1], 'velocity': [2, 0]}]",
        GPOINTER_TO_INT(crowd));
    CaromProbe force = {CAROM_NORMAL_FORCE, CAROM_KIND_BALL, 0};
    carom_run_advance(run, 0.2, CAROM_NO_DEADLINE);
    trace_probe(run, force);
    const CaromTrace *trace = carom_run_trace(run);
    CaromExtremes rows;
    g_assert_true(carom_trace_extremes(trace, force, 0, carom_trace_length(trace), &rows));
    g_assert_cmpfloat_with_epsilon(carom_trace_values(trace, force)[rows.highest], 2000, 3);
}

static void test_impact_is_a_jump(void)
{
    g_autoptr(CaromRun) run =
        run_from("'elasticity': 0.5, 'balls': [{'position': [3.699, 1], 'velocity': [2, 0]}]");
    CaromProbe velocity = {CAROM_VELOCITY_X, CAROM_KIND_BALL, 0};
    trace_probe(run, velocity);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_trace_value_at(carom_run_trace(run), velocity, 0.1005 - 1e-9), ==, 2);
    g_assert_cmpfloat(carom_trace_value_at(carom_run_trace(run), velocity, 0.1005 + 1e-9), ==, -1);
}

static void test_placing_leaves_a_gap(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}]");
    CaromProbe place = {CAROM_POSITION_X, CAROM_KIND_BALL, 0};
    trace_probe(run, place);
    carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
    carom_run_grab(run, (CaromEnd){FALSE, 0});
    carom_run_drag(run, vec(2, 1), TRUE);
    carom_run_drag(run, vec(3, 1), TRUE);
    carom_run_release(run);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    const double *places = carom_trace_values(carom_run_trace(run), place);
    for (guint row = 1; row < carom_trace_length(carom_run_trace(run)); row++)
        g_assert_false(fabs(places[row] - places[row - 1]) > 0);
    g_assert_cmpfloat(carom_trace_value_at(carom_run_trace(run), place, 0.9), ==, 3);
}

static void test_extremes_match_a_search(void)
{
    g_autoptr(CaromTrace) trace = carom_trace_new();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    CaromProbe probe = {CAROM_KINETIC};
    carom_trace_set_probes(trace, &probe, 1);
    for (int row = 0; row < 9000; row++) {
        carom_trace_append(trace, (double[]){row, g_rand_double(rand)},
                           (CaromRowKind)(row % 7 == 0 ? CAROM_ROW_PASSING : CAROM_ROW_KEPT));
        if (row == 3000)
            carom_trace_drop_after(trace, 2000);
        if (row == 4000)
            carom_trace_drop_before(trace, 100);
    }
    const double *values = carom_trace_values(trace, probe);
    for (int i = 0; i < 200; i++) {
        guint first = (guint)g_rand_int_range(rand, 0, (gint32)carom_trace_length(trace));
        guint end = (guint)g_rand_int_range(rand, (gint32)first, (gint32)carom_trace_length(trace)) + 1;
        CaromExtremes rows;
        g_assert_true(carom_trace_extremes(trace, probe, first, end, &rows));
        g_assert_true(rows.lowest >= first && rows.lowest < end && rows.highest >= first &&
                      rows.highest < end);
        for (guint row = first; row < end; row++)
            g_assert_true(values[rows.lowest] <= values[row] && values[row] <= values[rows.highest]);
    }
}

/* A thin gas in the plane has P·A = E. */
static void test_pressure_of_a_gas(void)
{
    g_autoptr(CaromRun) run = run_from("'crowd': {'count': 1000, 'radius': 0.002, 'speed': 3}");
    double sum = 0;
    for (int second = 1; second <= 20; second++) {
        carom_run_advance(run, second, CAROM_NO_DEADLINE);
        sum += carom_run_measure(run, (CaromProbe){CAROM_PRESSURE});
    }
    g_assert_cmpfloat_with_epsilon(sum / 20 * 12 / carom_run_totals(run).kinetic, 1, 0.02);
}

static void test_a_spring_keeps_its_curve(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}, {'position': [3, 1]}], 'anchors': "
                                       "[{'id': 'p', 'position': [1, 1.5]}],"
                                       "'springs': [{'from': 0, 'to': 1}, {'from': 'p', 'to': 0}]");
    set_ball_count(run, 1);
    g_assert_true(isnan(carom_run_measure(run, (CaromProbe){CAROM_LENGTH, CAROM_KIND_SPRING, 0})));
    g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_LENGTH, CAROM_KIND_SPRING, 1}), ==, 0.5);
}

/* 3 kg and 2 kg over a disc of 4 kg and 0.2 m: the weights' torque about its axle, at the origin, is 2 N·m.
 */
static void test_angular_momentum_with_a_heavy_pulley(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 "'gravity': 10, 'box': {'edges': 'open'},"
                  "'pulleys': [{'id': 'p', 'position': [0, 0], 'radius': 0.2, 'mass': 4}],"
                  "'balls': [{'position': [-0.2, -2], 'mass': 3}, {'position': [0.2, -3], 'mass': 2}],"
                  "'strings': [{'from': '0', 'to': '1', 'over': ['p']}]");
    carom_run_advance(run, 0.7, CAROM_NO_DEADLINE);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_ANGULAR_MOMENTUM}), 1.4, 1e-8);
    g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_DIRECTION, 0), -90, 1e-8);
    g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_DISTANCE, 1), 0.35, 1e-8);
}

/* A slider that passes through 0 must not turn a cannon round. */
static void test_a_direction_outlasts_a_speed_of_zero(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 "'balls': [{'position': [1, 1], 'speed': 2, 'direction': 135}]");
    CaromSetting speed = {carom_kind_property(CAROM_KIND_BALL, "speed"), {CAROM_KIND_BALL, 0}};
    CaromSetting direction = {carom_kind_property(CAROM_KIND_BALL, "direction"), speed.thing};
    restart_with(run, speed, 0);
    g_assert_cmpfloat(carom_setting_get(direction, carom_run_scene(run), carom_run_scene(run)->model), ==,
                      135);
    g_assert_cmpfloat(of_ball(run, CAROM_DIRECTION, 0), ==, 0);
    restart_with(run, speed, 3);
    g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_VELOCITY_X, 0), -3 / G_SQRT2, 1e-14);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/measure/forces-on-a-ramp", test_forces_on_a_ramp);
    g_test_add_func("/measure/forces-in-a-column", test_forces_in_a_column);
    g_test_add_func("/measure/spring-drag-and-rail", test_spring_drag_and_rail);
    g_test_add_data_func("/measure/no-peak-is-lost/alone", GINT_TO_POINTER(0), test_no_peak_is_lost);
    g_test_add_data_func("/measure/no-peak-is-lost/in-a-crowd", GINT_TO_POINTER(100), test_no_peak_is_lost);
    g_test_add_func("/measure/impact-is-a-jump", test_impact_is_a_jump);
    g_test_add_func("/measure/placing-leaves-a-gap", test_placing_leaves_a_gap);
    g_test_add_func("/measure/extremes-match-a-search", test_extremes_match_a_search);
    g_test_add_func("/measure/pressure-of-a-gas", test_pressure_of_a_gas);
    g_test_add_func("/measure/spring-keeps-its-curve", test_a_spring_keeps_its_curve);
    g_test_add_func("/measure/angular-momentum-with-a-heavy-pulley",
                    test_angular_momentum_with_a_heavy_pulley);
    g_test_add_func("/measure/a-direction-outlasts-a-speed-of-zero",
                    test_a_direction_outlasts_a_speed_of_zero);
    return g_test_run();
}
