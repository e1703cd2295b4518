#include "lab/instruments/gauges.h"
#include "lab/notebook/scatter.h"
#include "lab/notebook/sweep.h"
#include "lab/notebook/trial.h"
#include "scene/notebook/changes.h"
#include "student.h"

#define GRAVITY 9.81

static CaromTrial record(const CaromRun *run, const CaromStopwatch *watch)
{
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_true(carom_trial_take(run, (CaromBench){NULL, watch}, &trial, &advice));
    return trial;
}

static double measure_extension(CaromRun *run)
{
    play_to(run, 5);
    carom_run_move_grip(run, CAROM_GRIP_RULER_END, vec_add(ball_of(run, 0)->position, vec(0.002, 0.002)),
                        0.01);
    return record(run, NULL).cells[1];
}

static void test_hookes_law(void)
{
    g_autoptr(CaromRun) run = open_step("hookes-law", 1);
    CaromTrial trials[5];
    for (guint i = 0; i < G_N_ELEMENTS(trials); i++) {
        const CaromScene *scene = carom_run_scene(run);
        CaromScene *loaded = carom_scene_with_setting(
            scene, &scene->model->settings, scene->notebook->columns[0].setting, 0.1 * (i + 1), NULL);
        carom_run_set_scene(run, loaded, TRUE);
        g_assert_cmpfloat(share_off(measure_extension(run), 0.1 * (i + 1) * GRAVITY / 25), <, 1e-5);
        trials[i] = record(run, NULL);
    }
    g_autoptr(CaromScatter) plot = carom_scatter_new(carom_run_scene(run), trials, G_N_ELEMENTS(trials));
    g_assert_cmpfloat(share_off(GRAVITY / plot->fit.gradient, 25), <, 1e-5);
    g_assert_true(isnan(carom_run_measure(run, (CaromProbe){CAROM_TENSION, CAROM_OF_SPRING, 0})));

    g_autoptr(CaromRun) series = open_step("hookes-law", 3);
    g_assert_cmpfloat(share_off(0.2 * GRAVITY / measure_extension(series), 12.5), <, 1e-4);
    /* The two lean by 1 in 15, which costs cos² of that. */
    g_autoptr(CaromRun) parallel = open_step("hookes-law", 4);
    g_assert_cmpfloat(share_off(0.2 * GRAVITY / measure_extension(parallel), 50), <, 5e-3);
}

/* Stops the watch when the ball turns at its starting end for the tenth time. */
static CaromTrial time_ten_swings(CaromRun *run)
{
    CaromStopwatch watch = {0};
    carom_stopwatch_press(&watch, 0);
    play_to(run, 10);
    carom_run_seek(run, measure_curve(run, 0, 0).peaks[9].time);
    g_assert_true(carom_run_catch_up(run, G_MAXINT64));
    return record(run, &watch);
}

static void test_period_and_mass(void)
{
    static const double masses[] = {0.1, 0.25, 0.5, 0.5};
    CaromTrial trials[G_N_ELEMENTS(masses)];
    for (guint i = 0; i < G_N_ELEMENTS(masses); i++) {
        g_autoptr(CaromRun) run = open_step("period-and-mass", i + 1);
        trials[i] = time_ten_swings(run);
        g_assert_cmpfloat(share_off(trials[i].cells[1], 2 * G_PI * sqrt(masses[i] / 25)), <, 1e-4);
    }
    g_autoptr(CaromRun) known = open_step("period-and-mass", 1);
    g_autoptr(CaromRun) unknown = open_step("period-and-mass", 5);
    g_autoptr(CaromScatter) plot = carom_scatter_new(carom_run_scene(unknown), trials, G_N_ELEMENTS(trials));
    g_assert_cmpfloat(share_off(plot->fit.gradient, 4 * G_PI * G_PI / 25), <, 1e-4);
    CaromTrial trial = time_ten_swings(unknown);
    g_assert_cmpfloat(share_off(squared(trial.cells[1]) / plot->fit.gradient, 0.35), <, 1e-3);
    g_assert_true(isnan(trial.cells[0]));
    g_assert_cmpfloat(ball_of(unknown, 0)->radius, ==, ball_of(known, 0)->radius);
}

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

    /* x₀(1 + ωt)exp(−ωt), and then two decays at rates 20 ± √300. The times are those of the explanation. */
    g_autoptr(CaromRun) critical = play_step("damping", 4);
    g_assert_cmpfloat(share_off(point_at(critical, 0, 0, 0.47), 0.1 * 5.7 * exp(-4.7)), <, 0.01);
    g_assert_cmpfloat(measure_curve(critical, 0, 0).lowest, >=, 0);
    g_autoptr(CaromRun) heavy = play_step("damping", 5);
    double slow = 20 - sqrt(300);
    double fast = 20 + sqrt(300);
    g_assert_cmpfloat(share_off(point_at(heavy, 0, 0, 1.15), 0.1 * fast / (fast - slow) * exp(-slow * 1.15)),
                      <, 0.01);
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
        g_assert_cmpfloat(share_off(measure_between(run, 0, 0, 16, 19).highest - 0.6,
                                    steady_amplitude(steps[i].frequency, steps[i].drag)),
                          <, 2e-3);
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
        g_assert_cmpfloat(share_off(1 / measure_curve(run, 0, 0).period, mode_frequency(modes[i])), <, 1e-4);
    }
    g_autoptr(CaromScatter) plot = sweep_step("chain-modes", 4);
    g_assert_cmpuint(plot->peaks->len, ==, 5);
    for (guint i = 0; i < plot->peaks->len; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(plot->peaks, CaromVec, i).x, mode_frequency(i + 1),
                                       0.02);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/hookes-law", test_hookes_law);
    g_test_add_func("/lessons/period-and-mass", test_period_and_mass);
    g_test_add_func("/lessons/damping", test_damping);
    g_test_add_func("/lessons/resonance", test_resonance);
    g_test_add_func("/lessons/chain-modes", test_chain_modes);
    return g_test_run();
}
