/* One ball in lasting contact with floors, ramps and their ends. κ is I / (m·r²). */
#include "support/apparatus.h"

#define RADIUS 0.15
#define MASS 0.7
#define CLOSE 1e-9
#define CURVED 1e-5 /* where the path is no parabola, and so is stepped */

static const double inertias[] = {0.1, SPHERE, 2.0 / 3, 1};

/* Friction μmg takes the slip away at μg·(1 + 1/κ), and keeps the angular momentum about the floor. */
static void test_sliding_turns_into_rolling(void)
{
    const double spins[] = {0, 25, 90, -60};
    for (gsize i = 0; i < G_N_ELEMENTS(inertias); i++) {
        for (gsize k = 0; k < G_N_ELEMENTS(spins); k++) {
            g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'friction': 0.35");
            CaromBall *ball = add_ball(model, vec(0, RADIUS), RADIUS, MASS);
            ball->inertia = inertias[i];
            ball->velocity.x = 3.3;
            ball->spin = spins[k];
            g_autoptr(CaromWorld) world = carom_world_new(model);

            double slip = 3.3 + RADIUS * spins[k];
            double give = 1 + 1 / inertias[i];
            double grip_time = fabs(slip) / (0.35 * GRAVITY * give);
            double speed = 3.3 - slip / give;
            g_assert_cmpfloat_with_epsilon(ball_at(world, grip_time / 2, 0).velocity.x, (3.3 + speed) / 2,
                                           CLOSE);
            g_assert_cmpfloat_with_epsilon(ball_at(world, 9, 0).position.x,
                                           9 * speed + grip_time * (3.3 - speed) / 2, CLOSE);
            g_assert_cmpfloat_with_epsilon(ball_at(world, 9, 0).spin, -speed / RADIUS, CLOSE);
            g_assert_cmpfloat_with_epsilon(totals_at(world, 9).friction_heat,
                                           MASS * squared(slip) / (2 * give), CLOSE);
        }
    }
}

/* A ball at the origin, on a ramp that rises at `slope` and is made of equal pieces. */
static CaromModel *ramp(double slope, double friction, int pieces)
{
    CaromModel *model = model_from(OPEN ", " EARTH ", 'elasticity': 0.5, 'friction': %g", friction);
    CaromVec up = vec_polar(1, slope);
    CaromVec foot = vec_step(vec_scale(up, -20), vec_perp(up), -RADIUS);
    for (int i = 0; i < pieces; i++)
        add_wall(model, vec_step(foot, up, 40.0 * i / pieces), vec_step(foot, up, 40.0 * (i + 1) / pieces));
    add_ball(model, vec(0, 0), RADIUS, MASS);
    return model;
}

static void set_rolling(const CaromModel *model, double slope, double speed)
{
    carom_model_ball(model, 0)->velocity = vec_polar(speed, slope);
    carom_model_ball(model, 0)->spin = -speed / RADIUS;
}

/* Rolling needs a friction of g·sin θ·κ/(1 + κ) for each kilogram, and can have μg·cos θ at most. */
static void test_rolls_or_slips_down_a_ramp(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(inertias); i++) {
        for (int degrees = 2; degrees < 90; degrees += 7) {
            double slope = degrees * DEGREE;
            g_autoptr(CaromModel) model = ramp(slope, 0.22, 1);
            carom_model_ball(model, 0)->inertia = inertias[i];
            g_autoptr(CaromWorld) world = carom_world_new(model);

            double rub = GRAVITY * lesser(sin(slope) * inertias[i] / (1 + inertias[i]), 0.22 * cos(slope));
            double distance = (GRAVITY * sin(slope) - rub) / 2;
            double turn = rub / (inertias[i] * RADIUS) / 2;
            CaromBall ball = ball_at(world, 1, 0);
            g_assert_cmpfloat(vec_distance(ball.position, vec_polar(-distance, slope)), <, CLOSE);
            g_assert_cmpfloat_with_epsilon(ball.spin, 2 * turn, CLOSE);
            g_assert_cmpfloat_with_epsilon(carom_world_totals(world).thermal,
                                           MASS * rub * (distance - RADIUS * turn), CLOSE);
        }
    }
}

/* Returns the heat made. */
static double check_up_and_back(double slope, double friction, int pieces)
{
    g_autoptr(CaromModel) model = ramp(slope, friction, pieces);
    set_rolling(model, slope, 3);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double slowing = GRAVITY * sin(slope) / (friction > 0 ? 1 + SPHERE : 1);
    for (int time = 1; time <= 4; time++)
        g_assert_cmpfloat(vec_distance(ball_at(world, time, 0).position,
                                       vec_polar(3 * time - slowing * time * time / 2, slope)),
                          <, CLOSE);
    g_assert_cmpuint(carom_world_totals(world).impacts, ==, 0);
    return carom_world_totals(world).thermal;
}

static void test_up_a_ramp_and_back(void)
{
    g_assert_cmpfloat(check_up_and_back(0.3, 0.6, 1), ==, 0);
    g_assert_cmpfloat(check_up_and_back(0.3, 0, 1), ==, 0);
}

static void test_joints_in_a_floor_are_not_felt(void)
{
    check_up_and_back(0, 0.6, 57);
    check_up_and_back(0, 0, 57);
}

static void test_joints_in_a_ramp_are_not_felt(void)
{
    check_up_and_back(0.3, 0.6, 57);
    check_up_and_back(0.3, 0, 57);
}

static void test_joints_make_no_heat(void)
{
    g_assert_cmpfloat(check_up_and_back(0, 0, 57), ==, 0);
    g_assert_cmpfloat(check_up_and_back(0.3, 0, 57), ==, 0);
    g_assert_cmpfloat(check_up_and_back(0, 0.6, 57), ==, 0);
    g_assert_cmpfloat(check_up_and_back(0.3, 0.6, 57), ==, 0);
}

/* Friction first adds to gravity and spins the ball up. Once it rolls, friction holds gravity back. */
static void test_skids_up_and_rolls_back(void)
{
    g_autoptr(CaromModel) model = ramp(0.25, 0.3, 1);
    carom_model_ball(model, 0)->velocity = vec_polar(5, 0.25);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double rub = 0.3 * GRAVITY * cos(0.25);
    double pull = GRAVITY * sin(0.25);
    double grip_time = 5 / (pull + rub + rub / SPHERE);
    double speed = rub / SPHERE * grip_time;
    double left = 5 - grip_time;
    double distance = (5 + speed) / 2 * grip_time + speed * left - pull / (1 + SPHERE) * squared(left) / 2;
    g_assert_cmpfloat(vec_distance(ball_at(world, 5, 0).position, vec_polar(distance, 0.25)), <, CLOSE);
}

/* The ball comes to the end of a shelf, at the origin, after a second. */
static CaromWorld *off_a_shelf(double friction, double speed)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'elasticity': 0.5, 'friction': %g", friction);
    add_wall(model, vec(-5, 0), vec(0, 0));
    add_ball(model, vec(-speed, RADIUS), RADIUS, MASS);
    set_rolling(model, 0, speed);
    return carom_world_new(model);
}

/* It leaves where v² = gr·cos θ, and v² = v₀² + 2gr·(1 − cos θ). */
static void test_slides_round_an_end(void)
{
    for (int k = 1; k < 6; k++) {
        double speed = 0.2 * k;
        g_autoptr(CaromWorld) world = off_a_shelf(0, speed);
        double cosine = (2 + squared(speed) / (GRAVITY * RADIUS)) / 3;
        g_assert_cmpfloat_with_epsilon(ball_at(world, 3, 0).velocity.x,
                                       sqrt(GRAVITY * RADIUS * cosine) * cosine, CURVED);
        g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
    }
}

/* Here v² = v₀² + 2gr·(1 − cos θ)/(1 + κ). It slips only over the last 1/μ or so of a radian. */
static void test_rolls_round_an_end(void)
{
    g_autoptr(CaromWorld) world = off_a_shelf(100, 0.3);
    CaromBall ball = ball_at(world, 1.2, 0);
    double speed = sqrt(0.09 + 2 * GRAVITY * (RADIUS - ball.position.y) / (1 + SPHERE));
    g_assert_cmpfloat_with_epsilon(vec_length(ball.position), RADIUS, CURVED * RADIUS);
    g_assert_cmpfloat_with_epsilon(ball.spin * RADIUS, -speed, CURVED);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
    double cosine = (2 + (1 + SPHERE) * 0.09 / (GRAVITY * RADIUS)) / (3 + SPHERE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 3, 0).velocity.x, sqrt(GRAVITY * RADIUS * cosine) * cosine,
                                   1 / 100.0);
}

/* Above √(gr), about 1.21 m/s, the parabola clears the end. */
static void test_flies_off_an_end(void)
{
    g_autoptr(CaromWorld) world = off_a_shelf(0.5, 1.25);
    g_assert_cmpfloat(vec_distance(ball_at(world, 2, 0).position, vec(1.25, RADIUS - GRAVITY / 2)), <, 1e-7);
}

/* A dead ramp keeps the velocity along it or, if it grips, the angular momentum about the point struck. */
static void test_from_floor_to_ramp(void)
{
    for (int rough = 0; rough < 2; rough++) {
        g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0, 'friction': %d", rough);
        add_wall(model, vec(0, 0), vec_polar(5, 0.5));
        add_ball(model, vec(-2 - RADIUS * tan(0.25), RADIUS), RADIUS, MASS);
        set_rolling(model, 0, 2);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double inertia = rough * SPHERE;
        double share = (cos(0.5) + inertia) / (1 + inertia);
        double slowing = GRAVITY * sin(0.5) / (1 + inertia);
        g_assert_cmpfloat(
            vec_distance(ball_at(world, 1.2, 0).velocity, vec_polar(2 * share - 0.2 * slowing, 0.5)), <,
            CLOSE);
        g_assert_cmpfloat(vec_distance(ball_at(world, 4, 0).velocity, vec(-2 * squared(share), 0)), <, CLOSE);
    }
}

/* The front of a rolling ball moves down at v, and a wall that stops this lifts it at v·κ/(1 + κ). */
static void test_hops_at_a_rough_wall(void)
{
    g_autoptr(CaromModel) model = model_from(EARTH ", 'elasticity': 0.8, 'friction': 0.5");
    add_ball(model, vec(1 - RADIUS, RADIUS), RADIUS, MASS);
    set_rolling(model, 0, 3);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec velocity = vec(-2.4, 3 * SPHERE / (1 + SPHERE) - 0.1 * GRAVITY);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.1, 0).velocity, velocity), <, CLOSE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rolling/sliding-turns-into-rolling", test_sliding_turns_into_rolling);
    g_test_add_func("/rolling/rolls-or-slips-down-a-ramp", test_rolls_or_slips_down_a_ramp);
    g_test_add_func("/rolling/up-a-ramp-and-back", test_up_a_ramp_and_back);
    g_test_add_func("/rolling/joints-in-a-floor-are-not-felt", test_joints_in_a_floor_are_not_felt);
    g_test_add_func("/rolling/joints-in-a-ramp-are-not-felt", test_joints_in_a_ramp_are_not_felt);
    g_test_add_func("/rolling/joints-make-no-heat", test_joints_make_no_heat);
    g_test_add_func("/rolling/skids-up-and-rolls-back", test_skids_up_and_rolls_back);
    g_test_add_func("/rolling/slides-round-an-end", test_slides_round_an_end);
    g_test_add_func("/rolling/rolls-round-an-end", test_rolls_round_an_end);
    g_test_add_func("/rolling/flies-off-an-end", test_flies_off_an_end);
    g_test_add_func("/rolling/from-floor-to-ramp", test_from_floor_to_ramp);
    g_test_add_func("/rolling/hops-at-a-rough-wall", test_hops_at_a_rough_wall);
    return g_test_run();
}
