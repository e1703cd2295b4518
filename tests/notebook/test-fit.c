/* Straight lines, units and the plot. */
#include "lab/notebook/figures.h"
#include "lab/notebook/scatter.h"
#include "lab/notebook/units.h"
#include "support/scenes.h"

/*
 * At x = 0 … 4, the residuals d·(1, −2, 0, 2, −1) sum to nothing and are square to x, so the line stays. Then
 * s² = 10d²/3 and Sxx = 10, and the errors are d/√3 and d·√(10/3 × (1/5 + 4/10)) = d·√2.
 */
static void test_closed_form(void)
{
    const double pattern[] = {1, -2, 0, 2, -1};
    const double d = 0.25;
    CaromVec points[5];
    for (int i = 0; i < 5; i++)
        points[i] = vec(i, 7 + 3 * i + d * pattern[i]);
    CaromFit fit = carom_fit_line(points, 5);
    g_assert_cmpfloat_with_epsilon(fit.gradient, 3, 1e-14);
    g_assert_cmpfloat_with_epsilon(fit.intercept, 7, 1e-14);
    g_assert_cmpfloat_with_epsilon(fit.gradient_error, d / sqrt(3), 1e-14);
    g_assert_cmpfloat_with_epsilon(fit.intercept_error, d * sqrt(2), 1e-14);

    for (int i = 0; i < 5; i++)
        points[i].x += 1e9;
    fit = carom_fit_line(points, 5);
    g_assert_cmpfloat_with_epsilon(fit.gradient, 3, 1e-9);
    g_assert_cmpfloat_with_epsilon(fit.gradient_error, d / sqrt(3), 1e-6);
}

static void test_too_few_points(void)
{
    const CaromVec points[] = {{0.1, 1}, {0.1, 2}, {0.1, 4}, {0.6, 5}};
    for (guint count = 0; count <= 3; count++)
        g_assert_true(isnan(carom_fit_line(points, count).gradient));
    CaromFit fit = carom_fit_line(points + 2, 2);
    g_assert_cmpfloat_with_epsilon(fit.gradient, 2, 1e-14);
    g_assert_true(isnan(fit.gradient_error));
}

static void test_uncertain_text(void)
{
    static const struct {
        double value, error, scale;
        const char *text;
    } cases[] = {
        {1.57914, 0.01234, 0, "1.579 ± 0.012"},
        {12345, 678, 0, "12350 ± 680"},
        {1.57914, 1e-12, 0, "1.5791 ± 0.0001"},
        {-1e-17, 0, 0.2, "0.00000 ± 0.00001"},
        {2, NAN, 0, "2.0000"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = carom_uncertain_text(cases[i].value, cases[i].error, cases[i].scale);
        g_assert_cmpstr(text, ==, cases[i].text);
    }
}

static void test_units(void)
{
    static const struct {
        const char *first;
        double first_power;
        const char *second;
        double second_power;
        const char *product;
    } cases[] = {
        {"s", 2, "kg", -1, "s²/kg"},    {"s", 1, "kg", -0.5, "s/√kg"}, {"m/s", 2, "m", -1, "m/s²"},
        {"N/m", -1, "", 0, "m/N"},      {"Hz", -1, "", 0, "1/Hz"},     {"m", 1, "m", -1, ""},
        {"N/m", 1, "s", -1, "N/(m s)"}, {"kg m/s", 0, "s", -1, "1/s"}, {"m s^-2", 1, "s", 1, "m/s"},
        {"m s⁻¹", 2, "", 0, "m²/s²"},   {"m/s²", 0.5, "", 0, "√m/s"},  {"1/s", 1, "N/(m s)", -1, "m/N"},
        {"cm", 1, "m", -1, "cm/m"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *product =
            carom_unit_product(cases[i].first, cases[i].first_power, cases[i].second, cases[i].second_power);
        g_assert_cmpstr(product, ==, cases[i].product);
    }
}

static CaromScatter *plot_of(const char *plot, const char *rows)
{
    g_autoptr(CaromScene) scene = scene_from("'notebook': {'plot': {%s}, 'rows': [%s], 'columns': ["
                                             "{'reading': 'typed', 'label': 'r', 'unit': 'm'},"
                                             "{'reading': 'typed', 'label': 'F', 'unit': 'N'}]}",
                                             plot, rows);
    return carom_scatter_new(scene, NULL, 0);
}

/* F = 16/r², with rows that have no inverse, root or logarithm. */
static void test_transforms(void)
{
    const char *rows = "[1, 16], [2, 4], [4, 1], [0, 5], [3, -1], [5, null]";
    g_autoptr(CaromScatter) logs = plot_of("'x_as': 'log', 'y_as': 'log'", rows);
    g_assert_cmpuint(logs->points->len, ==, 3);
    g_assert_cmpstr(logs->names[CAROM_X], ==, "ln(r / m)");
    g_assert_cmpstr(logs->findings[0], ==, "Gradient −2.0000 ± 0.0001");
    g_assert_cmpfloat_with_epsilon(logs->fit.intercept, log(16), 1e-12);
    g_autoptr(CaromScatter) roots = plot_of("'x_as': 'inverse', 'y_as': 'root'", rows);
    g_assert_cmpstr(roots->units[CAROM_X], ==, "1/m");
    g_assert_cmpstr(roots->findings[0], ==, "Gradient 4.0000 ± 0.0001 √N m");
}

static void test_each_sweep_is_joined_apart(void)
{
    g_autoptr(CaromScatter) scatter = plot_of("'line': 'join'", "[1, 0], [2, 5], [3, 1], [4, 1.01], [5, 0],"
                                                                "[1, 0], [2, 1], [3, 2], [4, 3], [5, 1]");
    g_assert_cmpuint(scatter->stretches->len, ==, 2);
    g_assert_cmpstr(scatter->findings[0], ==, "Peaks at 2; 4 ± 0.5 m");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fit/closed-form", test_closed_form);
    g_test_add_func("/fit/too-few-points", test_too_few_points);
    g_test_add_func("/fit/uncertain-text", test_uncertain_text);
    g_test_add_func("/fit/units", test_units);
    g_test_add_func("/fit/transforms", test_transforms);
    g_test_add_func("/fit/each-sweep-is-joined-apart", test_each_sweep_is_joined_apart);
    return g_test_run();
}
