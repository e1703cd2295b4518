/* Before and after, and what a blank hides. */
#include "draw/export/export.h"
#include "draw/export/search.h"
#include "export/words.h"
#include "support/scenes.h"

/* 2 kg at 3 m/s meets 5 kg at rest after 0.3 s. With e = 0.4 they leave at 0 and 1.2 m/s. */
#define HEAD_ON                                                                                              \
    "'elasticity': %g, 'balls': [{'id': 'A', 'position': [0.7, 1], 'velocity': [3, 0], 'mass': 2, "          \
    "'radius': 0.2}, {'id': 'B', 'position': [2, 1], 'mass': 5, 'radius': 0.2}]"

#define WITH_ARROWS                                                                                          \
    "'show': {'momentum': true, 'values': true, 'components': true, 'momentum_sum': true},"                  \
    "'balls': [{'id': 'A', 'position': [2, 1.5], 'velocity': [%s]}]"

static const CaromFigure with_table = {CAROM_PARTS_STAGE, .width = 1600, .kind = CAROM_FIGURE_IMPACT,
                                       .table = TRUE};

static CaromRun *head_on(double elasticity)
{
    CaromRun *run = run_from(HEAD_ON, elasticity);
    g_assert_true(carom_figure_find_impact(run, CAROM_NO_DEADLINE));
    return run;
}

static char *question(const CaromRun *run, CaromFigure figure, const char *keys, gboolean answers)
{
    g_auto(GStrv) list = g_strsplit(keys, " ", -1);
    g_autoptr(GPtrArray) blanks = g_ptr_array_new();
    for (guint i = 0; list[i]; i++)
        g_ptr_array_add(blanks, list[i]);
    figure.blanks = blanks;
    figure.answers = answers;
    return words_joined(run, &figure);
}

static void assert_has(const char *words, const char *part)
{
    if (!g_strrstr(words, part))
        g_test_fail_printf("“%s” is not in “%s”", part, words);
}

static void test_before_and_after(void)
{
    g_autoptr(CaromRun) run = head_on(0.4);
    g_assert_cmpfloat(carom_run_time(run), ==, 0);
    g_autofree char *words = words_joined(run, &with_table);
    assert_has(words, "|Before|2 kg|5 kg|3 m/s|A|at rest|B|After|2 kg|5 kg|at rest|A|1.2 m/s|B|");
    /* B's kinetic energy is ½ × 5 × 1.2². */
    assert_has(words, "|3.6|");
}

/* Offset by one radius, equal balls leave at 60° and 30°, at 2·cos 60° and 2·cos 30° m/s. */
static void test_oblique_impact_has_angles(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1.6], 'velocity': [2, 0]}, {'position': [2, 1.5]}]");
    g_assert_true(carom_figure_find_impact(run, CAROM_NO_DEADLINE));
    g_autofree char *words = words_joined(run, &with_table);
    assert_has(words, "|60°|1 m/s|");
    assert_has(words, "|30°|1.73 m/s|");
    g_autofree char *asked = question(run, with_table, "2.direction_after", FALSE);
    assert_has(asked, "|θ = ?|1.73 m/s|");
    g_assert_null(g_strrstr(asked, "30"));
}

static void test_wide_table_goes_on_underneath(void)
{
    g_autoptr(CaromRun) run =
        run_from("'friction': 0.3, 'balls': [{'id': 'WWWWWWWWWWWWWWWWWWWW', 'position': [1, 1.6], "
                 "'velocity': [2, 0]}, {'position': [2, 1.5]}]");
    g_assert_true(carom_figure_find_impact(run, CAROM_NO_DEADLINE));
    g_autoptr(GArray) words = words_of(run, &with_table);
    guint totals = 0;
    guint spins = 0;
    for (guint i = 0; i < words->len; i++) {
        const Word *word = &g_array_index(words, Word, i);
        g_assert_false(word->is_cut);
        totals += g_str_equal(word->text, "Total") ? 1 : 0;
        spins += g_str_equal(word->text, "Energy of spin") ? 1 : 0;
    }
    g_assert_cmpuint(totals, >, 1);
    g_assert_cmpuint(spins, ==, 1);
}

static void test_blank_velocity_takes_its_cells(void)
{
    g_autoptr(CaromRun) run = head_on(0.4);
    g_autofree char *asked = question(run, with_table, "B.velocity_after", FALSE);
    assert_has(asked, "|v = ?|B|");
    assert_has(asked, "|3 m/s|");
    g_assert_null(g_strrstr(asked, "1.2"));
    g_assert_null(g_strrstr(asked, "3.6"));
    g_autofree char *answers = question(run, with_table, "B.velocity_after", TRUE);
    g_autofree char *plain = words_joined(run, &with_table);
    g_assert_cmpstr(answers, ==, plain);
}

static GBytes *pixels_of(const CaromRun *run, CaromFigure figure, const char *key, const char *other)
{
    g_autoptr(GPtrArray) blanks = figure.blanks = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(blanks, g_strdup(key));
    g_ptr_array_add(blanks, g_strdup(other));
    figure.width = 640;
    return carom_export_png(run, &(CaromLook){NULL}, &figure, NULL);
}

/* Nothing tells an elastic impact from a sticky one: no arrow, no place and no cell. */
static void test_blanks_leave_no_trace(void)
{
    g_autoptr(CaromRun) bouncy = head_on(1);
    g_autoptr(CaromRun) sticky = head_on(0.1);
    CaromFigure figure = with_table;
    figure.table = FALSE;
    g_autoptr(GBytes) first = pixels_of(bouncy, figure, "A.velocity_after", "B.velocity_after");
    g_autoptr(GBytes) second = pixels_of(sticky, figure, "A.velocity_after", "B.velocity_after");
    g_assert_true(g_bytes_equal(first, second));
    g_autofree char *one = question(bouncy, with_table, "A.velocity_after B.velocity_after", FALSE);
    g_autofree char *other = question(sticky, with_table, "A.velocity_after B.velocity_after", FALSE);
    g_assert_cmpstr(one, ==, other);
}

/* The two have the same speed, and so the same scales. */
static void test_blank_on_the_stage_has_no_arrow(void)
{
    g_autoptr(CaromRun) right = run_from(WITH_ARROWS, "3, 4");
    g_autoptr(CaromRun) left = run_from(WITH_ARROWS, "-5, 0");
    g_autoptr(GBytes) first = pixels_of(right, (CaromFigure){CAROM_PARTS_STAGE}, "A.velocity", "");
    g_autoptr(GBytes) second = pixels_of(left, (CaromFigure){CAROM_PARTS_STAGE}, "A.velocity", "");
    g_assert_true(g_bytes_equal(first, second));
}

static void test_blank_mass_takes_weight_and_momentum(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'show': {'momentum': true, 'forces': true, 'values': true},"
                 "'balls': [{'id': 'A', 'position': [2, 2], 'velocity': [3, 0], 'mass': 7}]");
    CaromFigure figure = {CAROM_PARTS_STAGE, .caption = TRUE, .width = 1600};
    g_autofree char *asked = question(run, figure, "A.mass gravity", FALSE);
    const char *const parts[] = {"|m = ?|", "|p = ?|", "|weight = ?|", "|v = 3 m/s|", "|Gravity ?|"};
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_has(asked, parts[i]);
}

static void test_answers_keep_a_lessons_secret(void)
{
    g_autoptr(CaromRun) run = run_from("'lesson': {'hidden_masses': ['B']}," HEAD_ON, 0.4);
    g_assert_true(carom_figure_find_impact(run, CAROM_NO_DEADLINE));
    g_autofree char *answers = question(run, with_table, "B.mass", TRUE);
    assert_has(answers, "|2 kg|?|");
    g_assert_null(g_strrstr(answers, "5"));
}

/* B reaches the wall 1.5 s after the impact, and is back at A 1.5 s after that. */
static void test_search_prefers_two_balls(void)
{
    g_autoptr(CaromRun) run = run_from("'wall_elasticity': 1," HEAD_ON, 0.4);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_assert_true(carom_figure_find_impact(run, CAROM_NO_DEADLINE));
    g_assert_cmpfloat_with_epsilon(carom_run_chosen_impact(run)->impact.time, 0.3, 1e-9);
    const double times[] = {1.8, 3.3, 1.8, 0.3, 0.3};
    for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
        carom_figure_step_impact(run, i < 2, CAROM_NO_DEADLINE);
        g_assert_cmpfloat_with_epsilon(carom_run_chosen_impact(run)->impact.time, times[i], 1e-9);
        g_assert_cmpfloat(carom_run_time(run), ==, 1);
    }

    g_autoptr(CaromRun) still = run_from("'balls': [{'position': [1, 1]}]");
    g_assert_false(carom_figure_find_impact(still, CAROM_NO_DEADLINE));
    g_assert_cmpfloat(carom_run_time(still), ==, 0);
}

/* The balls are a fortieth of the box apart. */
static void test_close_up_is_fitted(void)
{
    g_autoptr(CaromRun) run = run_from("'box': {'width': 40, 'height': 30}, 'balls': [{'position': [20, 15], "
                                       "'velocity': [1, 0]}, {'position': [21, 15]}]");
    CaromFigure figure = {CAROM_PARTS_STAGE, .width = 1600, .close_up = TRUE};
    /* A level pair needs a strip, though the box is 4 by 3. */
    g_assert_cmpint(carom_figure_settle(run, &(CaromLook){NULL}, &figure).height, <, figure.width / 2);
    g_autoptr(GArray) spots = carom_figure_spots(run, &(CaromLook){NULL}, &figure);
    CaromRect masses[2] = {{0}};
    for (guint i = 0; i < spots->len; i++)
        if (g_str_has_suffix(g_array_index(spots, CaromValueSpot, i).key, ".mass"))
            masses[masses[0].width > 0] = g_array_index(spots, CaromValueSpot, i).rect;
    g_assert_cmpfloat(masses[1].x - masses[0].x, >, 0.4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/questions/before-and-after", test_before_and_after);
    g_test_add_func("/questions/oblique-impact-has-angles", test_oblique_impact_has_angles);
    g_test_add_func("/questions/blank-velocity-takes-its-cells", test_blank_velocity_takes_its_cells);
    g_test_add_func("/questions/wide-table-goes-on-underneath", test_wide_table_goes_on_underneath);
    g_test_add_func("/questions/blanks-leave-no-trace", test_blanks_leave_no_trace);
    g_test_add_func("/questions/blank-on-the-stage-has-no-arrow", test_blank_on_the_stage_has_no_arrow);
    g_test_add_func("/questions/blank-mass-takes-weight-and-momentum",
                    test_blank_mass_takes_weight_and_momentum);
    g_test_add_func("/questions/answers-keep-a-lessons-secret", test_answers_keep_a_lessons_secret);
    g_test_add_func("/questions/search-prefers-two-balls", test_search_prefers_two_balls);
    g_test_add_func("/questions/close-up-is-fitted", test_close_up_is_fitted);
    return g_test_run();
}
