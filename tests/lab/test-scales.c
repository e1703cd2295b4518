/* The scales of arrows, against the speeds and accelerations that theory says the balls will reach. */
#include "lab/run/timeline.h"
#include "support/scenes.h"

/* At three times its scale an arrow spans half the stage, and at a third of it there is room for a head. */
static void assert_suits(double scale, double reached)
{
    g_assert_cmpfloat(scale, >, reached / 3);
    g_assert_cmpfloat(scale, <, reached * 3);
}

/* 1.7 − 1 is not 0.7 in binary, so the spring holds some 1e-31 J. */
#define SPRING_AND_RAMP                                                                                      \
    "'anchors': [{'id': 'hook', 'position': [3, 1.7]}], 'walls': [{'from': [0, 2], 'to': [2, 0]}],"          \
    "'balls': [{'id': 'bob', 'position': [3, 1]}, {'position': [0.3, 1.9]}],"                                \
    "'springs': [{'from': 'hook', 'to': 'bob', 'rest_length': 0.7000000000000001, 'stiffness': 50}]"

static void test_rounding_is_not_motion(void)
{
    g_autoptr(CaromRun) run = run_from(SPRING_AND_RAMP);
    assert_suits(carom_run_scales(run).speed, 2);
}

/* The second ball falls 1.8 m, which gives it √(2·g·h), whether gravity was on from the start or not. */
static void test_gravity_sets_the_scale(void)
{
    const double gravities[] = {0.01, 1.62, 9.81, 500};
    for (gsize i = 0; i < G_N_ELEMENTS(gravities); i++) {
        g_autoptr(CaromRun) from_start = run_from("'gravity': %g, " SPRING_AND_RAMP, gravities[i]);
        g_autoptr(CaromRun) later = run_from(SPRING_AND_RAMP);
        carom_run_advance(later, 1, CAROM_NO_DEADLINE);
        set_parameter(later, CAROM_GRAVITY, gravities[i]);
        /* Shared between the two balls, that is a root mean square of √(g·h). */
        assert_suits(carom_run_scales(from_start).speed, sqrt(gravities[i] * 1.8));
        assert_suits(carom_run_scales(later).speed, sqrt(gravities[i] * 1.8));
        assert_suits(carom_run_scales(later).acceleration, gravities[i]);
    }
}

#define HUNG                                                                                                 \
    "'gravity': 10, 'anchors': [{'id': 'hook', 'position': [2, 2.9]}],"                                      \
    "'springs': [{'from': 'hook', 'to': 'bob', 'rest_length': 1, 'stiffness': %g}],"                         \
    "'balls': [{'id': 'bob', 'position': [%g, %g]}]"

/* From rest length a weight reaches g·√(m/k). From the level, a pendulum's bob reaches √(2·g·L). */
static void test_hanging_ball_spends_only_what_it_can(void)
{
    g_autoptr(CaromRun) bouncing = run_from(HUNG, 400.0, 2.0, 1.9);
    g_assert_cmpfloat_with_epsilon(carom_run_scales(bouncing).speed, 0.5, 1e-9);
    g_autoptr(CaromRun) swinging = run_from(HUNG, 1e6, 1.0, 2.9);
    g_assert_cmpfloat_with_epsilon(carom_run_scales(swinging).speed, sqrt(20), 1e-4);
}

/* With an amplitude of 0.5 m, the top speed is A·ω and the top acceleration A·ω². */
static void test_stiffness_is_followed_without_jitter(void)
{
    g_autoptr(CaromRun) run = run_from("'spring_constant': 1, 'anchors': [{'id': 'a', 'position': [1, 1]}],"
                                       "'balls': [{'id': 'b', 'position': [2.5, 1]}],"
                                       "'springs': [{'from': 'a', 'to': 'b', 'rest_length': 1}]");
    CaromScales first = carom_run_scales(run);
    guint jumps = 0;
    for (int i = 1; i <= 200; i++) {
        /* Up to 10,000 N/m, by a hand that trembles. */
        double stiffness = pow(10, i / 50.0) * (i % 2 == 0 ? 1 : 0.8);
        double before = carom_run_scales(run).speed;
        set_parameter(run, CAROM_SPRING_CONSTANT, stiffness);
        g_assert_cmpfloat(carom_run_scales(run).speed, >=, before);
        jumps += carom_run_scales(run).speed != before ? 1 : 0;
        assert_suits(carom_run_scales(run).speed, 0.5 * sqrt(stiffness));
        assert_suits(carom_run_scales(run).acceleration, 0.5 * stiffness);
    }
    g_assert_cmpuint(jumps, <=, 5);
    set_parameter(run, CAROM_SPRING_CONSTANT, 1);
    g_assert_cmpfloat(carom_run_scales(run).speed, ==, first.speed);
    g_assert_cmpfloat(carom_run_scales(run).acceleration, ==, first.acceleration);
}

/* A tenth of a second at 1,000 m/s² gives 100 m/s, which the ball keeps. */
static void test_speed_outlasts_its_cause_and_a_rewind_undoes_it(void)
{
    g_autoptr(CaromRun) run = run_from("'box': {'width': 8, 'height': 8},"
                                       "'balls': [{'position': [1, 7], 'velocity': [1, 0]}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    set_parameter(run, CAROM_GRAVITY, 1000);
    carom_run_advance(run, 1.1, CAROM_NO_DEADLINE);
    set_parameter(run, CAROM_GRAVITY, 0);
    assert_suits(carom_run_scales(run).speed, 100);
    carom_run_seek(run, 0.5);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(carom_run_scales(run).speed, ==, 1);
}

static void test_motion_that_has_died_looks_it(void)
{
    g_autoptr(CaromRun) run = run_from("'drag': 1, 'balls': [{'position': [1, 1], 'velocity': [1, 0]}]");
    carom_run_advance(run, 10, CAROM_NO_DEADLINE);
    set_parameter(run, CAROM_ELASTICITY, 0.5);
    g_assert_cmpfloat(carom_run_scales(run).speed, ==, 1);
}

/* At resonance the amplitude grows as a·ω·t/2, so the top speed is a·ω²·t/2. */
static void test_resonance_is_followed(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'anchors': [{'id': 'a', 'position': [1, 1], 'drive': {'amplitude': [0.005, 0], 'frequency': 1}}],"
        "'balls': [{'id': 'b', 'position': [2, 1]}],"
        "'springs': [{'from': 'a', 'to': 'b', 'rest_length': 1, 'stiffness': %.17g}]",
        squared(2 * G_PI));
    for (int frame = 1; frame <= 30 * 60; frame++)
        carom_run_advance(run, frame / 60.0, CAROM_NO_DEADLINE);
    assert_suits(carom_run_scales(run).speed, 0.005 * squared(2 * G_PI) * 30 / 2);
}

static void test_light_ball_beside_a_heavy_one(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1], 'velocity': [6, 0]}, {'position': [2, 1], 'mass': 1e4}]");
    g_assert_cmpfloat(carom_run_scales(run).speed, >=, 6.0 / 3);
}

/* A bob let go from the level reaches 2·g, however stiff its rod; one let go at rest length reaches g. */
static void test_forces_are_not_dwarfed_by_a_spring(void)
{
    g_autoptr(CaromRun) swinging = run_from(HUNG, 1e6, 1.0, 2.9);
    assert_suits(carom_run_scales(swinging).acceleration, 20);
    g_autoptr(CaromRun) beside_a_ramp = run_from("'gravity': 10, " SPRING_AND_RAMP);
    g_assert_cmpfloat_with_epsilon(carom_run_scales(beside_a_ramp).acceleration, 10, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scales/rounding-is-not-motion", test_rounding_is_not_motion);
    g_test_add_func("/scales/gravity-sets-the-scale", test_gravity_sets_the_scale);
    g_test_add_func("/scales/hanging-ball-spends-only-what-it-can",
                    test_hanging_ball_spends_only_what_it_can);
    g_test_add_func("/scales/stiffness-is-followed-without-jitter",
                    test_stiffness_is_followed_without_jitter);
    g_test_add_func("/scales/speed-outlasts-its-cause-and-a-rewind-undoes-it",
                    test_speed_outlasts_its_cause_and_a_rewind_undoes_it);
    g_test_add_func("/scales/motion-that-has-died-looks-it", test_motion_that_has_died_looks_it);
    g_test_add_func("/scales/resonance-is-followed", test_resonance_is_followed);
    g_test_add_func("/scales/light-ball-beside-a-heavy-one", test_light_ball_beside_a_heavy_one);
    g_test_add_func("/scales/forces-are-not-dwarfed-by-a-spring", test_forces_are_not_dwarfed_by_a_spring);
    return g_test_run();
}
