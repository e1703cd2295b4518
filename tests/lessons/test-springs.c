#include "lab/analysis/span.h"
#include "lab/notebook/sweep.h"
#include "student.h"

static void test_damping(void)
{
    g_autoptr(CaromRun) undamped = play_step("damping", 1);
    g_assert_cmpfloat(share_off(measure_curve(undamped, 1, CAROM_TOTAL).lowest, 0.5), <, 1e-6);
    g_assert_cmpfloat(measure_curve(undamped, 1, CAROM_THERMAL).highest, ==, 0);

    g_autoptr(CaromRun) light = play_step("damping", 2);
    CaromSpanFacts facts = measure_curve(light, 0, 0);
    for (guint i = 0; i < 5; i++)
        g_assert_cmpfloat(share_off(facts.peaks[i].value, 0.1 * exp(-(i + 1.0) * G_PI / sqrt(100 - 0.25))), <,
                          1e-4);

    assert_right(light, "ratio", facts.peaks[2].value / facts.peaks[1].value);
    /* The curve of step 3 closes: after a period, all is as it began. */
    g_assert_cmpfloat(share_off(point_at(undamped, 0, 0, G_PI / 5), 0.1), <, 1e-4);
    assert_right(undamped, "phase", 3);

    /* x₀(1 + ωt)exp(−ωt), and then two decays at rates 20 ± √300. Each step pauses at 5 mm. */
    g_autoptr(CaromRun) critical = play_step("damping", 4);
    double time = carom_run_time(critical);
    g_assert_cmpfloat(share_off(0.1 * (1 + 10 * time) * exp(-10 * time), 0.005), <, 1e-4);
    g_assert_cmpfloat(share_off(point_at(critical, 0, 0, time), 0.005), <, 1e-4);
    play_to(critical, 2);
    g_assert_cmpfloat(measure_curve(critical, 0, 0).lowest, >=, 0);
    g_autoptr(CaromRun) heavy = play_step("damping", 5);
    double slow = 20 - sqrt(300);
    double fast = 20 + sqrt(300);
    time = carom_run_time(heavy);
    g_assert_cmpfloat(share_off(0.1 * fast / (fast - slow) * exp(-slow * time), 0.005), <, 1e-4);
    g_assert_cmpfloat(share_off(point_at(heavy, 0, 0, time), 0.005), <, 1e-4);
}

static CaromScatter *sweep_step(const char *lesson, guint step)
{
    g_autoptr(CaromRun) run = open_step(lesson, step);
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromSweep) sweep = carom_sweep_new(run, carom_run_scene(run)->notebook, &error);
    g_assert_no_error(error);
    g_assert_true(carom_sweep_work(sweep, G_MAXINT64, &error));
    g_assert_no_error(error);
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    return carom_scatter_new(carom_run_scene(run), trials, count);
}

/* For 1 kg on 100 N/m, whose support moves by 1 cm. */
static double steady_amplitude(double frequency, double drag)
{
    double omega = 2 * G_PI * frequency;
    return 100 * 0.01 / hypot(100 - squared(omega), drag * omega);
}

static void test_resonance(void)
{
    static const struct {
        guint step;
        double frequency, drag;
    } steps[] = {{1, 0.5, 1}, {2, 3, 1}, {4, 1.59, 1}, {5, 1.59, 2}};
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(CaromRun) run = play_step("resonance", steps[i].step);
        g_assert_cmpfloat(
            share_off(read_between(run, 16, 20), steady_amplitude(steps[i].frequency, steps[i].drag)), <,
            2e-3);
        if (steps[i].step == 1)
            assert_right(run, "slow", read_between(run, 12, 20));
    }
    g_autoptr(CaromScatter) plot = sweep_step("resonance", 3);
    g_assert_cmpuint(plot->points->len, ==, 51);
    for (guint i = 0; i < plot->points->len; i++) {
        CaromVec point = g_array_index(plot->points, CaromVec, i);
        g_assert_cmpfloat(share_off(point.y, steady_amplitude(point.x, 1)), <, 2e-3);
    }
    g_assert_cmpuint(plot->peaks->len, ==, 1);
    g_assert_cmpfloat_with_epsilon(g_array_index(plot->peaks, CaromVec, 0).x, 10 / (2 * G_PI), 0.025);
    g_assert_cmpfloat(share_off(g_array_index(plot->peaks, CaromVec, 0).y, 0.1), <, 0.02);
    g_autoptr(CaromRun) swept = open_step("resonance", 3);
    assert_right(swept, "heavier", g_array_index(plot->peaks, CaromVec, 0).x / sqrt(4));
}

/* Of five masses between fixed ends: ω = 2√(k/m) sin(nπ/12). */
static double mode_frequency(guint mode)
{
    return sqrt(10 / 0.1) * sin(mode * G_PI / 12) / G_PI;
}

static void test_chain_modes(void)
{
    static const guint modes[] = {1, 2, 5};
    for (guint i = 0; i < G_N_ELEMENTS(modes); i++) {
        g_autoptr(CaromRun) run = play_step("chain-modes", i + 1);
        g_assert_cmpfloat(share_off(read_between(run, 0, 5), mode_frequency(modes[i])), <, 1e-4);
        g_assert_cmpint(is_right(run, "first", read_between(run, 0, 5)), ==, modes[i] == 1);
    }
    g_autoptr(CaromScatter) plot = sweep_step("chain-modes", 4);
    g_assert_cmpuint(plot->peaks->len, ==, 5);
    for (guint i = 0; i < plot->peaks->len; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(plot->peaks, CaromVec, i).x, mode_frequency(i + 1),
                                       0.02);
    g_autoptr(CaromRun) swept = open_step("chain-modes", 4);
    assert_right(swept, "third", g_array_index(plot->peaks, CaromVec, 2).x);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/damping", test_damping);
    g_test_add_func("/lessons/resonance", test_resonance);
    g_test_add_func("/lessons/chain-modes", test_chain_modes);
    return g_test_run();
}
