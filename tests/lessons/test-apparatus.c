/* The shipped scenes with strings, bars, blocks and carts, and the cannon, at their sliders' ends and against
 * theory. */
#include "scene/loading/load.h"
#include "student.h"

#define GRAVITY 9.81
#define DEGREE (G_PI / 180)

/* With these settings, as --set takes them, between spaces. */
G_GNUC_PRINTF(2, 3) static CaromRun *open_with(const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *settings = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(GStrv) overrides = g_strsplit(settings, " ", -1);
    g_autofree char *base = g_strconcat(name, ".carom", NULL);
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "data", "scenes", base, NULL));
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_scene_load(file, (CaromReadOptions){(const char *const *)overrides}, &error);
    g_assert_no_error(error);
    return carom_run_new(scene);
}

static double tension(const CaromRun *run, guint string)
{
    return carom_run_measure(run, (CaromProbe){CAROM_TENSION, CAROM_KIND_STRING, string});
}

/* 2π√(L/g) over the arithmetic-geometric mean of 1 and cos(θ/2). */
static double period_of(double length, double angle)
{
    double a = 1, b = cos(angle / 2);
    for (int i = 0; i < 8; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * G_PI * sqrt(length / GRAVITY) / a;
}

/* At the bottom the tension is mg(3 − 2 cos θ). */
static void test_pendulum(void)
{
    static const double trials[][3] = {{1, 30, 1}, {0.3, 90, 5}, {1.5, 5, 0.1}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        double length = trials[i][0], angle = trials[i][1] * DEGREE, mass = trials[i][2];
        g_autoptr(CaromRun) run =
            open_with("pendulum", "strings[0].length=%g strings[0].angle=%g balls[0].mass=%g", length,
                      trials[i][1], mass);
        play_to(run, period_of(length, angle) / 4);
        g_assert_cmpfloat(share_off(tension(run, 0), mass * GRAVITY * (3 - 2 * cos(angle))), <, 1e-6);
        play_to(run, 6);
        g_assert_cmpfloat(share_off(read_between(run, 0, 6), period_of(length, angle)), <, 1e-4);
    }
}

/* The blow passes down the row, so the last ball gets 2m/(m + 1) of the first one's speed. */
static void test_newtons_cradle(void)
{
    double speed = sqrt(2 * GRAVITY * 1.1 * (1 - cos(30 * DEGREE)));
    double quarter = period_of(1.1, 30 * DEGREE) / 4;
    g_autoptr(CaromRun) run = open_with("newtons-cradle", "balls[0].mass=1");
    play_to(run, 2 * quarter);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_ANGLE, CAROM_KIND_STRING, 4}),
                                   30, 1e-4);
    play_to(run, 40 * quarter);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_ANGLE, CAROM_KIND_STRING, 0}),
                                   -30, 1e-3);
    for (guint i = 1; i < 5; i++)
        g_assert_cmpfloat(vec_length(ball_of(run, i)->velocity), <, 1e-4);

    g_autoptr(CaromRun) light = open_with("newtons-cradle", "balls[0].mass=0.5");
    play_to(light, quarter + 1e-4);
    g_assert_cmpfloat_with_epsilon(ball_of(light, 4)->velocity.x, 2 * speed / 3, 1e-5);
    g_assert_cmpfloat_with_epsilon(ball_of(light, 0)->velocity.x, -speed / 3, 1e-5);
}

static void test_atwood_machine(void)
{
    static const double trials[][3] = {{3, 2, 0}, {3, 2, 10}, {0.5, 5, 0}, {5, 0.5, 10}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        double a = trials[i][0], b = trials[i][1], wheel = trials[i][2];
        g_autoptr(CaromRun) run =
            open_with("atwood-machine", "balls[0].mass=%g balls[1].mass=%g pulleys[0].mass=%g", a, b, wheel);
        double acceleration = (a - b) * GRAVITY / (a + b + wheel / 2);
        play_to(run, 0.4);
        g_assert_cmpfloat(share_off(read_between(run, 0, 0.4), -acceleration), <, 1e-7);
        g_assert_cmpfloat(share_off(tension(run, 0), b * (GRAVITY + acceleration)), <, 1e-7);
        play_to(run, 20);
        g_assert_cmpfloat_with_epsilon(ball_of(run, a > b ? 0 : 1)->position.y, 0.15, 1e-4);
        g_assert_cmpfloat(carom_run_totals(run).kinetic, <, 1e-8);
    }
}

/* With slopes α and β, the left string bears mg·cos β / sin(α + β). */
static void test_hanging_sign(void)
{
    g_autoptr(CaromRun) run = open_with("hanging-sign", "balls[0].mass=10");
    play_to(run, 5);
    for (guint string = 0; string < 2; string++)
        g_assert_cmpfloat(share_off(tension(run, string), 98.1), <, 1e-9);

    g_autoptr(CaromRun) askew =
        open_with("hanging-sign", "balls[0].position[0]=0.8 balls[0].position[1]=1.9");
    double left = atan2(0.2, 0.3), right = atan2(0.2, 2.3);
    play_to(askew, 5);
    g_assert_cmpfloat(share_off(tension(askew, 0), 98.1 * cos(right) / sin(left + right)), <, 1e-9);
    g_assert_cmpfloat(share_off(tension(askew, 1), 98.1 * cos(left) / sin(left + right)), <, 1e-9);
}

/* The range is v²·sin 2θ / g. */
static void test_cannon(void)
{
    for (int degrees = 15; degrees <= 75; degrees += 15) {
        g_autoptr(CaromRun) run = open_with("cannon", "balls[0].speed=20 balls[0].direction=%d", degrees);
        go_to_next_impact(run);
        g_assert_cmpfloat(share_off(carom_run_time(run), 40 * sin(degrees * DEGREE) / GRAVITY), <, 1e-9);
        g_assert_cmpfloat(share_off(ball_of(run, 0)->position.x, 400 * sin(2 * degrees * DEGREE) / GRAVITY),
                          <, 1e-9);
    }
}

static double of_ball(const CaromRun *run, CaromQuantityId quantity, guint ball)
{
    return carom_run_measure(run, (CaromProbe){quantity, CAROM_KIND_BALL, ball});
}

/* It stays put while tan θ is below the static coefficient, 0.3. */
static void test_block_on_a_slope(void)
{
    static const double slopes[] = {5, 16.6, 16.8, 30, 45};
    for (gsize i = 0; i < G_N_ELEMENTS(slopes); i++) {
        double angle = slopes[i] * DEGREE;
        g_autoptr(CaromRun) run = open_with("block-on-a-slope", "walls[0].angle=%g", slopes[i]);
        double normal = 2 * GRAVITY * cos(angle);
        double acceleration = tan(angle) > 0.3 ? GRAVITY * sin(angle) - 0.2 * normal / 2 : 0;
        play_to(run, 0.8);
        g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_SPEED, 0), 0.8 * acceleration, 1e-8);
        g_assert_cmpfloat(share_off(of_ball(run, CAROM_NORMAL_FORCE, 0), normal), <, 1e-8);
        g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_FRICTION_HEAT}),
                                       0.2 * normal * acceleration * squared(0.8) / 2, 1e-7);
    }
}

static void test_table_and_pulley(void)
{
    static const double trials[][2] = {{3, 2}, {0.5, 5}, {5, 0.2}, {3, 0.74}, {3, 0.76}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        double a = trials[i][0], b = trials[i][1];
        g_autoptr(CaromRun) run = open_with("table-and-pulley", "balls[0].mass=%g balls[1].mass=%g", a, b);
        double acceleration = positive_part(b - 0.25 * a) * GRAVITY / (a + b);
        play_to(run, 0.4);
        g_assert_cmpfloat_with_epsilon(of_ball(run, CAROM_SPEED, 0), 0.4 * acceleration, 1e-7);
        g_assert_cmpfloat(share_off(tension(run, 0), b * (GRAVITY - acceleration)), <, 1e-7);
    }
}

/* The heat is ½μ(u − w)², with the reduced mass μ. */
static void test_carts_that_stick(void)
{
    static const double trials[][4] = {{2, 1, 3, 0}, {0.5, 5, 5, -5}, {5, 5, 5, -5}, {5, 0.5, 0, 5}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        double a = trials[i][0], b = trials[i][1], u = trials[i][2], w = trials[i][3];
        g_autoptr(CaromRun) run = open_with(
            "carts-that-stick",
            "balls[0].mass=%g balls[1].mass=%g balls[0].velocity[0]=%g balls[1].velocity[0]=%g", a, b, u, w);
        play_to(run, 10);
        for (guint cart = 0; cart < 2; cart++)
            g_assert_cmpfloat_with_epsilon(ball_of(run, cart)->velocity.x, (a * u + b * w) / (a + b), 1e-8);
        g_assert_cmpfloat(share_off(carom_run_totals(run).thermal, a * b / (a + b) * squared(u - w) / 2), <,
                          1e-8);
    }
}

static void test_carts_spring_apart(void)
{
    static const double trials[][3] = {{2, 1, 3}, {0.5, 5, 10}, {5, 5, 0.5}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        double a = trials[i][0], b = trials[i][1], energy = trials[i][2];
        g_autoptr(CaromRun) run = open_with(
            "carts-spring-apart", "balls[0].mass=%g balls[1].mass=%g explosions[0].energy=%g", a, b, energy);
        double momentum = sqrt(2 * energy * a * b / (a + b));
        play_to(run, 1);
        g_assert_cmpfloat(share_off(of_ball(run, CAROM_MOMENTUM_X, 0), -momentum), <, 1e-9);
        g_assert_cmpfloat(share_off(of_ball(run, CAROM_MOMENTUM_X, 1), momentum), <, 1e-9);
    }
}

static void test_ballistic_pendulum(void)
{
    static const double trials[][3] = {{200, 0.02, 2}, {250, 0.03, 1.5}, {50, 0.005, 5}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        double speed = trials[i][0], bullet = trials[i][1], block = trials[i][2];
        g_autoptr(CaromRun) run =
            open_with("ballistic-pendulum", "balls[1].speed=%g balls[1].mass=%g balls[0].mass=%g", speed,
                      bullet, block);
        play_to(run, 1.2);
        g_assert_cmpfloat(
            share_off(read_between(run, 0, 1.2), squared(speed * bullet / (bullet + block)) / (2 * GRAVITY)),
            <, 1e-3);
    }
}

/* At the top, N = mg(2h/r − 5). From lower than 2.5r it leaves the track, and lands with a bump. */
static void test_loop_the_loop(void)
{
    static const double heights[] = {1.49, 1.501, 1.7, 2.4};
    for (gsize i = 0; i < G_N_ELEMENTS(heights); i++) {
        g_autoptr(CaromRun) run = open_with("loop-the-loop", "balls[0].rise=%g", heights[i]);
        double least = INFINITY;
        for (int step = 1; step < 3000 && ball_of(run, 0)->position.x < 4; step++) {
            play_to(run, step * 0.001);
            if (ball_of(run, 0)->velocity.x < 0)
                least = lesser(least, of_ball(run, CAROM_NORMAL_FORCE, 0));
        }
        g_assert_cmpfloat_with_epsilon(least, positive_part(GRAVITY * (2 * heights[i] / 0.6 - 5)), 1e-3);
        g_assert_cmpint(carom_run_totals(run).thermal > 0, ==, heights[i] < 1.5);
    }
}

/* Smooth loads start by rising and sinking with the plank, so α = Σmgd/(I + Σmd²). */
static void test_seesaw(void)
{
    static const double trials[][4] = {
        {30, 1.2, 40, 0.9}, {10, 1.8, 60, 0.3}, {30, 1.2, 40, 1.4}, {60, 1.8, 10, 0.3}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        const double *t = trials[i];
        g_autoptr(CaromRun) run = open_with(
            "seesaw", "friction=0 balls[0].mass=%g balls[0].arm=%g balls[1].mass=%g balls[1].arm=%g", t[0],
            t[1], t[2], t[3]);
        double plank = 10 * 3.8 * 3.8 / 12;
        double turning =
            GRAVITY * (t[0] * t[1] - t[2] * t[3]) / (plank + t[0] * t[1] * t[1] + t[2] * t[3] * t[3]);
        g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_TORQUE, CAROM_KIND_BAR}),
                                       plank * turning, 1e-6);
    }
}

/* Moments about the foot give the wall's push, which friction must match. The round foot touches r below its
 * centre. */
static void test_ladder(void)
{
    static const double trials[][4] = {
        {60, 0.4, 10, 0.5}, {52, 0.4, 30, 0.5}, {50, 0.4, 1, 0.5}, {85, 0.1, 10, 0.9}, {30, 1, 10, 0.9}};
    for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
        const double *t = trials[i];
        g_autoptr(CaromRun) run =
            open_with("ladder", "bars[0].angle=%g walls[0].friction=%g bars[0].mass=%g bars[0].centre=%g",
                      t[0], t[1], t[2], t[3]);
        double needed = t[3] * 2.4 * cos(t[0] * DEGREE) / (2.4 * sin(t[0] * DEGREE) + 0.04);
        carom_run_advance(run, 3, CAROM_NO_DEADLINE);
        double angle = carom_run_measure(run, (CaromProbe){CAROM_ANGLE, CAROM_KIND_BAR});
        double friction = carom_run_measure(run, (CaromProbe){CAROM_FRICTION_FORCE, CAROM_KIND_BAR});
        if (needed > t[1]) {
            g_assert_cmpfloat(angle, <, t[0] - 10);
            continue;
        }
        g_assert_cmpfloat_with_epsilon(angle, t[0], 1e-7);
        g_assert_cmpfloat_with_epsilon(friction, needed * t[2] * GRAVITY, 1e-6);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/apparatus/pendulum", test_pendulum);
    g_test_add_func("/apparatus/newtons-cradle", test_newtons_cradle);
    g_test_add_func("/apparatus/atwood-machine", test_atwood_machine);
    g_test_add_func("/apparatus/hanging-sign", test_hanging_sign);
    g_test_add_func("/apparatus/seesaw", test_seesaw);
    g_test_add_func("/apparatus/ladder", test_ladder);
    g_test_add_func("/apparatus/cannon", test_cannon);
    g_test_add_func("/apparatus/block-on-a-slope", test_block_on_a_slope);
    g_test_add_func("/apparatus/table-and-pulley", test_table_and_pulley);
    g_test_add_func("/apparatus/carts-that-stick", test_carts_that_stick);
    g_test_add_func("/apparatus/carts-spring-apart", test_carts_spring_apart);
    g_test_add_func("/apparatus/ballistic-pendulum", test_ballistic_pendulum);
    g_test_add_func("/apparatus/loop-the-loop", test_loop_the_loop);
    return g_test_run();
}
