/* Bodies that stick together, and that burst apart. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define CLOSE 1e-7

/* They go on with the centre of mass, and turn with the angular momentum about it. */
static void test_off_centre(void)
{
    for (CaromContact contact = CAROM_CONTACT_HARD; contact <= CAROM_CONTACT_SOFT; contact++) {
        g_autoptr(CaromModel) model = model_from(OPEN);
        model->settings.contact = contact;
        CaromBall *bullet = add_ball(model, vec(-1, 0.3), 0.2, 1);
        bullet->velocity = vec(4, 0);
        bullet->sticky = CAROM_STICKY_YES;
        add_ball(model, vec(0, 0), 0.3, 3);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_autoptr(GArray) log = log_impacts(world);
        double inertia = 0.75 * 0.25 + SPHERE * (0.04 + 3 * 0.09);
        double spin = -0.75 * 4 * 0.3 / inertia;
        CaromTotals totals = balanced_totals_at(world, 20);
        g_assert_cmpfloat_with_epsilon(totals.impact_heat, 6 - inertia * squared(spin) / 2, CLOSE);
        g_assert_cmpfloat(vec_distance(totals.momentum, vec(4, 0)), <, 1e-11);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 20, 1).spin, spin, CLOSE);
        g_assert_cmpuint(log->len, ==, 1);
        g_assert_cmpfloat_with_epsilon(g_array_index(log, CaromImpact, 0).lost, totals.impact_heat, CLOSE);
    }
}

static void test_train(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH);
    model->settings.sticky = TRUE;
    for (int i = 0; i < 6; i++)
        add_block(model, vec(i, 0.1 + 0.02 * i), 0.1 + 0.02 * i, 1)->velocity = vec(i == 0 ? 6 : 0, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(balanced_totals_at(world, 1).kinetic, 18.0 / 4, CLOSE);
    carom_world_retune(world, &model->settings);
    for (guint i = 0; i < 6; i++)
        g_assert_cmpfloat(vec_distance(ball_at(world, 5, i).velocity, vec(1, 0)), <, CLOSE);
    g_assert_cmpuint(balanced_totals_at(world, 5).impacts, ==, 5);
}

static void test_two_at_once(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0, 0), 0.1, 1)->sticky = CAROM_STICKY_YES;
    add_ball(model, vec(-1, 0), 0.1, 1)->velocity = vec(1, 0);
    add_ball(model, vec(0, 1), 0.1, 1)->velocity = vec(0, -1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (guint i = 0; i < 3; i++)
        g_assert_cmpfloat(vec_distance(ball_at(world, 3, i).velocity, vec(1.0 / 3, -1.0 / 3)), <, CLOSE);
    balanced_totals_at(world, 3);
}

static void test_across_a_wrapping_edge(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 4, 'height': 3, 'edges': 'wrap'}");
    model->settings.sticky = TRUE;
    add_ball(model, vec(3, 1), 0.1, 1)->velocity = vec(2, 0);
    add_ball(model, vec(0.05, 1), 0.1, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 9.425, 1).position.x, 1.05, CLOSE);
    g_assert_cmpfloat_with_epsilon(balanced_totals_at(world, 10).impact_heat, 1, CLOSE);
}

/* About the pivot, m·v·d = (M·L²/3 + I)·ω. */
static void test_putty_on_a_door(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(-1, 0.8), 0.03, 0.5)->velocity = vec(6, 0);
    add_bar(model, vec(0, 0), vec(0, 1), 0.04, 3)->sticky = CAROM_STICKY_YES;
    add_joint(model, CAROM_JOINT_PIVOT, BAR(0), THE_WORLD, vec(0, 0));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double inertia = 1 + 0.5 * (0.64 + squared(0.05) + SPHERE * squared(0.03));
    g_assert_cmpfloat_with_epsilon(body_at(world, 5, 1).spin, -0.5 * 6 * 0.8 / inertia, CLOSE);
    balanced_totals_at(world, 5);
}

/* Their centre of mass keeps to its parabola, and they part at √(2E/μ). */
static void test_shell_bursts_in_flight(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0, 0), 0.1, 3)->velocity = vec(2, 9);
    add_ball(model, vec(0.12, 0.16), 0.1, 1)->velocity = vec(2, 9);
    add_explosion(model, BALL(0), BALL(1), 0.7, 6);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(GArray) log = log_impacts(world);
    g_assert_cmpfloat(balanced_totals_at(world, 0.6).elastic, ==, 6);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 1).velocity, vec(2 + 1.8, 9 + 2.4 - GRAVITY)), <, CLOSE);
    carom_world_retune(world, &model->settings);
    CaromTotals totals = balanced_totals_at(world, 2);
    g_assert_cmpfloat(totals.elastic + totals.thermal, ==, 0);
    g_assert_cmpfloat(fabs(totals.work), <, 1e-12);
    g_assert_cmpuint(log->len, ==, 1);
    g_assert_cmpfloat(g_array_index(log, CaromImpact, 0).lost, ==, -6);
}

/* On a rail the gun recoils only along it: E = P²/2 · (1/m + cos²θ/M). */
static void test_gun_on_a_rail(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0, 0), 0.1, 10)->guide = CAROM_GUIDE_X;
    add_ball(model, vec_polar(0.5, 60 * DEGREE), 0.1, 1);
    add_explosion(model, BALL(1), BALL(0), 0, 50);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double impulse = sqrt(100 / 1.025);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1, 1).velocity, vec_polar(impulse, 60 * DEGREE)), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).velocity.x, -impulse / 20, CLOSE);
}

static void test_parts_meet_again(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 4, 'height': 3}");
    add_ball(model, vec(1.9, 1), 0.1, 1);
    add_ball(model, vec(2.1, 1), 0.1, 1);
    add_explosion(model, BALL(0), BALL(1), 1, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 5, 1).position.x, 2.5, CLOSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sticking/off-centre", test_off_centre);
    g_test_add_func("/sticking/train", test_train);
    g_test_add_func("/sticking/two-at-once", test_two_at_once);
    g_test_add_func("/sticking/across-a-wrapping-edge", test_across_a_wrapping_edge);
    g_test_add_func("/sticking/putty-on-a-door", test_putty_on_a_door);
    g_test_add_func("/sticking/shell-bursts-in-flight", test_shell_bursts_in_flight);
    g_test_add_func("/sticking/gun-on-a-rail", test_gun_on_a_rail);
    g_test_add_func("/sticking/parts-meet-again", test_parts_meet_again);
    return g_test_run();
}
