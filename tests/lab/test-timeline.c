/* Rewinding, replaying and going from impact to impact. */
#include "lab/run/timeline.h"
#include "support/invent.h"
#include "support/measure.h"
#include "support/meddle.h"
#include "support/scenes.h"

static void play_to(CaromRun *run, double time)
{
    g_assert_true(carom_run_advance(run, time, CAROM_NO_DEADLINE));
}

static void seek(CaromRun *run, double time)
{
    carom_run_seek(run, time);
    g_assert_true(carom_run_catch_up(run, CAROM_NO_DEADLINE));
}

static const CaromChosenImpact *seek_impact(CaromRun *run, gboolean forwards)
{
    carom_run_seek_impact(run, forwards);
    g_assert_true(carom_run_catch_up(run, CAROM_NO_DEADLINE));
    return carom_run_is_at_chosen_impact(run) ? carom_run_chosen_impact(run) : NULL;
}

static double velocity_of(const CaromRun *run, guint ball)
{
    return carom_run_measure(run, (CaromProbe){CAROM_VELOCITY_X, CAROM_KIND_BALL, ball});
}

/* They meet at t = 0.4 s. */
static CaromRun *pair_run(double elasticity)
{
    return run_from(
        "'box': {'edges': 'open'}, 'elasticity': %g, 'balls': [{'position': [0, 1], 'velocity': [2, 0]}, "
        "{'position': [1, 1], 'mass': 3}]",
        elasticity);
}

static void test_inelastic_impact_rewinds(void)
{
    g_autoptr(CaromRun) run = pair_run(0);
    play_to(run, 3);
    g_autoptr(CaromModel) end = carom_model_copy(carom_run_state(run));
    seek(run, 0);
    assert_same_motion(carom_run_state(run), carom_run_scene(run)->model);
    g_assert_cmpfloat(carom_run_totals(run).thermal, ==, 0);
    g_assert_true(carom_run_is_replaying(run));
    play_to(run, 3);
    assert_same_motion(carom_run_state(run), end);
    g_assert_false(carom_run_is_replaying(run));
    g_assert_cmpuint(carom_run_impact_marks(run)->len, ==, 1);
}

static void test_change_starts_new_future(void)
{
    g_autoptr(CaromRun) run = pair_run(0);
    play_to(run, 3);
    g_assert_nonnull(seek_impact(run, FALSE));
    set_parameter(run, CAROM_ELASTICITY, 1);
    g_assert_cmpfloat_with_epsilon(carom_run_recorded(run).most, 0.4, 1e-15);
    g_assert_null(carom_run_chosen_impact(run));
    play_to(run, 1);
    /* (m₁ − m₂)/(m₁ + m₂) of 2 m/s. */
    g_assert_cmpfloat_with_epsilon(velocity_of(run, 0), -1, 1e-14);
    g_assert_cmpfloat(carom_trace_value_at(carom_run_trace(run), (CaromProbe){CAROM_THERMAL}, 0.9), ==, 0);
    seek(run, 0.1);
    g_assert_cmpfloat(carom_run_state(run)->settings.elasticity, ==, 0);
}

static void test_taking_hold_keeps_the_future(void)
{
    g_autoptr(CaromRun) run = pair_run(1);
    play_to(run, 2);
    seek(run, 1);
    carom_run_grab(run, (CaromEnd){FALSE, 0});
    carom_run_release(run);
    g_assert_cmpfloat(carom_run_recorded(run).most, ==, 2);
}

enum { INPUTS = 30 };

/* A deadline that has passed stops the run in the middle of an instant, where an input may then fall. */
static void test_meddling_replays(void)
{
    Seeds seeds = seeds_to_try(20, 1000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromRun) run = carom_run_new(invent_scene(seed, WITH_EVERYTHING, 8));
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        CaromModel *states[INPUTS];
        double times[INPUTS];
        double work[INPUTS];
        for (int i = 0; i < INPUTS; i++) {
            carom_run_advance(run, carom_run_time(run) + 1, 0);
            meddle(run, rand);
            play_to(run, times[i] = carom_run_time(run) + g_rand_double_range(rand, 0.01, 0.1));
            states[i] = carom_model_copy(carom_run_state(run));
            work[i] = carom_run_totals(run).work;
            play_to(run, times[i] + 1e-3);
        }
        for (int i = 0; i < INPUTS; i++) {
            int which = i * 7 % INPUTS;
            seek(run, times[which]);
            assert_same_motion(carom_run_state(run), states[which]);
            g_assert_cmpfloat(carom_run_totals(run).work, ==, work[which]);
        }
        seek(run, 0);
        for (int i = 0; i < INPUTS; i++) {
            play_to(run, times[i]);
            assert_same_motion(carom_run_state(run), states[i]);
            carom_model_free(states[i]);
        }
    }
}

/* Seeks, changes and new curves come in any order, and none is given time to finish. */
static void test_interruptions(void)
{
    Seeds seeds = seeds_to_try(20, 1000);
    for (guint32 seed = seeds.first; seed < seeds.end; seed++) {
        g_autoptr(CaromRun) run = carom_run_new(invent_scene(seed, WITH_EVERYTHING, 6));
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        CaromDisplay display = *carom_run_display(run);
        carom_run_cap_history(run, 300000);
        for (int i = 0; i < 120; i++) {
            int choice = g_rand_int_range(rand, 0, 8);
            if (choice == 0)
                carom_run_seek(run, g_rand_double(rand) * carom_run_recorded(run).most * 1.2);
            else if (choice == 1)
                carom_run_seek_impact(run, g_rand_boolean(rand));
            else if (choice == 2)
                meddle(run, rand);
            else if (choice == 3)
                display.plots[0] = (CaromPlot){CAROM_PLOT_CURVES,
                                               FALSE,
                                               {CAROM_TIME},
                                               1,
                                               {{CAROM_SPEED, CAROM_KIND_BALL, (guint)i % 3}}};
            else if (choice == 4)
                carom_run_advance_to_impact(run, carom_run_time(run) + 0.2, 0);
            else
                carom_run_advance(run, carom_run_time(run) + 0.1, choice == 5 ? 0 : CAROM_NO_DEADLINE);
            carom_run_set_display(run, &display);
        }
        seek(run, INFINITY);
        const CaromTrace *trace = carom_run_trace(run);
        for (guint row = 1; row < carom_trace_length(trace); row++)
            g_assert_cmpfloat(carom_trace_times(trace)[row], >=, carom_trace_times(trace)[row - 1]);
        double tick = floor(carom_run_recorded(run).most * CAROM_TICK_RATE / 2 - 1) * 2 / CAROM_TICK_RATE;
        seek(run, tick);
        if (carom_run_time(run) == tick &&
            carom_trace_row_at(trace, nextafter(tick, INFINITY)) == carom_trace_row_at(trace, tick) + 1)
            g_assert_cmpfloat_with_epsilon(carom_trace_value_at(trace, (CaromProbe){CAROM_KINETIC}, tick),
                                           carom_run_totals(run).kinetic,
                                           1e-3 * (1 + carom_run_totals(run).kinetic));
    }
}

static void test_cradle_goes_pair_by_pair(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'box': {'edges': 'open'}, 'balls': [{'position': [0, 1], 'velocity': [1, 0], 'radius': 0.125},"
        "{'position': [1, 1], 'radius': 0.125}, {'position': [1.25, 1], 'radius': 0.125},"
        "{'position': [1.5, 1], 'radius': 0.125}]");
    for (guint i = 0; i < 3; i++) {
        const CaromChosenImpact *chosen = seek_impact(run, TRUE);
        g_assert_cmpuint(chosen->number, ==, i + 1);
        g_assert_cmpuint(chosen->impact.ball, ==, i);
        g_assert_cmpfloat(carom_run_time(run), ==, 0.75);
        g_assert_cmpfloat(velocity_of(run, i), ==, 1);
        g_assert_cmpfloat(chosen->impact.after[1].velocity.x, ==, 1);
        g_assert_cmpfloat(chosen->impact.push.x, ==, -1);
    }
    g_assert_cmpuint(seek_impact(run, TRUE)->number, ==, 3);
    g_assert_cmpuint(seek_impact(run, FALSE)->number, ==, 2);
    g_assert_cmpfloat(velocity_of(run, 1), ==, 1);
}

/* From 1 m with e = 0.5 the impacts come at t₁ = √(2h/g), 2t₁ and 2.5t₁. */
static void test_pauses_at_each_impact(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 8, 'elasticity': 0.5, 'balls': [{'position': [1, 1.1]}]");
    const double times[] = {0.5, 1, 1.25};
    for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
        while (!carom_run_advance_to_impact(run, carom_run_time(run) + 0.07, CAROM_NO_DEADLINE)) {
        }
        g_assert_cmpfloat_with_epsilon(carom_run_time(run), times[i], 1e-14);
        g_assert_true(carom_run_chosen_impact(run)->impact.with_wall);
    }
}

/* Half a period of the reduced mass on the contact's spring, with the impulse of a hard impact. */
static void test_soft_impact(void)
{
    g_autoptr(CaromRun) run = pair_run(1);
    g_assert_true(set_contact(run, CAROM_CONTACT_SOFT));
    const CaromImpact *impact = &seek_impact(run, TRUE)->impact;
    g_assert_cmpfloat_with_epsilon(impact->duration, G_PI * sqrt(0.75 / 10000), 1e-4);
    g_assert_cmpfloat_with_epsilon(impact->impulse, 3, 1e-4);
    g_assert_cmpfloat_with_epsilon(impact->after[0].velocity.x, -1, 1e-6);
    g_assert_cmpfloat(impact->lost, ==, 0);
}

/* ½·μ·(1 − e²)·u², with a reduced mass of 0.75 kg. */
static void test_damped_soft_impact(void)
{
    g_autoptr(CaromRun) run = pair_run(0.5);
    g_assert_true(set_contact(run, CAROM_CONTACT_SOFT));
    g_assert_cmpfloat_with_epsilon(seek_impact(run, TRUE)->impact.lost, 1.125, 2e-3);
}

static void test_oldest_history_goes(void)
{
    enum { CAP = 1 << 20 };
    g_autoptr(CaromRun) run = run_from("'crowd': {'count': 100}");
    carom_run_cap_history(run, CAP);
    for (int second = 1; second <= 100; second++) {
        play_to(run, second);
        g_assert_cmpuint(carom_run_history_size(run), <=, CAP);
    }
    g_autoptr(CaromModel) end = carom_model_copy(carom_run_state(run));
    seek(run, 0);
    g_assert_cmpfloat(carom_run_time(run), >, 50);
    g_assert_cmpfloat(carom_run_time(run), <, 99);
    play_to(run, 100);
    assert_same_motion(carom_run_state(run), end);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/timeline/inelastic-impact-rewinds", test_inelastic_impact_rewinds);
    g_test_add_func("/timeline/change-starts-new-future", test_change_starts_new_future);
    g_test_add_func("/timeline/taking-hold-keeps-the-future", test_taking_hold_keeps_the_future);
    g_test_add_func("/timeline/meddling-replays", test_meddling_replays);
    g_test_add_func("/timeline/interruptions", test_interruptions);
    g_test_add_func("/timeline/cradle-goes-pair-by-pair", test_cradle_goes_pair_by_pair);
    g_test_add_func("/timeline/pauses-at-each-impact", test_pauses_at_each_impact);
    g_test_add_func("/timeline/soft-impact", test_soft_impact);
    g_test_add_func("/timeline/damped-soft-impact", test_damped_soft_impact);
    g_test_add_func("/timeline/oldest-history-goes", test_oldest_history_goes);
    return g_test_run();
}
