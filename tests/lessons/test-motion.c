/* The lessons on projectiles, drag, circles and loops. */
#include "replay.h"

#define GRAVITY 9.81

static void test_dropped_and_fired(void)
{
    g_autoptr(CaromRun) run = play_step("projectiles", 1);
    for (guint i = 0; i < 2; i++)
        g_assert_cmpfloat_with_epsilon(ball_of(run, i)->position.y, ball_of(run, i)->radius, 1e-4);

    g_autoptr(CaromRun) shot = play_step("projectiles", 2);
    double top = 12 * sqrt(0.5) / GRAVITY;
    g_assert_cmpfloat_with_epsilon(point_at(shot, 0, 1, top), 0, 1e-6);
    g_assert_cmpfloat_with_epsilon(point_at(shot, 0, 0, top), 12 * sqrt(0.5), 1e-6);
    assert_right(shot, "top", point_at(shot, 0, 0, top));
}

static double record_range(CaromRun *run, double angle)
{
    replay_with(run, 0, angle);
    return record_row(run, NULL, NULL).cells[1];
}

static void test_ranges(void)
{
    g_autoptr(CaromRun) run = open_step("projectiles", 3);
    for (int angle = 15; angle <= 75; angle += 15)
        g_assert_cmpfloat(share_off(record_range(run, angle), 144 * sin(angle * G_PI / 90) / GRAVITY), <,
                          1e-5);
    g_assert_cmpfloat(share_off(record_range(run, 25), record_range(run, 65)), <, 1e-5);
    assert_right(run, "partner", 65);

    g_autoptr(CaromRun) slow = play_step("projectiles", 4);
    g_assert_cmpfloat(share_off(read_legend(slow, 0), 36 / GRAVITY), <, 1e-5);
    assert_right(slow, "range", read_legend(slow, 0));
}

static void test_terminal_speed(void)
{
    g_autoptr(CaromRun) fall = play_step("terminal-speed", 2);
    g_assert_cmpfloat(share_off(read_legend(fall, 0), sqrt(80 * GRAVITY / 0.25)), <, 1e-4);
    assert_right(fall, "terminal", read_legend(fall, 0));

    /* The drag is mg tanh²(gt/v), where v is the terminal speed. */
    g_autoptr(CaromRun) forces = play_step("terminal-speed", 3);
    double time = sqrt(80 / (0.25 * GRAVITY)) * atanh(sqrt(500 / (80 * GRAVITY)));
    g_assert_cmpfloat(share_off(point_at(forces, 0, 0, time), 500), <, 1e-3);
    assert_right(forces, "net", point_at(forces, 0, 1, time));

    g_autoptr(CaromRun) open = play_step("terminal-speed", 4);
    g_assert_cmpfloat(share_off(measure_curve(open, 0, 0).lowest, sqrt(80 * GRAVITY / 25)), <, 1e-4);

    for (guint student = 0; student < 10; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) load = play_step("terminal-speed", 5);
        assert_right(load, "load", 25 * squared(read_legend(load, 0)) / GRAVITY);
    }
    be_student("");
}

static void test_going_round(void)
{
    g_autoptr(CaromRun) slow = play_step("going-round", 1);
    g_autoptr(CaromRun) fast = play_step("going-round", 2);
    g_assert_cmpfloat(share_off(read_legend(slow, 0), 2), <, 1e-5);
    g_assert_cmpfloat(share_off(read_legend(fast, 0), 8), <, 1e-5);
    assert_right(fast, "factor", read_legend(fast, 0) / read_legend(slow, 0));

    g_autoptr(CaromRun) tight = play_step("going-round", 3);
    g_assert_cmpfloat(share_off(read_legend(tight, 0), 0.5 * 9 / 0.6), <, 1e-5);
    assert_right(tight, "snap", 3 * sqrt(40 / read_legend(tight, 0)));

    /* It is cut where it began, so the tangent is the line on which it set off. */
    g_autoptr(CaromRun) cut = open_step("going-round", 4);
    CaromVec start = ball_of(cut, 0)->position;
    play_to(cut, G_PI + 0.5);
    g_assert_cmpfloat(vec_distance(ball_of(cut, 0)->position, vec_add(start, vec(1, 0))), <, 1e-4);
}

/* The first time, after it has entered the loop, at which the graph stops falling. */
static double read_dip(const CaromRun *run)
{
    double time = 1.1;
    while (point_at(run, 0, 0, time + 0.002) < point_at(run, 0, 0, time))
        time += 0.002;
    return point_at(run, 0, 0, time);
}

/* Lowers the start 2 cm at a time. */
static double find_least_height(guint step)
{
    g_autoptr(CaromRun) run = open_step("round-the-loop", step);
    int centimetres = 171;
    do {
        centimetres -= 2;
        replay_with(run, 0, centimetres / 100.0);
    } while (read_dip(run) > 0.01);
    return (centimetres + 1) / 100.0;
}

static void test_round_the_loop(void)
{
    g_autoptr(CaromRun) low = play_step("round-the-loop", 1);
    g_assert_cmpfloat(read_legend(low, 0), ==, 0);

    g_autoptr(CaromRun) high = play_step("round-the-loop", 2);
    g_assert_cmpfloat_with_epsilon(ball_of(high, 0)->velocity.y, 0, 1e-4);
    g_assert_cmpfloat(share_off(read_legend(high, 0), 0.5 * GRAVITY * (2 * 2 / 0.6 - 5)), <, 1e-3);
    assert_right(high, "top", sqrt(GRAVITY * 0.6));

    double sliding = find_least_height(3), rolling = find_least_height(4);
    g_assert_cmpfloat_with_epsilon(sliding, 2.5 * 0.6, 0.011);
    g_assert_cmpfloat_with_epsilon(rolling, 2.7 * 0.6, 0.011);
    assert_right(high, "block", sliding);
    assert_right(high, "ball", rolling);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/projectiles/dropped-and-fired", test_dropped_and_fired);
    g_test_add_func("/lessons/projectiles/ranges", test_ranges);
    g_test_add_func("/lessons/terminal-speed", test_terminal_speed);
    g_test_add_func("/lessons/going-round", test_going_round);
    g_test_add_func("/lessons/round-the-loop", test_round_the_loop);
    return g_test_run();
}
