#include "lab/instruments/gauges.h"
#include "student.h"

/* For 1 kg at 2 m/s on 2 kg at rest: v₁ = (2 − 4e)/3 and v₂ = (2 + 2e)/3. */
static void test_momentum_on_a_line(void)
{
    static const double elasticities[] = {1, 0.5, 0};
    for (guint i = 0; i < G_N_ELEMENTS(elasticities); i++) {
        double e = elasticities[i];
        g_autoptr(CaromRun) run = open_step("momentum-on-a-line", i + 1);
        CaromImpactBooks books = go_to_next_impact(run);
        g_assert_cmpfloat_with_epsilon(books.balls[CAROM_AFTER][0].velocity.x, (2 - 4 * e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.balls[CAROM_AFTER][1].velocity.x, (2 + 2 * e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.totals[CAROM_AFTER].kinetic, (2 + 4 * e * e) / 3, 1e-12);
        play_to(run, 1.4);
        CaromSpanFacts total = measure_curve(run, 0, 2);
        g_assert_cmpfloat(share_off(total.lowest, 2), <, 1e-12);
        g_assert_cmpfloat(share_off(total.highest, 2), <, 1e-12);
    }
}

/* An offset of b sends the struck ball off at sin θ = b/2r, with u cos θ; the other keeps u sin θ. */
static void test_glancing_collision(void)
{
    static const double sines[] = {0.5, 0.8};
    for (guint i = 0; i < G_N_ELEMENTS(sines); i++) {
        g_autoptr(CaromRun) run = play_step("glancing-collision", i + 1);
        g_assert_true(carom_grip_is_shown(carom_run_display(run), CAROM_GRIP_CORNER));
        /* The hand is a centimetre out, and the arms snap. */
        carom_run_move_grip(run, CAROM_GRIP_FIRST_ARM, vec_add(ball_of(run, 1)->position, vec(0.01, 0)),
                            0.05);
        carom_run_move_grip(run, CAROM_GRIP_SECOND_ARM, vec_add(ball_of(run, 0)->position, vec(0.01, 0)),
                            0.05);
        g_assert_cmpfloat_with_epsilon(carom_protractor_read(carom_run_display(run)), 90, 1e-3);
        g_assert_cmpfloat(share_off(vec_length(ball_of(run, 0)->velocity), 2 * sines[i]), <, 1e-6);
        g_assert_cmpfloat(share_off(vec_length(ball_of(run, 1)->velocity), 2 * sqrt(1 - squared(sines[i]))),
                          <, 1e-6);
    }
    g_autoptr(CaromRun) run = play_step("glancing-collision", 4);
    for (guint ball = 0; ball < 2; ball++)
        g_assert_cmpfloat(
            share_off(vec_length(carom_relative(ball_of(run, ball)->velocity, carom_run_frame(run).velocity)),
                      1),
            <, 1e-9);
}

/* Half a swing of a spring: it lasts π√(m/k), and peaks at u√(mk) halfway. Contact begins at 0.1 s. */
static void test_crumple_zones(void)
{
    static const double stiffnesses[] = {1000, 250};
    for (guint i = 0; i < G_N_ELEMENTS(stiffnesses); i++) {
        g_autoptr(CaromRun) run = play_step("crumple-zones", i + 1);
        CaromSpanFacts force = measure_curve(run, 0, 0);
        g_assert_cmpfloat(share_off(force.area, 4), <, 1e-3);
        g_assert_cmpfloat(share_off(force.highest, 2 * sqrt(stiffnesses[i])), <, 1e-4);
        g_assert_cmpfloat(share_off(2 * (force.peaks[0].time - 0.1), G_PI / sqrt(stiffnesses[i])), <, 1e-3);
    }
}

static void test_cradle(void)
{
    for (guint arriving = 1; arriving <= 3; arriving++) {
        g_autoptr(CaromRun) run = play_step("cradle-and-stacked-drop", arriving);
        for (guint i = 0; i < 5; i++)
            g_assert_cmpfloat_with_epsilon(ball_of(run, i)->velocity.x, i < 5 - arriving ? 0 : 1, 1e-12);
        g_assert_cmpfloat(share_off(measure_curve(run, 0, 0).last, 0.2 * arriving), <, 1e-12);
        g_assert_cmpfloat(share_off(measure_curve(run, 0, 1).last, 0.1 * arriving), <, 1e-12);
    }
}

/* The millimetre between the balls, which makes two impacts of one, is all that departs from theory. */
static void test_stacked_drop(void)
{
    g_autoptr(CaromRun) run = open_step("cradle-and-stacked-drop", 4);
    double speed = sqrt(2 * 9.81 * 0.5);
    g_assert_cmpfloat(share_off(go_to_next_impact(run).balls[CAROM_AFTER][0].velocity.y, speed), <, 1e-9);
    CaromImpactBooks books = go_to_next_impact(run);
    g_assert_cmpfloat(share_off(books.totals[CAROM_AFTER].kinetic, 0.1 * squared(2 * speed) / 2), <, 2e-3);
    play_to(run, 1.1);
    CaromSpanFacts height = measure_curve(run, 0, 0);
    g_assert_cmpfloat(share_off(height.highest - height.lowest, 4 * 0.5), <, 2e-3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/momentum-on-a-line", test_momentum_on_a_line);
    g_test_add_func("/lessons/glancing-collision", test_glancing_collision);
    g_test_add_func("/lessons/crumple-zones", test_crumple_zones);
    g_test_add_func("/lessons/cradle", test_cradle);
    g_test_add_func("/lessons/stacked-drop", test_stacked_drop);
    return g_test_run();
}
