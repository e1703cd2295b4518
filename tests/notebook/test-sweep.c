/* Sweeps against the textbook's formulae. */
#include "lab/notebook/scatter.h"
#include "lab/notebook/sweep.h"
#include "scene/reading.h"

/* 100 N/m, with 1 kg at its rest length. */
#define OSCILLATOR                                                                                           \
    "'balls': [{'id': 'bob', 'position': [2, 1], 'guide': 'y', 'mass': 1, 'radius': 0.1}],"                  \
    "'anchors': [{'id': 'top', 'position': [2, 2], 'drive': {'amplitude': [0, %s], 'frequency': 1}}],"       \
    "'springs': [{'from': 'top', 'to': 'bob', 'stiffness': 100, 'rest_length': 1}],"

static CaromSweep *swept(const CaromRun *run)
{
    g_autoptr(GError) error = NULL;
    CaromSweep *sweep = carom_sweep_new(run, carom_run_scene(run)->notebook, &error);
    g_assert_no_error(error);
    g_assert_true(carom_sweep_work(sweep, CAROM_NO_DEADLINE, &error));
    g_assert_no_error(error);
    g_assert_cmpfloat(carom_sweep_share(sweep), ==, 1);
    return sweep;
}

static CaromScatter *swept_plot(const CaromRun *run)
{
    g_autoptr(CaromSweep) sweep = swept(run);
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    return carom_scatter_new(carom_run_scene(run), trials, count);
}

/* A = ka/√((k − mω²)² + (bω)²). The damping comes from the slider, and the start has died to e⁻¹⁰. */
static void test_resonance(void)
{
    g_autoptr(CaromRun) run =
        run_from(OSCILLATOR "'notebook': {'columns': [{'setting': 'drive.frequency', 'anchor': 0},"
                            "{'reading': 'amplitude', 'quantity': 'y', 'ball': 'bob'},"
                            "{'reading': 'period', 'quantity': 'y', 'ball': 'bob'}, {'reading': 'ruler'}],"
                            "'sweep': {'from': 0.6, 'to': 3, 'points': 13, 'settle': 20, 'measure': 4}}",
                 "0.01");
    set_parameter(run, CAROM_DRAG, 1);
    g_autoptr(CaromSweep) sweep = swept(run);
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    g_assert_cmpuint(count, ==, 13);
    for (guint i = 0; i < count; i++) {
        double frequency = (6 + 2.0 * i) / 10;
        double omega = 2 * G_PI * frequency;
        g_assert_cmpfloat(trials[i].cells[0], ==, frequency);
        g_assert_cmpfloat_with_epsilon(trials[i].cells[1] * hypot(100 - omega * omega, omega), 1, 5e-4);
        g_assert_cmpfloat_with_epsilon(trials[i].cells[2] * frequency, 1, 5e-4);
        g_assert_true(isnan(trials[i].cells[3]));
    }
}

/* T² = (4π²/k)·m */
static void test_period_against_mass(void)
{
    g_autoptr(CaromRun) run =
        run_from("'spring_constant': 25, 'balls': [{'id': 'bob', 'position': [2, 0.9], 'guide': 'y'}],"
                 "'anchors': [{'id': 'top', 'position': [2, 2]}], 'springs': [{'from': 'top', 'to': 'bob', "
                 "'rest_length': 1}],"
                 "'notebook': {'columns': [{'setting': 'mass', 'ball': 'bob'},"
                 "{'reading': 'period', 'quantity': 'y', 'ball': 'bob'}], 'plot': {'y_as': 'squared'},"
                 "'sweep': {'from': 0.5, 'to': 0.1, 'points': 5, 'settle': 0, 'measure': 4}}");
    g_autoptr(CaromScatter) plot = swept_plot(run);
    g_assert_cmpuint(plot->points->len, ==, 5);
    g_assert_cmpfloat_with_epsilon(plot->fit.gradient, 4 * G_PI * G_PI / 25, 1e-4);
    g_assert_cmpfloat_with_epsilon(plot->fit.intercept, 0, 1e-4);
    g_assert_cmpstr(plot->findings[0], ==, "Gradient 1.5791 ± 0.0001 s²/kg");
}

/* Mode n of five masses between fixed ends has f = √(k/m)·sin(nπ/12)/π. */
static void test_chain_modes(void)
{
    g_autoptr(GString) balls = g_string_new(NULL);
    g_autoptr(GString) springs = g_string_new(NULL);
    for (int i = 1; i <= 5; i++) {
        g_string_append_printf(balls, "%s{'id': %d, 'position': [%d, 1], 'mass': 0.1, 'guide': 'x'}",
                               i > 1 ? "," : "", i, i);
        g_string_append_printf(springs, ",{'from': %d, 'to': %d, 'rest_length': 1}", i, i + 1);
    }
    g_autoptr(CaromRun) run = run_from(
        "'box': {'width': 6}, 'spring_constant': 10, 'drag': 0.04, 'balls': [%s],"
        "'anchors': [{'id': 0, 'position': [0, 1], 'drive': {'amplitude': [0.005, 0], 'frequency': 1}},"
        "{'id': 6, 'position': [6, 1]}], 'springs': [{'from': 0, 'to': 1, 'rest_length': 1}%s],"
        "'notebook': {'columns': [{'setting': 'drive.frequency', 'anchor': 0},"
        "{'reading': 'amplitude', 'quantity': 'x', 'ball': 5}], 'plot': {'line': 'join'},"
        "'sweep': {'from': 0.7, 'to': 3.25, 'points': 52, 'settle': 20, 'measure': 2}}",
        balls->str, springs->str);
    g_autoptr(CaromScatter) plot = swept_plot(run);
    g_assert_cmpuint(plot->peaks->len, ==, 5);
    for (guint i = 0; i < 5; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(plot->peaks, CaromVec, i).x,
                                       10 * sin((i + 1) * G_PI / 12) / G_PI, 0.03);
}

static void test_pauses_change_nothing(void)
{
    g_autoptr(CaromRun) run =
        run_from(OSCILLATOR "'notebook': {'columns': [{'setting': 'drag'},"
                            "{'reading': 'mean', 'quantity': 'kinetic'}],"
                            "'sweep': {'from': 0, 'to': 2, 'points': 2, 'settle': 1, 'measure': 1}}",
                 "0.01");
    g_autoptr(CaromSweep) whole = swept(run);
    g_autoptr(CaromSweep) broken = carom_sweep_new(run, carom_run_scene(run)->notebook, NULL);
    guint pauses = 0;
    for (double share = 0; !carom_sweep_work(broken, 0, NULL); pauses++) {
        g_assert_cmpfloat(carom_sweep_share(broken), >=, share);
        share = carom_sweep_share(broken);
    }
    g_assert_cmpuint(pauses, >, 4);
    guint count = 0;
    for (guint i = 0; i < 2; i++)
        g_assert_cmpfloat(carom_sweep_trials(broken, &count)[i].cells[1], ==,
                          carom_sweep_trials(whole, &count)[i].cells[1]);
}

static void test_stops_at_an_impossible_scene(void)
{
    g_autoptr(CaromRun) run = run_from(
        OSCILLATOR "'notebook': {'columns': [{'setting': 'position[0]', 'ball': 'bob'}, {'quantity': 't'}],"
                   "'sweep': {'from': 1, 'to': 5, 'points': 3, 'settle': 0, 'measure': 0.1}}",
        "0");
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromSweep) sweep = carom_sweep_new(run, carom_run_scene(run)->notebook, NULL);
    g_assert_true(carom_sweep_work(sweep, CAROM_NO_DEADLINE, &error));
    assert_contains(error->message, "stopped at 5: balls[0].position");
    guint count = 0;
    carom_sweep_trials(sweep, &count);
    g_assert_cmpuint(count, ==, 2);
}

static void test_refusals(void)
{
    static const char *const cases[][4] = {
        {"'hidden_masses': ['bob']", "'setting': 'mass', 'ball': 'bob'", "'quantity': 't'", "locked"},
        {"'locked': ['drag']", "'setting': 'drag'", "'quantity': 't'", "locked"},
        {"'hidden_springs': [0]", "'setting': 'drag'", "'quantity': 'tension', 'spring': 0", "not hidden"},
        {"", "'setting': 'drag'", "'reading': 'stopwatch'", "quantity to measure"},
        {"", "'quantity': 't'", "'quantity': 'x'", "setting to vary"},
        {"", "'setting': 'elasticity'", "'quantity': 't'", "from 0 to 1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromRun) run = run_from(
            OSCILLATOR "'lesson': {%s}, 'notebook': {'columns': [{%s}, {%s}], 'sweep': {'from': 1, 'to': 2}}",
            "0", cases[i][0], cases[i][1], cases[i][2]);
        g_autoptr(GError) error = NULL;
        g_assert_null(carom_sweep_new(run, carom_run_scene(run)->notebook, &error));
        assert_contains(error->message, cases[i][3]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sweep/resonance", test_resonance);
    g_test_add_func("/sweep/period-against-mass", test_period_against_mass);
    g_test_add_func("/sweep/chain-modes", test_chain_modes);
    g_test_add_func("/sweep/pauses-change-nothing", test_pauses_change_nothing);
    g_test_add_func("/sweep/stops-at-an-impossible-scene", test_stops_at_an_impossible_scene);
    g_test_add_func("/sweep/refusals", test_refusals);
    return g_test_run();
}
