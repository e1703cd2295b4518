/* Bars, pivots and welds, against the textbook. */
#include "physics/readouts/loads.h"
#include "support/apparatus.h"

#define CLOSE 1e-7
#define THIN 0.02

static CaromForce force_of_kind(CaromWorld *world, guint body, CaromForceKind kind, guint skip)
{
    g_autoptr(GArray) forces = carom_world_list_forces(world, body);
    for (guint i = 0; i < forces->len; i++)
        if (g_array_index(forces, CaromForce, i).kind == kind && skip-- == 0)
            return g_array_index(forces, CaromForce, i);
    g_assert_not_reached();
}

/* Let go from the level, ω² = 3g·sin θ / L, and at first the pivot bears a quarter of its weight. */
static void test_falls_about_its_end(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_bar(model, vec(0, 0), vec(1.5, 0), THIN, 2);
    add_joint(model, CAROM_JOINT_PIVOT, BAR(0), THE_WORLD, vec(0, 0));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromForce pivot = force_of_kind(world, 0, CAROM_FORCE_JOINT, 0);
    g_assert_cmpfloat(vec_distance(pivot.force, vec(0, GRAVITY / 2)) + vec_length(pivot.at), <, CLOSE);
    for (int tick = 1; tick < 100; tick++) {
        CaromBall bar = body_at(world, 0.11 * tick, 0);
        g_assert_cmpfloat_with_epsilon(squared(bar.spin), -2 * GRAVITY * sin(bar.angle), 1e-6);
    }
}

static void test_cantilever(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH);
    add_ball(model, vec(1.5, 0.11), 0.1, 3);
    add_bar(model, vec(0, 0), vec(2, 0), THIN, 4);
    add_joint(model, CAROM_JOINT_WELD, BAR(0), THE_WORLD, vec(0, 0));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    assert_stays_still(world, 1);
    CaromForce weld = force_of_kind(world, 1, CAROM_FORCE_JOINT, 0);
    g_assert_cmpfloat(vec_distance(weld.force, vec(0, 7 * GRAVITY)), <, CLOSE);
    g_assert_cmpfloat_with_epsilon(weld.couple, (4 + 4.5) * GRAVITY, CLOSE);
}

/* Moments about each trestle give what the other bears. */
static void test_plank_on_trestles(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN ", " EARTH ", 'friction': 0.5");
    add_wall(model, vec(1, -1), vec(1, -THIN / 2));
    add_wall(model, vec(3.5, -1), vec(3.5, -THIN / 2));
    add_block(model, vec(3, 0.11), 0.1, 5);
    add_bar(model, vec(0, 0), vec(4, 0), THIN, 10);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    assert_stays_still(world, 1);
    g_autoptr(GArray) forces = carom_world_list_forces(world, 1);
    g_assert_cmpuint(forces->len, ==, 4);
    for (guint i = 0; i < forces->len; i++) {
        const CaromForce *force = &g_array_index(forces, CaromForce, i);
        if (force->source.type == CAROM_SOURCE_WALL)
            g_assert_cmpfloat_with_epsilon(force->force.y, (force->at.x < 2 ? 7 : 8) * GRAVITY, CLOSE);
    }
}

static CaromModel *ladder(double angle, double friction)
{
    CaromModel *model = model_from("'box': {'width': 20, 'height': 5}, 'elasticity': 0, " EARTH);
    add_wall(model, vec(0, 1), vec(19, 1));
    carom_model_wall(model, 0)->surface.friction = friction;
    add_bar(model, vec(THIN / 2, 1 + THIN / 2 + 2 * sin(angle)), vec(THIN / 2 + 2 * cos(angle), 1 + THIN / 2),
            THIN, 1);
    return model;
}

/* Against a smooth wall it needs μ = cos θ / (2·sin θ + r). */
static void test_ladder_at_the_limit(void)
{
    const double angle = 55 * DEGREE;
    const double margins[] = {1e-3, 1e-5, 0, -1e-5, -1e-3};
    for (gsize i = 0; i < G_N_ELEMENTS(margins); i++) {
        g_autoptr(CaromModel) model =
            ladder(angle, (1 + margins[i]) * cos(angle) / (2 * sin(angle) + THIN / 2));
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double turn = fabs(body_at(world, 20, 0).angle + angle);
        if (margins[i] != 0)
            g_assert_cmpfloat_with_epsilon(turn, margins[i] > 0 ? 0 : angle, 1e-6);
        g_assert_cmpfloat(fabs(totals_at(world, 20).error), <, 1e-6);
        g_assert_cmpuint(carom_world_effort(world), <, 20000000);
    }
}

/* A smooth ladder leaves the wall at two thirds of its first height, with its centre at √(g·L·sin³θ₀)/3. */
static void test_ladder_leaves_the_wall(void)
{
    const double angle = 70 * DEGREE;
    g_autoptr(CaromModel) model = ladder(angle, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(body_at(world, 3, 0).velocity.x,
                                   sqrt(2 * GRAVITY * pow(sin(angle), 3)) / 3, 1e-6);
}

/* Struck at its centre of percussion, L/6 from the middle, its far end stays still. */
static void test_sweet_spot(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(-1, 0.2), 0.09, 0.3)->velocity = vec(100, 0);
    add_bar(model, vec(0, -0.6), vec(0, 0.6), THIN, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromBall bar = body_at(world, 0.0091, 1);
    g_assert_cmpfloat_with_epsilon(bar.velocity.x, 200 / (1 / 0.3 + 4.0 / 3), 1e-9);
    g_assert_cmpfloat_with_epsilon(bar.velocity.x + 0.6 * bar.spin, 0, 1e-9);
}

/* A spinning bar sweeps into a ball at rest when its face has turned to within the two radii of it. */
static void test_bat(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_ball(model, vec(0, 0.8), 0.001, 1e-9);
    add_bar(model, vec(-1, 0), vec(1, 0), 0.002, 1)->spin = 300;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(GArray) log = log_impacts(world);
    g_assert_cmpfloat_with_epsilon(vec_length(ball_at(world, 1, 0).velocity), 600 * sqrt(0.64 - 4e-6), 1e-5);
    g_assert_cmpfloat_with_epsilon(g_array_index(log, CaromImpact, 0).time, acos(0.002 / 0.8) / 300, 1e-12);
}

/* A bead slides out along a bar that turns steadily as x = x₀·cosh ωt. */
static void test_bead_on_a_turning_bar(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_block(model, vec(0.1, 0.02), 0.01, 1)->velocity = vec(-0.04, 0.2);
    add_bar(model, vec(-3, 0), vec(3, 0), THIN, 1e12)->spin = 2;
    carom_model_ball(model, 0)->velocity.x += 0.1;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromVec place = vec_turn(ball_at(world, 1.5, 0).position, -3);
    g_assert_cmpfloat(vec_distance(place, vec(0.1 * cosh(3) + 0.05 * sinh(3), 0.02)), <, CLOSE);
}

/* While its foot grips it topples about it, with ω² = 3g·(cos θ₀ − cos θ) / L for a thin one. */
static void test_topples_on_a_rough_floor(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'friction': 5");
    add_bar(model, vec(0, 1e-6), vec(sin(0.1), 1e-6 + cos(0.1)), 2e-6, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    CaromBall bar = body_at(world, 0.7, 0);
    g_assert_cmpfloat_with_epsilon(squared(bar.spin), 3 * GRAVITY * (cos(0.1) - sin(bar.angle)), 1e-4);
    g_assert_cmpfloat(balanced_totals_at(world, 0.7).thermal, <, 1e-12);
}

static void test_chatters_to_rest(void)
{
    for (int tenths = 0; tenths < 10; tenths += 3) {
        g_autoptr(CaromModel) model =
            model_from(FLOOR ", " EARTH ", 'friction': 0.4, 'elasticity': %g", tenths / 10.0);
        add_bar(model, vec(0, 0.5), vec(1, 0.8), THIN, 1);
        g_autoptr(CaromWorld) world = carom_world_new(model);
        g_assert_cmpfloat_with_epsilon(totals_at(world, 30).thermal, 0.64 * GRAVITY, 1e-6);
        assert_stays_still(world, 30);
        g_assert_cmpuint(carom_world_effort(world), <, 20000000);
    }
}

/* Each plank may overhang the next by just under L/2n. */
static void test_stack_of_planks(void)
{
    for (int percent = 98; percent <= 102; percent += 4) {
        g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'friction': 0.5, 'elasticity': 0");
        double left = 0;
        for (int level = 0; level < 5; level++) {
            add_bar(model, vec(left, 0.025 + 0.05 * level), vec(left + 1, 0.025 + 0.05 * level), 0.05, 1);
            left += level < 4 ? percent / 100.0 / (2 * (4 - level)) : 0;
        }
        g_autoptr(CaromWorld) world = carom_world_new(model);
        double drop = 0.225 - body_at(world, 10, 4).position.y;
        g_assert_true(percent < 100 ? fabs(drop) < 1e-9 : drop > 0.01);
        g_assert_cmpfloat(fabs(totals_at(world, 10).error), <, 1e-5);
        g_assert_cmpuint(carom_world_effort(world), <, 50000000);
    }
}

/* Pushed foot first with enough friction, forces alone have no answer (Painlevé), and it must end in an
 * impulse. */
static void test_jams_while_sliding(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'friction': 2, 'elasticity': 0");
    add_bar(model, vec(0, THIN / 2), vec_add(vec(0, THIN / 2), vec_polar(1, 65 * DEGREE)), THIN, 1)
        ->velocity = vec(-3, 0);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(account_error_until(world, 10), <, 1e-6);
    assert_stays_still(world, 10);
    g_assert_cmpuint(carom_world_effort(world), <, 20000000);
}

static void test_tipped_by_hand(void)
{
    g_autoptr(CaromModel) model = model_from(OPEN);
    add_bar(model, vec(-1, 0), vec(1, 0), THIN, 4);
    add_joint(model, CAROM_JOINT_PIVOT, BAR(0), THE_WORLD, vec(0, 0));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    carom_world_pull_at(world, 0, vec(0.9, 0), vec_polar(0.9, 0.4));
    g_assert_cmpfloat_with_epsilon(body_at(world, 3, 0).angle, 0.4, 1e-6);
    g_assert_cmpfloat(fabs(carom_world_totals(world).error), <, 1e-5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bars/falls-about-its-end", test_falls_about_its_end);
    g_test_add_func("/bars/cantilever", test_cantilever);
    g_test_add_func("/bars/plank-on-trestles", test_plank_on_trestles);
    g_test_add_func("/bars/ladder-at-the-limit", test_ladder_at_the_limit);
    g_test_add_func("/bars/ladder-leaves-the-wall", test_ladder_leaves_the_wall);
    g_test_add_func("/bars/sweet-spot", test_sweet_spot);
    g_test_add_func("/bars/bat", test_bat);
    g_test_add_func("/bars/bead-on-a-turning-bar", test_bead_on_a_turning_bar);
    g_test_add_func("/bars/topples-on-a-rough-floor", test_topples_on_a_rough_floor);
    g_test_add_func("/bars/chatters-to-rest", test_chatters_to_rest);
    g_test_add_func("/bars/stack-of-planks", test_stack_of_planks);
    g_test_add_func("/bars/jams-while-sliding", test_jams_while_sliding);
    g_test_add_func("/bars/tipped-by-hand", test_tipped_by_hand);
    return g_test_run();
}
