/* What has lain still for a long time answers a change at once, as if it had just been put there. */
#include "support/apparatus.h"

#define RADIUS 0.1
#define LATER 30.0 /* s */
#define CLOSE 1e-6

/* A ball of 2 kg that is dropped, and so will have gone through the whole business of coming to rest. */
static CaromModel *dropped_ball(void)
{
    CaromModel *model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.5");
    add_ball(model, vec(0, 0.6), RADIUS, 2);
    return model;
}

static void test_ball_is_struck(void)
{
    g_autoptr(CaromModel) model = dropped_ball();
    add_ball(model, vec(-LATER - 2 * RADIUS, RADIUS), RADIUS, 1)->velocity.x = 1;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    /* It takes (1 + e)·m/(m + M) of the speed. */
    g_assert_cmpfloat(vec_distance(ball_at(world, LATER + 2, 0).position, vec(1, RADIUS)), <, CLOSE);
}

static void test_ball_loses_its_shelf(void)
{
    g_autoptr(CaromModel) model = dropped_ball();
    add_wall(model, vec(-1, 0.4), vec(1, 0.4));
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    g_array_set_size(changed->walls, 0);
    carom_world_replace(world, changed);
    g_assert_cmpfloat_with_epsilon(ball_at(world, LATER + 0.2, 0).position.y, 0.5 - GRAVITY * 0.02, CLOSE);
}

/* A spring of no rest length lifts the ball to twice the height at which it would hang. */
static void check_lifted(CaromWorld *world, double stiffness, double anchor_height, double gravity)
{
    double balance = anchor_height - 2 * gravity / stiffness;
    double top = LATER + G_PI * sqrt(2 / stiffness);
    g_assert_cmpfloat_with_epsilon(ball_at(world, top, 0).position.y, 2 * balance - RADIUS, CLOSE);
}

static CaromWorld *tethered_ball(void)
{
    g_autoptr(CaromModel) model = dropped_ball();
    add_tether(model, 0, vec(0, 1), NAN, 0);
    CaromWorld *world = carom_world_new(model);
    g_assert_cmpfloat_with_epsilon(ball_at(world, LATER, 0).position.y, RADIUS, CLOSE);
    return world;
}

static void test_spring_is_stiffened(void)
{
    g_autoptr(CaromWorld) world = tethered_ball();
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    changed->settings.spring_constant = 45;
    carom_world_replace(world, changed);
    check_lifted(world, 45, 1, GRAVITY);
}

static void test_gravity_is_weakened(void)
{
    g_autoptr(CaromWorld) world = tethered_ball();
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    changed->settings.gravity = 1.6;
    carom_world_replace(world, changed);
    check_lifted(world, 10, 1, 1.6);
}

static void test_anchor_is_raised(void)
{
    g_autoptr(CaromWorld) world = tethered_ball();
    carom_world_move_anchor(world, 0, vec(0, 3));
    check_lifted(world, 10, 3, GRAVITY);
}

static void test_pyramid_loses_its_friction(void)
{
    g_autoptr(CaromModel) model = model_from(FLOOR ", " EARTH ", 'elasticity': 0.3, 'friction': 0.7");
    add_pyramid(model, 2, RADIUS);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    carom_world_advance(world, LATER, CAROM_NO_DEADLINE);
    model->settings.friction = 0;
    carom_world_replace(world, model);
    /* The lower balls move √3 times as fast as the top one, so it has 7 times its own inertia. */
    g_assert_cmpfloat_with_epsilon(ball_at(world, LATER + 0.002, 2).velocity.y, -0.002 * GRAVITY / 7, CLOSE);
}

static CaromWorld *settled_heap(void)
{
    CaromWorld *world =
        world_from("'box': {'width': 0.9, 'height': 2}, " EARTH ", 'elasticity': 0.4, 'friction': 0.3, "
                   "'crowd': {'count': 24, 'radius': 0.07, 'seed': 3}");
    g_assert_cmpfloat(totals_at(world, LATER).kinetic, ==, 0);
    return world;
}

static void test_heap_loses_its_box(void)
{
    g_autoptr(CaromWorld) world = settled_heap();
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    changed->settings.edges[CAROM_X] = changed->settings.edges[CAROM_Y] = CAROM_EDGE_OPEN;
    carom_world_replace(world, changed);
    for (guint i = 0; i < changed->balls->len; i++)
        g_assert_cmpfloat(vec_distance(ball_at(world, LATER + 0.5, i).velocity, vec(0, -GRAVITY / 2)), <,
                          1e-3);
}

static void test_weightless_heap_stays_put(void)
{
    g_autoptr(CaromWorld) world = settled_heap();
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    changed->settings.gravity = 0;
    carom_world_replace(world, changed);
    g_autoptr(CaromModel) later = snapshot_at(world, LATER + 5);
    g_assert_cmpfloat(furthest_apart(later, changed), <, 1e-3);
}

/* A fresh heap has first to find its contact forces, so the two cannot agree to the last digit. */
static void check_as_fresh(CaromWorld *world, const CaromModel *changed)
{
    carom_world_replace(world, changed);
    g_autoptr(CaromWorld) fresh = carom_world_new(changed);
    g_autoptr(CaromModel) expected = snapshot_at(fresh, 0.1);
    g_autoptr(CaromModel) actual = snapshot_at(world, LATER + 0.1);
    g_assert_cmpfloat(furthest_apart(expected, changed), >, 0.01);
    g_assert_cmpfloat(furthest_apart(actual, expected), <, furthest_apart(expected, changed) / 10);
}

static void test_heap_loses_its_sides(void)
{
    g_autoptr(CaromWorld) world = settled_heap();
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    changed->settings.edges[CAROM_X] = CAROM_EDGE_OPEN;
    changed->settings.friction = 0;
    check_as_fresh(world, changed);
}

static void test_heap_is_struck(void)
{
    g_autoptr(CaromWorld) world = settled_heap();
    g_autoptr(CaromModel) changed = snapshot_at(world, LATER);
    add_ball(changed, vec(0.4, 1), 0.07, 0.3)->velocity.y = -8;
    check_as_fresh(world, changed);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/changes/ball-is-struck", test_ball_is_struck);
    g_test_add_func("/changes/ball-loses-its-shelf", test_ball_loses_its_shelf);
    g_test_add_func("/changes/spring-is-stiffened", test_spring_is_stiffened);
    g_test_add_func("/changes/gravity-is-weakened", test_gravity_is_weakened);
    g_test_add_func("/changes/anchor-is-raised", test_anchor_is_raised);
    g_test_add_func("/changes/pyramid-loses-its-friction", test_pyramid_loses_its_friction);
    g_test_add_func("/changes/heap-loses-its-box", test_heap_loses_its_box);
    g_test_add_func("/changes/weightless-heap-stays-put", test_weightless_heap_stays_put);
    g_test_add_func("/changes/heap-loses-its-sides", test_heap_loses_its_sides);
    g_test_add_func("/changes/heap-is-struck", test_heap_is_struck);
    return g_test_run();
}
