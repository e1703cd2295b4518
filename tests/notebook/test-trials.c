/* Recording by hand, changing the notebook, and keeping a lesson's secrets. */
#include "lab/notebook/columns.h"
#include "lab/notebook/scatter.h"
#include "lab/notebook/table.h"
#include "lab/notebook/trial.h"
#include "lab/run/timeline.h"
#include "scene/draft/layers.h"
#include "scene/edit/notebook.h"
#include "scene/read/parse.h"
#include "scene/reading.h"
#include "scene/settings.h"

#define HANGER                                                                                               \
    "'gravity': 9.81, 'drag': 3, 'spring_constant': 25,"                                                     \
    "'balls': [{'id': 'load', 'position': [2, 1.5], 'mass': 0.35}], 'anchors': [{'id': 'top', 'position': "  \
    "[2, 2]}],"                                                                                              \
    "'springs': [{'from': 'top', 'to': 'load', 'rest_length': 0.5}],"

#define MASS_AND_EXTENSION "{'setting': 'mass', 'ball': 'load'}, {'quantity': 'extension', 'spring': 0}"

static void change(CaromRun *run, CaromScene *scene, gboolean restarts)
{
    g_assert_nonnull(scene);
    carom_run_set_scene(run, scene, restarts);
}

static CaromTrial record(CaromRun *run, CaromBench bench)
{
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_true(carom_trial_take(run, bench, &trial, &advice));
    change(run, carom_notebook_add_trials(carom_run_scene(run), &trial, 1, NULL), FALSE);
    return trial;
}

static void assert_table(const CaromScene *scene, const char *expected)
{
    g_autoptr(CaromSheet) sheet = carom_notebook_sheet(scene);
    g_autofree char *text = carom_sheet_to_text(sheet, (CaromDialect){',', '.'});
    g_assert_cmpstr(text, ==, expected);
}

/* x = mg/k, in a step whose set-up has its own balls. The rows outlast the step. */
static void test_hooke(void)
{
    g_autoptr(CaromScene) lesson = scene_from(HANGER "'notebook': {'columns': [" MASS_AND_EXTENSION
                                                     "]}, 'lesson': {'hidden': ['spring_constant'],"
                                                     "'steps': [{'text': 'a', 'setup': {'balls': [{'id': "
                                                     "'load', 'position': [2, 1.4]}]}}, {'text': 'b'}]}");
    g_autoptr(CaromRun) run = carom_run_new(carom_scene_at_step(lesson, 1));
    for (int i = 1; i <= 5; i++) {
        const CaromScene *scene = carom_run_scene(run);
        restart_with(run, scene->notebook->columns[0].setting, i / 10.0);
        carom_run_advance(run, 5, CAROM_NO_DEADLINE);
        g_assert_cmpfloat_with_epsilon(record(run, (CaromBench){0}).cells[1], 0.03924 * i, 1e-6);
        g_assert_cmpfloat(carom_run_time(run), ==, 5);
    }
    g_autoptr(CaromScene) later = carom_scene_at_step(carom_run_scene(run), 2);
    g_assert_cmpfloat(carom_model_ball(later->model, 0)->mass, ==, 0.35);
    g_autoptr(CaromScatter) plot = carom_scatter_new(later, NULL, 0);
    g_assert_cmpstr(plot->findings[0], ==, "Gradient 0.39240 ± 0.00001 m/kg");
}

/* In free fall from rest, v = −10t. */
static void test_readings(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'box': {'height': 30}, 'balls': [{'id': 'a', 'position': [1, 25]}],"
        "'show': {'ruler': true, 'protractor': true}, 'display': {'ruler': {'from': [0, 0], 'to': [3, 4]},"
        "'protractor': {'corner': [1, 1], 'from': [2, 1], 'to': [2, 2]},"
        "'graphs': [{'curves': [{'quantity': 'vy', 'ball': 'a'}]}]}");
    const CaromReading readings[] = {CAROM_READ_GRADIENT,   CAROM_READ_AREA,      CAROM_READ_MEAN,
                                     CAROM_READ_PEAK,       CAROM_READ_AMPLITUDE, CAROM_READ_RULER,
                                     CAROM_READ_PROTRACTOR, CAROM_READ_STOPWATCH};
    const double expected[] = {-10, -3.75, -7.5, -5, 2.5, 5, 45, 0.15};
    const char *const units[] = {"m/s²", "m", "m/s", "m/s", "m/s", "m", "°", "s"};
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++) {
        CaromColumn column = {readings[i], .probe = {CAROM_VELOCITY_Y, CAROM_KIND_BALL, 0}, .cycles = 10};
        change(run, carom_notebook_add_column(carom_run_scene(run), &column, NULL), FALSE);
    }
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    CaromTrial trial = record(run, (CaromBench){&(CaromRange){0.5, 1}, &(CaromStopwatch){1, {0.5}}});
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++) {
        g_autofree char *unit = carom_column_unit(&carom_run_scene(run)->notebook->columns[i]);
        g_assert_cmpfloat_with_epsilon(trial.cells[i], expected[i], 1e-9);
        g_assert_cmpstr(unit, ==, units[i]);
    }
}

static void test_nothing_measured(void)
{
    g_autoptr(CaromRun) run =
        run_from("'notebook': {'columns': [{'setting': 'drag'}, {'reading': 'stopwatch'}]}");
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_false(carom_trial_take(run, (CaromBench){0}, &trial, &advice));
    assert_contains(advice, "stopwatch");
}

/* Such as the height of a ball that is on no slope, or the radius of a straight piece. */
static gboolean is_absent(const CaromScene *scene, CaromSetting setting)
{
    return setting.property->home == CAROM_WORKED_OUT &&
           isnan(carom_setting_get(setting, scene, scene->model));
}

/* Each setting is written to the place that it is read from. */
static void test_every_setting(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        VERSION_2
        "'balls': [{'id': 'a', 'position': [2, 2], 'velocity': [1, 0]}, {'id': 'b', 'position': [3, 2.5]},"
        "{'id': 'c', 'position': [3, 2]}, {'id': 'd', 'position': [1, 2.5]}, {'id': 'e', 'position': [1, "
        "1.5]}],"
        "'tracks': [{'start': [2, 0.25], 'pieces': [{'length': 0.5}, {'radius': 0.5, 'turn': 10}]}],"
        "'explosions': [{'a': 'b', 'b': 'c', 'energy': 1}],"
        "'bars': [{'id': 'l', 'from': [0.25, 0.25], 'to': [0.75, 0.25]}], 'joints': [{'a': 'l'}],"
        "'strings': [{'from': 'd', 'to': 'e'}], 'pulleys': [{'position': [2, 1]}],"
        "'gates': [{'from': [1, 1], 'to': [2, 2]}], 'walls': [{'from': [3, 0], 'to': [4, 1]}],"
        "'anchors': [{'position': [1, 1], 'drive': {'amplitude': [0, 0], 'frequency': 1}}],"
        "'springs': [{'from': 'a', 'to': 'b'}], 'rods': [{'from': 'b', 'to': 'c'}], 'forces': [{'on': 'a', "
        "'size': 1}], 'crowd': {'count': 0}");
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++) {
            if (!carom_property_is_setting(property))
                continue;
            CaromColumn column = {CAROM_READ_SETTING, {property, {kind}}};
            if (is_absent(scene, column.setting)) {
                g_assert_false(carom_column_is_offered(scene, &column));
                continue;
            }
            double value = property == carom_ball_count_property() ? 3
                           : property->type == CAROM_TYPE_WHOLE || g_str_has_prefix(property->key, "box")
                               ? 7
                               : 0.375;
            g_autoptr(CaromRun) run = carom_run_new(carom_notebook_add_column(scene, &column, NULL));
            restart_with(run, column.setting, value);
            double tolerance = property->home == CAROM_WORKED_OUT ? 1e-11 : 0;
            g_assert_cmpfloat(fabs(record(run, (CaromBench){0}).cells[0] - value), <=, tolerance);
        }
    }
}

#define SWINGER                                                                                              \
    "'spring_constant': 25, 'balls': [{'id': 'a', 'position': [2.1, 1], 'mass': 0.1, 'guide': 'x'}],"        \
    "'anchors': [{'id': 'b', 'position': [2, 1]}], 'springs': [{'from': 'b', 'to': 'a'}],"                   \
    "'display': {'graphs': [{'curves': [{'quantity': 'x', 'ball': 'a'}]}]},"

/* T = 2π√(m/k), so a row with 100 N/m must never hold the period of 25 N/m. */
static void test_a_span_goes_with_its_settings(void)
{
    g_autoptr(CaromRun) run = run_from(SWINGER "'notebook': {'columns': [{'setting': 'spring_constant'},"
                                               "{'reading': 'period', 'quantity': 'x', 'ball': 'a'}]}");
    const CaromColumn *period = &carom_run_scene(run)->notebook->columns[1];
    CaromRange first = {0, 2}, both = {1, 3}, second = {2, 4};
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    g_assert_cmpfloat_with_epsilon(carom_column_read(run, period, (CaromBench){&first}, NULL),
                                   2 * G_PI * sqrt(0.1 / 25), 1e-4);

    set_parameter(run, CAROM_SPRING_CONSTANT, 100);
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_false(carom_trial_take(run, (CaromBench){&first}, &trial, &advice));
    g_assert_nonnull(strstr(advice, "other settings"));
    carom_run_advance(run, 4, CAROM_NO_DEADLINE);
    g_assert_true(isnan(carom_column_read(run, period, (CaromBench){&both}, NULL)));
    g_assert_cmpfloat_with_epsilon(carom_column_read(run, period, (CaromBench){&second}, NULL),
                                   2 * G_PI * sqrt(0.1 / 100), 1e-4);

    carom_run_seek(run, 1);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_true(isnan(carom_column_read(run, period, (CaromBench){&second}, NULL)));
    g_assert_cmpfloat_with_epsilon(carom_column_read(run, period, (CaromBench){&first}, NULL),
                                   2 * G_PI * sqrt(0.1 / 25), 1e-4);
}

static void test_a_stopwatch_goes_with_its_settings(void)
{
    g_autoptr(CaromRun) run = run_from(
        SWINGER "'notebook': {'columns': [{'setting': 'spring_constant'}, {'reading': 'stopwatch'}]}");
    const CaromColumn *column = &carom_run_scene(run)->notebook->columns[1];
    CaromStopwatch watch = {2, {0.5, 1.5}};
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_column_read(run, column, (CaromBench){NULL, &watch}, NULL), ==, 1);
    set_parameter(run, CAROM_SPRING_CONSTANT, 100);
    g_assert_true(isnan(carom_column_read(run, column, (CaromBench){NULL, &watch}, NULL)));
    carom_stopwatch_zero(&watch, 2);
    carom_stopwatch_press(&watch, 2);
    carom_run_advance(run, 2.25, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_column_read(run, column, (CaromBench){NULL, &watch}, NULL), ==, 0.25);
}

static void test_secrets(void)
{
    g_autoptr(CaromRun) run = run_from(
        HANGER
        "'lesson': {'hidden_masses': ['load'], 'hidden_springs': [0]}, 'notebook': {'columns': ["
        "{'setting': 'mass', 'ball': 'load', 'label': 'm'}, {'setting': 'spring_constant', 'label': 'k'},"
        "{'setting': 'stiffness', 'spring': 0, 'label': 'k0'}, {'quantity': 'tension', 'spring': 0, 'label': "
        "'F'},"
        "{'quantity': 'y', 'ball': 'load', 'label': 'y'}], 'rows': [[0.35, 25, 25, 3.4, 1], [0.1, 25, 25, 1, "
        "2]]}");
    CaromTrial trial = record(run, (CaromBench){0});
    const CaromScene *scene = carom_run_scene(run);
    for (guint i = 0; i < 4; i++) {
        g_assert_true(isnan(trial.cells[i]));
        g_assert_false(carom_column_is_free(scene, &scene->notebook->columns[i]));
        g_assert_false(carom_column_is_offered(scene, &scene->notebook->columns[i]));
    }
    assert_table(scene, "m (kg),k (N/m),k0 (N/m),F (N),y (m)\n,,,,1\n0.1,,,,2\n,,,,1.5\n");
    g_autoptr(CaromScatter) plot = carom_scatter_new(scene, NULL, 0);
    g_assert_cmpuint(plot->points->len, ==, 0);
}

static void test_removing(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        "'notebook': {'columns': [{'reading': 'ruler'}, {'setting': 'drag'}, {'reading': 'typed', 'label': "
        "'=A1'}],"
        "'plot': {'x': 1, 'y': 2}, 'sweep': {'column': 1}, 'rows': [[1, 2, 3], [4, 5, 6], [7, 8, null]]}");
    g_autoptr(CaromScene) narrower = carom_notebook_remove_column(scene, 0, NULL);
    g_autoptr(CaromScene) shorter = carom_notebook_remove_trials(narrower, 1, 1, NULL);
    assert_table(shorter, "Air drag (kg/s),'=A1\n2,3\n8,\n");
    g_assert_cmpuint(shorter->notebook->plot.columns[CAROM_Y], ==, 1);
    g_assert_cmpuint(shorter->notebook->sweep.column, ==, 0);
    g_autoptr(CaromScene) last = carom_notebook_remove_column(shorter, 0, NULL);
    g_autoptr(CaromScene) none = carom_notebook_remove_column(last, 0, NULL);
    g_assert_cmpuint(none->notebook->trials->len, ==, 0);
}

static void test_lost_ball_keeps_its_numbers(void)
{
    g_autoptr(CaromScene) scene = read_inside(
        "'notebook': {'columns': [" MASS_AND_EXTENSION "], 'rows': [[1, 2]]}", (CaromReadOptions){0}, NULL);
    g_assert_cmpuint(scene->warnings->len, ==, 2);
    assert_table(scene, "Mass (kg),Extension (m)\n1,2\n");
}

static void test_limit(void)
{
    g_autoptr(CaromScene) scene = scene_from("'notebook': {'columns': [{'reading': 'typed'}]}");
    g_autofree CaromTrial *trials = g_new0(CaromTrial, CAROM_MOST_TRIALS);
    g_autoptr(CaromScene) full = carom_notebook_add_trials(scene, trials, CAROM_MOST_TRIALS, NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_notebook_add_trials(full, trials, 1, &error));
    assert_contains(error->message, "1000 rows");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'columns': [{'setting': 'mass'}]", "notebook.columns[0].setting"},
        {"'columns': [{'reading': 'period'}]", "notebook.columns[0].quantity: this is missing"},
        {"'columns': [{'quantity': 'tension', 'ball': 'load'}]", "name it with “spring”"},
        {"'columns': [{'quantity': 'x', 'ball': 'load', 'spring': 0}]", "not both"},
        {"'columns': [{'reading': 'ruler'}], 'rows': [[1], [1, 2]]", "notebook.rows[1]"},
        {"'columns': [{'reading': 'ruler'}], 'rows': [['1']]", "notebook.rows[0]"},
        {"'columns': [{'reading': 'ruler'}], 'plot': {'y': 1}", "notebook.plot.y"},
        {"'columns': [{'reading': 'ruler'}], 'sweep': {'column': 0}", "not a setting"},
        {"'sweep': {'points': 501}", "from 2 to 500"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *inside = g_strdup_printf(HANGER "'notebook': {%s}", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(read_inside(inside, (CaromReadOptions){0}, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trials/hooke", test_hooke);
    g_test_add_func("/trials/readings", test_readings);
    g_test_add_func("/trials/nothing-measured", test_nothing_measured);
    g_test_add_func("/trials/every-setting", test_every_setting);
    g_test_add_func("/trials/secrets", test_secrets);
    g_test_add_func("/trials/removing", test_removing);
    g_test_add_func("/trials/lost-ball-keeps-its-numbers", test_lost_ball_keeps_its_numbers);
    g_test_add_func("/trials/limit", test_limit);
    g_test_add_func("/trials/refusals", test_refusals);
    g_test_add_func("/trials/span-and-settings", test_a_span_goes_with_its_settings);
    g_test_add_func("/trials/stopwatch-and-settings", test_a_stopwatch_goes_with_its_settings);
    return g_test_run();
}
