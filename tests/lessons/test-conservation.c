/* The lessons on what is kept when bodies stick or part, and when a gas is squeezed. */
#include "replay.h"

#define GRAVITY 9.81

enum { STUDENTS = 10 };

static void test_sticking(void)
{
    g_autoptr(CaromRun) first = play_step("sticking-and-recoil", 1);
    g_autoptr(CaromRun) head_on = play_step("sticking-and-recoil", 3);
    for (guint cart = 0; cart < 2; cart++) {
        g_assert_cmpfloat_with_epsilon(read_legend(first, cart), 2.0 / 4, 1e-9);
        g_assert_cmpfloat_with_epsilon(read_legend(head_on, cart), (1.5 * 2.4 - 3 * 1.8) / 4.5, 1e-9);
    }
    assert_right(head_on, "head-on", read_legend(head_on, 0));

    g_autoptr(CaromRun) energy = play_step("sticking-and-recoil", 2);
    double lost = read_legend(energy, 1) / point_at(energy, 0, 0, 0);
    g_assert_cmpfloat_with_epsilon(lost, 0.75, 1e-9);
    assert_right(energy, "lost", lost);
}

static void test_recoil(void)
{
    g_autoptr(CaromRun) known = play_step("sticking-and-recoil", 4);
    g_assert_cmpfloat_with_epsilon(read_legend(known, 0), -3, 1e-9);
    g_assert_cmpfloat_with_epsilon(read_legend(known, 1), 1, 1e-9);
    for (guint student = 0; student < STUDENTS; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) run = play_step("sticking-and-recoil", 5);
        assert_right(run, "mass", -0.8 * read_legend(run, 0) / read_legend(run, 1));
    }
    be_student("");
}

static void test_speed_of_a_bullet(void)
{
    g_autoptr(CaromRun) momentum = play_step("speed-of-a-bullet", 1);
    g_assert_cmpfloat(share_off(read_legend(momentum, 2), 0.02 * 120), <, 2e-4);
    g_autoptr(CaromRun) energy = play_step("speed-of-a-bullet", 2);
    double lost = read_legend(energy, 1) / point_at(energy, 0, 0, 0);
    g_assert_cmpfloat(share_off(lost, 2 / 2.02), <, 1e-4);
    assert_right(energy, "heat", lost);

    g_autoptr(CaromRun) nobodys = play_step("speed-of-a-bullet", 3);
    g_assert_cmpfloat(share_off(read_legend(nobodys, 0), squared(200 / 101.0) / (2 * GRAVITY)), <, 1e-3);
    for (guint student = 0; student < STUDENTS; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) run = play_step("speed-of-a-bullet", 3);
        double speed = sqrt(2 * GRAVITY * read_legend(run, 0));
        /* Whatever the speed, the pause is at the top. */
        g_assert_cmpfloat(
            share_off(101 * speed, carom_model_ball(carom_run_scene(run)->model, 1)->velocity.x), <, 1e-3);
        assert_right(run, "block", speed);
        assert_right(run, "bullet", 101 * speed);
    }
    be_student("");
}

/*
 * Energy × area is constant only for points, and for a piston that is infinitely slow. The balls' own area
 * adds about 1%, and the piston's speed a few more.
 */
static void test_squeezing_a_gas(void)
{
    g_autoptr(CaromRun) and_back = play_step("squeezing-a-gas", 3);
    g_assert_cmpfloat(share_off(point_at(and_back, 0, 0, 0), 15), <, 1e-4);
    g_assert_cmpfloat(share_off(point_at(and_back, 0, 0, 40) * 6, 15 * 12), <, 0.08);
    g_assert_cmpfloat(share_off(read_legend(and_back, 0), 15), <, 0.08);

    g_autoptr(CaromRun) third = play_step("squeezing-a-gas", 2);
    assert_right(third, "third", 15.0 * 12 / 4);
    assert_right(third, "third", read_legend(third, 0));

    g_autoptr(CaromRun) quick = play_step("squeezing-a-gas", 4);
    g_assert_cmpfloat(read_legend(quick, 0) * 6, >, 3 * 15 * 12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/sticking-and-recoil/sticking", test_sticking);
    g_test_add_func("/lessons/sticking-and-recoil/recoil", test_recoil);
    g_test_add_func("/lessons/speed-of-a-bullet", test_speed_of_a_bullet);
    g_test_add_func("/lessons/squeezing-a-gas", test_squeezing_a_gas);
    return g_test_run();
}
