/* The tables of carom-cli run. */
#include "cli/command.h"

#include <string.h>

#define RUN CLI " run scene.carom "

/* Equal masses of 2 kg meet at 2 m/s after 0.5 s. They part at 0.5 and 1.5 m/s, having lost 1.5 J. */
static const char collision[] = "'elasticity': 0.5, 'balls': [{'id': 'a', 'position': [1, 1], 'velocity': "
                                "[2, 0], 'radius': 0.25, 'mass': 2},"
                                "{'position': [2.5, 1], 'radius': 0.25, 'mass': 2}]";

/* The lines of a table, without the empty one after the last. */
static GStrv table(const char *options)
{
    g_autofree char *text = shell_output(RUN "%s", options);
    g_assert_true(g_str_has_suffix(text, "\n"));
    return g_strsplit(g_strchomp(text), "\n", -1);
}

/* NAN stands for a cell of text. */
static void assert_row(const char *line, const double *expected, guint count)
{
    g_auto(GStrv) cells = g_strsplit(line, ",", -1);
    g_assert_cmpuint(g_strv_length(cells), ==, count);
    for (guint i = 0; i < count; i++)
        if (!isnan(expected[i]))
            g_assert_cmpfloat_with_epsilon(g_ascii_strtod(cells[i], NULL), expected[i], 1e-12);
}

static void test_balls(void)
{
    write_scene(collision);
    g_auto(GStrv) lines = table("--for 1");
    g_assert_cmpuint(g_strv_length(lines), ==, 5);
    g_assert_cmpstr(lines[0], ==, "t (s),ball,x (m),y (m),vx (m/s),vy (m/s),spin (rad/s)");
    g_assert_cmpstr(lines[1], ==, "0,a,1,1,2,0,0");
    g_assert_cmpstr(lines[2], ==, "0,1,2.5,1,0,0,0");
    assert_row(lines[3], (double[]){1, NAN, 2.25, 1, 0.5, 0, 0}, 7);
    assert_row(lines[4], (double[]){1, 1, 3.25, 1, 1.5, 0, 0}, 7);
}

static void test_totals(void)
{
    write_scene(collision);
    g_auto(GStrv) lines = table("--for 1 --every 0.5 --table totals");
    g_assert_cmpuint(g_strv_length(lines), ==, 4);
    g_assert_cmpstr(lines[0], ==,
                    "t (s),kinetic (J),rotational (J),gravitational (J),elastic (J),thermal (J),work (J),"
                    "error (J),px (kg m/s),py (kg m/s),impacts,"
                    "thermal_impacts (J),thermal_friction (J),thermal_drag (J)");
    /* A row at the instant of the impact shows the state before it. */
    assert_row(lines[2], (double[]){0.5, 4, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0}, 14);
    assert_row(lines[3], (double[]){1, 2.5, 0, 0, 0, 1.5, 0, 0, 4, 0, 1, 1.5, 0, 0}, 14);
}

static void test_impacts(void)
{
    write_scene(collision);
    g_auto(GStrv) lines = table("--for 1.4 --every 0.01 --table impacts");
    g_assert_cmpuint(g_strv_length(lines), ==, 3);
    g_assert_cmpstr(lines[0], ==, "t (s),a,b,impulse (N s),lost (J)");
    assert_row(lines[1], (double[]){0.5, NAN, NAN, 3, 1.5}, 5);
    g_assert_true(strstr(lines[1], ",a,1,") || strstr(lines[1], ",1,a,"));
    assert_row(lines[2], (double[]){0.5 + 1.25 / 1.5, 1, NAN, 4.5, 1.6875}, 5);
    g_assert_nonnull(strstr(lines[2], ",1,wall,"));
}

static void test_row_times(void)
{
    static const char *const cases[][2] = {
        {"--for 0", "0"},
        {"--for 0.3 --every 0.1", "0 0.1 0.2 0.3"},
        {"--for 0.35 --every 0.1", "0 0.1 0.2 0.3 0.35"},
        {"--for 1 --every 5", "0 1"},
        {"--for 16,5", "0 16.5"},
        {"--for='2 s'", "0 2"},
    };
    write_scene("");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *times = shell_output(RUN "--table totals %s | sed '1d; s/,.*//'", cases[i][0]);
        g_assert_cmpstr(g_strdelimit(g_strchomp(times), "\n", ' '), ==, cases[i][1]);
    }
}

static void test_sampling_changes_nothing(void)
{
    write_scene("'gravity': 9.81, 'elasticity': 0.9, 'friction': 0.2, 'crowd': {'count': 20, 'speed': 3}");
    g_auto(GStrv) sparse = table("--for 1 --table totals");
    g_auto(GStrv) dense = table("--for 1 --table totals --every 0.007");
    g_assert_cmpstr(sparse[2], ==, dense[g_strv_length(dense) - 1]);
}

static void test_set(void)
{
    write_scene("'gravity': 9.81, 'balls': [{'position': [1, 2]}]");
    g_auto(GStrv) lines = table("--for 1 --set gravity=1.62 --set box.height=9");
    assert_row(lines[2], (double[]){1, 0, 1, 2 - 0.81, 0, -1.62, 0}, 7);
}

static void test_ids_stay_text(void)
{
    write_scene("'balls': [{'id': '=1+1', 'position': [1, 1]}, {'id': 'a,\\'b\\'', 'position': [2, 1]},"
                "{'id': ' @x;', 'position': [3, 1]}, {'id': 'Kügel\\n2', 'position': [1, 2]}]");
    g_autofree char *text = shell_output(RUN "--for 0");
    g_assert_cmpstr(strchr(text, '\n') + 1, ==,
                    "0,'=1+1,1,1,0,0,0\n"
                    "0,\"a,\"\"b\"\"\",2,1,0,0,0\n"
                    "0,\"' @x;\",3,1,0,0,0\n"
                    "0,\"Kügel\n2\",1,2,0,0,0\n");
}

static void test_german(void)
{
    static const char german[] = "LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8";
    g_autofree char *point =
        shell_output("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && %s locale decimal_point", german);
    g_assert_cmpstr(point, ==, ",\n");

    write_scene("'balls': [{'position': [1.5, 2.25], 'velocity': [1.5e-7, 0]}]");
    g_autofree char *english = shell_output(RUN "--for 16.5 --set gravity=0.001");
    g_assert_nonnull(strstr(english, "\n0,0,1.5,2.25,1.5e-07,0,0\n16.5,0,"));
    g_autofree char *points = shell_output("%s " RUN "--for 16.5 --set gravity=0.001", german);
    g_assert_cmpstr(points, ==, english);
    g_autofree char *commas = shell_output("%s " RUN "--for 16,5 --set gravity=0,001", german);
    g_assert_cmpstr(commas, ==, english);
}

static void test_warning(void)
{
    write_scene("'gravty': 9.81");
    g_auto(Outcome) outcome = shell(RUN "--for 1");
    g_assert_cmpint(outcome.status, ==, 0);
    g_assert_true(g_pattern_match_simple("*warning*scene.carom: gravty: *“gravity”*", outcome.err));
    g_assert_null(strstr(outcome.out, "gravty"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/run/balls", test_balls);
    g_test_add_func("/run/totals", test_totals);
    g_test_add_func("/run/impacts", test_impacts);
    g_test_add_func("/run/row-times", test_row_times);
    g_test_add_func("/run/sampling-changes-nothing", test_sampling_changes_nothing);
    g_test_add_func("/run/set", test_set);
    g_test_add_func("/run/ids-stay-text", test_ids_stay_text);
    g_test_add_func("/run/german", test_german);
    g_test_add_func("/run/warning", test_warning);
    return command_tests_run();
}
