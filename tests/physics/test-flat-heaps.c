/* Large heaps with other things in them, which must stay in flat arrays and obey the same physics there. */
#include "physics/readouts/loads.h"
#include "physics/state/state.h"
#include "support/apparatus.h"

enum { COLUMNS = 20, ROWS = 9, COUNT = COLUMNS * ROWS };
#define RADIUS 0.05
#define MASS 0.1
#define WEIGHT (COUNT * MASS * GRAVITY)
#define BOX "'box': {'width': 2.06, 'height': 3}, "
#define LOSSY EARTH ", 'elasticity': 0.2, 'friction': 0.4"

/* They stand in close rows, about 0.9 m high, and so are a heap almost at once. */
static CaromModel *heap_in(const char *settings)
{
    CaromModel *model = model_from("%s", settings);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            add_ball(model, vec(0.051 + 0.1002 * column + 0.05 * (row % 2), 0.051 + 0.089 * row),
                     RADIUS * (1 - 0.01 * ((row + column * column) % 5)), MASS);
    return model;
}

/* Plays until `end`, with the books and the overlaps checked on the way. */
static CaromWorld *played(const CaromModel *model, double end)
{
    CaromWorld *world = carom_world_new(model);
    for (int i = 1; i <= 4; i++) {
        g_assert_cmpfloat(account_error_until(world, end * i / 4), <, 1e-3);
        g_assert_cmpfloat(deepest_overlap(carom_world_state(world)), <, 0.03);
    }
    g_assert_true(world_is_flat_heap(world));
    return world;
}

/* Over a second, of what the box and the walls give to all the bodies. */
static double mean_support(CaromWorld *world)
{
    enum { READINGS = 20 };
    double sum = 0;
    for (int reading = 0; reading < READINGS; reading++) {
        carom_world_advance(world, carom_world_time(world) + 1.0 / READINGS, CAROM_NO_DEADLINE);
        for (guint body = 0; body < world->count; body++) {
            g_autoptr(GArray) forces = carom_world_list_forces(world, body);
            for (guint i = 0; i < forces->len; i++) {
                CaromForce force = g_array_index(forces, CaromForce, i);
                if (force.source.type == CAROM_SOURCE_BOX || force.source.type == CAROM_SOURCE_TRACK ||
                    force.source.type == CAROM_SOURCE_PULLEY)
                    sum += force.force.y / READINGS;
            }
        }
    }
    return sum;
}

static void test_piston(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    add_bar(model, vec(0.05, 1.1), vec(2.01, 1.1), 0.1, 5)->guide = CAROM_GUIDE_Y;
    g_autoptr(CaromWorld) world = played(model, 1.5);
    g_assert_cmpfloat_with_epsilon(mean_support(world) / (WEIGHT + 5 * GRAVITY), 1, 0.01);
    g_assert_cmpfloat(body_at(world, 3, COUNT).position.x, ==, carom_model_body(model, COUNT)->position.x);
}

static void test_mixed_things(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    model->settings.static_friction = 0.7;
    carom_model_ball(model, 30)->surface = (CaromSurface){0.9, 0, 0};
    carom_model_ball(model, 31)->drag = 2;
    add_block(model, vec(0.3, 1.1), 0.1, 1);
    add_bar(model, vec(0.6, 1), vec(1.3, 1.3), 0.06, 1);
    add_bar(model, vec(0.6, 1.6), vec(1.2, 1.5), 0.06, 1);
    add_pulley(model, vec(1.7, 1.1), 0.1, 0);
    add_ball(model, vec(1.72, 1.5), RADIUS, MASS);
    g_autoptr(CaromWorld) world = played(model, 2.5);
    g_assert_cmpfloat_with_epsilon(mean_support(world) / (WEIGHT + (3 + MASS) * GRAVITY), 1, 0.01);
}

static void test_rail(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    CaromBall *plough = add_ball(model, vec(0.2, 0.98), 0.15, 5);
    plough->guide = CAROM_GUIDE_X;
    plough->velocity = vec(2, 0);
    for (int i = 0; i < 10; i++)
        add_ball(model, vec(0.7 + 0.11 * i, 0.9), RADIUS, MASS);
    g_autoptr(CaromWorld) world = played(model, 1);
    g_assert_cmpfloat(ball_at(world, 1, COUNT).position.y, ==, 0.98);
    g_assert_cmpfloat(fabs(ball_at(world, 1, COUNT).velocity.x), <, 1.9);
}

/* Each of these is clear of the heap, and moves as if it were not there. */
static void test_ties_above(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    add_ball(model, vec(0.2, 2), RADIUS, 1);
    add_tether(model, COUNT, vec(0.2, 2.9), 100, 0.9);
    add_ball(model, vec_add(vec(0.7, 2.9), vec_polar(1, 0.05 - G_PI / 2)), RADIUS, 1);
    add_hanger(model, COUNT + 1, vec(0.7, 2.9));
    add_ball(model, vec(1.2, 1.5), RADIUS, 1);
    add_ball(model, vec(1.4, 2.5), RADIUS, 1.1);
    CaromEnd pulley = add_pulley(model, vec(1.3, 2.8), 0.1, 1);
    add_string(model, 0, ROUTE(BALL(COUNT + 2), pulley, BALL(COUNT + 3)));
    add_ball(model, vec(1.8, 1.5), RADIUS, 1);
    CaromAppliedForce lift = {BALL(COUNT + 4), GRAVITY + 1, 0, G_PI / 2, 0, INFINITY};
    g_array_append_val(model->forces, lift);
    g_autoptr(CaromWorld) world = played(model, 1);

    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, COUNT).position.y, 2 - GRAVITY / 100 * (1 - cos(10)),
                                   1e-4);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, COUNT + 1).position.x,
                                   0.7 + sin(0.05 * cos(sqrt(GRAVITY))), 1e-5);
    double inertia = carom_model_pulley(model, 0)->inertia;
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, COUNT + 2).velocity.y, 0.1 * GRAVITY / (2.1 + inertia),
                                   1e-3);
    g_assert_cmpfloat_with_epsilon(carom_world_tie_force(world, CAROM_TIE_ROD, 0), GRAVITY, 0.03);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, COUNT + 4).position.y, 2, 1e-4);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).work, (GRAVITY + 1) / 2, 1e-3);
}

/* A copy carries on as the original does, however often either is read. */
static void test_ties_within(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    add_ball(model, vec(0.2, 1.7), 0.12, 2);
    add_hanger(model, COUNT, vec(1, 1.6));
    add_ball(model, vec(1.5, 1.3), RADIUS, MASS);
    add_ball(model, vec(1.8, 1.5), RADIUS, MASS);
    add_rod(model, COUNT + 1, COUNT + 2);
    add_tether(model, COUNT - 3, vec(1.9, 2.5), 20, 1)->damping = 0.5;
    g_autoptr(CaromWorld) world = played(model, 0.6);
    g_autoptr(CaromWorld) copy = carom_world_copy(world);
    g_autoptr(GArray) impacts = log_impacts(world);
    mean_support(world);
    g_assert_cmpfloat(account_error_until(world, 2), <, 1e-3);
    g_autoptr(CaromModel) first = snapshot_at(world, 2);
    g_autoptr(CaromModel) second = snapshot_at(copy, 2);
    assert_same_motion(first, second);
    g_assert_cmpuint(impacts->len, >, 0);
    g_assert_cmpfloat(rod_drift(first, 2), <, 1e-4);
}

/* Its time constant, m/b, is far under a step. */
static void test_stiff_drag(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    add_ball(model, vec(1, 2), RADIUS, 0.005)->drag = 10;
    add_ball(model, vec(1.5, 2.9), RADIUS, 1)->drag = 5;
    g_autoptr(CaromWorld) world = played(model, 1);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, COUNT).velocity.y, -0.005 * GRAVITY / 10, 1e-8);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, COUNT + 1).velocity.y, GRAVITY / 5 * expm1(-5), 1e-5);
}

/* On a slope of 1 in 2, static friction of 0.6 holds a block that sliding friction of 0.4 would not. */
static void test_static_friction(void)
{
    g_autoptr(CaromModel) model = heap_in(BOX LOSSY);
    model->settings.static_friction = 0.6;
    add_wall(model, vec(0, 1.5), vec(2, 2.5));
    CaromVec normal = vec_scale(vec(-1, 2), 1 / sqrt(5));
    add_block(model, vec_step(vec(1, 2), normal, RADIUS), RADIUS, 1);
    g_autoptr(CaromWorld) world = played(model, 1);
    g_assert_cmpfloat(
        vec_distance(ball_at(world, 1, COUNT).position, carom_model_ball(model, COUNT)->position), <, 1e-3);
}

static void test_in_a_bowl(void)
{
    g_autoptr(CaromModel) model = heap_in(OPEN ", " LOSSY);
    add_track(model, vec(-0.3, 2), -G_PI / 2,
              LEGS({1.5}, {0, 0.5, G_PI / 2}, {1.66}, {0, 0.5, G_PI / 2}, {1.5}));
    for (guint i = 0; i < COUNT; i++)
        carom_model_ball(model, i)->position.y += 0.03;
    g_autoptr(CaromWorld) world = played(model, 2);
    g_assert_cmpfloat_with_epsilon(mean_support(world) / WEIGHT, 1, 0.01);
}

/* Without its floor it falls freely, and each lap is work. */
static void test_endless_fall(gconstpointer edges)
{
    g_autoptr(CaromModel) model = heap_in(BOX EARTH ", 'elasticity': 0");
    g_autoptr(CaromWorld) world = played(model, 0.3);
    g_autoptr(CaromModel) falling = snapshot_at(world, 0.3);
    falling->settings.edges[CAROM_X] = falling->settings.edges[CAROM_Y] = GPOINTER_TO_INT(edges);
    carom_world_replace(world, falling);
    g_assert_true(world_is_flat_heap(world));
    CaromTotals before = carom_world_totals(world);
    CaromTotals after = totals_at(world, 3.3);
    g_assert_cmpfloat_with_epsilon(after.momentum.y - before.momentum.y, -3 * WEIGHT, 1e-4);
    g_assert_cmpfloat_with_epsilon(after.error, before.error, 1e-6 * after.kinetic);
}

/* A ball that falls for ever does not set the step: it goes more than its radius in each. */
static void test_spilt(void)
{
    g_autoptr(CaromModel) model = heap_in(OPEN ", " LOSSY);
    add_wall(model, vec(0, 0), vec(0, 2));
    add_wall(model, vec(0, 0), vec(2.06, 0));
    add_wall(model, vec(2.06, 0), vec(2.06, 2));
    add_ball(model, vec(3, 0), RADIUS, MASS);
    g_autoptr(CaromWorld) world = played(model, 4);
    guint64 steps = world->steps;
    g_assert_cmpfloat_with_epsilon(ball_at(world, 5, COUNT).velocity.y, -5 * GRAVITY, 1e-4);
    g_assert_cmpuint(world->steps - steps, <, 4.5 * GRAVITY / RADIUS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flat-heaps/piston", test_piston);
    g_test_add_func("/flat-heaps/mixed-things", test_mixed_things);
    g_test_add_func("/flat-heaps/rail", test_rail);
    g_test_add_func("/flat-heaps/ties-above", test_ties_above);
    g_test_add_func("/flat-heaps/ties-within", test_ties_within);
    g_test_add_func("/flat-heaps/stiff-drag", test_stiff_drag);
    g_test_add_func("/flat-heaps/static-friction", test_static_friction);
    g_test_add_func("/flat-heaps/in-a-bowl", test_in_a_bowl);
    g_test_add_data_func("/flat-heaps/endless-fall/wrapping", GINT_TO_POINTER(CAROM_EDGE_WRAP),
                         test_endless_fall);
    g_test_add_data_func("/flat-heaps/endless-fall/open", GINT_TO_POINTER(CAROM_EDGE_OPEN),
                         test_endless_fall);
    g_test_add_func("/flat-heaps/spilt", test_spilt);
    return g_test_run();
}
