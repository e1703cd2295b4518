/* The impact table, against theory. */
#include "lab/analysis/impacts.h"
#include "support/scenes.h"

static CaromImpactBooks first_impact(CaromRun *run)
{
    carom_run_seek_impact(run, TRUE);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_nonnull(carom_run_chosen_impact(run));
    CaromImpactBooks books = carom_impact_books(carom_run_chosen_impact(run));
    CaromVec change = vec_sub(books.totals[CAROM_AFTER].momentum, books.totals[CAROM_BEFORE].momentum);
    CaromVec explained = vec_add(books.from_wall, vec_add(books.from_rails, books.from_others));
    g_assert_cmpfloat(vec_distance(change, explained), <, 1e-9);
    return books;
}

static void test_momentum_on_a_line(void)
{
    for (int half = 0; half <= 2; half++) {
        double e = half / 2.0;
        g_autoptr(CaromRun) run = run_from("'elasticity': %g, 'balls': [{'position': [1, 1], 'velocity': [2, "
                                           "0]}, {'position': [2, 1], 'mass': 2}]",
                                           e);
        CaromImpactBooks books = first_impact(run);
        g_assert_cmpfloat_with_epsilon(books.balls[CAROM_AFTER][0].velocity.x, (2 - 4 * e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.balls[CAROM_AFTER][1].velocity.x, (2 + 2 * e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.totals[CAROM_AFTER].momentum.x, 2, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.totals[CAROM_AFTER].kinetic, (2 + 4 * e * e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.lost, 4 * (1 - e * e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.impulse, 4 * (1 + e) / 3, 1e-12);
        g_assert_cmpfloat_with_epsilon(books.elasticity, e, 1e-12);
        g_assert_cmpfloat(vec_length(books.from_others) + fabs(books.other_work), ==, 0);
    }
}

/* A sphere that grips the wall keeps 5/7 of its speed along it. */
static void test_a_rough_wall(void)
{
    g_autoptr(CaromRun) run =
        run_from("'elasticity': 0.5, 'friction': 1, 'balls': [{'position': [3, 1], 'velocity': [2, 0.7]}]");
    CaromImpactBooks books = first_impact(run);
    g_assert_cmpfloat(vec_distance(books.from_wall, vec(-3, -0.2)), <, 1e-9);
    g_assert_cmpfloat_with_epsilon(books.friction_impulse, 0.2, 1e-9);
    g_assert_cmpfloat_with_epsilon(books.totals[CAROM_AFTER].rotational, 0.05, 1e-9);
    g_assert_cmpfloat(books.other_work, ==, 0);
}

/* At 30°, J = 2·v·cos 30° / (1 + cos² 30°), and the rail takes J·sin 30°. */
static void test_a_rail(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1.1], 'velocity': [2, 0]}, {'position': [2, 1], 'guide': 'x'}]");
    CaromImpactBooks books = first_impact(run);
    g_assert_cmpfloat_with_epsilon(books.from_rails.y, sqrt(3) / 1.75, 1e-9);
    g_assert_cmpfloat(vec_length(books.from_others), ==, 0);
    g_assert_cmpfloat_with_epsilon(books.elasticity, 1, 1e-9);
}

static void test_a_soft_wall(void)
{
    g_autoptr(CaromRun) run = run_from("'contact': 'soft', 'contact_stiffness': 1000, 'elasticity': 0.5,"
                                       "'balls': [{'position': [3, 1], 'radius': 0.2, 'velocity': [2, 0]}]");
    CaromImpactBooks books = first_impact(run);
    g_assert_cmpfloat_with_epsilon(books.from_wall.x, -3, 1e-4);
    g_assert_cmpfloat_with_epsilon(books.lost, 1.5, 1e-4);
    g_assert_cmpfloat_with_epsilon(books.elasticity, 0.5, 1e-4);
    g_assert_cmpfloat(vec_length(books.from_others) + fabs(books.other_work), ==, 0);
}

/* Both balls fall throughout a contact that lasts π·√(μ/k). */
static void test_weight_during_a_soft_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from("'contact': 'soft', 'contact_stiffness': 2000, 'gravity': 1,"
                 "'balls': [{'position': [1, 2], 'velocity': [2, 0]}, {'position': [1.5, 2]}]");
    CaromImpactBooks books = first_impact(run);
    g_assert_cmpfloat_with_epsilon(books.from_others.y, -2 * G_PI * sqrt(0.5 / 2000), 3e-4);
    g_assert_cmpfloat(books.from_others.x, ==, 0);
    g_assert_cmpfloat(books.other_work, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/impacts/line", test_momentum_on_a_line);
    g_test_add_func("/impacts/rough-wall", test_a_rough_wall);
    g_test_add_func("/impacts/rail", test_a_rail);
    g_test_add_func("/impacts/soft-wall", test_a_soft_wall);
    g_test_add_func("/impacts/soft-under-gravity", test_weight_during_a_soft_impact);
    return g_test_run();
}
