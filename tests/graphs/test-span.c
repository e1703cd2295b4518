/* What is read off a graph, against theory. */
#include "lab/analysis/noise.h"
#include "lab/analysis/readings.h"
#include "lab/analysis/speeds.h"
#include "support/scenes.h"

#define GRAPH_OF(first, second)                                                                              \
    "'display': {'graphs': [{'curves': [{'quantity': '" first "', 'ball': 0}, {'quantity': '" second         \
    "', 'ball': 0}]}]},"

static CaromSpanFacts measure(CaromRun *run, CaromQuantityId id, double from, double to)
{
    carom_run_advance(run, to + 0.1, CAROM_NO_DEADLINE);
    return carom_span_measure(run, (CaromProbe){id, CAROM_KIND_BALL, 0}, (CaromRange){from, to});
}

/* Each bounce reaches e² of the last height, and the flights are not of one length. */
static void test_bounce_heights(void)
{
    g_autoptr(CaromRun) run =
        run_from(GRAPH_OF("y", "vy") "'gravity': 9.81, 'elasticity': 0.8, 'balls': [{'position': [2, 1.1]}]");
    double fall = sqrt(2 / 9.81);
    CaromSpanFacts heights = measure(run, CAROM_POSITION_Y, 0.1, 2.2);
    g_assert_cmpuint(heights.peak_count, ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat_with_epsilon(heights.peaks[i].value, 0.1 + pow(0.64, i + 1), 1e-9);
    g_assert_cmpfloat_with_epsilon(heights.peaks[0].time, 1.8 * fall, 1e-9);
    g_assert_cmpfloat_with_epsilon(heights.lowest, 0.1, 1e-9);
    g_assert_true(isnan(heights.period));

    const CaromImpactMark *marks = (const CaromImpactMark *)(void *)carom_run_impact_marks(run)->data;
    CaromSpanFacts flight = measure(run, CAROM_VELOCITY_Y, marks[0].moment.time, marks[1].moment.time);
    g_assert_cmpfloat_with_epsilon(flight.gradient, -9.81, 1e-9);
    g_assert_cmpfloat_with_epsilon(flight.first, 0.8 * 9.81 * fall, 1e-9);
    g_assert_cmpfloat_with_epsilon(flight.lowest, -0.8 * 9.81 * fall, 1e-9);
    g_assert_cmpfloat(flight.area, ==, 0);
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_VELOCITY_Y, 0, fall).area, -1, 1e-9);
}

/* The force is half a sine of height v·√(km), whose area is 2mv however stiff the wall. */
static void test_crumple_zones(void)
{
    static const double stiffnesses[] = {250, 1000, 1e6};
    for (gsize i = 0; i < G_N_ELEMENTS(stiffnesses); i++) {
        double k = stiffnesses[i];
        g_autoptr(CaromRun) run = run_from(
            GRAPH_OF("fx", "x") "'contact': 'soft', 'contact_stiffness': %g,"
                                "'balls': [{'position': [0.61, 1], 'radius': 0.2, 'velocity': [-2, 0]}]",
            k);
        CaromSpanFacts facts = measure(run, CAROM_NET_FORCE_X, 0.1, 0.6);
        g_assert_cmpuint(facts.peak_count, ==, 1);
        g_assert_cmpfloat_with_epsilon(facts.highest / (2 * sqrt(k)), 1, 1e-4);
        g_assert_cmpfloat_with_epsilon(facts.peaks[0].time, 0.205 + G_PI_2 / sqrt(k), 1e-4);
        g_assert_cmpfloat_with_epsilon(facts.area, 4, 2e-3);
        g_assert_cmpfloat_with_epsilon(facts.mean, 8, 4e-3);
    }
}

/* It meets the wall on its right at 0.2 s, for π√(m/k), and the one on its left 1.8 s after that. */
static CaromRun *crash(const char *reading)
{
    CaromRun *run = run_from(
        "'contact': 'soft', 'contact_stiffness': 1000, 'balls': [{'position': [3.4, 1], 'radius': 0.2, "
        "'velocity': [2, 0]}], 'display': {'graphs': [{'reading': '%s', 'curves': [{'quantity': 'fx', "
        "'ball': 0}]}]}",
        reading);
    carom_run_advance(run, 3, CAROM_NO_DEADLINE);
    return run;
}

static void assert_snaps(const CaromRun *run, CaromRange marked, CaromRange expected)
{
    CaromRange span = carom_span_snap(run, carom_run_display(run)->plots[0].curves[0], marked);
    g_assert_cmpfloat_with_epsilon(span.least, expected.least, 1e-5);
    g_assert_cmpfloat_with_epsilon(span.most, expected.most, 1e-5);
}

static void test_a_span_snaps_to_a_pulse(void)
{
    CaromRange pulse = {0.2, 0.2 + G_PI / sqrt(1000)};
    g_autoptr(CaromRun) run = crash("any");
    assert_snaps(run, (CaromRange){0.1, 0.5}, pulse);
    assert_snaps(run, (CaromRange){0.21, 0.29}, pulse);
    assert_snaps(run, pulse, pulse);
    assert_snaps(run, (CaromRange){0.1, 0.25}, (CaromRange){0.2, 0.25});
    static const CaromRange of_none_or_two[] = {{0.05, 0.2}, {0.5, 1}, {0.1, 2.9}};
    for (gsize i = 0; i < G_N_ELEMENTS(of_none_or_two); i++)
        assert_snaps(run, of_none_or_two[i], of_none_or_two[i]);

    g_autoptr(CaromRun) for_width = crash("width");
    assert_snaps(for_width, (CaromRange){0.21, 0.23}, pulse);
    g_autoptr(CaromRun) for_mean = crash("mean");
    assert_snaps(for_mean, (CaromRange){0.1, 0.5}, (CaromRange){0.1, 0.5});
}

static void test_one_value_is_asked_for(void)
{
    static const struct {
        const char *word, *name, *unit;
        double value;
    } cases[] = {
        {"any", "Area under the curve", "N s", -4},
        {"width", "Width of the pulse", "s", 0.099346},
        {"peak", "Peak", "N", -63.246},
        {"mean", "Mean", "N", -10},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromRun) run = crash(cases[i].word);
        CaromSpanFacts facts = measure(run, CAROM_NET_FORCE_X, 0.1, 0.5);
        CaromSpanReading reading = carom_span_reading(&facts);
        g_assert_cmpstr(reading.name, ==, cases[i].name);
        g_assert_cmpstr(reading.unit.text, ==, cases[i].unit);
        g_assert_cmpfloat_with_epsilon(reading.value / cases[i].value, 1, 1e-3);
        g_assert_null(reading.advice);
        g_autoptr(CaromSheet) rest = carom_span_rest_sheet(carom_run_scene(run), &facts);
        for (guint row = 0; row < carom_sheet_rows(rest); row++)
            g_assert_false(g_str_has_prefix(carom_sheet_cell(rest, row, 0).text, reading.name));
    }
    g_autoptr(CaromRun) run = crash("period");
    CaromSpanFacts facts = measure(run, CAROM_NET_FORCE_X, 0.1, 0.5);
    g_assert_true(isnan(carom_span_reading(&facts).value));
    g_assert_nonnull(carom_span_reading(&facts).advice);
}

/* 0.1 + 0.2 − 0.3 is 5.6e-17 in doubles. The same size is a real momentum among grains of pollen. */
static void test_rounding_is_no_reading(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'box': {'edges': 'open'}, 'display': {'graphs': [{'curves': [{'quantity': 'px'}]}]}, 'balls': ["
        "{'position': [1, 0.5], 'velocity': [0.1, 0]}, {'position': [1, 1], 'velocity': [0.2, 0]},"
        "{'position': [1, 2], 'velocity': [-0.3, 0]}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    CaromSpanFacts facts = carom_span_measure(run, (CaromProbe){CAROM_MOMENTUM_X}, (CaromRange){0, 1});
    g_assert_cmpfloat(facts.mean, ==, 0);
    g_assert_cmpfloat(facts.highest, ==, 0);
    g_autoptr(CaromRun) pollen =
        run_from("'balls': [{'position': [1, 1], 'mass': 1e-16, 'velocity': [0.5, 0]}]");
    g_assert_cmpfloat(carom_run_denoised(pollen, 5e-17, "kg m/s"), ==, 5e-17);
}

/* A damped contact's force starts with a jump, and its area is still (1 + e)·m·v. */
static void test_a_damped_wall(void)
{
    for (int i = 0; i < 8; i++) {
        g_autoptr(CaromRun) run =
            run_from(GRAPH_OF("fx", "x") "'contact': 'soft', 'contact_stiffness': 1e5, 'elasticity': 0.5,"
                                         "'balls': [{'position': [%g, 1], 'velocity': [-2, 0]}]",
                     0.61 + 0.0037 * i);
        g_assert_cmpfloat_with_epsilon(measure(run, CAROM_NET_FORCE_X, 0.1, 0.6).area, 3, 3e-3);
    }
}

/* Peaks come every 2π/√(k/m − b²/4m²) under the envelope exp(−bt/2m); from b = 2√(km) on there are none. */
static void test_damping(void)
{
    static const double drags[] = {0, 1, 20, 40};
    for (gsize i = 0; i < G_N_ELEMENTS(drags); i++) {
        double b = drags[i];
        g_autoptr(CaromRun) run =
            run_from(GRAPH_OF("x", "vx") "'drag': %g, 'anchors': [{'id': 'a', 'position': [2, 1]}],"
                                         "'balls': [{'position': [2.1, 1]}],"
                                         "'springs': [{'from': 'a', 'to': 0, 'stiffness': 100}]",
                     b);
        CaromSpanFacts facts = measure(run, CAROM_POSITION_X, 0.1, 4);
        g_assert_cmpuint(facts.peak_count, ==, b < 20 ? 6 : 0);
        if (b >= 20)
            continue;
        double period = 2 * G_PI / sqrt(100 - b * b / 4);
        g_assert_cmpfloat_with_epsilon(facts.period, period, 1e-5);
        for (guint n = 0; n < facts.peak_count; n++)
            g_assert_cmpfloat_with_epsilon(facts.peaks[n].value, 2 + 0.1 * exp(-b * period * (n + 1) / 2),
                                           1e-6);
    }
}

static void test_a_wrapping_edge_is_no_motion(void)
{
    g_autoptr(CaromRun) run = run_from(GRAPH_OF(
        "x", "vx") "'box': {'edges': 'wrap'}, 'balls': [{'position': [1, 1], 'velocity': [3.1, 0]}]");
    CaromSpanFacts facts = measure(run, CAROM_POSITION_X, 0, 5);
    g_assert_cmpfloat_with_epsilon(facts.gradient, 3.1, 1e-9);
    g_assert_cmpuint(facts.peak_count, ==, 0);
}

static void test_a_missing_ball_has_no_figures(void)
{
    g_autoptr(CaromRun) run = run_from(GRAPH_OF("x", "vx") "'balls': [{'position': [1, 1]}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    set_ball_count(run, 0);
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_POSITION_X, 0, 3).mean, 1, 1e-12);
    g_assert_true(isnan(measure(run, CAROM_POSITION_X, 2, 3).mean));
}

/* A settled gas misses each bin's expectation by about its square root. */
static void test_maxwell(void)
{
    g_autoptr(CaromRun) run = run_from("'crowd': {'count': 1000, 'radius': 0.02, 'speed': 2}");
    const CaromModel *model = carom_run_state(run);
    CaromSpeeds speeds = carom_speeds_count(model);
    g_assert_cmpuint(speeds.counts[lround(2 / speeds.bin_width)], ==, 1000);
    g_assert_cmpfloat_with_epsilon(carom_speeds_ideal_pressure(&speeds, model), 200.0 / 12, 1e-9);

    carom_run_skip_to(run, 1);
    model = carom_run_state(run);
    speeds = carom_speeds_count(model);
    double sum = 0;
    for (guint bin = 0; bin < speeds.bin_count; bin++) {
        double expected = carom_speeds_expected(&speeds, model, (bin + 0.5) * speeds.bin_width);
        g_assert_cmpfloat_with_epsilon(speeds.counts[bin], expected, 4 * sqrt(expected) + 2);
        sum += expected;
    }
    g_assert_cmpfloat_with_epsilon(sum, 1000, 0.2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/span/bounce-heights", test_bounce_heights);
    g_test_add_func("/span/crumple-zones", test_crumple_zones);
    g_test_add_func("/span/snapping", test_a_span_snaps_to_a_pulse);
    g_test_add_func("/span/one-value", test_one_value_is_asked_for);
    g_test_add_func("/span/rounding", test_rounding_is_no_reading);
    g_test_add_func("/span/damped-wall", test_a_damped_wall);
    g_test_add_func("/span/damping", test_damping);
    g_test_add_func("/span/wrapping", test_a_wrapping_edge_is_no_motion);
    g_test_add_func("/span/missing-ball", test_a_missing_ball_has_no_figures);
    g_test_add_func("/speeds/maxwell", test_maxwell);
    return g_test_run();
}
