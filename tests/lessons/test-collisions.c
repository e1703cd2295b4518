#include "lab/analysis/impacts.h"
#include "lab/analysis/span.h"
#include "lab/instruments/gauges.h"
#include "student.h"

/* For 3 kg at 4 m/s on 7 kg at rest: v₁ = 0.4(3 − 7e) and v₂ = 1.2(1 + e). Of 24 J, 7.2 + 16.8e² is left. */
static void test_momentum_on_a_line(void)
{
    static const double elasticities[] = {0, 1, 1, 0, 0.5};
    for (guint i = 0; i < G_N_ELEMENTS(elasticities); i++) {
        double e = elasticities[i];
        g_autoptr(CaromRun) run = open_step("momentum-on-a-line", i + 1);
        CaromImpactBooks books = go_to_next_impact(run);
        g_assert_cmpfloat_with_epsilon(books.balls[CAROM_AFTER][0].velocity.x, 0.4 * (3 - 7 * e), 1e-12);
        g_assert_cmpfloat_with_epsilon(books.balls[CAROM_AFTER][1].velocity.x, 1.2 * (1 + e), 1e-12);
        g_assert_cmpfloat_with_epsilon(books.totals[CAROM_AFTER].kinetic, 7.2 + 16.8 * e * e, 1e-12);
        play_to(run, 1);
        CaromSpanFacts total = measure_curve(run, 0, 2);
        g_assert_cmpfloat(share_off(total.lowest, 12), <, 1e-12);
        g_assert_cmpfloat(share_off(total.highest, 12), <, 1e-12);
    }
    g_autoptr(CaromRun) sticky = play_step("momentum-on-a-line", 4);
    g_assert_cmpfloat(share_off(measure_curve(sticky, 1, CAROM_THERMAL).last, 16.8), <, 1e-12);
    assert_right(sticky, "thermal",
                 point_at(sticky, 1, CAROM_THERMAL, 1) / point_at(sticky, 1, CAROM_KINETIC, 0));
    g_autoptr(CaromRun) bouncy = play_step("momentum-on-a-line", 2);
    assert_right(bouncy, "change", point_at(bouncy, 0, 0, 1) - point_at(bouncy, 0, 0, 0));

    /* The last step's sliders let a student try its question out. */
    g_autoptr(CaromRun) own = open_step("momentum-on-a-line", 5);
    static const double settings[] = {2, 7, 5, 0};
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
        restart_with(own, carom_run_scene(own)->controls.sliders[i].setting, settings[i]);
    assert_right(own, "stick", go_to_next_impact(own).balls[CAROM_AFTER][1].velocity.x);
}

/* A student who sees one number twice in the table takes the two for one quantity. */
static void test_no_two_quantities_coincide(void)
{
    static const guint steps[] = {1, 2, 5};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_autoptr(CaromRun) run = open_step("momentum-on-a-line", steps[i]);
        CaromImpactBooks books = go_to_next_impact(run);
        enum { KINDS = 4, ENTRIES = 4 };
        double table[KINDS][ENTRIES];
        for (guint k = 0; k < ENTRIES; k++) {
            double mass = ball_of(run, k % 2)->mass;
            double speed = vec_length(books.balls[k / 2][k % 2].velocity);
            const double entries[KINDS] = {mass, speed, mass * speed, mass * speed * speed / 2};
            for (guint kind = 0; kind < KINDS; kind++)
                table[kind][k] = entries[kind];
        }
        for (guint a = 0; a < KINDS * ENTRIES; a++)
            for (guint b = 0; b < a - a % ENTRIES; b++)
                if (table[a / ENTRIES][a % ENTRIES] > 0)
                    g_assert_cmpfloat(fabs(table[a / ENTRIES][a % ENTRIES] - table[b / ENTRIES][b % ENTRIES]),
                                      >, 0.01);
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
        assert_right(run, "angle", carom_protractor_read(carom_run_display(run)));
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
    assert_right(run, "frame", 2);
    assert_right(run, "speed", 2 * cos(asin(0.7 / 2)));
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
        /* The drag is a careless one. */
        g_assert_cmpfloat(share_off(read_between(run, 0.07, 0.22), G_PI / sqrt(stiffnesses[i])), <, 1e-4);
        g_autoptr(CaromRun) again = play_step("crumple-zones", 4 - i);
        g_assert_cmpfloat(share_off(measure_curve(again, 0, 0).highest, 2 * sqrt(stiffnesses[i])), <, 1e-4);
        g_assert_cmpfloat(share_off(read_between(again, 0.12, 0.35), 4), <, 1e-3);
        assert_right(again, "impulse", read_between(again, 0.12, 0.35));
        g_assert_cmpint(is_right(run, "mean", force.area / read_between(run, 0.07, 0.22)), ==, i == 0);
        assert_right(run, "time", 2);
    }
}

static void test_cradle(void)
{
    for (guint arriving = 1; arriving <= 3; arriving++) {
        g_autoptr(CaromRun) run = play_step("cradle-and-stacked-drop", arriving);
        for (guint i = 0; i < 5; i++)
            g_assert_cmpfloat_with_epsilon(ball_of(run, i)->velocity.x, i < 5 - arriving ? 0 : 1.5, 1e-12);
    }
    g_autoptr(CaromRun) two = play_step("cradle-and-stacked-drop", 2);
    g_assert_cmpfloat(share_off(measure_curve(two, 0, 0).last, 0.4 * 1.5), <, 1e-12);
    g_assert_cmpfloat(share_off(measure_curve(two, 1, 0).last, 0.4 * 1.5 * 1.5 / 2), <, 1e-12);
    assert_right(two, "energy", 2 * measure_curve(two, 1, 0).last);
}

/* The 0.01 mm between the balls, which makes two impacts of one, is all that departs from theory. */
static void test_stacked_drop(void)
{
    g_autoptr(CaromRun) run = open_step("cradle-and-stacked-drop", 4);
    double speed = sqrt(2 * 9.81 * 0.5);
    g_assert_cmpfloat(share_off(go_to_next_impact(run).balls[CAROM_AFTER][0].velocity.y, speed), <, 1e-9);
    CaromImpactBooks books = go_to_next_impact(run);
    g_assert_cmpfloat(share_off(books.totals[CAROM_AFTER].kinetic, 0.1 * squared(2 * speed) / 2), <, 1e-4);
    /* Or the table would show a power of ten for a ball that is said to stop. */
    g_assert_cmpfloat(fabs(books.balls[CAROM_AFTER][1].velocity.y), <, 1e-9);

    g_autoptr(CaromRun) flight = open_step("cradle-and-stacked-drop", 5);
    g_assert_cmpfloat(share_off(carom_ruler_read(carom_run_display(flight)), 0.5), <, 1e-12);
    play_to(flight, carom_run_scene(flight)->lesson->steps[4].pause_time);
    g_assert_cmpfloat_with_epsilon(ball_of(flight, 0)->velocity.y, 0, 1e-3);
    carom_run_move_grip(flight, CAROM_GRIP_RULER_END, vec_add(ball_of(flight, 0)->position, vec(0.01, 0)),
                        0.05);
    g_assert_cmpfloat(share_off(carom_ruler_read(carom_run_display(flight)), 4 * 0.5), <, 1e-4);
    assert_right(flight, "rise", carom_ruler_read(carom_run_display(flight)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/momentum-on-a-line", test_momentum_on_a_line);
    g_test_add_func("/lessons/no-two-quantities-coincide", test_no_two_quantities_coincide);
    g_test_add_func("/lessons/glancing-collision", test_glancing_collision);
    g_test_add_func("/lessons/crumple-zones", test_crumple_zones);
    g_test_add_func("/lessons/cradle", test_cradle);
    g_test_add_func("/lessons/stacked-drop", test_stacked_drop);
    return g_test_run();
}
