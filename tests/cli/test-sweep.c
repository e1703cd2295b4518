/* carom-cli sweep */
#include "cli/command.h"

#include <string.h>

/* It falls from rest, so that after a second vy = −g. */
#define FALLING "'box': {'height': 100}, 'balls': [{'id': 'a', 'position': [1, 90]}]"

static void assert_fall(const char *table, const char *first_row)
{
    g_auto(GStrv) rows = g_strsplit(table, "\n", -1);
    g_assert_cmpuint(g_strv_length(rows), ==, 5);
    g_assert_cmpstr(rows[0], ==, "gravity (m/s²),now:balls[0].vy (m/s)");
    g_assert_true(g_str_has_prefix(rows[1], first_row));
    for (int i = 1; i <= 3; i++) {
        char *comma = NULL;
        double gravity = g_ascii_strtod(rows[i], &comma);
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(comma + 1, NULL), -gravity, 1e-12);
    }
}

static void test_options_in_any_locale(void)
{
    write_scene(FALLING);
    g_autofree char *table =
        shell_output("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && LOCPATH=. LC_ALL=de_DE.UTF-8 " CLI
                     " sweep scene.carom --vary gravity --from 1,5 --to 2.5 --points 3 --settle 0.5 "
                     "--measure 0.5 --read 'now:balls[0].vy'");
    assert_fall(table, "1.5,");
}

static void test_defaults_from_the_notebook(void)
{
    write_scene(
        FALLING
        ", 'notebook': {'columns': [{'reading': 'ruler'}, {'quantity': 'vy', 'ball': 'a'},"
        "{'setting': 'gravity'}], 'sweep': {'from': 3, 'to': 1, 'points': 3, 'settle': 0, 'measure': 1}}");
    g_autofree char *table = shell_output(CLI " sweep scene.carom");
    assert_fall(table, "3,");
}

static void test_whole_numbers(void)
{
    write_scene("'crowd': {'count': 1, 'radius': 0.01}");
    g_autofree char *table =
        shell_output(CLI " sweep scene.carom --vary crowd.count --from 10.000 --to 1,500 "
                         "--points 2 --settle 0 --measure 0.001 --read now:t");
    g_assert_cmpstr(strchr(table, '\n'), ==, "\n10,0.001\n1500,0.001\n");
    g_auto(Outcome) outcome =
        shell(CLI " sweep scene.carom --vary ball_count --from 1 --to 99999 --read now:t");
    g_assert_nonnull(strstr(outcome.err, "out of range"));
    g_assert_cmpint(outcome.status, ==, 2);
}

static void test_stopping_short(void)
{
    write_scene("'box': {'width': 1, 'height': 1}, 'crowd': {'count': 1, 'radius': 0.15}");
    g_auto(Outcome) outcome = shell(CLI " sweep scene.carom --vary crowd.count --from 2 --to 200 --points 2 "
                                        "--settle 0 --measure 1 --read now:t");
    g_assert_cmpstr(strchr(outcome.out, '\n'), ==, "\n2,1\n");
    g_assert_nonnull(strstr(outcome.err, "stopped at 200"));
    g_assert_cmpint(outcome.status, ==, 1);
}

/* Pashto's decimal mark has two bytes. */
static void test_wide_decimal_mark(void)
{
    write_scene(FALLING ", 'drag': 0.5");
    g_autofree char *table =
        shell_output("localedef -i ps_AF -f UTF-8 ./ps_AF.UTF-8 && LOCPATH=. LC_ALL=ps_AF.UTF-8 " CLI
                     " sweep scene.carom --set drag=0.0 --vary gravity --from 1\u066B5 --to 2.5 --points 3 "
                     "--settle 0.5 --measure 0.5 --read 'now:balls[0].vy'");
    assert_fall(table, "1.5,");
}

static void test_refusals(void)
{
    static const struct {
        const char *options, *complaint;
        int status;
    } cases[] = {
        {"", "--vary: name a setting", 2},
        {"--vary weight", "use one of box.width, box.height, elasticity", 2},
        {"--vary 'balls[1].mass'", "no such part", 2},
        {"--vary drag", "--read: name a measurement", 2},
        {"--vary drag --read y", "write this as", 2},
        {"--vary drag --read 'now:springs[0].length'", "no such part", 2},
        {"--vary drag --read now:t", "both ends", 2},
        {"--vary drag --read now:t --from 0 --to 1 --points 2.5", "whole number", 2},
        {"--vary drag --read now:t --step 1", "no such step", 2},
        {"--vary drag --read now:kinetic", "the lesson hides this", 2},
        {"--vary 'balls[0].mass' --read now:t --from 1 --to 2", "locked", 2},
        {"--vary drag --read now:t --from 1 --to 1", "two different values", 2},
        {"--vary drag --read now:t --from 0 --to 1,500", "thousands or decimals", 2},
        {"--vary drag --read now:t --from 0 --to 1 --points 1,500", "1500 is out of range", 2},
        {"--vary drag --read now:t --from 0 --to 1 --points 2 >/dev/full", "cannot write", 1},
    };
    write_scene(FALLING ", 'lesson': {'hidden_masses': ['a']}");
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Outcome) outcome = shell(CLI " sweep scene.carom %s", cases[i].options);
        g_test_message("%s", outcome.err);
        g_assert_nonnull(strstr(outcome.err, cases[i].complaint));
        g_assert_cmpint(outcome.status, ==, cases[i].status);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sweep/options-in-any-locale", test_options_in_any_locale);
    g_test_add_func("/sweep/defaults-from-the-notebook", test_defaults_from_the_notebook);
    g_test_add_func("/sweep/whole-numbers", test_whole_numbers);
    g_test_add_func("/sweep/stopping-short", test_stopping_short);
    g_test_add_func("/sweep/wide-decimal-mark", test_wide_decimal_mark);
    g_test_add_func("/sweep/refusals", test_refusals);
    return command_tests_run();
}
