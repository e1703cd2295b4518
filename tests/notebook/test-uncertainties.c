/* Repeats, uncertainties, weighted lines and rows that are set aside. */
#include "lab/notebook/columns.h"
#include "lab/notebook/figures.h"
#include "lab/notebook/scatter.h"
#include "lab/notebook/table.h"
#include "lab/notebook/trial.h"
#include "scene/draft/versions.h"
#include "scene/edit/notebook.h"
#include "scene/loading/load.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

#include <string.h>

#define TYPED                                                                                                \
    "{'reading': 'typed', 'label': 'x', 'unit': 'm'}, {'reading': 'typed', 'label': 'y', 'unit': 'N'}"
#define TIMED "{'setting': 'gravity', 'label': 'g'}, {'reading': 'stopwatch', 'label': 't'}"

static CaromScene *parse(guint version, const char *columns, const char *rest, GError **error)
{
    g_autofree char *text =
        g_strdup_printf("{'carom': %u, 'notebook': {'columns': [%s], %s}}", version, columns, rest);
    g_strdelimit(text, "'", '"');
    return carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, error);
}

static CaromScene *notebook_of(const char *columns, const char *rest)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = parse(2, columns, rest, &error);
    g_assert_no_error(error);
    return scene;
}

static CaromScatter *plot_of(const char *columns, const char *rest)
{
    g_autoptr(CaromScene) scene = notebook_of(columns, rest);
    return carom_scatter_new(scene, NULL, 0);
}

/* Takes the sheet. */
static void assert_sheet(CaromSheet *sheet, const char *expected)
{
    g_autofree char *text = carom_sheet_to_text(sheet, (CaromDialect){',', '.'});
    g_assert_cmpstr(text, ==, expected);
    carom_sheet_free(sheet);
}

/* The weights 100, 100, 25 and 4 have Σw = 229, Σwx = 391, Σwx² = 789, Σwy = 776.9 and Σwxy = 1575.1. */
static void test_weights_in_any_order(void)
{
    static const CaromTrial trials[] = {
        {{4, 8.6}, {0, 0.5}}, {{1, 2}, {0, 0.1}}, {{3, 6.1}, {0, 0.2}}, {{2, 3.9}, {0, 0.1}}};
    g_autoptr(CaromScene) blank = notebook_of(TYPED, "'rows': []");
    for (guint code = 0; code < 256; code++) {
        CaromTrial order[4];
        guint used = 0;
        for (guint i = 0; i < 4; i++) {
            order[i] = trials[code >> 2 * i & 3];
            used |= 1U << (code >> 2 * i & 3);
        }
        if (used != 15)
            continue;
        g_autoptr(CaromScene) scene = carom_notebook_add_trials(blank, order, 4, NULL);
        g_autoptr(CaromScatter) plot = carom_scatter_new(scene, NULL, 0);
        g_assert_cmpstr(plot->findings[0], ==, "Gradient 2.048 ± 0.091 N/m");
        g_assert_cmpstr(plot->findings[1], ==, "Intercept −0.10 ± 0.17 N");
        g_assert_cmpfloat_with_epsilon(plot->fit.gradient, (229 * 1575.1 - 391 * 776.9) / 27800, 1e-10);
        g_assert_cmpfloat_with_epsilon(plot->fit.gradient_error, sqrt(229.0 / 27800), 1e-10);
        g_assert_cmpfloat_with_epsilon(plot->fit.intercept_error, sqrt(789.0 / 27800), 1e-10);
    }
}

/* Equal uncertainties both ways give the major axis, tan 2θ = 2Sxy/(Sxx − Syy); and exchanged axes give 1/b.
 */
static void test_uncertainty_across(void)
{
    const CaromVec points[] = {{-2, -3}, {-1, 1}, {1, -1}, {2, 3}};
    const CaromVec equal[] = {{1, 1}, {1, 1}, {1, 1}, {1, 1}};
    g_assert_cmpfloat_with_epsilon(carom_fit_weighted(points, equal, 4).gradient, tan(atan2(20, 10 - 20) / 2),
                                   1e-9);

    const CaromVec exchanged[] = {{8.6, 4}, {2, 1}, {6.1, 3}, {3.9, 2}};
    const CaromVec across[] = {{0.5, 0}, {0.1, 0}, {0.2, 0}, {0.1, 0}};
    CaromFit fit = carom_fit_weighted(exchanged, across, 4);
    g_assert_cmpfloat_with_epsilon(1 / fit.gradient, (229 * 1575.1 - 391 * 776.9) / 27800, 1e-9);
    g_assert_cmpfloat_with_epsilon(fit.gradient_error / squared(fit.gradient), sqrt(229.0 / 27800), 1e-9);
}

static void test_bounds(void)
{
    /* From the corner (1.1, 1.5) to (2.9, 6.5), and from (0.9, 2.5) to (3.1, 5.5); and the same upside down.
     */
    const CaromVec errors[] = {{0.1, 0.5}, {0.1, 0.5}, {0.1, 0.5}};
    for (int sign = -1; sign <= 1; sign += 2) {
        const CaromVec points[] = {{1, 2 * sign}, {2, 4 * sign}, {3, 6 * sign}};
        CaromFit bounds[2];
        g_assert_cmpint(carom_fit_bounds(points, errors, 3, bounds), ==, CAROM_BOUNDS_FOUND);
        g_assert_cmpfloat_with_epsilon(bounds[0].gradient, sign * 5 / 1.8, 1e-8);
        g_assert_cmpfloat_with_epsilon(bounds[0].intercept, sign * (1.5 - 1.1 * 5 / 1.8), 1e-8);
        g_assert_cmpfloat_with_epsilon(bounds[1].gradient, sign * 3 / 2.2, 1e-8);
    }
    static const char *const cases[][3] = {
        /* The middle bar limits the steepest line, from (2, 4.3) to (3, 6.5). */
        {"[1, 2], [2, 4.4], [3, 6]", "[0, 0.5], [0, 0.1], [0, 0.5]", "Steepest 2.20 N/m"},
        {"[1, 2], [2, 5], [3, 6]", "[0, 0.1], [0, 0.1], [0, 0.1]",
         "No straight line passes through all the bars"},
        {"[1, 2], [2, 4], [3, 6]", "[2, 0.1], [2, 0.1], [2, 0.1]",
         "The bars are too wide to limit the gradient"},
        {"[1, 2], [2, 4], [3, 6]", "[0, 0.1]", "The steepest line needs a bar on every point"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rest = g_strdup_printf(
            "'plot': {'bounds': true}, 'rows': [%s], 'uncertainties': [%s]", cases[i][0], cases[i][1]);
        g_autoptr(CaromScatter) plot = plot_of(TYPED, rest);
        g_assert_cmpstr(plot->findings[2], ==, cases[i][2]);
    }
}

/* 4 ± 0.2 is 5%: 10% of its square, 2.5% of its root, 5% of its inverse, and 0.05 in its logarithm. */
static void test_transforms(void)
{
    const double expected[] = {0.2, 1.6, 0.05, 0.0125, 0.05};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autofree char *rest = g_strdup_printf(
            "'plot': {'x_as': '%s', 'y_as': '%s'}, 'rows': [[4, 4]], 'uncertainties': [[0.2, 0.2]]",
            carom_transform_words[i], carom_transform_words[i]);
        g_autoptr(CaromScatter) plot = plot_of(TYPED, rest);
        g_assert_cmpfloat_with_epsilon(g_array_index(plot->errors, CaromVec, 0).x, expected[i], 1e-14);
        g_assert_cmpfloat_with_epsilon(g_array_index(plot->errors, CaromVec, 0).y, expected[i], 1e-14);
    }
}

/* 3% and 4% make 5% in a quotient. Multiplying the divisor back in leaves the 3% alone. */
static void test_formulas(void)
{
    g_autoptr(CaromScene) scene = notebook_of(
        TYPED ", {'reading': 'formula', 'formula': 'A / B'}, {'reading': 'formula', 'formula': 'c * b'},"
              "{'reading': 'formula', 'formula': 'sqrt(A)'}",
        "'rows': [[10, 2, 99, null, null], [0, 0, null, null, null]], 'uncertainties': [[0.3, 0.08, null, "
        "null, null], [0.04, 1, null, null, null]]");
    CaromTrial trial = carom_notebook_trial(scene, 0);
    g_assert_cmpfloat(trial.cells[2], ==, 5);
    g_assert_cmpfloat_with_epsilon(trial.uncertainties[2], 0.25, 1e-8);
    g_assert_cmpfloat_with_epsilon(trial.uncertainties[3], 0.3, 1e-8);
    trial = carom_notebook_trial(scene, 1);
    g_assert_true(isnan(trial.cells[2]) && isnan(trial.uncertainties[2]));
    g_assert_cmpfloat_with_epsilon(trial.uncertainties[4], 0.2, 1e-12);
}

static void test_formulas_follow_their_columns(void)
{
    g_autoptr(CaromScene) scene = notebook_of(TYPED ", {'reading': 'formula', 'formula': '1e1 * abs(B)'}",
                                              "'rows': [[1, 2, null]], 'uncertainties': [[0.5, 0.3, null]]");
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_notebook_remove_column(scene, 1, &error));
    g_assert_nonnull(strstr(error->message, "uses this column"));
    g_autoptr(CaromScene) narrower = carom_notebook_remove_column(scene, 0, NULL);
    assert_sheet(carom_notebook_table(narrower), "y (N),1e1 * abs(A)\n2.0 ± 0.3,20 ± 3\n");
}

static void test_a_formula_keeps_a_secret(void)
{
    g_autoptr(CaromScene) scene = scene_from("'carom': 2, 'gravity': 7, 'lesson': {'hidden': ['gravity']}, "
                                             "'notebook': {'rows': [[7, null]], 'columns': ["
                                             "{'setting': 'gravity', 'label': 'g', 'uncertainty': 0.1}, "
                                             "{'reading': 'formula', 'formula': '2 * A'}]}");
    assert_sheet(carom_notebook_sheet(scene), "g (m/s²),2 * A\n,\n");
}

/* Half the range of the first set is 0.25. The second set agrees more closely than its watch can tell. */
static void test_repeats(void)
{
    g_autoptr(CaromScene) scene = notebook_of(
        TIMED, "'rows': [[1, 1.25], [2, 3], [1, 1.75], [1, 9], [2, 3]], 'set_aside': [3],"
               "'uncertainties': [[null, 0.1], [null, 0.1], [null, 0.1], [null, 0.1], [null, 0.1]]");
    assert_sheet(carom_notebook_table(scene),
                 "g (m/s²),t (s),\n1,1.3 ± 0.1,\n1,1.8 ± 0.1,\n1,9.0 ± 0.1,Set aside\n1,1.5 ± 0.3,Mean\n"
                 "2,3.0 ± 0.1,\n2,3.0 ± 0.1,\n2,3.0 ± 0.1,Mean\n");
    assert_sheet(
        carom_notebook_sheet(scene),
        "g (m/s²),t (s),Uncertainty: t (s),Mean: t (s),Uncertainty of the mean: t (s),Set aside\n"
        "1,1.25,0.1,1.5,0.25,0\n2,3,0.1,3,0.1,0\n1,1.75,0.1,1.5,0.25,0\n1,9,0.1,,,1\n2,3,0.1,3,0.1,0\n");
    g_autoptr(CaromScatter) plot = carom_scatter_new(scene, NULL, 0);
    g_assert_cmpuint(plot->points->len, ==, 2);
    g_assert_cmpfloat(g_array_index(plot->aside, CaromVec, 0).y, ==, 9);
    g_assert_cmpfloat_with_epsilon(plot->fit.gradient, 1.5, 1e-12);
    g_assert_cmpfloat_with_epsilon(plot->fit.gradient_error, hypot(0.25, 0.1), 1e-12);
}

static void test_readings_in_time_are_no_repeats(void)
{
    g_autoptr(CaromScatter) plot =
        plot_of("{'setting': 'gravity'}, {'quantity': 't'}, {'reading': 'ruler'}",
                "'plot': {'x': 1, 'y': 2}, 'rows': [[1, 1, 2], [1, 2, 4], [2, 1, 3], [2, 2, 5]]");
    g_assert_cmpuint(plot->points->len, ==, 4);
}

static void change(CaromScene **scene, CaromScene *changed)
{
    g_assert_nonnull(changed);
    g_autoptr(CaromScene) old = *scene;
    g_assert_true(old != changed);
    *scene = changed;
}

static void test_a_setting_with_no_column_parts_repeats(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'position': [1, 1]}], 'notebook': {'columns': "
                                       "[{'setting': 'mass', 'ball': 0}, {'reading': 'typed'}]}");
    g_autoptr(CaromScene) scene = carom_scene_at_step(carom_run_scene(run), 0);
    const double gravities[] = {1, 1, 2, 1};
    for (gsize i = 0; i < G_N_ELEMENTS(gravities); i++) {
        CaromTrial trial = carom_trial_empty();
        const char *advice = NULL;
        trial.cells[1] = 10 * gravities[i];
        set_parameter(run, CAROM_GRAVITY, gravities[i]);
        carom_run_advance(run, carom_run_time(run) + 0.1, CAROM_NO_DEADLINE);
        g_assert_true(carom_trial_take(run, (CaromBench){NULL}, &trial, &advice));
        change(&scene, carom_notebook_add_trials(scene, &trial, 1, NULL));
    }
    g_autoptr(CaromScatter) plot = carom_scatter_new(scene, NULL, 0);
    g_assert_cmpuint(plot->points->len, ==, 2);
    g_assert_cmpfloat(g_array_index(plot->points, CaromVec, 0).y, ==, 10);
    g_assert_cmpfloat(g_array_index(plot->points, CaromVec, 1).y, ==, 20);
}

static guint lowest_version(const CaromScene *scene)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    carom_draft_lower_version(draft);
    return carom_draft_version(draft);
}

static void test_setting_aside(void)
{
    g_autoptr(CaromScene) scene = parse(1, TYPED, "'rows': [[1, 2], [2, 4], [3, 9]]", NULL);
    change(&scene, carom_notebook_set_aside(scene, 2, TRUE, NULL));
    g_assert_cmpuint(lowest_version(scene), ==, 2);
    change(&scene, carom_notebook_remove_trials(scene, 0, 1, NULL));
    assert_sheet(carom_notebook_sheet(scene), "x (m),y (N),Set aside\n2,4,0\n3,9,1\n");
    change(&scene, carom_notebook_set_aside(scene, 1, FALSE, NULL));
    assert_sheet(carom_notebook_sheet(scene), "x (m),y (N)\n2,4\n3,9\n");
    g_assert_cmpuint(lowest_version(scene), ==, 1);
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {TYPED, "'rows': [[1, 2]], 'set_aside': [1]", "set_aside[0]"},
        {TYPED, "'rows': [[1, 2]], 'set_aside': [0.5]", "set_aside[0]"},
        {TYPED, "'rows': [[1, 2]], 'uncertainties': [[-1, 0]]", "uncertainties[0]"},
        {TYPED, "'rows': [], 'uncertainties': [[1, 1]]", "uncertainties"},
        {"{'reading': 'formula'}", "'rows': []", "formula"},
        {"{'reading': 'formula', 'formula': 'A'}", "'rows': []", "column A is a formula"},
        {"{'reading': 'formula', 'formula': 'B'}", "'rows': []", "“B” is not a column"},
        {"{'reading': 'formula', 'formula': '{}'}", "'rows': []", "is not a column"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse(2, cases[i][0], cases[i][1], &error));
        g_assert_nonnull(strstr(error->message, cases[i][2]));
    }
}

static void test_figures(void)
{
    static const struct {
        double value, uncertainty;
        const char *text;
    } cases[] = {
        {1.4237, 0.031, "1.42 ± 0.03"},     {1.4237, 0.014, "1.424 ± 0.014"}, {1.4, 0.01, "1.40 ± 0.01"},
        {1.4237, 0.097, "1.4 ± 0.1"},       {1234, 56, "1230 ± 60"},          {-0.001, 0.2, "0.0 ± 0.2"},
        {0.123, 0.0005, "0.1230 ± 0.0005"}, {1.23456, NAN, "1.235"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = carom_reading_text(cases[i].value, cases[i].uncertainty);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/uncertainties/weights-in-any-order", test_weights_in_any_order);
    g_test_add_func("/uncertainties/across", test_uncertainty_across);
    g_test_add_func("/uncertainties/bounds", test_bounds);
    g_test_add_func("/uncertainties/transforms", test_transforms);
    g_test_add_func("/uncertainties/formulas", test_formulas);
    g_test_add_func("/uncertainties/formulas-follow-their-columns", test_formulas_follow_their_columns);
    g_test_add_func("/uncertainties/a-formula-keeps-a-secret", test_a_formula_keeps_a_secret);
    g_test_add_func("/uncertainties/repeats", test_repeats);
    g_test_add_func("/uncertainties/readings-in-time-are-no-repeats", test_readings_in_time_are_no_repeats);
    g_test_add_func("/uncertainties/setting-aside", test_setting_aside);
    g_test_add_func("/uncertainties/refusals", test_refusals);
    g_test_add_func("/uncertainties/figures", test_figures);
    g_test_add_func("/uncertainties/a-setting-with-no-column-parts-repeats",
                    test_a_setting_with_no_column_parts_repeats);
    return g_test_run();
}
