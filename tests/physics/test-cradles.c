/* Rows of balls: Newton's cradle, and inelastic collapse. */
#include "support/apparatus.h"

#define RADIUS 0.035
#define SPEED 1.3

/* The first `moving` balls start a diameter behind the rest. */
static CaromWorld *row_of(const char *settings, guint count, guint moving, double gap)
{
    g_autoptr(CaromModel) model = model_from("%s", settings);
    for (guint i = 0; i < count; i++) {
        double x = i * (2 * RADIUS + gap) + (i < moving ? 0 : 2 * RADIUS);
        add_ball(model, vec(x, RADIUS), RADIUS, 0.3)->velocity.x = i < moving ? SPEED : 0;
    }
    return carom_world_new(model);
}

static void check_cradle(const char *settings, double gap)
{
    const guint counts[] = {2, 4, 5, 7, 12, 30};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++) {
        for (guint moving = 1; moving < MIN(counts[i], 7); moving++) {
            g_autoptr(CaromWorld) world = row_of(settings, counts[i], moving, gap);
            for (guint k = 0; k < counts[i]; k++) {
                CaromVec velocity = vec(k >= counts[i] - moving ? SPEED : 0, 0);
                g_assert_cmpfloat(vec_distance(ball_at(world, 1, k).velocity, velocity), <, 1e-12);
            }
            g_assert_cmpfloat(carom_world_totals(world).thermal, ==, 0);
        }
    }
}

static void test_in_free_space(void)
{
    check_cradle(OPEN, 0);
}

static void test_with_gaps(void)
{
    check_cradle(OPEN, 1e-6);
}

static void test_on_the_floor(void)
{
    check_cradle(FLOOR ", " EARTH, 0);
}

static void test_on_a_dead_floor(void)
{
    check_cradle(FLOOR ", " EARTH ", 'wall_elasticity': 0", 0);
}

static void test_on_a_shelf(void)
{
    check_cradle(OPEN ", " EARTH ", 'walls': [{'from': [-1, 0], 'to': [9, 0]}]", 0);
}

/* The row has 0.6 m of play, so it repeats itself every 1.2 m of travel. */
static void test_between_walls_for_minutes(void)
{
    g_autoptr(CaromModel) model = model_from("'box': {'width': 1.6, 'height': 1}, " EARTH);
    add_ball(model, vec(0.2, 0.1), 0.1, 1)->velocity.x = 1.5;
    for (int i = 0; i < 4; i++)
        add_ball(model, vec(0.6 + 0.2 * i, 0.1), 0.1, 1);
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_autoptr(CaromModel) later = snapshot_at(world, 200 * 1.2 / 1.5);
    g_assert_cmpfloat(furthest_apart(later, model), <, 1e-9);
}

/* Each impact passes on (1 + e)/2 of the speed, and nothing catches the last ball up. */
static void test_slightly_inelastic(void)
{
    g_autoptr(CaromWorld) world = row_of(FLOOR ", " EARTH ", 'elasticity': 0.94", 6, 1, 0);
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1, 5).velocity.x, SPEED * pow(0.97, 5), 1e-12);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).momentum.x, 0.3 * SPEED, 1e-12);
}

/* N balls that share one ball's momentum keep 1/N of its energy. */
static void check_collapse(const char *settings, double gap, guint count)
{
    g_autoptr(CaromWorld) world = row_of(settings, count, 1, gap);
    for (guint k = 0; k < count; k++)
        g_assert_cmpfloat(vec_distance(ball_at(world, 3, k).velocity, vec(SPEED / count, 0)), <, 1e-7);
    CaromTotals totals = carom_world_totals(world);
    g_assert_cmpfloat_with_epsilon(totals.momentum.x, 0.3 * SPEED, 1e-12);
    g_assert_cmpfloat_with_epsilon(totals.impact_heat, 0.3 * squared(SPEED) / 2 * (1 - 1.0 / count),
                                   count > 25 ? 1e-6 : 1e-7);
}

static void check_dead_row(guint count)
{
    check_collapse(OPEN ", 'elasticity': 0", 0, count);
    check_collapse(OPEN ", 'elasticity': 0", 0.001, count);
    check_collapse(FLOOR ", " EARTH ", 'elasticity': 0", 0, count);
}

static void test_rows_collapse(void)
{
    const guint counts[] = {3, 4, 6, 9, 14, 25};
    for (gsize i = 0; i < G_N_ELEMENTS(counts); i++)
        check_dead_row(counts[i]);
}

static void test_fifty_collapse(void)
{
    check_dead_row(50);
}

/* Below e = 7 − 4√3 ≈ 0.072, three balls meet infinitely often in a finite time. */
static void test_three_collapse_though_they_bounce(void)
{
    check_collapse(OPEN ", 'elasticity': 0.05", 0.001, 3);
}

/* A light ball rattles between the wall and a heavy one until both have stopped. */
static void test_collapse_against_a_wall(void)
{
    g_autoptr(CaromModel) model = model_from("'elasticity': 0.2");
    add_ball(model, vec(0.5, 1), 0.1, 0.05);
    add_ball(model, vec(1, 1), 0.1, 5)->velocity.x = -1;
    g_autoptr(CaromWorld) world = carom_world_new(model);
    g_assert_cmpfloat(vec_distance(ball_at(world, 2, 1).position, vec(0.3, 1)), <, 1e-7);
    g_assert_cmpfloat_with_epsilon(carom_world_totals(world).impact_heat, 2.5, 1e-7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cradles/in-free-space", test_in_free_space);
    g_test_add_func("/cradles/with-gaps", test_with_gaps);
    g_test_add_func("/cradles/on-the-floor", test_on_the_floor);
    g_test_add_func("/cradles/on-a-dead-floor", test_on_a_dead_floor);
    g_test_add_func("/cradles/on-a-shelf", test_on_a_shelf);
    g_test_add_func("/cradles/between-walls-for-minutes", test_between_walls_for_minutes);
    g_test_add_func("/cradles/slightly-inelastic", test_slightly_inelastic);
    g_test_add_func("/cradles/rows-collapse", test_rows_collapse);
    g_test_add_func("/cradles/fifty-collapse", test_fifty_collapse);
    g_test_add_func("/cradles/three-collapse-though-they-bounce", test_three_collapse_though_they_bounce);
    g_test_add_func("/cradles/collapse-against-a-wall", test_collapse_against_a_wall);
    return g_test_run();
}
