/* The impact table, against theory. */
#include "lab/analysis/impacts.h"
#include "support/scenes.h"

#define NONE vec(0, 0)

static CaromImpactBooks first_impact(CaromRun *run)
{
    carom_run_seek_impact(run, TRUE);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_nonnull(carom_run_chosen_impact(run));
    return carom_impact_books(carom_run_chosen_impact(run));
}

/* The change in momentum and its three causes, each against its own value from theory. */
static void assert_impulses(const CaromImpactBooks *books, CaromVec wall, CaromVec rails, CaromVec others,
                            double within)
{
    CaromVec change = vec_sub(books->totals[CAROM_AFTER].momentum, books->totals[CAROM_BEFORE].momentum);
    g_assert_cmpfloat(vec_distance(change, vec_add(wall, vec_add(rails, others))), <, within);
    g_assert_cmpfloat(vec_distance(books->from_wall, wall), <=, vec_bound(wall) > 0 ? within : 0);
    g_assert_cmpfloat(vec_distance(books->from_rails, rails), <=, vec_bound(rails) > 0 ? within : 0);
    g_assert_cmpfloat(vec_distance(books->from_others, others), <=, vec_bound(others) > 0 ? within : 0);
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
        assert_impulses(&books, NONE, NONE, NONE, 1e-12);
        g_assert_cmpfloat(books.other_work, ==, 0);
    }
}

/* A sphere that grips the wall keeps 5/7 of its speed along it. */
static void test_a_rough_wall(void)
{
    g_autoptr(CaromRun) run =
        run_from("'elasticity': 0.5, 'friction': 1, 'balls': [{'position': [3, 1], 'velocity': [2, 0.7]}]");
    CaromImpactBooks books = first_impact(run);
    assert_impulses(&books, vec(-3, -0.2), NONE, NONE, 1e-9);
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
    assert_impulses(&books, NONE, vec(0, sqrt(3) / 1.75), NONE, 1e-9);
    g_assert_cmpfloat_with_epsilon(books.elasticity, 1, 1e-9);
}

static void test_a_soft_wall(void)
{
    g_autoptr(CaromRun) run = run_from("'contact': 'soft', 'contact_stiffness': 1000, 'elasticity': 0.5,"
                                       "'balls': [{'position': [3, 1], 'radius': 0.2, 'velocity': [2, 0]}]");
    CaromImpactBooks books = first_impact(run);
    assert_impulses(&books, vec(-3, 0), NONE, NONE, 1e-4);
    g_assert_cmpfloat_with_epsilon(books.lost, 1.5, 1e-4);
    g_assert_cmpfloat_with_epsilon(books.elasticity, 0.5, 1e-4);
    g_assert_cmpfloat(books.other_work, ==, 0);
}

/* Both balls fall throughout a contact that lasts π·√(μ/k). */
static void test_weight_during_a_soft_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from("'contact': 'soft', 'contact_stiffness': 2000, 'gravity': 1,"
                 "'balls': [{'position': [1, 2], 'velocity': [2, 0]}, {'position': [1.5, 2]}]");
    CaromImpactBooks books = first_impact(run);
    double duration = G_PI * sqrt(0.5 / 2000);
    assert_impulses(&books, NONE, NONE, vec(0, -2 * duration), 3e-4);
    g_assert_cmpfloat(books.from_others.x, ==, 0);
    /* They meet at 0.15 s, and their weight of 2 N acts through g·(t² − 0.15²)/2. */
    g_assert_cmpfloat_with_epsilon(books.other_work, squared(0.15 + duration) - squared(0.15), 1e-4);
}

static void assert_table_and_legend(const CaromRun *run, CaromImpactPhase phase, CaromRange heat)
{
    g_autoptr(CaromSheet) sheet = carom_sheet_new();
    carom_impact_add_outcome(sheet, run);
    g_autofree char *text = carom_sheet_to_text(sheet, carom_dialect_for_files());
    g_assert_cmpint(carom_run_impact_phase(run), ==, phase);
    g_assert_nonnull(
        g_strrstr(text, phase == CAROM_IMPACT_OVER ? "Energy lost" : "Energy that will be lost"));
    g_assert_true(carom_range_holds(heat, carom_run_measure(run, (CaromProbe){CAROM_THERMAL})));
}

/* Equal masses of 1 kg that meet at 2 m/s with an elasticity of 0.5 lose μ·v²·(1 − e²)/2 = 0.75 J. */
static void test_table_agrees_with_the_legend(void)
{
    for (int soft = 0; soft < 2; soft++) {
        g_autoptr(CaromRun) run =
            run_from("'elasticity': 0.5, 'contact': '%s', 'contact_stiffness': 2000,"
                     "'balls': [{'position': [1, 2], 'velocity': [2, 0]}, {'position': [1.5, 2]}]",
                     soft ? "soft" : "hard");
        g_assert_cmpfloat_with_epsilon(first_impact(run).lost, 0.75, 1e-4);
        assert_table_and_legend(run, CAROM_IMPACT_AHEAD, (CaromRange){0, 1e-9});
        if (soft) {
            carom_run_advance(run, 0.17, CAROM_NO_DEADLINE);
            assert_table_and_legend(run, CAROM_IMPACT_UNDER_WAY, (CaromRange){0.01, 0.74});
        }
        carom_run_advance(run, soft ? 0.3 : 0.150001, CAROM_NO_DEADLINE);
        assert_table_and_legend(run, CAROM_IMPACT_OVER, (CaromRange){0.7499, 0.7501});
        carom_run_seek(run, 0.1);
        carom_run_catch_up(run, CAROM_NO_DEADLINE);
        assert_table_and_legend(run, CAROM_IMPACT_AHEAD, (CaromRange){0, 0});
    }
}

/* The ball falls 0.2 m onto each. */
static void test_what_is_met_is_named(void)
{
    const struct {
        const char *things, *title, *row;
    } cases[] = {
        {"'anchors': [{'id': 'a', 'position': [1, 2.5]}], 'strings': [{'from': 'a', 'to': 'bob', 'slack': "
         "0.2}]",
         "Impact 1 at 0.2 s: String snaps taut", "Impulse from the string, y"},
        {"'pulleys': [{'position': [1, 1.6]}]", "Impact 1 at 0.2 s: bob and Pulley",
         "Impulse from the pulley, y"},
        {"'walls': [{'id': 'shelf', 'from': [0, 1.7], 'to': [2, 1.7]}]", "Impact 1 at 0.2 s: bob and shelf",
         "Impulse from the wall, y"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromRun) run = run_from(
            VERSION_2 "'gravity': 10, 'balls': [{'id': 'bob', 'position': [1, 2]}], %s", cases[i].things);
        g_assert_true(carom_run_advance_to_impact(run, 0.3, CAROM_NO_DEADLINE));
        g_autofree char *title = carom_impact_title(carom_run_scene(run), carom_run_chosen_impact(run));
        g_assert_cmpstr(title, ==, cases[i].title);
        g_autoptr(CaromSheet) sheet = carom_sheet_new();
        carom_impact_add_outcome(sheet, run);
        g_assert_true(g_str_has_prefix(carom_sheet_cell(sheet, 1, 0).text, cases[i].row));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/impacts/line", test_momentum_on_a_line);
    g_test_add_func("/impacts/rough-wall", test_a_rough_wall);
    g_test_add_func("/impacts/rail", test_a_rail);
    g_test_add_func("/impacts/soft-wall", test_a_soft_wall);
    g_test_add_func("/impacts/soft-under-gravity", test_weight_during_a_soft_impact);
    g_test_add_func("/impacts/table-agrees-with-the-legend", test_table_agrees_with_the_legend);
    g_test_add_func("/impacts/what-is-met-is-named", test_what_is_met_is_named);
    return g_test_run();
}
