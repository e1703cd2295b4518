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

#define FIELD VERSION_2 "'box': {'width': 20, 'height': 20, 'edges': 'open'}, 'gravity': 10, "

/* 10 m/s at 3 in 5 to the level, from the origin: it lands 9.6 m away after 1.2 s. */
static const char cannon[] = FIELD
    "'balls': [{'position': [0, 0], 'speed': 10, 'direction': 36.86989764584402, 'mass': 2, 'spin': 5}]";

static void test_readings(void)
{
    write_scene(cannon);
    g_auto(GStrv) lines =
        table("--for 1.2 --read 'balls[0].direction' --read 'balls[0].angular_momentum' --read kinetic");
    g_assert_cmpstr(lines[0], ==,
                    "t (s),balls[0].direction (°),balls[0].angular_momentum (kg m²/s),kinetic (J)");
    assert_row(lines[1], (double[]){0, 36.86989764584402, 0.04, 100}, 4);
    assert_row(lines[2], (double[]){1.2, -36.86989764584402, 0.04 - 2 * 9.6 * 6, 100}, 4);
}

static void test_speed_and_direction(void)
{
    const struct {
        const char *ball, *options;
        double vx, vy;
    } cases[] = {
        {"'speed': 2, 'direction': -270", "", 0, 2},
        {"'direction': 180", "--set 'balls[0].speed=3'", -3, 0},
        {"'speed': 2, 'direction': 90", "--set 'balls[0].speed=0' --set 'balls[0].speed=5'", 0, 5},
        {"'speed': 2, 'direction': 90", "--set 'balls[0].velocity[0]=1'", 1, 2},
        {"'speed': 2, 'direction': 90", "--set ball_count=3 --set 'balls[2].mass=4'", 0, 2},
        {"'speed': 2, 'guide': 'y'", "", 0, 2},
        {"'velocity': [3, 4]", "--set 'balls[0].direction=-90'", 0, -5},
        {"'mass': 1", "--set 'balls[0].direction=90' --set 'balls[0].speed=2'", 0, 2},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *scene =
            g_strdup_printf(VERSION_2 "'balls': [{'position': [1, 1], %s}]", cases[i].ball);
        g_autofree char *options = g_strconcat("--for 0 ", cases[i].options, NULL);
        write_scene(scene);
        g_auto(GStrv) lines = table(options);
        assert_row(lines[1], (double[]){0, 0, 1, 1, cases[i].vx, cases[i].vy, 0}, 7);
    }
    write_scene(VERSION_2 "'balls': [{'position': [1, 1], 'speed': 1, 'velocity': [1, 0]}]");
    g_auto(Outcome) both = shell(RUN "--for 0");
    g_assert_cmpint(both.status, ==, 1);
    g_assert_nonnull(strstr(both.err, "not both"));
}

static void test_ball_count(void)
{
    write_scene(collision);
    g_auto(GStrv) fewer = table("--for 1 --set ball_count=1");
    g_assert_cmpuint(g_strv_length(fewer), ==, 3);
    assert_row(fewer[2], (double[]){1, NAN, 3, 1, 2, 0, 0}, 7);
    /* Each new ball has the mean energy of the rest. */
    g_auto(GStrv) more = table("--for 0 --set ball_count=5 --read kinetic");
    assert_row(more[1], (double[]){0, 10}, 2);
}

static void test_until(void)
{
    write_scene(cannon);
    g_auto(GStrv) once = table("--for 9 --until 'balls[0].y=0' --read 'balls[0].x'");
    g_auto(GStrv) often = table("--for 9 --until 'balls[0].y=0' --read 'balls[0].x' --every 0.5");
    assert_row(once[2], (double[]){1.2, 9.6}, 2);
    g_assert_cmpuint(g_strv_length(often), ==, 5);
    g_assert_cmpstr(often[4], ==, once[2]);

    g_auto(Outcome) never = shell(RUN "--for 2 --until impact --read 'balls[0].x'");
    g_assert_cmpint(never.status, ==, 0);
    g_assert_nonnull(strstr(never.err, "warning: --until impact"));
    g_assert_nonnull(strstr(never.out, "\n2,"));

    write_scene(collision);
    g_auto(GStrv) before = table("--for 9 --until impact --read 'balls[0].vx'");
    assert_row(before[2], (double[]){0.5, 2}, 2);
}

/* The range is v²·sin 2θ / g. Sent downwards, it never comes back. */
static void test_sweep_until(void)
{
    write_scene(cannon);
    g_auto(Outcome) outcome =
        shell(CLI " sweep scene.carom --vary 'balls[0].direction' --from 45 --to -15 --points 3 "
                  "--until 'balls[0].y=0' --read 'now:balls[0].x' --read 'mean:balls[0].vy'");
    g_auto(GStrv) lines = g_strsplit(outcome.out, "\n", -1);
    assert_row(lines[1], (double[]){45, 10, 0}, 3);
    assert_row(lines[2], (double[]){15, 5, 0}, 3);
    g_assert_cmpint(outcome.status, ==, 0);
    g_assert_cmpstr(
        outcome.err, ==,
        "carom-cli: warning: --until balls[0].y=0: this did not happen with balls[0].direction=-15\n");
}

/* With I = mL²/12, a blow 0.4 m from the centre has J = 2/(1 + 1 + 1.92). */
static void test_bars(void)
{
    write_scene(VERSION_2
                "'box': {'edges': 'open'}, 'bars': [{'from': [2, 2], 'to': [2, 1]}],"
                "'balls': [{'id': 'puck', 'position': [1.375, 1.1], 'velocity': [1, 0]}], 'gates': [{'from': "
                "[3, 1.4], 'to': [3, 1.6]}]");
    double impulse = 2 / 3.92;
    double spin = 12 * 0.4 * impulse;
    g_auto(GStrv) impacts = table("--for 0.6 --table impacts");
    assert_row(impacts[1], (double[]){0.5, NAN, NAN, impulse, 0}, 5);
    g_assert_true(strstr(impacts[1], "puck") && strstr(impacts[1], "bars[0]"));
    g_auto(GStrv) bars = table("--for 0.6 --table bars");
    g_assert_cmpstr(bars[0], ==, "t (s),bar,x (m),y (m),angle (°),vx (m/s),vy (m/s),spin (rad/s)");
    g_assert_cmpstr(bars[1], ==, "0,bars[0],2,1.5,-90,0,0,0");
    assert_row(bars[2],
               (double[]){0.6, NAN, 2 + 0.1 * impulse, 1.5, -90 + 0.1 * spin * 180 / G_PI, impulse, 0, spin},
               8);

    write_scene(VERSION_2 "'box': {'edges': 'open'}, 'bars': [{'from': [2, 1], 'to': [1, 1], 'spin': 1, "
                          "'velocity': [0.5, 0]}],"
                          "'gates': [{'from': [3, 0], 'to': [3, 2]}]");
    g_auto(GStrv) gates = table("--for 4 --table gates");
    assert_row(gates[1], (double[]){3, NAN, NAN, 0.5}, 4);
    g_assert_nonnull(strstr(gates[1], ",gates[0],bars[0],"));
    g_auto(GStrv) turned = table("--for 9 --read 'bars[0].angle' --until 'bars[0].angle=630'");
    assert_row(turned[2], (double[]){2.5 * G_PI, 630}, 2);
}

static void test_gates(void)
{
    write_scene(FIELD
                "'balls': [{'id': 'stone', 'position': [1, 5]}],"
                "'gates': [{'from': [0, 0], 'to': [2, 0]}, {'id': 'top', 'from': [0, 4.2], 'to': [2, 4.2]}]");
    g_auto(GStrv) lines = table("--for 3 --table gates");
    g_assert_cmpuint(g_strv_length(lines), ==, 3);
    g_assert_cmpstr(lines[0], ==, "t (s),gate,body,speed (m/s)");
    assert_row(lines[1], (double[]){0.4, NAN, NAN, 4}, 4);
    assert_row(lines[2], (double[]){1, NAN, NAN, 10}, 4);
    g_assert_nonnull(strstr(lines[1], ",top,stone,"));
    g_assert_nonnull(strstr(lines[2], ",gates[0],stone,"));

    g_auto(GStrv) last = table("--for 0.9 --every 0.3 --read 'gates[1].crossed_at' --read 'gates[1].speed'");
    g_assert_cmpstr(last[2], ==, "0.3,,");
    assert_row(last[4], (double[]){0.9, 0.4, 4}, 3);
    /* v² = 2gh */
    g_autofree char *swept = shell_output(CLI " sweep scene.carom --vary gravity --from 2.5 --to 10 --points "
                                              "2 --settle 0 --read 'now:gates[0].speed'");
    g_auto(GStrv) trials = g_strsplit(swept, "\n", -1);
    assert_row(trials[1], (double[]){2.5, 5}, 2);
    assert_row(trials[2], (double[]){10, 10}, 2);
}

/* The one row that has this text. */
static const char *row_with(char **lines, const char *text)
{
    const char *found = NULL;
    for (; *lines; lines++) {
        g_assert_true(!found || !strstr(*lines, text));
        found = strstr(*lines, text) ? *lines : found;
    }
    g_assert_nonnull(found);
    return found;
}

static void test_forces(void)
{
    write_scene(
        VERSION_2
        "'gravity': 10, 'anchors': [{'id': 'hook', 'position': [1, 2]}],"
        "'walls': [{'id': 'shelf', 'from': [2, 2], 'to': [4, 2]}], 'strings': [{'from': 'hook', 'to': "
        "'bob'}],"
        "'balls': [{'id': 'bob', 'position': [1, 1], 'mass': 2}, {'id': 'low', 'position': [3, 0.1]},"
        "{'id': 'high', 'position': [3, 2.1]}, {'id': 'bead', 'position': [2, 1], 'guide': 'x', 'mass': 3}]");
    g_auto(GStrv) lines = table("--for 0 --table forces");
    g_assert_cmpstr(lines[0], ==, "t (s),body,kind,source,x (m),y (m),fx (N),fy (N),couple (N m)");
    g_assert_cmpuint(g_strv_length(lines), ==, 9);
    assert_row(row_with(lines, ",bob,weight,,"), (double[]){0, NAN, NAN, NAN, 1, 1, 0, -20, 0}, 9);
    assert_row(row_with(lines, ",bob,tension,strings[0],"), (double[]){0, NAN, NAN, NAN, 1, 1, 0, 20, 0}, 9);
    assert_row(row_with(lines, ",low,normal,box,"), (double[]){0, NAN, NAN, NAN, 3, 0, 0, 10, 0}, 9);
    assert_row(row_with(lines, ",high,normal,shelf,"), (double[]){0, NAN, NAN, NAN, 3, 2, 0, 10, 0}, 9);
    assert_row(row_with(lines, ",bead,guide,,"), (double[]){0, NAN, NAN, NAN, 2, 1, 0, 30, 0}, 9);
}

/* Each falls 0.2 m, and is stopped from 2 m/s. */
static void test_impacts_are_named(void)
{
    write_scene(
        FIELD
        "'elasticity': 0, 'anchors': [{'id': 'hook', 'position': [1, 5]}],"
        "'strings': [{'from': 'hook', 'to': 'a', 'slack': 0.2}], 'pulleys': [{'position': [3, 3.6]}],"
        "'walls': [{'id': 'shelf', 'from': [4, 3.7], 'to': [6, 3.7]}, {'from': [7, 3.7], 'to': [9, 3.7]}],"
        "'balls': [{'id': 'a', 'position': [1, 4]}, {'id': 'b', 'position': [3, 4]},"
        "{'id': 'c', 'position': [5, 4]}, {'id': 'd', 'position': [8, 4]}]");
    g_auto(GStrv) lines = table("--for 0.3 --table impacts");
    const char *const names[] = {",strings[0],,", ",b,pulleys[0],", ",c,shelf,", ",d,wall,"};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
        assert_row(row_with(lines, names[i]), (double[]){0.2, NAN, NAN, 2, 2}, 5);
}

static void test_secrets(void)
{
    write_scene("'balls': [{'position': [1, 1]}], 'lesson': {'hidden_masses': ['0'], 'steps': [{'text': "
                "'Weigh it.'}]}");
    const char *const options[] = {"--read 'balls[0].angular_momentum'", "--until kinetic=1",
                                   "--table forces"};
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        g_auto(Outcome) outcome = shell(RUN "--for 1 %s", options[i]);
        g_assert_cmpint(outcome.status, ==, 2);
        g_assert_nonnull(strstr(outcome.err, "the lesson hides this"));
    }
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
    g_test_add_func("/run/readings", test_readings);
    g_test_add_func("/run/speed-and-direction", test_speed_and_direction);
    g_test_add_func("/run/ball-count", test_ball_count);
    g_test_add_func("/run/until", test_until);
    g_test_add_func("/run/sweep-until", test_sweep_until);
    g_test_add_func("/run/bars", test_bars);
    g_test_add_func("/run/gates", test_gates);
    g_test_add_func("/run/forces", test_forces);
    g_test_add_func("/run/impacts-are-named", test_impacts_are_named);
    g_test_add_func("/run/secrets", test_secrets);
    return command_tests_run();
}
