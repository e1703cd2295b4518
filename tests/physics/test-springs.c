/* Springs, bands, dampers, driven anchors and air drag, with nothing to bump into. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#include <complex.h>

#define CLOSE 1e-7

static void test_hanging_ball(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0, -1.2), 0.1, 0.35);
    add_tether(model, 0, vec(0, 0), 14, 0.8);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double balance = -0.8 - 0.35 * GRAVITY / 14;
    for (int time = 1; time <= 10; time++)
        g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).position.y,
                                       balance + (-1.2 - balance) * cos(sqrt(40) * time), CLOSE);
}

static void test_ball_hung_in_balance_stays(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0, -0.8 - 0.35 * GRAVITY / 14), 0.1, 0.35);
    add_tether(model, 0, vec(0, 0), 14, 0.8);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(CaromModel) later = snapshot_at(world, 100);
    g_assert_cmpfloat(furthest_apart(later, model), <, 1e-12);
}

static void test_tiny_swing_keeps_going(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(1 + 1e-6, 0), 0.1, 1);
    add_tether(model, 0, vec(0, 0), 9, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 10, 0).position.x, 1 + 1e-6 * cos(30), 1e-10);
}

static void test_ellipse(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0.7, 0), 0.1, 2)->velocity.y = 0.9;
    add_tether(model, 0, vec(0, 0), 18, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 10, 0).position, vec(0.7 * cos(30), 0.3 * sin(30))), <,
                      CLOSE);
}

/* m·ω²·R = k·(R − L) */
static void test_circle(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    double rate = sqrt(30 * 0.25 / (0.8 * 1.25));
    add_ball(model, vec(1.25, 0), 0.1, 0.8)->velocity.y = 1.25 * rate;
    add_tether(model, 0, vec(0, 0), 30, 1)->damping = 2;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 10, 0).position, vec_polar(1.25, 10 * rate)), <, CLOSE);
    g_assert_cmpfloat(carom_world_totals(world).thermal, <, 1e-12);
}

/* Let go from 1 at rest, under x″ + 2γ·x′ + ω²·x = 0. */
static double damped_swing(double rate, double decay, double time)
{
    double complex root = csqrt(squared(decay) - squared(rate));
    if (root == 0)
        return (1 + decay * time) * exp(-decay * time);
    double complex slow = (root + decay) * cexp((root - decay) * time);
    double complex fast = (root - decay) * cexp(-(root + decay) * time);
    return creal((slow + fast) / (2 * root));
}

static void test_under_critical_and_over_damping(void)
{
    const double dampings[] = {0.3, 4, 11, 400};
    for (gsize i = 0; i < G_N_ELEMENTS(dampings); i++) {
        for (int in_air = 0; in_air < 2; in_air++) {
            g_autoptr(CaromModel) model = model_from(OPEN ", 'drag': %g", in_air * dampings[i]);
            add_ball(model, vec(1.4, 0), 0.1, 0.5);
            add_tether(model, 0, vec(0, 0), 8, 1)->damping = (1 - in_air) * dampings[i];
            g_autoptr(CaromWorld) world = carom_world_new(model);
            for (int k = 1; k < 8; k++)
                g_assert_cmpfloat_with_epsilon(ball_at(world, 0.4 * k, 0).position.x,
                                               1 + 0.4 * damped_swing(4, dampings[i], 0.4 * k), CLOSE);
            CaromTotals totals = carom_world_totals(world);
            g_assert_cmpfloat_with_epsilon(totals.drag_heat, 0.64 - totals.kinetic - totals.elastic, CLOSE);
        }
    }
}

static void test_reduced_mass(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0, 0), 0.1, 1)->velocity.x = 1;
    add_ball(model, vec(1, 0), 0.1, 3);
    add_spring(model, 0, 1, 12, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 7, 0).position.x, 7 / 4.0 + 0.75 * sin(4 * 7) / 4, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).momentum.x, 1, 1e-12);
}

/* Mode n of N balls between fixed ends has the shape sin(j·q) and ω = 2·√(k/m)·sin(q/2), q = nπ/(N + 1). */
static void test_modes_of_a_chain(void)
{
    enum { LINKS = 9 };
    for (int mode = 1; mode <= LINKS; mode += 4) {
        double wave = mode * G_PI / (LINKS + 1);
        g_autoptr(CaromModel) model = model_from(OPEN);
        for (guint j = 1; j <= LINKS; j++)
            add_ball(model, vec(j + 0.2 * sin(j * wave), 0), 0.1, 0.25);
        for (guint j = 1; j < LINKS; j++)
            add_spring(model, j - 1, j, 9, 1);
        add_tether(model, 0, vec(0, 0), 9, 1);
        add_tether(model, LINKS - 1, vec(LINKS + 1, 0), 9, 1);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        for (guint j = 1; j <= LINKS; j++)
            g_assert_cmpfloat_with_epsilon(ball_at(world, 4, j - 1).position.x,
                                           j + 0.2 * sin(j * wave) * cos(4 * 12 * sin(wave / 2)), CLOSE);
    }
}

/* Half a swing at each end, and a coast of twice the rest length between them. */
static void test_band_goes_slack(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0, 0), 0.1, 0.5)->velocity.x = 2;
    add_tether(model, 0, vec(0, 0), 50, 0.7)->kind = CAROM_SPRING_BAND;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double period = 2 * G_PI / 10 + 4 * 0.7 / 2;
    g_assert_cmpfloat_with_epsilon(ball_at(world, period / 4, 0).position.x, 0.9, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 5 * period + 0.1, 0).position.x, 0.2, 1e-6);
}

static void test_bungee(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0, 0), 0.3, 70);
    add_tether(model, 0, vec(0, 0), 280, 19.6)->kind = CAROM_SPRING_BAND;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double sag = GRAVITY / 4;
    double swing = hypot(sag, 2 * GRAVITY / 2);
    double lowest = 2 + (G_PI / 2 + asin(sag / swing)) / 2;
    g_assert_cmpfloat_with_epsilon(ball_at(world, lowest, 0).position.y, -19.6 - sag - swing, 30 * CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2 * lowest, 0).position.y, 0, 30 * CLOSE);
}

static CaromWorld *driven_ball(double drive_rate, double drag)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'drag': %g", drag);
    add_ball(model, vec(0, 0), 0.1, 2);
    add_tether(model, 0, vec(0, 0), 50, 0);
    *carom_model_anchor(model, 0) = (CaromAnchor){vec(0, 0), vec(0.04, 0), drive_rate / (2 * G_PI)};
    return carom_world_new(model);
}

static void test_resonance_grows_steadily(void)
{
    g_autoptr(CaromWorld) world = driven_ball(5, 0);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 8, 0).position.x, 0.02 * (sin(40) - 40 * cos(40)), CLOSE);
    CaromTotals totals = carom_world_totals(world);
    g_assert_cmpfloat_with_epsilon(totals.work, totals.kinetic + totals.elastic, 1e-6);
    g_assert_cmpfloat(totals.thermal, ==, 0);
}

static void test_response_curve(void)
{
    const double rates[] = {0.5, 4, 5, 9, 60};
    for (gsize i = 0; i < G_N_ELEMENTS(rates); i++) {
        double rate = rates[i];
        g_autoptr(CaromWorld) world = driven_ball(rate, 6);
        CaromVec impedance = vec(50 - 2 * squared(rate), 6 * rate);
        double amplitude = 50 * 0.04 / vec_length(impedance);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 15, 0).position.x,
                                       amplitude * sin(15 * rate - atan2(impedance.y, impedance.x)), CLOSE);
        double before = carom_world_totals(world).work;
        g_assert_cmpfloat_with_epsilon(totals_at(world, 15 + 2 * G_PI / rate).work - before,
                                       G_PI * 6 * rate * squared(amplitude), CLOSE);
    }
}

/* A million radians a second, for 800 swings. */
static void test_stiff_spring_on_a_gram(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0.501, 0), 0.01, 0.001);
    add_tether(model, 0, vec(0, 0), 1e9, 0.5);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 0.005), <, 1e-6);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.005, 0).position.x, 0.5 + 0.001 * cos(5000), 1e-8);
}

/* A stiff spring is a rod. The period from 60° is 2π·√(L/g) over the arithmetic-geometric mean of 1 and cos
 * 30°. */
static void test_pendulum(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec_polar(1, -30 * DEGREE), 0.05, 1);
    add_tether(model, 0, vec(0, 0), 1e7, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec means = vec(1, cos(30 * DEGREE));
    for (int i = 0; i < 5; i++)
        means = vec((means.x + means.y) / 2, sqrt(means.x * means.y));
    double period = 2 * G_PI / sqrt(GRAVITY) / means.x;
    g_assert_cmpfloat(vec_distance(ball_at(world, 0.75 * period, 0).position, vec(0, -1)), <, 2e-5);
}

static void test_throw_with_linear_drag(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'drag': 0.3");
    CaromBall *thrown = add_ball(model, vec(0, 0), 0.1, 0.4);
    thrown->velocity = vec(6, 8);
    thrown->spin = 12;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double lag = 0.4 / 0.3;
    CaromVec terminal = vec(0, -GRAVITY * lag);
    CaromVec place =
        vec_step(vec_scale(terminal, 3), vec_sub(vec(6, 8), terminal), lag * (1 - exp(-3 / lag)));
    g_assert_cmpfloat(vec_distance(ball_at(world, 3, 0).position, place), <, CLOSE);
    g_assert_cmpfloat(ball_at(world, 3, 0).spin, ==, 12);
}

static void test_fall_with_quadratic_drag(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'quadratic_drag': 0.05");
    add_ball(model, vec(0, 0), 0.1, 0.25);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double terminal = sqrt(0.25 * GRAVITY / 0.05);
    for (int time = 1; time < 10; time *= 2)
        g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).position.y,
                                       -5 * log(cosh(GRAVITY * time / terminal)), CLOSE);
}

/* v′ = −βv − γv² gives s = ln(1 + γ·v₀·(1 − exp(−βt))/β)/γ. */
static void test_glide_with_both_drags(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'drag': 0.4, 'quadratic_drag': 1.2");
    add_ball(model, vec(0, 0), 0.1, 2)->velocity = vec_polar(15, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double distance = log1p(0.6 * 15 * (1 - exp(-0.2 * 6)) / 0.2) / 0.6;
    g_assert_cmpfloat(vec_distance(ball_at(world, 6, 0).position, vec_polar(distance, 2)), <, CLOSE);
}

/* A hang fails, rather than waits. */
static CaromBall ball_promptly_at(CaromWorld *world, double time)
{
    guint64 effort = carom_world_effort(world);
    g_assert_true(carom_world_advance(world, time, g_get_monotonic_time() + 20 * G_TIME_SPAN_SECOND));
    g_assert_cmpuint(carom_world_effort(world) - effort, <, 200000);
    return ball_at(world, time, 0);
}

/* Its weight takes it off the anchor, and it then swings about a depth of L + m·g/k, from no depth. */
static void test_ball_on_its_anchor(void)
{
    const double heights[] = {0, 1.5, 1000};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(heights); i++) {
        double height = heights[i / 2];
        double ratio = i % 2 == 0 ? 0 : 0.1;
        g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
        add_ball(model, vec(2, height), 0.1, 1);
        add_tether(model, 0, vec(2, height), 25, 0.5);
        carom_model_spring(model, 0)->damping = 2 * ratio * 5;
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat(carom_world_tie_force(world, CAROM_TIE_SPRING, 0), ==, 0);
        g_assert_cmpfloat(carom_world_forces(world, 0).of[CAROM_FORCE_NET].y, ==, -GRAVITY);
        double rate = 5 * sqrt(1 - squared(ratio));
        double left = exp(-5 * ratio) * (cos(rate) + 5 * ratio / rate * sin(rate));
        /* The time that it takes to leave the core is some 1e-5 s. */
        g_assert_cmpfloat_with_epsilon(ball_promptly_at(world, 1).position.y,
                                       height - (0.5 + GRAVITY / 25) * (1 - left), 2e-4);
        /* Undamped, it comes back to rest on the anchor in each period. */
        ball_promptly_at(world, 10);
        g_assert_cmpfloat(fabs(carom_world_totals(world).error), <, 1e-6 * 25 * squared(0.5) / 2);
    }
}

static void test_ball_on_its_anchor_stays_without_gravity(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(2, 1.5), 0.1, 1);
    add_tether(model, 0, vec(2, 1.5), 25, 0.5);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_promptly_at(world, 10).position, vec(2, 1.5)), ==, 0);
    g_assert_cmpfloat(carom_world_totals(world).elastic, ==, 25 * squared(0.5) / 2);
}

/* From a stretch of L with a speed v, it gets to the anchor with the same v, and as far on the other side. */
static void test_ball_passes_through_its_anchor(void)
{
    for (int power = 0; power >= -7; power--) {
        double speed = pow(10, power);
        g_autoptr(CaromModel) model = model_from(OPEN);
        add_ball(model, vec(3, 1.5), 0.1, 1);
        carom_model_ball(model, 0)->velocity.x = -speed;
        add_tether(model, 0, vec(2, 1.5), 25, 0.5);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double crossing = 2 * atan2(5 * 0.5, speed) / 5;
        double place = ball_promptly_at(world, 2 * crossing).position.x;
        /* With less energy to spare than the account is kept to, it may as well turn back. */
        if (squared(speed / (5 * 0.5)) > 1e-6)
            g_assert_cmpfloat_with_epsilon(place, 1, 1e-6);
        g_assert_cmpfloat_with_epsilon(fabs(place - 2), 1, 1e-5);
        ball_promptly_at(world, 10);
        g_assert_cmpfloat(fabs(carom_world_totals(world).error), <, 1e-6 * 25 * squared(0.5) / 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/springs/hanging-ball", test_hanging_ball);
    g_test_add_func("/springs/ball-hung-in-balance-stays", test_ball_hung_in_balance_stays);
    g_test_add_func("/springs/tiny-swing-keeps-going", test_tiny_swing_keeps_going);
    g_test_add_func("/springs/ellipse", test_ellipse);
    g_test_add_func("/springs/circle", test_circle);
    g_test_add_func("/springs/under-critical-and-over-damping", test_under_critical_and_over_damping);
    g_test_add_func("/springs/reduced-mass", test_reduced_mass);
    g_test_add_func("/springs/modes-of-a-chain", test_modes_of_a_chain);
    g_test_add_func("/springs/band-goes-slack", test_band_goes_slack);
    g_test_add_func("/springs/bungee", test_bungee);
    g_test_add_func("/springs/resonance-grows-steadily", test_resonance_grows_steadily);
    g_test_add_func("/springs/response-curve", test_response_curve);
    g_test_add_func("/springs/stiff-spring-on-a-gram", test_stiff_spring_on_a_gram);
    g_test_add_func("/springs/pendulum", test_pendulum);
    g_test_add_func("/springs/throw-with-linear-drag", test_throw_with_linear_drag);
    g_test_add_func("/springs/fall-with-quadratic-drag", test_fall_with_quadratic_drag);
    g_test_add_func("/springs/glide-with-both-drags", test_glide_with_both_drags);
    g_test_add_func("/springs/ball-on-its-anchor", test_ball_on_its_anchor);
    g_test_add_func("/springs/ball-on-its-anchor-stays-without-gravity",
                    test_ball_on_its_anchor_stays_without_gravity);
    g_test_add_func("/springs/ball-passes-through-its-anchor", test_ball_passes_through_its_anchor);
    return g_test_run();
}
