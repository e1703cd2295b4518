#include "lab/analysis/span.h"
#include "lab/analysis/speeds.h"
#include "lab/instruments/stopwatch.h"
#include "lab/instruments/strobe.h"
#include "student.h"

#define GRAVITY 9.81

/* Heights go as e²ⁿ, and the flights add up to t₁(1 + e)/(1 − e). */
static void test_bounce_heights(void)
{
    double fall = sqrt(2 / GRAVITY);
    g_autoptr(CaromRun) heights = play_step("bounce-heights", 1);
    CaromSpanFacts facts = measure_curve(heights, 0, 0);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpfloat(share_off(facts.peaks[i].value, pow(0.64, i + 1)), <, 1e-6);
    g_assert_cmpfloat(share_off(read_between(heights, 0, 4), 0.64), <, 1e-6);
    assert_right(heights, "height", 2.5 * facts.peaks[1].value / facts.peaks[0].value);

    g_autoptr(CaromRun) velocities = play_step("bounce-heights", 2);
    g_assert_cmpfloat(share_off(measure_curve(velocities, 0, 0).peaks[0].time, fall), <, 1e-9);
    g_assert_cmpfloat(share_off(read_between(velocities, 0.5, 1.1), -GRAVITY), <, 1e-9);
    assert_right(velocities, "top", read_between(velocities, 0.5, 1.1));

    g_autoptr(CaromRun) energies = play_step("bounce-heights", 3);
    g_assert_cmpfloat_with_epsilon(carom_run_time(energies), 9 * fall, 1e-5);
    g_assert_cmpfloat(measure_between(energies, 0, CAROM_KINETIC, 9 * fall - 0.01, 9 * fall).highest, >, 0);
    g_assert_cmpfloat(share_off(measure_curve(energies, 0, CAROM_THERMAL).last, 0.25 * GRAVITY), <, 1e-6);
    assert_right(energies, "lost",
                 point_at(energies, 0, CAROM_THERMAL, 0.8) / point_at(energies, 0, CAROM_TOTAL, 0));
    play_to(energies, 9 * fall + 1e-3);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(energies, (CaromProbe){CAROM_KINETIC}), 0, 1e-12);
}

/* The step pauses as the first ball arrives, and before any is singled out by its impact. */
static double time_the_winner(guint step, guint arrivals)
{
    g_autoptr(CaromRun) start = open_step("rolling-race", step);
    g_autoptr(CaromRun) run = play_step("rolling-race", step);
    g_assert_true(carom_run_display(run)->shows[CAROM_SHOW_STOPWATCH]);
    g_assert_false(carom_run_scene(run)->lesson->steps[step - 1].pauses_at_impacts);
    for (guint i = 0; i < 3; i++) {
        double way = vec_distance(ball_of(run, i)->position, ball_of(start, i)->position);
        g_assert_cmpint(share_off(way, 2) < 1e-5, ==, i < arrivals);
    }
    CaromStopwatch watch = {0};
    carom_stopwatch_press(&watch, 0);
    return carom_stopwatch_read(&watch, carom_run_time(run));
}

/* The ramps fall 0.7 m in 2.5 m. */
static void test_rolling_race(void)
{
    static const double inertias[] = {0.4, 0.5, 1};
    double sliding = GRAVITY * 0.7 / 2.5;
    g_assert_cmpfloat(share_off(time_the_winner(1, 1), sqrt(2 * 2 * 1.4 / sliding)), <, 1e-5);
    g_assert_cmpfloat(share_off(time_the_winner(4, 3), sqrt(2 * 2 / sliding)), <, 1e-5);

    g_autoptr(CaromRun) speeds = play_step("rolling-race", 2);
    for (guint i = 0; i < G_N_ELEMENTS(inertias); i++)
        g_assert_cmpfloat(share_off(measure_curve(speeds, 0, i).gradient, sliding / (1 + inertias[i])), <,
                          1e-5);

    g_autoptr(CaromRun) energies = play_step("rolling-race", 3);
    g_assert_cmpfloat(share_off(measure_curve(energies, 0, 1).last / measure_curve(energies, 0, 0).last, 0.4),
                      <, 1e-5);
    g_assert_cmpfloat(share_off(measure_curve(energies, 1, 1).last / measure_curve(energies, 1, 0).last, 1),
                      <, 1e-5);
    double spin = measure_curve(energies, 0, 1).last;
    assert_right(energies, "spin", spin / (spin + measure_curve(energies, 0, 0).last));
    assert_right(energies, "acceleration", 2 * 2 / squared(time_the_winner(1, 1)));
    /* Rolling makes no heat, so it is the spin that slows them. */
    g_assert_cmpfloat(carom_run_totals(energies).thermal, <, 1e-6);
    assert_right(energies, "quicker", 2);
}

/* With ⟨v²⟩ = 1, a share exp(−v²) is faster than v. A count's variance is at most its mean. */
static void test_gas_speeds(void)
{
    enum { LOOKS = 10 };
    g_autoptr(CaromRun) run = open_step("balls-to-a-gas", 1);
    g_assert_cmpint(carom_run_display(run)->plots[0].kind, ==, CAROM_PLOT_SPEEDS);
    double counts[CAROM_MOST_BINS] = {0};
    CaromSpeeds speeds = {0};
    for (guint look = 0; look < LOOKS; look++) {
        play_to(run, 3 + look);
        speeds = carom_speeds_count(carom_run_state(run));
        for (guint bin = 0; bin < speeds.bin_count; bin++)
            counts[bin] += speeds.counts[bin];
    }
    for (guint bin = 0; bin < speeds.bin_count; bin++) {
        double share = exp(-squared(bin * speeds.bin_width)) - exp(-squared((bin + 1) * speeds.bin_width));
        g_assert_cmpfloat_with_epsilon(counts[bin], LOOKS * 400 * share, 4 * sqrt(LOOKS * 400 * share) + 2);
    }
}

/* Discs that cover a share φ of the area open to their centres press 1 + 2φ times as hard as points. */
static void test_gas_pressure(void)
{
    double open_area = 3.97 * 2.97;
    double crowding = 1 + 2 * 400 * G_PI * squared(0.015) / open_area;
    for (guint speed = 1; speed <= 2; speed++) {
        g_autoptr(CaromRun) run = play_step("balls-to-a-gas", 1 + speed);
        g_assert_cmpfloat(share_off(read_between(run, 0, 10), crowding * 20 * squared(speed) / open_area), <,
                          0.04);
        assert_right(run, "force", 3 * read_between(run, 0, 10) / squared(speed));
        assert_right(run, "faster", read_between(run, 0, 10) * squared(5.0 / speed));
    }
}

/* It comes to the small balls' mean kinetic energy, 0.2 J; the margin is for a short run. */
static void test_brownian_motion(void)
{
    enum { LOOKS = 200 };
    g_autoptr(CaromRun) run = open_step("balls-to-a-gas", 4);
    g_assert_true(carom_run_display(run)->shows[CAROM_SHOW_TRAILS]);
    g_assert_cmpuint(carom_run_tracked(run).count, ==, 1);
    double mean = 0;
    for (guint look = 1; look <= LOOKS; look++) {
        play_to(run, 0.2 * look);
        mean += carom_run_measure(run, (CaromProbe){CAROM_KINETIC, CAROM_KIND_BALL, 0}) / LOOKS;
    }
    g_assert_cmpfloat(share_off(mean, 0.2), <, 0.3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/bounce-heights", test_bounce_heights);
    g_test_add_func("/lessons/rolling-race", test_rolling_race);
    g_test_add_func("/lessons/gas/speeds", test_gas_speeds);
    g_test_add_func("/lessons/gas/pressure", test_gas_pressure);
    g_test_add_func("/lessons/gas/brownian-motion", test_brownian_motion);
    return g_test_run();
}
