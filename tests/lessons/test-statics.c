/* The lessons in which a student moves a slider until something gives way. */
#include "replay.h"

#define GRAVITY 9.81

/* Between the last whole degree that holds and the first that does not. */
static double find_slipping_angle(guint step)
{
    g_autoptr(CaromRun) run = open_step("friction-on-a-slope", step);
    CaromVec start;
    int angle = 20;
    do {
        replay_with(run, 0, ++angle);
        start = carom_model_ball(carom_run_scene(run)->model, 0)->position;
    } while (vec_distance(ball_of(run, 0)->position, start) < 1e-6);
    return angle - 0.5;
}

static void test_friction_on_a_slope(void)
{
    for (guint step = 1; step <= 2; step++)
        g_assert_cmpfloat_with_epsilon(find_slipping_angle(step), atan(0.5) / CAROM_DEGREE, 0.5);

    g_autoptr(CaromRun) run = play_step("friction-on-a-slope", 3);
    assert_right(run, "static", tan(26 * CAROM_DEGREE));
    assert_right(run, "static", tan(27 * CAROM_DEGREE));
    double along = GRAVITY * sin(35 * CAROM_DEGREE), across = GRAVITY * cos(35 * CAROM_DEGREE);
    double acceleration = read_between(run, 0.2, 1);
    g_assert_cmpfloat(share_off(acceleration, along - 0.3 * across), <, 1e-6);
    assert_right(run, "sliding", (along - acceleration) / across);

    g_autoptr(CaromRun) resting = open_step("friction-on-a-slope", 4);
    replay_with(resting, 0, 15);
    double friction = carom_run_measure(resting, (CaromProbe){CAROM_FRICTION_FORCE, CAROM_KIND_BALL, 0});
    g_assert_cmpfloat(share_off(friction, 2 * GRAVITY * sin(15 * CAROM_DEGREE)), <, 1e-6);
    assert_right(resting, "resting", friction * 5 / 2);
}

static double bar_angle(const CaromRun *run)
{
    return carom_run_measure(run, (CaromProbe){CAROM_ANGLE, CAROM_KIND_BAR, 0});
}

/* Halves the range until it is under 2 cm. */
static double find_balance(CaromRun *run)
{
    CaromRange arms = carom_run_scene(run)->controls.sliders[0].span;
    while (arms.most - arms.least > 0.02) {
        double middle = (arms.least + arms.most) / 2;
        replay_with(run, 0, middle);
        *(bar_angle(run) > 0 ? &arms.least : &arms.most) = middle;
    }
    return (arms.least + arms.most) / 2;
}

static void test_seesaw(void)
{
    g_autoptr(CaromRun) known = open_step("moments", 1);
    double arm = find_balance(known);
    g_assert_cmpfloat_with_epsilon(arm, 2 * 0.6 / 3, 0.01);
    assert_right(known, "arm", arm);
    replay_with(known, 0, 0.4);
    g_assert_cmpfloat_with_epsilon(bar_angle(known), 0, 1e-3);

    for (guint student = 0; student < 4; student++) {
        be_student_number(student);
        g_autoptr(CaromRun) run = open_step("moments", 2);
        arm = find_balance(run);
        assert_right(run, "mass", 2 * 0.6 / arm);
        /* An error too large for a mark is plain to see. */
        replay_with(run, 0, 1.03 * 2 * 0.6 / ball_of(run, 1)->mass);
        g_assert_cmpfloat(bar_angle(run), <, -5);
    }
    be_student("");
}

static gboolean ladder_slips(CaromRun *run, double value)
{
    replay_with(run, 0, value);
    return vec_distance(carom_model_body(carom_run_state(run), 0)->position,
                        carom_model_body(carom_run_scene(run)->model, 0)->position) > 1e-3;
}

static void test_ladder(void)
{
    /* tan θ = 1/(2μ) at 51.3°. */
    g_autoptr(CaromRun) lowered = open_step("moments", 3);
    g_assert_false(ladder_slips(lowered, 52));
    g_assert_true(ladder_slips(lowered, 50));

    /* 1/(2 tan 60°) is 0.289. */
    g_autoptr(CaromRun) run = open_step("moments", 4);
    g_assert_false(ladder_slips(run, 0.29));
    g_assert_true(ladder_slips(run, 0.28));
    assert_right(run, "ladder", 0.29);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/friction-on-a-slope", test_friction_on_a_slope);
    g_test_add_func("/lessons/moments/seesaw", test_seesaw);
    g_test_add_func("/lessons/moments/ladder", test_ladder);
    return g_test_run();
}
