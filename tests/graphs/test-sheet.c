/* Sheets as spreadsheets get them. */
#include "lab/analysis/names.h"
#include "lab/analysis/plots.h"
#include "support/scenes.h"

static void test_dialects(void)
{
    g_autoptr(CaromSheet) sheet = carom_sheet_new();
    carom_sheet_add_fact(sheet, "=1+1", NULL, 0.003);
    carom_sheet_add_number(sheet, -0.0);
    carom_sheet_add_fact(sheet, "a;\"b\"", "m", NAN);
    g_autofree char *english = carom_sheet_to_text(sheet, (CaromDialect){',', '.'});
    g_autofree char *german = carom_sheet_to_text(sheet, (CaromDialect){';', ','});
    g_assert_cmpstr(english, ==, "'=1+1,0.003,0\n\"a;\"\"b\"\" (m)\",,\n");
    g_assert_cmpstr(german, ==, "'=1+1;\"0,003\";0\n\"a;\"\"b\"\" (m)\";;\n");
}

static void test_a_graph_keeps_its_jump(void)
{
    g_autoptr(CaromRun) run =
        run_from("'display': {'graphs': [{'curves': [{'quantity': 'vx', 'ball': '=1+1'}]}]},"
                 "'balls': [{'id': '=1+1', 'position': [3.25, 1], 'radius': 0.25, 'velocity': [1.024, 0]}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_autoptr(CaromSheet) sheet =
        carom_plot_sheet(run, &carom_run_display(run)->plots[0], (CaromRange){0.488, 0.489});
    g_autofree char *text = carom_sheet_to_text(sheet, carom_dialect_for_pasting());
    g_assert_true(g_str_has_prefix(text, "Time (s)\t'=1+1: Velocity x (m/s)\n"));
    g_assert_cmpuint(carom_sheet_rows(sheet), ==, 3);
    for (guint row = 1; row <= 2; row++) {
        g_assert_cmpfloat_with_epsilon(carom_sheet_cell(sheet, row, 0).number, 0.5 / 1.024, 1e-12);
        g_assert_cmpfloat_with_epsilon(carom_sheet_cell(sheet, row, 1).number, row == 1 ? 1.024 : -1.024,
                                       1e-12);
    }
}

static void assert_called(const char *things, CaromProbe probe, const char *expected)
{
    g_autoptr(CaromScene) scene = scene_from("%s", things);
    g_autofree char *name = carom_probe_name(scene, probe);
    g_assert_cmpstr(name, ==, expected);
}

static void test_names_are_a_students(void)
{
    const char *pair =
        "'balls': [{'position': [1, 1]}, {'position': [2, 1]}], 'springs': [{'from': 0, 'to': 1}]";
    assert_called(pair, (CaromProbe){CAROM_SPEED, CAROM_KIND_BALL, 0}, "Ball 1: Speed");
    assert_called(pair, (CaromProbe){CAROM_SPEED, CAROM_KIND_BALL, 1}, "Ball 2: Speed");
    /* Ball count has added it. */
    assert_called(pair, (CaromProbe){CAROM_SPEED, CAROM_KIND_BALL, 7}, "Ball 8: Speed");
    assert_called(pair, (CaromProbe){CAROM_TENSION, CAROM_KIND_SPRING, 0}, "Spring: Tension");
    assert_called(pair, (CaromProbe){CAROM_MOMENTUM_X}, "Total momentum x");
    assert_called(pair, (CaromProbe){CAROM_SPEED}, "Centre of mass: Speed");
    assert_called(pair, (CaromProbe){CAROM_KINETIC}, "Kinetic");
    assert_called("'balls': [{'id': 8, 'position': [1, 1]}]", (CaromProbe){CAROM_SPEED, CAROM_KIND_BALL, 0},
                  "Ball 8: Speed");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheet/dialects", test_dialects);
    g_test_add_func("/sheet/jump", test_a_graph_keeps_its_jump);
    g_test_add_func("/sheet/names", test_names_are_a_students);
    return g_test_run();
}
