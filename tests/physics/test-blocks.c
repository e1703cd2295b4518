/* Blocks, carts and surfaces, against the textbook. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define CLOSE 1e-7

/* A block of 2 kg at the top of a slope that falls to the right. */
static CaromModel *on_a_slope(double angle, double friction, double grip)
{
    CaromModel *model = model_from(OPEN ", " EARTH);
    add_wall(model, vec_polar(-1, -angle), vec_polar(50, -angle));
    add_block(model, vec_polar(0.1, G_PI / 2 - angle), 0.1, 2);
    model->settings.friction = friction;
    model->settings.static_friction = grip;
    return model;
}

static void test_slope(void)
{
    for (int degrees = 5; degrees < 70; degrees += 6) {
        double angle = degrees * DEGREE;
        g_autoptr(CaromModel) model = on_a_slope(angle, 0.3, 0.5);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double rubbing = 0.3 * GRAVITY * cos(angle);
        double acceleration = tan(angle) > 0.5 ? GRAVITY * sin(angle) - rubbing : 0;
        g_assert_cmpfloat_with_epsilon(vec_length(ball_at(world, 2, 0).velocity), 2 * acceleration, CLOSE);
        g_assert_cmpfloat_with_epsilon(balanced_totals_at(world, 2).friction_heat,
                                       2 * rubbing * 2 * acceleration, CLOSE);
        g_assert_cmpfloat_with_epsilon(vec_length(carom_world_forces(world, 0).of[CAROM_FORCE_FRICTION]),
                                       2 * (acceleration > 0 ? rubbing : GRAVITY * sin(angle)), CLOSE);
        if (acceleration == 0)
            assert_stays_still(world, 2);
    }
}

static void test_no_creep_under_soft_contact(void)
{
    g_autoptr(CaromModel) model = on_a_slope(30 * DEGREE, 0.7, 0);
    model->settings.contact = CAROM_CONTACT_SOFT;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    assert_stays_still(world, 1);
}

/* Sent up a slope, it stops after v / g(sin θ + μ cos θ), and comes back only if static friction cannot hold
 * it. */
static void test_up_and_perhaps_back(void)
{
    const double angle = 25 * DEGREE;
    for (int tenths = 4; tenths <= 5; tenths++) {
        g_autoptr(CaromModel) model = on_a_slope(angle, 0.2, tenths / 10.0);
        carom_model_ball(model, 0)->velocity = vec_polar(-2, -angle);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double top = 2 / (GRAVITY * (sin(angle) + 0.2 * cos(angle)));
        double expected = tenths / 10.0 < tan(angle) ? GRAVITY * (sin(angle) - 0.2 * cos(angle)) : 0;
        g_assert_cmpfloat_with_epsilon(vec_length(ball_at(world, top + 1, 0).velocity), expected, CLOSE);
    }
}

/* A pull k·t at θ above the level moves it when k·t·(cos θ + μₛ·sin θ) = μₛ·m·g. */
static void test_breaking_away(void)
{
    const double angle = 20 * DEGREE;
    g_autoptr(CaromModel) model = on_a_slope(0, 0.25, 0.6);
    g_array_append_vals(model->forces, &(CaromAppliedForce){BALL(0), 0, 4, angle, 0, INFINITY}, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    double start = 0.6 * 2 * GRAVITY / (4 * (cos(angle) + 0.6 * sin(angle)));
    g_assert_cmpfloat(fabs(ball_at(world, start - 1e-5, 0).position.x), <, 1e-12);
    g_assert_cmpfloat_with_epsilon(ball_at(world, start + 1, 0).velocity.x,
                                   2 * (cos(angle) + 0.25 * sin(angle)) * (start + 0.5) - 0.25 * GRAVITY,
                                   CLOSE);
}

static void test_own_values(void)
{
    const CaromSettings settings = {
        .elasticity = 0.9, .wall_elasticity = 0.7, .friction = 0.3, .static_friction = 0.4};
    const CaromSurface plain = CAROM_PLAIN_SURFACE;
    const struct {
        CaromSurface first, second, expected;
    } cases[] = {
        {plain, plain, {0.7, 0.3, 0.4}},
        {{1, 0.8, NAN}, plain, {1, 0.8, 0.8}},
        {{1, 0.1, NAN}, {0.2, 0.5, 0.6}, {0.2, 0.1, 0.1}},
        {plain, {NAN, NAN, 0.1}, {0.7, 0.3, 0.3}},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        CaromSurface met = carom_surfaces_meet(&settings, cases[i].first, cases[i].second, TRUE);
        g_assert_cmpfloat(met.elasticity, ==, cases[i].expected.elasticity);
        g_assert_cmpfloat(met.friction, ==, cases[i].expected.friction);
        g_assert_cmpfloat(met.static_friction, ==, cases[i].expected.static_friction);
    }
}

static void test_own_drag(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'drag': 3");
    add_ball(model, vec(0, 0), 0.1, 2)->drag = 0;
    add_ball(model, vec(1, 0), 0.1, 2)->drag = 1;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2, 0).velocity.y, -2 * GRAVITY, CLOSE);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 2, 1).velocity.y, 2 * GRAVITY * expm1(-1), CLOSE);
}

/* The small one does not hop, and they meet when their faces do. */
static void test_unequal_blocks_collide(void)
{
    for (CaromContact contact = CAROM_CONTACT_HARD; contact <= CAROM_CONTACT_SOFT; contact++) {
        g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'contact_stiffness': 1e7");
        model->settings.contact = contact;
        add_block(model, vec(0, 0.3), 0.3, 3)->velocity = vec(2, 0);
        add_block(model, vec(2.4, 0.1), 0.1, 1);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double tolerance = contact == CAROM_CONTACT_HARD ? CLOSE : 5e-3;
        g_assert_cmpfloat(vec_distance(ball_at(world, 2, 0).position, vec(3, 0.3)), <, tolerance);
        g_assert_cmpfloat(vec_distance(ball_at(world, 2, 1).position, vec(5.4, 0.1)), <, tolerance);
    }
}

/* The force between them is the share m₂ / (m₁ + m₂) of the push, and each bears its own weight. */
static void test_one_pushes_another(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'friction': 0.2");
    add_block(model, vec(0, 0.3), 0.3, 3);
    add_block(model, vec(0.4, 0.1), 0.1, 1);
    g_array_append_vals(model->forces, &(CaromAppliedForce){BALL(0), 20, .stop = INFINITY}, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 1).velocity.x, 5 - 0.2 * GRAVITY, CLOSE);
    g_assert_cmpfloat(vec_distance(carom_world_forces(world, 1).of[CAROM_FORCE_NORMAL], vec(5, GRAVITY)), <,
                      CLOSE);
}

static void test_table_and_pulley(void)
{
    for (int hanging = 1; hanging <= 2; hanging++) {
        g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
        add_wall(model, vec(-5, 0), vec(-0.3, 0));
        carom_model_wall(model, 0)->surface = (CaromSurface){NAN, 0.25, 0.4};
        add_block(model, vec(-4, 0.1), 0.1, 3);
        add_block(model, vec(0.1, -1), 0.1, hanging);
        CaromEnd wheel = add_pulley(model, vec(0, 0), 0.1, 0);
        add_string(model, 0, ROUTE(BALL(0), wheel, BALL(1)));
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 0).velocity.x, hanging == 1 ? 0 : GRAVITY / 4,
                                       CLOSE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/blocks/slope", test_slope);
    g_test_add_func("/blocks/up-and-perhaps-back", test_up_and_perhaps_back);
    g_test_add_func("/blocks/breaking-away", test_breaking_away);
    g_test_add_func("/blocks/own-values", test_own_values);
    g_test_add_func("/blocks/own-drag", test_own_drag);
    g_test_add_func("/blocks/unequal-blocks-collide", test_unequal_blocks_collide);
    g_test_add_func("/blocks/one-pushes-another", test_one_pushes_another);
    g_test_add_func("/blocks/table-and-pulley", test_table_and_pulley);
    g_test_add_func("/blocks/no-creep-under-soft-contact", test_no_creep_under_soft_contact);
    return g_test_run();
}
