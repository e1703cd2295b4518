/* Rods, against the textbook's pendulums, frames and ladders. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define RADIUS 0.05
#define CLOSE 1e-8

static CaromVec hanging_at(double length, double angle)
{
    return vec_polar(length, angle - G_PI / 2);
}

static double tension(CaromWorld *world, guint rod)
{
    return carom_world_tie_force(world, CAROM_TIE_ROD, rod);
}

/* The small swing's period over the arithmetic-geometric mean of 1 and cos(θ/2). */
static double period(double length, double amplitude)
{
    CaromVec means = {1, cos(amplitude / 2)};
    for (int i = 0; i < 10; i++)
        means = vec((means.x + means.y) / 2, sqrt(means.x * means.y));
    return 2 * G_PI * sqrt(length / GRAVITY) / means.x;
}

static CaromModel *pendulum(double length, double angle, double mass)
{
    CaromModel *model = model_from(OPEN ", " EARTH);
    add_ball(model, hanging_at(length, angle), RADIUS, mass);
    add_hanger(model, 0, vec(0, 0));
    return model;
}

static void test_period(void)
{
    for (int degrees = 2; degrees < 170; degrees += 22) {
        g_autoptr(CaromModel) model = pendulum(1.3, degrees * DEGREE, 2);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        CaromVec place = ball_at(world, 5.25 * period(1.3, degrees * DEGREE), 0).position;
        g_assert_cmpfloat(vec_distance(place, vec(0, -1.3)), <, 1e-6);
    }
}

/* T = m·g·(3 cos θ − 2 cos θ₀), which is a push near the top. */
static void test_tension(void)
{
    g_autoptr(CaromModel) model = pendulum(0.8, 150 * DEGREE, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    for (int tick = 0; tick < 100; tick++) {
        CaromVec place = ball_at(world, 0.03 * tick, 0).position;
        double expected = 2 * GRAVITY * (3 * -place.y / 0.8 - 2 * cos(150 * DEGREE));
        g_assert_cmpfloat_with_epsilon(tension(world, 0), expected, 1e-6);
        CaromVec pull = carom_world_forces(world, 0).of[CAROM_FORCE_TENSION];
        g_assert_cmpfloat(vec_distance(pull, vec_scale(place, -expected / 0.8)), <, 1e-6);
    }
}

/* ω² = (2 ∓ √2)·g/L, with the lower rod at ±√2 times the angle of the upper. */
static void test_modes_of_a_double_pendulum(void)
{
    const double angle = 1e-4;
    for (int sign = -1; sign <= 1; sign += 2) {
        g_autoptr(CaromModel) model = pendulum(0.6, angle, 1);
        add_ball(model, vec_add(hanging_at(0.6, angle), hanging_at(0.6, sign * G_SQRT2 * angle)), RADIUS, 1);
        add_rod(model, 0, 1);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double rate = sqrt((2 - sign * G_SQRT2) * GRAVITY / 0.6);
        for (int time = 1; time <= 5; time++)
            g_assert_cmpfloat_with_epsilon(ball_at(world, time, 0).position.x / (0.6 * angle),
                                           cos(rate * time), 1e-5);
    }
}

/* Two rods to its rim make the ball turn with them: I = m·(L² + κ·r²). */
static void test_compound_pendulum(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(0.5, 0), 0.3, 2);
    for (guint i = 0; i < 2; i++) {
        add_hanger(model, 0, vec(0, 0));
        carom_model_rod(model, i)->ends[1].point = vec(0, i == 0 ? 0.3 : -0.1);
        carom_model_rod(model, i)->length = hypot(0.5, i == 0 ? 0.3 : 0.1);
    }
    /* And a third, to its far side, keeps them from sliding round. */
    add_hanger(model, 0, vec(0, 0));
    carom_model_rod(model, 2)->ends[1].point = vec(0.3, 0);
    carom_model_rod(model, 2)->length = 0.8;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromBall ball = ball_at(world, 1.25 * period((0.25 + SPHERE * 0.09) / 0.5, G_PI / 2), 0);
    g_assert_cmpfloat(vec_distance(ball.position, vec(0, -0.5)), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball.angle, -G_PI / 2, CLOSE);
}

/* The rod takes the blow's vertical part, so P·(1/m + cos²φ / M) = (1 + e)·v. */
static void test_oblique_blow(void)
{
    g_autoptr(CaromModel) model = pendulum(1, 0, 3);
    model->settings.gravity = 0;
    model->settings.elasticity = 0.6;
    CaromVec way = vec_polar(1, 40 * DEGREE);
    add_ball(model, vec_step(vec(0, -1), way, -1 - 2 * RADIUS), RADIUS, 0.5)->velocity = vec_scale(way, 2);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double mass = 1 / (1 / 0.5 + squared(way.x) / 3);
    double impulse = 1.6 * 2 * mass;
    g_assert_cmpfloat_with_epsilon(vec_length(ball_at(world, 0.6, 0).velocity), impulse * way.x / 3, CLOSE);
    g_assert_cmpfloat(vec_distance(ball_at(world, 0.6, 1).velocity, vec_scale(way, 2 - impulse / 0.5)), <,
                      CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).thermal, mass * 2 * (1 - 0.36), CLOSE);
}

static void test_cradle(void)
{
    g_autoptr(CaromModel) model = pendulum(1, -0.5, 1);
    for (guint i = 1; i < 5; i++) {
        add_ball(model, vec(2 * RADIUS * i, -1), RADIUS, 1);
        add_hanger(model, i, vec(2 * RADIUS * i, 0));
    }
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(CaromModel) later = snapshot_at(world, 3.5 * period(1, 0.5));
    for (guint i = 0; i < 5; i++)
        g_assert_cmpfloat(vec_distance(carom_model_ball(later, i)->position,
                                       vec_add(vec(2 * RADIUS * i, 0), hanging_at(1, i == 4 ? 0.5 : 0))),
                          <, 1e-6);
}

/* A bob that just reaches the floor swings on. One that reaches a millimetre further is turned back. */
static void test_bob_brushes_the_floor(void)
{
    for (int degrees = 10; degrees <= 90; degrees += 10) {
        for (int reach = 0; reach <= 1; reach++) {
            g_autoptr(CaromModel) model = pendulum(1, degrees * DEGREE, 1);
            add_wall(model, vec(-1, -1 - RADIUS + 1e-3 * reach), vec(1, -1 - RADIUS + 1e-3 * reach));
            g_autoptr(CaromWorld) world = carom_world_new(model);
            double across = ball_at(world, period(1, degrees * DEGREE) / 2, 0).position.x;
            g_assert_cmpfloat(reach ? -across : across + sin(degrees * DEGREE), <, CLOSE);
            g_assert_cmpuint(carom_world_totals(world).impacts, ==, (guint)reach);
            g_assert_cmpfloat(account_error_until(world, 20), <, 1e-7);
        }
    }
}

/* A sign on a strut and a stay at 30°: the stay pulls with 2·m·g, and the strut pushes with √3·m·g. */
static void test_bracket(void)
{
    g_autoptr(CaromModel) model = pendulum(1, G_PI / 2, 5);
    add_hanger(model, 0, vec(0, tan(30 * DEGREE)));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    assert_stays_still(world, 1);
    g_assert_cmpfloat_with_epsilon(tension(world, 0), -sqrt(3) * 5 * GRAVITY, CLOSE);
    g_assert_cmpfloat_with_epsilon(tension(world, 1), 2 * 5 * GRAVITY, CLOSE);
}

/* The top leaves a smooth wall at two thirds of its height h, when the foot's speed is √(8·g·h³ / 27L²). */
static void test_ladder(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 20}, " EARTH);
    add_ball(model, vec(RADIUS, RADIUS + 1.6), RADIUS, 1);
    add_ball(model, vec(RADIUS + 1.2, RADIUS), RADIUS, 1);
    add_rod(model, 0, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(totals_at(world, 2).momentum.x, sqrt(8 * GRAVITY * pow(1.6, 3) / (27 * 4)),
                                   1e-7);
}

static CaromModel *braced_square(const char *settings, CaromVec centre, double rate)
{
    CaromModel *model = model_from("%s", settings);
    for (guint i = 0; i < 4; i++) {
        CaromVec arm = vec_polar(0.5, 0.3 + i * G_PI / 2);
        add_ball(model, vec_add(centre, arm), RADIUS, 1)->velocity = vec_scale(vec_perp(arm), rate);
        for (guint k = 0; k < i; k++)
            add_rod(model, k, i);
    }
    return model;
}

/* One rod is redundant, so the forces are not unique. But on each ball they add up to m·ω²·r. */
static void test_braced_square_spins(void)
{
    g_autoptr(CaromModel) model = braced_square(OPEN, vec(0, 0), 3);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec place = ball_at(world, 10, 0).position;
    g_assert_cmpfloat(vec_distance(place, vec_polar(0.5, 30.3)), <, 1e-6);
    g_assert_cmpfloat(
        vec_distance(carom_world_forces(world, 0).of[CAROM_FORCE_TENSION], vec_scale(place, -9)), <, 1e-6);
}

static void test_braced_square_lands(void)
{
    g_autoptr(CaromModel) model =
        braced_square(FLOOR ", " EARTH ", 'elasticity': 0.4, 'friction': 0.5, 'drag': 0.5", vec(0, 1.5), 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 10), <, 1e-6);
    g_assert_cmpfloat(rod_drift(carom_world_state(world), 10), <, 1e-9);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).gravitational, 2 * GRAVITY * sqrt(0.5), 1e-4);
}

/* No finite tension holds a weight on rods in a level line. It must stay where it is all the same. */
static void test_straight_line(void)
{
    for (guint count = 1; count <= 4; count++) {
        for (int degrees = 0; degrees <= 90; degrees += 30) {
            g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
            for (guint i = 0; i < count; i++)
                add_ball(model, vec_polar(0.5 * (i + 1), degrees * DEGREE), RADIUS, 1);
            for (guint i = 1; i < count; i++)
                add_rod(model, i - 1, i);
            add_hanger(model, 0, vec(0, 0));
            add_hanger(model, count - 1, vec_polar(0.5 * (count + 1), degrees * DEGREE));
            g_autoptr(CaromWorld) world = carom_world_new(model);
            g_autoptr(CaromModel) later = snapshot_at(world, 5);
            g_assert_cmpfloat(furthest_apart(model, later), <, 1e-3);
            g_assert_cmpfloat(rod_drift(later, 5), <, 1e-6);
            g_assert_cmpuint(carom_world_effort(world), <, 50000000);
        }
    }
}

/* Shaken fast enough, with (a·ω)² > 2·g·L, a pendulum stays upside down. */
static void test_shaken_anchor(void)
{
    g_autoptr(CaromModel) model = pendulum(0.2, G_PI - 0.1, 1);
    *carom_model_anchor(model, 0) = (CaromAnchor){.amplitude = {0, 0.02}, .frequency = 30};
    carom_model_ball(model, 0)->velocity = carom_anchor_velocity(carom_model_anchor(model, 0), 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    Audit audit = {.peak = 0};
    for (int tick = 1; tick <= 300; tick++) {
        audit_read(&audit, totals_at(world, 0.0101 * tick));
        g_assert_cmpfloat(ball_at(world, 0.0101 * tick, 0).position.y, >, 0.15);
        g_assert_cmpfloat(rod_drift(carom_world_state(world), 0.0101 * tick), <, 1e-9);
    }
    g_assert_cmpfloat(audit_share(&audit), <, 1e-7);
}

/* The hand cannot stretch a rod, and all that it does is work. */
static void test_pulled_by_hand(void)
{
    g_autoptr(CaromModel) model = pendulum(1, 0, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    carom_world_pull(world, 0, vec(2, 0));
    g_assert_cmpfloat(account_error_until(world, 5), <, 1e-6);
    g_assert_cmpfloat(vec_distance(ball_at(world, 5, 0).position, vec(1, 0)), <, 1e-6);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, GRAVITY, 1e-5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rods/period", test_period);
    g_test_add_func("/rods/tension", test_tension);
    g_test_add_func("/rods/modes-of-a-double-pendulum", test_modes_of_a_double_pendulum);
    g_test_add_func("/rods/compound-pendulum", test_compound_pendulum);
    g_test_add_func("/rods/oblique-blow", test_oblique_blow);
    g_test_add_func("/rods/cradle", test_cradle);
    g_test_add_func("/rods/bob-brushes-the-floor", test_bob_brushes_the_floor);
    g_test_add_func("/rods/bracket", test_bracket);
    g_test_add_func("/rods/ladder", test_ladder);
    g_test_add_func("/rods/braced-square-spins", test_braced_square_spins);
    g_test_add_func("/rods/braced-square-lands", test_braced_square_lands);
    g_test_add_func("/rods/straight-line", test_straight_line);
    g_test_add_func("/rods/shaken-anchor", test_shaken_anchor);
    g_test_add_func("/rods/pulled-by-hand", test_pulled_by_hand);
    return g_test_run();
}
