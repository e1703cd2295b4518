/* Balls held by several contacts at once: grooves, corners, jams, pyramids and columns. */
#include "support/apparatus.h"

#define RADIUS 0.08
#define CLOSE 1e-7

/* Two walls that rise at `slope` from the origin, and a ball that sits between them. */
static CaromModel *groove(double slope, double friction)
{
    CaromModel *model = model_from(OPEN ", " EARTH ", 'elasticity': 0.4, 'friction': %g", friction);
    add_wall(model, vec(0, 0), vec_polar(9, slope));
    add_wall(model, vec(0, 0), vec_polar(9, G_PI - slope));
    add_ball(model, vec(0, RADIUS / cos(slope)), RADIUS, 1.2);
    return model;
}

static void check_settling_in_grooves(double friction)
{
    for (int degrees = 25; degrees < 90; degrees += 20) {
        g_autoptr(CaromModel) model = groove(degrees * DEGREE, friction);
        CaromVec seat = carom_model_ball(model, 0)->position;
        carom_model_ball(model, 0)->position = vec_add(seat, vec(0.04, 0.6));
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat(vec_distance(ball_at(world, 15, 0).position, seat), <, 1e-6);
        g_assert_cmpfloat_with_epsilon(carom_world_totals(world).thermal, 1.2 * GRAVITY * 0.6, 1e-5);
        assert_stays_still(world, 15);
    }
}

static void test_settles_in_a_smooth_groove(void)
{
    check_settling_in_grooves(0);
}

static void test_settles_in_a_rough_groove(void)
{
    check_settling_in_grooves(0.3);
}

static void check_spinning_down(const CaromModel *model, double slowing)
{
    CaromBall *start = carom_model_ball(model, 0);
    start->spin = -70;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double stop = 70 / slowing;
    g_assert_cmpfloat_with_epsilon(ball_at(world, 0.9 * stop, 0).spin, -7, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1.1 * stop, 0).spin, 0, CLOSE);
    g_assert_cmpfloat(vec_distance(ball_at(world, 1.1 * stop, 0).position, start->position), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).friction_heat,
                                   SPHERE * start->mass * squared(70 * RADIUS) / 2, CLOSE);
    assert_stays_still(world, 2 * stop);
}

/* Friction tilts both reactions by φ = atan μ. They then sum to mg·cos φ/cos θ, each with an arm of r·sin φ.
 */
static void check_spin_in_groove(double slope, double friction)
{
    g_autoptr(CaromModel) model = groove(slope, friction);
    check_spinning_down(model, GRAVITY * friction / (1 + squared(friction)) / (cos(slope) * SPHERE * RADIUS));
}

static void test_spins_down_in_a_groove(void)
{
    check_spin_in_groove(20 * DEGREE, 0.1);
    check_spin_in_groove(50 * DEGREE, 0.45);
}

static void test_spins_down_in_a_narrow_wedge(void)
{
    check_spin_in_groove(84 * DEGREE, 0.05);
    check_spin_in_groove(84 * DEGREE, 0.6);
}

/* The floor bears N = mg/(1 + μ²) and the wall μN, so the torque is μ·(1 + μ)·N·r. */
static void test_spins_down_in_a_corner(void)
{
    g_autoptr(CaromModel) model = model_from(EARTH ", 'elasticity': 0.6, 'friction': 0.4");
    add_ball(model, vec(4 - RADIUS, RADIUS), RADIUS, 1.2);
    check_spinning_down(model, GRAVITY * 0.4 * 1.4 / 1.16 / (SPHERE * RADIUS));
}

/* With no play between two smooth walls, only the motion along them can show. */
static void check_jam(double elasticity)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': %g", elasticity);
    add_wall(model, vec(-RADIUS, -1), vec(-RADIUS, 9));
    add_wall(model, vec(RADIUS, -1), vec(RADIUS, 9));
    add_ball(model, vec(0, 0), RADIUS, 1)->velocity = vec(2, 0.7);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    /* An elastic ball is given a hundred-thousandth of its radius to rattle in. */
    double play = elasticity == 1 ? 1e-5 * RADIUS : 0;
    g_assert_cmpfloat(vec_distance(ball_at(world, 0.3, 0).position, vec(0, 0.21)), <, CLOSE + play);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).error, 0, CLOSE);
}

/* The file allows an overlap as small as this one. */
static void test_slides_off_though_too_deep(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", 'elasticity': 0");
    add_wall(model, vec(-1, 0), vec(1, 0));
    add_ball(model, vec(0, RADIUS * (1 - 9e-6)), RADIUS, 1)->velocity = vec(1, 1e-9);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 3, 0).velocity, vec(1, 0)), <, 1e-8);
}

static void test_jammed_ball(void)
{
    check_jam(0);
    check_jam(0.5);
    check_jam(0.99);
}

static void test_jammed_elastic_ball(void)
{
    check_jam(1);
}

/* A lower ball is in balance only if the push on it points at its foot, which is 15° off the normal. */
static void test_three_balls_need_tan_15_degrees(void)
{
    for (int side = -1; side <= 1; side += 2) {
        g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3");
        model->settings.friction = tan(15 * DEGREE) + side * 0.005;
        add_pyramid(model, 2, RADIUS);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double height = side > 0 ? (1 + sqrt(3)) * RADIUS : RADIUS;
        g_assert_cmpfloat_with_epsilon(ball_at(world, 10, 2).position.y, height, CLOSE);
    }
}

/*
 * With c the cosine of the contacts' tilt, energy gives the lower balls v² = 4gr·c²·(c₀ − c)/(1 + c²).
 * They leave when that is greatest, at c³ + 3c = 2c₀.
 */
static void test_smooth_pyramid_spreads(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3");
    add_pyramid(model, 2, RADIUS);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double first = sqrt(3) / 2;
    double last = 2 * sinh(asinh(first) / 3);
    double speed = 2 * last * sqrt(GRAVITY * RADIUS * (first - last) / (1 + squared(last)));
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2, 0).velocity.x, -speed, 1e-5);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2, 1).velocity.x, speed, 1e-5);
}

static void check_stands(const CaromModel *model)
{
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(CaromModel) later = snapshot_at(world, 5);
    g_assert_cmpfloat(furthest_apart(later, model), <, 1e-4);
    g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
    assert_stays_still(world, 5);
}

static void test_rough_pyramid_stands(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3, 'friction': 0.9");
    add_pyramid(model, 3, RADIUS);
    check_stands(model);
}

static void check_pyramid_between_stops(int rows, double elasticity)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': %g", elasticity);
    add_pyramid(model, rows, RADIUS);
    double right = 1 + (2 * rows - 1) * RADIUS;
    add_wall(model, vec(1 - RADIUS, 0), vec(1 - RADIUS, 1));
    add_wall(model, vec(right, 0), vec(right, 1));
    check_stands(model);
}

static void test_small_pyramid_stands_between_stops(void)
{
    check_pyramid_between_stops(3, 0.3);
    check_pyramid_between_stops(3, 1);
}

static void test_large_pyramid_stands_between_stops(void)
{
    check_pyramid_between_stops(8, 0.3);
}

/* The masses rise evenly, as a ratio, from 0.1 kg at the bottom to 10 kg at the top. */
static CaromModel *column(int count, double gap)
{
    CaromModel *model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3");
    for (int i = 0; i < count; i++)
        add_ball(model, vec(0, (2 * i + 1) * RADIUS + (i + 1) * gap), RADIUS,
                 0.1 * pow(100, i / (count - 1.0)));
    return model;
}

static void test_heavy_ball_stands_on_a_light_one(void)
{
    g_autoptr(CaromModel) model = column(2, 0);
    check_stands(model);
}

static void test_top_heavy_column_stands(void)
{
    for (int count = 4; count <= 16; count *= 2) {
        g_autoptr(CaromModel) model = column(count, 0);
        check_stands(model);
    }
}

static void check_column_lands(int count)
{
    g_autoptr(CaromModel) model = column(count, 0.02);
    g_autoptr(CaromModel) landed = column(count, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 5), <, 1e-3);
    g_assert_cmpfloat(furthest_apart(carom_world_state(world), landed), <, 1e-4);
    assert_stays_still(world, 5);
}

static void test_short_top_heavy_column_lands(void)
{
    check_column_lands(2);
    check_column_lands(4);
}

static void test_tall_top_heavy_column_lands(void)
{
    check_column_lands(12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/supports/settles-in-a-smooth-groove", test_settles_in_a_smooth_groove);
    g_test_add_func("/supports/settles-in-a-rough-groove", test_settles_in_a_rough_groove);
    g_test_add_func("/supports/spins-down-in-a-groove", test_spins_down_in_a_groove);
    g_test_add_func("/supports/spins-down-in-a-narrow-wedge", test_spins_down_in_a_narrow_wedge);
    g_test_add_func("/supports/spins-down-in-a-corner", test_spins_down_in_a_corner);
    g_test_add_func("/supports/slides-off-though-too-deep", test_slides_off_though_too_deep);
    g_test_add_func("/supports/jammed-ball", test_jammed_ball);
    g_test_add_func("/supports/jammed-elastic-ball", test_jammed_elastic_ball);
    g_test_add_func("/supports/three-balls-need-tan-15-degrees", test_three_balls_need_tan_15_degrees);
    g_test_add_func("/supports/smooth-pyramid-spreads", test_smooth_pyramid_spreads);
    g_test_add_func("/supports/rough-pyramid-stands", test_rough_pyramid_stands);
    g_test_add_func("/supports/small-pyramid-stands-between-stops", test_small_pyramid_stands_between_stops);
    g_test_add_func("/supports/large-pyramid-stands-between-stops", test_large_pyramid_stands_between_stops);
    g_test_add_func("/supports/heavy-ball-stands-on-a-light-one", test_heavy_ball_stands_on_a_light_one);
    g_test_add_func("/supports/top-heavy-column-stands", test_top_heavy_column_stands);
    g_test_add_func("/supports/short-top-heavy-column-lands", test_short_top_heavy_column_lands);
    g_test_add_func("/supports/tall-top-heavy-column-lands", test_tall_top_heavy_column_lands);
    return g_test_run();
}
