/* The moment at which a quantity reaches a value, against closed forms. */
#include "lab/analysis/names.h"
#include "lab/analysis/tables.h"
#include "lab/run/timeline.h"
#include "support/scenes.h"

#define OPEN VERSION_2 "'box': {'width': 20, 'height': 20, 'edges': 'open'}, "
#define FIELD OPEN "'gravity': 10, "

/* From 1 m at 7 m/s straight up: the top is 3.45 m, after 0.7 s. */
#define TOSS FIELD "'balls': [{'position': [1, 1], 'speed': 7, 'direction': 90}]"

/* It falls 0.45 m in 0.3 s, and lands at 3 m/s. */
#define DROP(elasticity) "'gravity': 10, 'elasticity': " #elasticity ", 'balls': [{'position': [1, 0.55]}]"

/* x = 2 + 0.5·cos 2t */
#define OSCILLATOR                                                                                           \
    OPEN "'anchors': [{'id': 'a', 'position': [0, 1]}], 'balls': [{'position': [2.5, 1]}],"                  \
         "'springs': [{'from': 'a', 'to': '0', 'stiffness': 4, 'rest_length': 2}]"

/* 1 m long, and let go from 60°. */
#define PENDULUM                                                                                             \
    FIELD "'anchors': [{'id': 'a', 'position': [5, 5]}], 'balls': [{'position': [5.866025403784439, 4.5]}]," \
          "'strings': [{'from': 'a', 'to': '0'}]"
#define QUARTER_SWING (1.685750354812596 / 3.1622776601683795) /* K(sin 30°)·√(L/g) */

#define NEVER INFINITY
#define LONGEST 8.0 /* s */

static CaromUntil until_value(const char *key, double value)
{
    CaromUntil until = {CAROM_UNTIL_VALUE, .value = value};
    g_assert_true(carom_probe_find(key, &until.probe));
    return until;
}

static void ignore_progress(double share, gpointer data)
{
}

/* As the window plays, a frame at a time. */
static double play_until(CaromRun *run, const CaromUntil *until, double frame)
{
    while (carom_run_time(run) < LONGEST)
        if (carom_run_advance_until(run, until, carom_run_time(run) + frame, CAROM_NO_DEADLINE))
            return carom_run_time(run);
    return NEVER;
}

static void assert_time(const char *what, double time, double expected, double tolerance)
{
    if (time != expected && !(fabs(time - expected) <= tolerance))
        g_error("%s: at %.17g s, and not %.17g s", what, time, expected);
}

static void test_closed_forms(void)
{
    const struct {
        const char *name, *scene, *key;
        double value, time, tolerance;
    } cases[] = {
        {"from below", TOSS, "balls[0].y", 3, 0.4, 1e-15},
        {"from above", TOSS, "balls[0].vy", 0, 0.7, 1e-15},
        {"leaves and comes back", TOSS, "balls[0].y", 1, 1.4, 1e-15},
        {"a speed that only touches 0", TOSS, "balls[0].speed", 0, 0.7, 1e-13},
        {"an energy that only touches 0", TOSS, "kinetic", 0, 0.7, 1e-9},
        {"the very top", TOSS, "balls[0].y", 3.45, 0.7, 1e-9},
        {"above it for 20 µs", TOSS, "balls[0].y", 3.45 - 5e-10, 0.7 - 1e-5, 1e-10},
        {"just out of reach", TOSS, "balls[0].y", 3.45001, NEVER},
        {"never leaves", TOSS, "balls[0].x", 1, NEVER},
        {"the clock", TOSS, "t", 0.123, 0.123, 1e-15},
        {"distance, over the top", TOSS, "balls[0].distance", 2.9, 1, 1e-12},
        {"a landing", DROP(0.5), "balls[0].height", 0, 0.3, 1e-14},
        {"a dead stop", DROP(0), "balls[0].speed", 0, 0.3, 1e-13},
        {"a jump across", DROP(0.5), "balls[0].vy", 1, 0.3, 1e-15},
        {"reached just before a jump", DROP(0.5), "balls[0].vy", -2.9999, 0.29999, 1e-15},
        {"back to its height", DROP(1), "balls[0].y", 0.55, 0.6, 1e-9},
        {"at rest", "'gravity': 10, 'balls': [{'position': [1, 0.1]}]", "balls[0].normal_force", 10, NEVER},
        {"a spring", OSCILLATOR, "balls[0].x", 1.75, G_PI / 3, 1e-8},
        {"a spring's turning point", OSCILLATOR, "balls[0].x", 1.5, G_PI / 2, 1e-4},
        {"a spring's least energy", OSCILLATOR, "elastic", 0, G_PI / 4, 1e-8},
        {"the foot of a swing", PENDULUM, "strings[0].angle", 0, QUARTER_SWING, 1e-8},
        {"the far end of a swing", PENDULUM, "balls[0].speed", 0, 2 * QUARTER_SWING, 1e-8},
        {"180° is −180°", PENDULUM, "balls[0].direction", -180, QUARTER_SWING, 1e-8},
        {"turning back passes no direction", PENDULUM, "balls[0].direction", 90, NEVER},
        {"315° is −45°", FIELD "'balls': [{'position': [1, 1], 'velocity': [3, 4]}]", "balls[0].direction",
         315, 0.7, 1e-14},
        {"going through 180° is not going through 0°",
         FIELD "'balls': [{'position': [9, 1], 'velocity': [-3, 4]}]", "balls[0].direction", 0, NEVER},
        {"round a wrapping edge",
         "'box': {'edges': 'wrap'}, 'balls': [{'position': [3, 1], 'velocity': [2, 0]}]", "balls[0].x", 2,
         1.5, 1e-14},
        {"a force that switches on",
         OPEN "'balls': [{'position': [1, 1]}], 'forces': [{'on': '0', 'size': 6, 'start': 0.37}]",
         "balls[0].ax", 3, 0.37, 1e-13},
        {"the size of atoms",
         "'box': {'width': 4e-8, 'height': 3e-8}, 'balls': [{'position': [1e-8, 1e-8], 'velocity': [500, 0],"
         "'radius': 1e-9, 'mass': 1e-18}]",
         "balls[0].x", 5e-9, 1.26e-10, 1e-23},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        CaromUntil until = until_value(cases[i].key, cases[i].value);
        g_autoptr(CaromScene) scene = scene_from("%s", cases[i].scene);
        double time = LONGEST;
        gboolean has_come = carom_table_find_end(scene, &until, &time, ignore_progress, NULL);
        assert_time(cases[i].name, has_come ? time : NEVER, cases[i].time, cases[i].tolerance);
        const double frames[] = {0.01, 1 / 61.0, 0.1, 0.7};
        for (gsize k = 0; k < G_N_ELEMENTS(frames); k++) {
            g_autoptr(CaromRun) run = run_from("%s", cases[i].scene);
            /* The vertex of a smooth turn cannot be looked at from before the frame in which it is seen. */
            double tolerance = cases[i].tolerance == 1e-9 ? 1e-7 : 4 * cases[i].tolerance;
            assert_time(cases[i].name, play_until(run, &until, frames[k]), cases[i].time, tolerance);
        }
    }
}

static void test_a_jump_is_seen_from_before(void)
{
    g_autoptr(CaromRun) run = run_from(DROP(0.5));
    CaromUntil until = until_value("balls[0].vy", 1);
    play_until(run, &until, 0.016);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, until.probe), -3, 1e-13);
    /* It leaves at 1.5 m/s. */
    assert_time("on the way up", play_until(run, &until, 0.016), 0.35, 1e-14);
}

static void test_playing_goes_on_to_the_next(void)
{
    const char *const keys[] = {"balls[0].vx", "balls[0].speed"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(CaromRun) run = run_from(PENDULUM);
        CaromUntil until = until_value(keys[i], 0);
        for (int swing = 1; swing <= 5; swing++)
            assert_time(keys[i], play_until(run, &until, 0.016), 2 * swing * QUARTER_SWING, 1e-7);
    }
}

/* Gravity doubles at 0.5 s, when the ball still rises at 2 m/s. */
static void test_a_replay_has_its_changes(void)
{
    g_autoptr(CaromRun) run = run_from(TOSS);
    CaromUntil until = until_value("balls[0].vy", 0);
    carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
    set_parameter(run, CAROM_GRAVITY, 20);
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    carom_run_seek(run, 0.1);
    assert_time("the top", play_until(run, &until, 1), 0.6, 1e-14);
    g_assert_cmpfloat(carom_run_recorded(run).most, ==, 2);
}

static void test_a_secret_never_stops_the_clock(void)
{
    g_autoptr(CaromRun) run =
        run_from(TOSS ", 'lesson': {'hidden_masses': ['0'], 'steps': [{'text': 'Weigh it.'}]}");
    CaromUntil momentum = until_value("balls[0].py", 2);
    g_assert_cmpfloat(play_until(run, &momentum, 0.1), ==, NEVER);
}

static void test_in_a_crowd(void)
{
    const char *gas = "'crowd': {'count': 300, 'radius': 0.02, 'speed': 2}, 'elasticity': 0.9";
    const CaromUntil untils[] = {until_value("balls[7].vx", 0), until_value("kinetic", 50)};
    for (gsize i = 0; i < G_N_ELEMENTS(untils); i++) {
        g_autoptr(CaromRun) run = run_from("%s", gas);
        double first = carom_run_measure(run, untils[i].probe) - untils[i].value;
        double time = play_until(run, &untils[i], 0.016);
        g_assert_cmpfloat(time, <, LONGEST);
        for (int k = 0; k <= 100; k++) {
            carom_run_seek(run, k * time / 100);
            carom_run_catch_up(run, CAROM_NO_DEADLINE);
            g_assert_cmpfloat(first * (carom_run_measure(run, untils[i].probe) - untils[i].value), >, -1e-13);
        }
        carom_run_advance(run, time + 1e-9, CAROM_NO_DEADLINE);
        g_assert_cmpfloat(first * (carom_run_measure(run, untils[i].probe) - untils[i].value), <, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/until/closed-forms", test_closed_forms);
    g_test_add_func("/until/a-jump-is-seen-from-before", test_a_jump_is_seen_from_before);
    g_test_add_func("/until/playing-goes-on-to-the-next", test_playing_goes_on_to_the_next);
    g_test_add_func("/until/a-replay-has-its-changes", test_a_replay_has_its_changes);
    g_test_add_func("/until/a-secret-never-stops-the-clock", test_a_secret_never_stops_the_clock);
    g_test_add_func("/until/in-a-crowd", test_in_a_crowd);
    return g_test_run();
}
