/* Measurements taken as a student would take them, against theory. */
#include "draw/picture.h"
#include "lab/instruments/gauges.h"
#include "lab/instruments/stopwatch.h"
#include "support/scenes.h"

#define REACH 0.04 /* m */

static CaromStrobeMark mark_at(const GArray *marks, guint index)
{
    return g_array_index(marks, CaromStrobeMark, index);
}

static void test_strobe_of_a_fall(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'balls': [{'position': [1, 2.8], 'velocity': [1, 0]}]");
    carom_run_advance(run, 0.65, CAROM_NO_DEADLINE);
    carom_run_seek(run, 0.55);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_autoptr(GArray) marks = carom_run_strobe_marks(run);
    g_assert_cmpuint(marks->len, ==, 6);
    for (guint i = 0; i < marks->len; i++)
        g_assert_cmpfloat(vec_distance(mark_at(marks, i).place, vec(1 + 0.1 * i, 2.8 - 5 * squared(0.1 * i))),
                          <, 1e-12);
}

static void test_strobe_between_footprints(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1], 'velocity': [2, 0]}]");
    CaromDisplay display = *carom_run_display(run);
    display.strobe_interval = 0.07;
    carom_run_set_display(run, &display);
    carom_run_advance(run, 0.3, CAROM_NO_DEADLINE);
    g_autoptr(GArray) marks = carom_run_strobe_marks(run);
    g_assert_cmpuint(marks->len, ==, 5);
    g_assert_cmpfloat_with_epsilon(mark_at(marks, 3).place.x, 1 + 2 * 0.21, 1e-12);
}

/* Both balls cross the wrapping edge again and again, but keep 1 m apart with the centre ¾ of the way along.
 */
static void test_strobe_in_the_centre_frame(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'box': {'width': 4, 'height': 3, 'edges': 'wrap'}, 'show': {'centre_frame': true}, 'balls': ["
        "{'position': [1, 1], 'velocity': [7, 2]}, {'position': [2, 1], 'velocity': [7, 2], 'mass': 3}]");
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    g_autoptr(GArray) marks = carom_run_strobe_marks(run);
    g_assert_cmpuint(marks->len, ==, 42);
    for (guint i = 0; i < marks->len; i++) {
        CaromVec place = vec_sub(mark_at(marks, i).place, carom_run_frame(run).origin);
        g_assert_cmpfloat(vec_distance(place, vec(mark_at(marks, i).ball == 0 ? -0.75 : 0.25, 0)), <, 1e-9);
    }
}

/* From 0.2 s to 0.4 s a ball falls ½·g·(0.4² − 0.2²), and in the next flash ½·g·(0.5² − 0.4²) more. */
static void test_ruler_snaps_to_strobe_marks(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'show': {'strobe': true, 'ruler': true}, 'balls': [{'position': [1, 2.8]}]");
    const CaromDisplay *display = carom_run_display(run);
    carom_run_advance(run, 0.65, CAROM_NO_DEADLINE);
    carom_run_move_grip(run, CAROM_GRIP_RULER_START, vec(1.02, 2.61), REACH);
    carom_run_move_grip(run, CAROM_GRIP_RULER_END, vec(0.99, 1.98), REACH);
    g_assert_cmpfloat_with_epsilon(carom_ruler_read(display), 0.6, 1e-12);
    carom_run_hop_grip(run, CAROM_GRIP_RULER_END, vec(0, -1));
    g_assert_cmpfloat_with_epsilon(carom_ruler_read(display), 1.05, 1e-12);

    g_assert_cmpint(carom_grip_at(display, vec(1, 2.59), REACH), ==, CAROM_GRIP_RULER_START);
    g_assert_cmpint(carom_grip_at(display, vec(1, 2), REACH), ==, CAROM_GRIP_RULER);
    g_assert_cmpint(carom_grip_at(display, display->protractor[0], REACH), ==, CAROM_GRIP_NONE);
    carom_run_move_grip(run, CAROM_GRIP_RULER, vec(3, 2), REACH);
    g_assert_cmpfloat(vec_distance(display->ruler[1], vec(3, 0.95)), <, 1e-12);
}

/* Equal balls part at 90°, so the one that was struck leaves at 30° and the other at 60°. */
static void test_protractor_on_a_glancing_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from("'show': {'strobe': true}, 'balls': [{'position': [1, 1.6], 'velocity': [2, 0]}, "
                 "{'position': [%.17g, 1.5]}]",
                 2 + 0.2 * cos(G_PI / 6));
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    carom_run_move_grip(run, CAROM_GRIP_CORNER, vec(2.01, 1.61), REACH);
    carom_run_move_grip(run, CAROM_GRIP_FIRST_ARM, vec(1.01, 1.59), REACH);
    carom_run_move_grip(run, CAROM_GRIP_SECOND_ARM, vec(2.24, 2.02), REACH);
    g_assert_cmpfloat_with_epsilon(carom_protractor_read(carom_run_display(run)), 180 - 60, 1e-9);
    carom_run_move_grip(run, CAROM_GRIP_SECOND_ARM, vec(2.01, 1.61), REACH);
    g_assert_true(isnan(carom_protractor_read(carom_run_display(run))));
}

static void test_stopwatch_follows_the_clock(void)
{
    CaromStopwatch watch = {0};
    carom_stopwatch_press(&watch, 1);
    carom_stopwatch_press(&watch, 3);
    carom_stopwatch_press(&watch, 4);
    const double readings[] = {0, 0, 1, 2, 2, 3};
    for (int time = 5; time >= 0; time--)
        g_assert_cmpfloat(carom_stopwatch_read(&watch, time), ==, readings[time]);
    carom_stopwatch_press(&watch, 2.5);
    g_assert_cmpfloat(carom_stopwatch_read(&watch, 9), ==, 1.5);
    carom_stopwatch_zero(&watch, 2);
    g_assert_cmpfloat(carom_stopwatch_read(&watch, 9), ==, 7);
    carom_stopwatch_forget_after(&watch, 0);
    g_assert_cmpfloat(carom_stopwatch_read(&watch, 9), ==, 0);

    for (int time = 0; time < 100; time++)
        carom_stopwatch_press(&watch, time);
    g_assert_cmpfloat(carom_stopwatch_read(&watch, 100), ==, 50);
}

static void assert_on_stage(const CaromRun *run, CaromVec size)
{
    CaromView view = carom_picture_layout(run, &(CaromLook){.theme = carom_theme_light()}, size).view;
    for (CaromGrip grip = CAROM_GRIP_RULER_START; grip < CAROM_GRIPS; grip++)
        g_assert_true(carom_rect_holds(
            view.stage, carom_view_to_pixels(&view, carom_grip_place(carom_run_display(run), grip))));
}

static void test_instruments_appear_in_view(void)
{
    static const CaromZoom views[] = {{2, {-1, -1}}, {CAROM_MOST_ZOOM, {0, 0}}, {0, {40, 0}}, {-2, {0, -90}}};
    for (gsize i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autoptr(CaromRun) run = run_from("'balls': []");
        CaromDisplay display = *carom_run_display(run);
        display.view = views[i];
        carom_display_switch(&display, CAROM_SHOW_RULER, TRUE, vec(4, 3));
        carom_display_switch(&display, CAROM_SHOW_PROTRACTOR, TRUE, vec(4, 3));
        carom_run_set_display(run, &display);
        assert_on_stage(run, vec(560, 900));
        assert_on_stage(run, vec(1600, 500));
    }
}

static void test_placed_instrument_stays(void)
{
    CaromDisplay display = carom_display_default(vec(4, 3));
    display.view.power = 2;
    display.ruler[0] = vec(1.9, 1.4);
    display.ruler[1] = vec(2.2, 1.8);
    carom_display_switch(&display, CAROM_SHOW_RULER, TRUE, vec(4, 3));
    /* Nor does one that is already on follow the view. */
    display.view.pan.x = 10;
    carom_display_switch(&display, CAROM_SHOW_RULER, TRUE, vec(4, 3));
    g_assert_true(display.shows[CAROM_SHOW_RULER]);
    g_assert_cmpfloat(vec_distance(display.ruler[0], vec(1.9, 1.4)), ==, 0);
    g_assert_cmpfloat(vec_distance(display.ruler[1], vec(2.2, 1.8)), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/instruments/strobe-of-a-fall", test_strobe_of_a_fall);
    g_test_add_func("/instruments/strobe-between-footprints", test_strobe_between_footprints);
    g_test_add_func("/instruments/strobe-in-the-centre-frame", test_strobe_in_the_centre_frame);
    g_test_add_func("/instruments/ruler-snaps-to-strobe-marks", test_ruler_snaps_to_strobe_marks);
    g_test_add_func("/instruments/protractor-on-a-glancing-impact", test_protractor_on_a_glancing_impact);
    g_test_add_func("/instruments/stopwatch-follows-the-clock", test_stopwatch_follows_the_clock);
    g_test_add_func("/instruments/appear-in-view", test_instruments_appear_in_view);
    g_test_add_func("/instruments/placed-instrument-stays", test_placed_instrument_stays);
    return g_test_run();
}
