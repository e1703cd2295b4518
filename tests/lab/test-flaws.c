/* Real instruments, against the statistics that their flaws should give. The seeds are fixed. */
#include "lab/analysis/crossings.h"
#include "lab/document/document.h"
#include "lab/instruments/gauges.h"
#include "lab/notebook/sweep.h"
#include "lab/notebook/trial.h"
#include "scene/edit/instruments.h"
#include "scene/edit/notebook.h"
#include "scene/edit/work.h"
#include "scene/loading/load.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

#include <string.h>

enum { REPEATS = 2000 };

#define RULER                                                                                                \
    "'show': {'ruler': true, 'protractor': true}, 'display': {'ruler': {'from': [1, 1], 'to': [1.5004, 1]}," \
    "'protractor': {'corner': [0, 0], 'from': [1, 0], 'to': [3, 4]}}"
#define RULER_LENGTH 0.5004

/* It crosses at 0.5 s. */
#define GATE                                                                                                 \
    "'balls': [{'id': 'a', 'position': [1, 1], 'velocity': [2, 0]}], 'gates': [{'from': [2, 0], 'to': [2, "  \
    "2]}]"

typedef struct {
    double sum, squares;
    guint count, within_one;
} Tally;

static void count_error(Tally *tally, double error, double spread)
{
    tally->sum += error;
    tally->squares += error * error;
    tally->count++;
    tally->within_one += fabs(error) < spread ? 1 : 0;
}

/* Each to four standard errors: σ/√n for the mean, and σ/√2n for the spread. */
static void expect_errors(const Tally *tally, double spread)
{
    g_assert_cmpfloat_with_epsilon(tally->sum / tally->count, 0, 4 * spread / sqrt(tally->count));
    g_assert_cmpfloat_with_epsilon(sqrt(tally->squares / tally->count), spread,
                                   4 * spread / sqrt(2 * tally->count));
}

static void expect_whole_steps(double value, double step)
{
    g_assert_cmpfloat_with_epsilon(remainder(value / step, 1), 0, 1e-9);
}

static double read_ruler_afresh(CaromRun *run)
{
    carom_run_take_grip(run, CAROM_GRIP_RULER);
    return carom_run_read_ruler(run).value;
}

static void test_ruler(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 RULER ", 'instruments': {'real': true, 'seed': 3, 'ruler': "
                                 "{'resolution': 0.0005, 'scatter': 0.01, 'zero_error': -0.004}}");
    double spread = hypot(0.01, 0.0005 / sqrt(12));
    Tally tally = {0};
    double last = 0;
    double products = 0;
    for (int i = 0; i < REPEATS; i++) {
        double reading = read_ruler_afresh(run);
        double error = reading - (RULER_LENGTH - 0.004);
        expect_whole_steps(reading, 0.0005);
        count_error(&tally, error, spread);
        products += error * last;
        last = error;
    }
    expect_errors(&tally, spread);
    g_assert_cmpfloat_with_epsilon(carom_run_read_ruler(run).uncertainty, spread, 1e-12);
    /* Normal, and each independent of the last. */
    g_assert_cmpfloat_with_epsilon((double)tally.within_one / REPEATS, 0.683,
                                   4 * sqrt(0.683 * 0.317 / REPEATS));
    g_assert_cmpfloat_with_epsilon(products / tally.squares, 0, 4 / sqrt(REPEATS));
}

static void test_protractor(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 RULER ", 'instruments': {'real': true, 'protractor': {'scatter': 1, 'zero_error': 2}}");
    Tally tally = {0};
    for (int i = 0; i < REPEATS; i++) {
        carom_run_take_grip(run, CAROM_GRIP_CORNER);
        double reading = carom_run_read_protractor(run).value;
        expect_whole_steps(reading, 1);
        count_error(&tally, reading - 2 - atan2(4, 3) * 180 / G_PI, 0);
    }
    expect_errors(&tally, sqrt(1 + 1.0 / 12));
}

static void test_rounding_alone(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 RULER ", 'instruments': {'real': true, 'ruler': {'resolution': 0.01, 'scatter': 0},"
                        "'protractor': {'resolution': 2.5, 'scatter': 0}}");
    g_autofree char *length = carom_ruler_text(run);
    g_autofree char *angle = carom_protractor_text(run);
    g_assert_cmpstr(length, ==, "0.50 m");
    g_assert_cmpstr(angle, ==, "52.5°");
    g_assert_cmpfloat_with_epsilon(carom_run_read_ruler(run).uncertainty, 0.01 / sqrt(12), 1e-12);
}

static void test_ideal_is_exact(void)
{
    g_autoptr(CaromRun) run = run_from(VERSION_2 RULER ", 'instruments': {'ruler': {'zero_error': 0.1}}");
    g_assert_cmpfloat_with_epsilon(read_ruler_afresh(run), RULER_LENGTH, 1e-15);
    g_assert_true(isnan(carom_run_read_ruler(run).uncertainty));
}

static void test_zero_error_is_found_by_closing(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 RULER ", 'instruments': {'real': true, 'ruler': {'zero_error': -0.004},"
                                 "'protractor': {'zero_error': 3}}");
    carom_run_hop_grip(run, CAROM_GRIP_RULER_END, vec(-1, 0));
    carom_run_move_grip(run, CAROM_GRIP_SECOND_ARM, vec(1.01, 0.02), 0.05);
    for (int i = 0; i < 10; i++)
        g_assert_cmpfloat(read_ruler_afresh(run), ==, -0.004);
    g_assert_cmpfloat(carom_run_read_protractor(run).value, ==, 3);
}

#define FINE_RULER                                                                                           \
    "'instruments': {'real': true, 'seed': %d, 'ruler': {'resolution': 1e-9}},"                              \
    "'notebook': {'columns': [{'reading': 'ruler'}]}, 'lesson': {'id': 'rule'}"

static void test_reading_stays_until_repeated(void)
{
    g_autoptr(CaromRun) run = run_from(VERSION_2 RULER ", " FINE_RULER, 0);
    CaromMeasurement seen = carom_run_read_ruler(run);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    carom_run_restart(run);
    carom_run_take_grip(run, CAROM_GRIP_PROTRACTOR);
    carom_run_move_grip(run, CAROM_GRIP_RULER_START, vec(1, 1), 0);
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_true(carom_trial_take(run, (CaromBench){NULL}, &trial, &advice));
    g_assert_cmpfloat(trial.cells[0], ==, seen.value);
    g_assert_cmpfloat_with_epsilon(trial.uncertainties[0], 0.001, 1e-9);
    carom_run_set_scene(run, carom_notebook_add_trials(carom_run_scene(run), &trial, 1, NULL), FALSE);
    g_assert_cmpfloat(carom_run_read_ruler(run).value, ==, seen.value);

    carom_run_move_grip(run, CAROM_GRIP_RULER_START, vec(0, 1), 0);
    carom_run_move_grip(run, CAROM_GRIP_RULER_START, vec(1, 1), 0);
    g_assert_cmpfloat(carom_run_read_ruler(run).value, !=, seen.value);

    const CaromScene *saved = carom_run_scene(run);
    g_autoptr(CaromRun) reopened =
        carom_run_new(carom_scene_read_again(saved->source, carom_scene_options(saved)));
    g_assert_cmpfloat(carom_run_read_ruler(reopened).value, !=, seen.value);
}

static double first_reading(int seed, const char *name)
{
    g_autoptr(CaromScene) lesson = scene_from(VERSION_2 RULER ", " FINE_RULER, seed);
    g_autoptr(CaromRun) run = carom_run_new(carom_work_set_name(lesson, name, NULL));
    return carom_run_read_ruler(run).value;
}

static void test_errors_follow_seed_and_name(void)
{
    g_assert_cmpfloat(first_reading(1, "Ada B"), ==, first_reading(1, " ada  b"));
    g_assert_cmpfloat(first_reading(1, "Ada B"), !=, first_reading(1, "Ada C"));
    g_assert_cmpfloat(first_reading(1, "Ada B"), !=, first_reading(2, "Ada B"));
}

#define TEN_SWINGS "'notebook': {'columns': [{'reading': 'stopwatch', 'cycles': 10}]}"
#define STOPWATCH VERSION_2 "'instruments': {'real': true}, " TEN_SWINGS

/* Every press is made while paused at an exact moment, and over the same stretch of one run. */
static void test_stopwatch(void)
{
    g_autoptr(CaromRun) run = run_from(STOPWATCH);
    carom_run_advance(run, 20, CAROM_NO_DEADLINE);
    double spread = sqrt(2 * 0.05 * 0.05 + 0.01 * 0.01 / 12);
    CaromStopwatch watch = {0};
    Tally tally = {0};
    for (int i = 0; i < REPEATS; i++) {
        carom_stopwatch_zero(&watch, 0);
        carom_stopwatch_press(&watch, 1);
        carom_stopwatch_press(&watch, 15.123);
        CaromTrial trial = carom_trial_empty();
        const char *advice = NULL;
        g_assert_true(carom_trial_take(run, (CaromBench){NULL, &watch}, &trial, &advice));
        expect_whole_steps(10 * trial.cells[0], 0.01);
        g_assert_cmpfloat_with_epsilon(trial.uncertainties[0], spread / 10, 1e-12);
        count_error(&tally, 10 * trial.cells[0] - 14.123, spread);
    }
    expect_errors(&tally, spread);
}

static void test_running_stopwatch_is_no_clock(void)
{
    g_autoptr(CaromRun) run = run_from(STOPWATCH);
    CaromStopwatch watch = {0};
    carom_stopwatch_press(&watch, 0);
    carom_run_advance(run, 5, CAROM_NO_DEADLINE);
    carom_stopwatch_press(&watch, 5);
    double stopped = carom_run_read_stopwatch(run, &watch).value;
    carom_run_seek(run, 3.789);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_autofree char *text = carom_stopwatch_text(&watch, run);
    g_assert_cmpstr(text, ==, "3… s");
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_false(carom_trial_take(run, (CaromBench){NULL, &watch}, &trial, &advice));
    g_assert_cmpstr(advice, ==, "Stop the stopwatch first");
    carom_run_advance(run, 6, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_run_read_stopwatch(run, &watch).value, ==, stopped);
}

static const CaromProbe gate_time = {CAROM_CROSSING_TIME, CAROM_KIND_GATE, 0};
static const CaromProbe gate_speed = {CAROM_SPEED, CAROM_KIND_GATE, 0};

static void test_gate(void)
{
    g_autoptr(CaromRun) run = run_from(VERSION_2 GATE ", 'instruments': {'real': true}");
    double spread = 0.001 * sqrt(1 + 1.0 / 12);
    Tally times = {0};
    Tally passages = {0};
    for (int i = 0; i < REPEATS / 4; i++) {
        carom_run_restart(run);
        carom_run_advance(run, 0.6, CAROM_NO_DEADLINE);
        CaromMeasurement time = carom_run_read(run, gate_time);
        CaromMeasurement speed = carom_run_read(run, gate_speed);
        expect_whole_steps(time.value, 0.001);
        count_error(&times, time.value - 0.5, spread);
        count_error(&passages, 0.1 / speed.value - 0.05, spread);
        g_assert_cmpfloat_with_epsilon(time.uncertainty, spread, 1e-12);
        g_assert_cmpfloat_with_epsilon(speed.uncertainty / squared(speed.value), spread / 0.1, 1e-4);

        g_autoptr(CaromSheet) sheet = carom_sheet_new();
        carom_crossings_add_rows(sheet, run, 1);
        g_assert_cmpfloat(carom_sheet_cell(sheet, 0, 2).number, ==, time.value);
        g_assert_cmpfloat(carom_sheet_cell(sheet, 0, 3).number, ==, speed.value);
    }
    expect_errors(&times, spread);
    expect_errors(&passages, spread);
    g_assert_cmpfloat_with_epsilon(carom_model_ball(carom_run_state(run), 0)->position.x, 2.2, 1e-12);

    double seen = carom_run_measure(run, gate_speed);
    carom_run_seek(run, 0.1);
    carom_run_advance(run, 0.7, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_run_measure(run, gate_speed), ==, seen);
}

static void test_gate_is_too_slow(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 GATE ", 'instruments': {'real': true, 'gate': {'resolution': 0.25, 'scatter': 0}}");
    carom_run_advance(run, 0.6, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_run_measure(run, gate_time), ==, 0.5);
    g_assert_true(isnan(carom_run_measure(run, gate_speed)));
}

/* The mass changes nothing but the errors. */
static void test_sweep_has_errors(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 GATE
        ", 'instruments': {'real': true}, 'notebook': {'columns': [{'setting': 'mass', 'ball': 'a'},"
        "{'quantity': 'crossed_at', 'gate': 0}, {'reading': 'peak', 'quantity': 'speed', 'gate': 0}],"
        "'sweep': {'from': 1, 'to': 2, 'points': 200, 'settle': 0, 'measure': 0.6}}");
    g_autoptr(CaromSweep) sweep = carom_sweep_new(run, carom_run_scene(run)->notebook, NULL);
    g_assert_true(carom_sweep_work(sweep, CAROM_NO_DEADLINE, NULL));
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    g_assert_cmpuint(count, ==, 200);
    Tally tally = {0};
    for (guint i = 0; i < count; i++) {
        count_error(&tally, (trials[i].cells[1] - 0.5) / trials[i].uncertainties[1], 1);
        g_assert_true(isnan(trials[i].cells[2]));
    }
    expect_errors(&tally, 1);
}

static void test_switch_is_saved_and_undone(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from("'balls': [{'position': [1, 1]}]"));
    CaromInstruments real = carom_instruments_default();
    real.are_real = TRUE;
    real.flaws[CAROM_INSTRUMENT_RULER][CAROM_FLAW_ZERO_ERROR] = 0.003;
    g_assert_true(carom_document_set_instruments(document, &real, NULL));
    g_assert_false(carom_run_display(carom_document_run(document))->shows[CAROM_SHOW_GRAPH]);
    g_autofree char *text = carom_document_write(document, NULL, NULL);
    g_autoptr(CaromScene) saved = carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){NULL}, NULL);
    g_assert_true(saved->instruments.are_real);
    g_assert_cmpfloat(saved->instruments.flaws[CAROM_INSTRUMENT_RULER][CAROM_FLAW_ZERO_ERROR], ==, 0.003);
    g_assert_true(saved->display.shows[CAROM_SHOW_GRAPH]);

    carom_document_undo(document);
    g_assert_false(carom_document_scene(document)->instruments.are_real);
    g_assert_true(carom_run_display(carom_document_run(document))->shows[CAROM_SHOW_GRAPH]);
}

static void test_only_the_author_switches_a_lesson(void)
{
    g_autoptr(CaromScene) lesson = scene_from(
        VERSION_2 "'instruments': {'real': true}, 'lesson': {'steps': [{'text': 'a'}, {'text': 'b'}]}");
    CaromInstruments ideal = carom_instruments_default();
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_scene_set_instruments(lesson, &ideal, &error));
    g_assert_nonnull(error);
    g_assert_true(lesson->lesson->hides_values);

    g_autoptr(CaromScene) second =
        carom_scene_read_again(lesson->source, (CaromReadOptions){.step = 2, .for_author = TRUE});
    g_autoptr(CaromScene) changed = carom_scene_set_instruments(second, &ideal, NULL);
    g_autoptr(CaromScene) other = carom_scene_at_step(changed, 1);
    g_assert_false(changed->instruments.are_real);
    g_assert_true(other->instruments.are_real);
}

static void test_a_drag_is_undone_at_once(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from("'gravity': 1"));
    CaromInstruments instruments = carom_instruments_default();
    for (int id = CAROM_INSTRUMENT_RULER; id <= CAROM_INSTRUMENT_PROTRACTOR; id++) {
        for (int move = 1; move <= 5; move++) {
            instruments.flaws[id][CAROM_FLAW_ZERO_ERROR] = move / 512.0;
            g_assert_true(carom_document_set_instruments(document, &instruments, NULL));
        }
    }
    carom_document_undo(document);
    instruments = carom_document_scene(document)->instruments;
    g_assert_cmpfloat(instruments.flaws[CAROM_INSTRUMENT_RULER][CAROM_FLAW_ZERO_ERROR], ==, 5 / 512.0);
    carom_document_undo(document);
    g_assert_false(carom_document_can_undo(document));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flaws/ruler", test_ruler);
    g_test_add_func("/flaws/protractor", test_protractor);
    g_test_add_func("/flaws/rounding-alone", test_rounding_alone);
    g_test_add_func("/flaws/ideal-is-exact", test_ideal_is_exact);
    g_test_add_func("/flaws/zero-error-is-found-by-closing", test_zero_error_is_found_by_closing);
    g_test_add_func("/flaws/reading-stays-until-repeated", test_reading_stays_until_repeated);
    g_test_add_func("/flaws/errors-follow-seed-and-name", test_errors_follow_seed_and_name);
    g_test_add_func("/flaws/stopwatch", test_stopwatch);
    g_test_add_func("/flaws/running-stopwatch-is-no-clock", test_running_stopwatch_is_no_clock);
    g_test_add_func("/flaws/gate", test_gate);
    g_test_add_func("/flaws/gate-is-too-slow", test_gate_is_too_slow);
    g_test_add_func("/flaws/sweep-has-errors", test_sweep_has_errors);
    g_test_add_func("/flaws/switch-is-saved-and-undone", test_switch_is_saved_and_undone);
    g_test_add_func("/flaws/only-the-author-switches-a-lesson", test_only_the_author_switches_a_lesson);
    g_test_add_func("/flaws/a-drag-is-undone-at-once", test_a_drag_is_undone_at_once);
    return g_test_run();
}
