/* What a teacher does in front of a class: playing at any speed, moving sliders, and dragging. */
#include "lab/run/timeline.h"
#include "scene/measure.h"
#include "scene/quantities.h"
#include "scene/text/numbers.h"
#include "support/measure.h"
#include "support/scenes.h"

#define FRAME (1 / 60.0) /* s */
#define FIRST_BALL ((CaromEnd){FALSE, 0})
#define TEN_BALLS                                                                                            \
    "'gravity': 9.81, 'elasticity': 0.8, 'friction': 0.2, 'crowd': {'count': 10, 'radius': 0.2, 'speed': 3}"

static void play_to(CaromRun *run, double time)
{
    g_assert_true(carom_run_advance(run, time, CAROM_NO_DEADLINE));
}

static CaromBall ball_of(const CaromRun *run, guint index)
{
    return *carom_model_ball(carom_run_state(run), index);
}

/* One frame of dragging. */
static void drag_to(CaromRun *run, CaromVec pointer, gboolean paused)
{
    carom_run_drag(run, pointer, paused);
    if (!paused)
        play_to(run, carom_run_time(run) + FRAME);
}

static void test_only_the_last_ball_leaves(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [0.5, 1], 'velocity': [1, 0]}, {'position': "
                                       "[1.1, 1]}, {'position': [1.3, 1]}, {'position': [1.5, 1]}]");
    play_to(run, 1);
    for (guint i = 0; i < 4; i++)
        g_assert_cmpfloat(vec_distance(ball_of(run, i).velocity, vec(i == 3, 0)), <, 1e-12);
}

static void test_speed_changes_no_number(void)
{
    g_autoptr(CaromRun) at_once = run_from(TEN_BALLS);
    play_to(at_once, 2);
    for (int frames = 12; frames <= 1200; frames *= 10) {
        g_autoptr(CaromRun) run = run_from(TEN_BALLS);
        for (int frame = 1; frame <= frames; frame++)
            play_to(run, 2.0 * frame / frames);
        assert_same_motion(carom_run_state(run), carom_run_state(at_once));
        g_assert_cmpfloat(carom_run_totals(run).thermal, ==, carom_run_totals(at_once).thermal);
    }
}

static void test_elasticity_acts_on_the_next_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [0.8, 1], 'velocity': [1, 0]}, {'position': [2, 1]}]");
    play_to(run, 0.99);
    set_parameter(run, CAROM_ELASTICITY, 0.4);
    play_to(run, 1.5);
    g_assert_cmpfloat_with_epsilon(ball_of(run, 1).velocity.x, (1 + 0.4) / 2, 1e-12);
}

static void check_dropped_on_another(gboolean paused)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1.05]}, {'position': [0.1, 1]}]");
    carom_run_grab(run, FIRST_BALL);
    for (int frame = 1; frame <= 180; frame++)
        drag_to(run, vec(greater(1 - frame * FRAME / 2, 0), 1.05), paused);
    /* A playing hand may have shoved the other ball off, but letting go must add nothing to that. */
    double shove = paused ? 0 : carom_run_totals(run).kinetic;
    carom_run_release(run);
    play_to(run, carom_run_time(run) + FRAME);
    g_assert_cmpfloat(deepest_overlap(carom_run_state(run)), <, 1e-4);
    g_assert_cmpfloat_with_epsilon(carom_run_totals(run).kinetic, shove, 1e-9);
}

static void test_dropped_on_another_while_paused(void)
{
    check_dropped_on_another(TRUE);
}

static void test_dropped_on_another_while_playing(void)
{
    check_dropped_on_another(FALSE);
}

static void test_more_balls_than_fit(void)
{
    g_autoptr(CaromRun) run =
        run_from("'box': {'width': 1, 'height': 1}, 'crowd': {'count': 2, 'radius': 0.15}");
    guint reached = set_ball_count(run, 30);
    g_assert_cmpuint(reached, >, 2);
    g_assert_cmpuint(carom_run_state(run)->balls->len, ==, reached);
    g_assert_cmpfloat(deepest_overlap(carom_run_state(run)), <, 1e-9);
    play_to(run, 1);
    g_assert_cmpfloat(deepest_overlap(carom_run_state(run)), <, 1e-9);
}

static void test_restart_ends_a_drag(void)
{
    g_autoptr(CaromRun) run = run_from(TEN_BALLS);
    g_autoptr(CaromRun) untouched = run_from(TEN_BALLS);
    carom_run_grab(run, FIRST_BALL);
    for (int frame = 0; frame < 30; frame++)
        drag_to(run, vec(2, 2), FALSE);
    carom_run_restart(run);
    g_assert_null(carom_run_held(run));
    carom_run_drag(run, vec(1, 1), TRUE);
    assert_same_motion(carom_run_state(run), carom_run_state(untouched));
    play_to(run, 1);
    play_to(untouched, 1);
    assert_same_motion(carom_run_state(run), carom_run_state(untouched));
    g_assert_cmpfloat(carom_run_totals(run).work, ==, 0);
}

static void test_paused_move_leaves_no_line(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1], 'velocity': [0.6, 0]}]");
    play_to(run, 0.503);
    carom_run_grab(run, FIRST_BALL);
    drag_to(run, vec(2, 2), TRUE);
    drag_to(run, vec(3, 2), TRUE);
    carom_run_release(run);
    play_to(run, 1);

    const GArray *footprints = carom_run_footprints(run);
    guint breaks = 0;
    for (guint i = 1; i < footprints->len; i++) {
        const CaromFootprint *later = &g_array_index(footprints, CaromFootprint, i);
        if (carom_footprints_join(later - 1, later))
            g_assert_cmpfloat(vec_distance(later[-1].position, later->position), <, 0.61 / CAROM_TICK_RATE);
        else
            breaks++;
    }
    /* One for each move. */
    g_assert_cmpuint(breaks, ==, 2);
}

static void test_small_momentum_is_readable(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1], 'velocity': [0.03, -0.0], 'mass': 0.1}]");
    g_assert_cmpfloat(g_ascii_strtod(carom_number_rounded(carom_run_totals(run).momentum.x, 3).text, NULL),
                      ==, 0.003);
    g_assert_cmpint(carom_number_rounded(carom_run_totals(run).momentum.y, 3).text[0], ==, '0');
}

#define ON_A_SPRING                                                                                          \
    "'anchors': [{'id': 'hook', 'position': [1, 1]}], 'balls': [{'id': 'bob', 'position': [2.5, 1]}], "      \
    "'springs': [{'from': 'hook', 'to': 'bob', 'rest_length': 1}]"

static void test_ten_minutes_make_no_heat(void)
{
    g_autoptr(CaromRun) run = run_from(ON_A_SPRING);
    play_to(run, 600);
    g_assert_cmpfloat(carom_run_totals(run).thermal, ==, 0);
    g_assert_cmpfloat_with_epsilon(ball_of(run, 0).position.x, 2 + 0.5 * cos(600 * sqrt(10)), 1e-5);
}

/* The swing decays as exp(−bt/2m). Read from the energy, it ripples about that by b/(4mω). */
static void test_fine_drag_is_taken(void)
{
    g_autoptr(CaromRun) run = run_from(ON_A_SPRING);
    set_parameter(run, CAROM_DRAG, 0.02);
    play_to(run, 60);
    double swing = sqrt(2 * (carom_run_totals(run).kinetic + carom_run_totals(run).elastic) / 10);
    g_assert_cmpfloat_with_epsilon(swing, 0.5 * exp(-0.6), 5e-4);
}

static void test_no_balls_while_paused(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 9.81, 'crowd': {'count': 100}");
    play_to(run, 0.5);
    double energy = carom_run_totals(run).total;
    g_assert_cmpuint(set_ball_count(run, 0), ==, 0);
    CaromTotals totals = carom_run_totals(run);
    g_assert_cmpfloat(vec_length(totals.momentum), ==, 0);
    for (CaromQuantityId id = CAROM_KINETIC; id < CAROM_TIME; id++)
        g_assert_cmpfloat_with_epsilon(carom_totals_get(&totals, id), id == CAROM_WORK ? -energy : 0, 1e-9);
    play_to(run, 1);
    g_assert_cmpfloat(carom_run_totals(run).total, ==, 0);
}

/* Jerks the pointer all over, and far outside, a box whose left half is walled off. */
static void check_confined(const char *settings, CaromEnd thing)
{
    for (int paused = 0; paused < 2; paused++) {
        g_autoptr(CaromRun) run =
            run_from("%s, 'walls': [{'from': [2, 0], 'to': [2, 1.5]}, {'from': [2, 1.5], 'to': [2, 3]}], "
                     "'anchors': [{'id': 'hook', 'position': [1, 2]}], 'springs': [{'from': 'hook', 'to': "
                     "'big', 'stiffness': 200}], "
                     "'balls': [{'id': 'big', 'position': [1, 1], 'radius': 0.2, 'mass': 5}, {'position': "
                     "[1.9, 1.5], 'radius': 0.05, 'mass': 0.1}]",
                     settings);
        g_autoptr(GRand) rand = g_rand_new_with_seed(4);
        carom_run_grab(run, thing);
        for (int jerk = 0; jerk < 24; jerk++) {
            CaromVec reach = vec_polar(pow(10, jerk % 4), g_rand_double_range(rand, 0, 2 * G_PI));
            for (int frame = 0; frame < 15; frame++) {
                drag_to(run, vec_add(vec(2, 1.5), reach), paused);
                const CaromModel *model = carom_run_state(run);
                g_assert_cmpfloat(deepest_overlap(model), <, 0.01);
                const CaromVec places[] = {ball_of(run, 0).position, ball_of(run, 1).position,
                                           carom_model_anchor(model, 0)->position};
                for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
                    g_assert_cmpfloat_with_epsilon(places[i].x, 1, 1);
                    g_assert_cmpfloat_with_epsilon(places[i].y, 1.5, 1.5);
                }
            }
        }
    }
}

static void test_walls_stop_a_dragged_ball(void)
{
    check_confined("'elasticity': 1", FIRST_BALL);
    check_confined("'gravity': 9.81, 'elasticity': 0.3, 'friction': 0.5", FIRST_BALL);
}

static void test_walls_stop_a_dragged_soft_ball(void)
{
    check_confined("'contact': 'soft', 'contact_stiffness': 50, 'elasticity': 0.7", FIRST_BALL);
}

static void test_walls_stop_a_dragged_handle(void)
{
    check_confined("'gravity': 9.81, 'elasticity': 0.7", (CaromEnd){TRUE, 0});
}

static void test_crushed_ball_stays_in_the_box(void)
{
    g_autoptr(CaromRun) run =
        run_from("'elasticity': 0.5, 'balls': [{'position': [1, 1], 'mass': 100}, {'position': [0.5, 1]}]");
    carom_run_grab(run, FIRST_BALL);
    for (int frame = 0; frame < 120; frame++)
        drag_to(run, vec(-50, 1), FALSE);
    carom_run_release(run);
    play_to(run, 3);
    g_assert_cmpfloat(vec_distance(ball_of(run, 0).position, vec(0.3, 1)), <, 1e-3);
    g_assert_cmpfloat(vec_distance(ball_of(run, 1).position, vec(0.1, 1)), <, 1e-3);
}

/* Nothing is left to have a place or a speed; all else is 0, but for the heat and the work of the past. */
static void test_every_reading_of_an_emptied_box(void)
{
    for (guint count = 10; count <= 1000; count *= 10) {
        g_autoptr(CaromRun) run =
            run_from("'gravity': 1, 'crowd': {'count': %u, 'radius': 0.02, 'speed': 5}", count);
        play_to(run, 1);
        g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_PRESSURE}), >, 0);
        set_ball_count(run, 0);
        g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_PRESSURE}), ==, 0);
        for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++) {
            if (!carom_kind_measure(CAROM_KIND_SCENE, id) || id == CAROM_TIME || id == CAROM_WORK)
                continue;
            double value = carom_run_measure(run, (CaromProbe){id});
            if (carom_quantity(id)->tells == CAROM_TELLS_MOTION)
                g_assert_true(isnan(value));
            else
                g_assert_cmpfloat_with_epsilon(value, 0, 1e-8);
        }
    }
}

/* A ball of 1 kg at 100 m/s between walls 3.8 m apart presses on the two with 2·m·v²/d in all. */
static void test_force_on_walls_follows_a_change(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1], 'velocity': [100, 0]},"
                                       "{'position': [1, 2], 'velocity': [300, 0]}]");
    const CaromProbe pressure = {CAROM_PRESSURE};
    double force = 2 * squared(100) / 3.8;
    play_to(run, 3);
    set_ball_count(run, 1);
    play_to(run, 4);
    /* It strikes 26 times a second. */
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, pressure) * 14 / force, 1, 0.05);
    g_assert_true(set_edge(run, CAROM_X, CAROM_EDGE_WRAP));
    g_assert_cmpfloat(carom_run_measure(run, pressure), ==, 0);
}

static void test_new_balls_do_not_heat_a_cooled_gas(void)
{
    g_autoptr(CaromRun) run = run_from("'elasticity': 0.7, 'crowd': {'count': 50, 'speed': 3}");
    play_to(run, 10);
    double mean = carom_run_totals(run).kinetic / 50;
    g_assert_cmpfloat(mean, <, 0.1 * squared(3) / 2 / 10);
    g_assert_cmpuint(set_ball_count(run, 100), ==, 100);
    g_assert_cmpfloat_with_epsilon(carom_run_totals(run).kinetic / 100 / mean, 1, 1e-12);
    /* Nor do the scene's own, when they come back. */
    set_ball_count(run, 25);
    mean = carom_run_totals(run).kinetic / 25;
    set_ball_count(run, 50);
    g_assert_cmpfloat_with_epsilon(carom_run_totals(run).kinetic / 50 / mean, 1, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/classroom/only-the-last-ball-leaves", test_only_the_last_ball_leaves);
    g_test_add_func("/classroom/speed-changes-no-number", test_speed_changes_no_number);
    g_test_add_func("/classroom/elasticity-acts-on-the-next-impact", test_elasticity_acts_on_the_next_impact);
    g_test_add_func("/classroom/dropped-on-another-while-paused", test_dropped_on_another_while_paused);
    g_test_add_func("/classroom/dropped-on-another-while-playing", test_dropped_on_another_while_playing);
    g_test_add_func("/classroom/more-balls-than-fit", test_more_balls_than_fit);
    g_test_add_func("/classroom/restart-ends-a-drag", test_restart_ends_a_drag);
    g_test_add_func("/classroom/paused-move-leaves-no-line", test_paused_move_leaves_no_line);
    g_test_add_func("/classroom/small-momentum-is-readable", test_small_momentum_is_readable);
    g_test_add_func("/classroom/ten-minutes-make-no-heat", test_ten_minutes_make_no_heat);
    g_test_add_func("/classroom/fine-drag-is-taken", test_fine_drag_is_taken);
    g_test_add_func("/classroom/no-balls-while-paused", test_no_balls_while_paused);
    g_test_add_func("/classroom/walls-stop-a-dragged-ball", test_walls_stop_a_dragged_ball);
    g_test_add_func("/classroom/walls-stop-a-dragged-soft-ball", test_walls_stop_a_dragged_soft_ball);
    g_test_add_func("/classroom/walls-stop-a-dragged-handle", test_walls_stop_a_dragged_handle);
    g_test_add_func("/classroom/crushed-ball-stays-in-the-box", test_crushed_ball_stays_in_the_box);
    g_test_add_func("/classroom/every-reading-of-an-emptied-box", test_every_reading_of_an_emptied_box);
    g_test_add_func("/classroom/force-on-walls-follows-a-change", test_force_on_walls_follows_a_change);
    g_test_add_func("/classroom/new-balls-do-not-heat-a-cooled-gas", test_new_balls_do_not_heat_a_cooled_gas);
    return g_test_run();
}
