/* The numbers on a free-body diagram, against the textbook's. Here g is 10 m/s². */
#include "draw/export/export.h"
#include "draw/export/search.h"
#include "export/words.h"
#include "scene/draft/versions.h"
#include "scene/edit/sliders.h"
#include "support/scenes.h"

#define EARTH VERSION_2 "'gravity': 10, 'show': {'components': true}, "

/* Its centre is 0.1 m off a wall that falls 3 in 4, so sin θ = 0.6. */
#define SLOPE                                                                                                \
    "'walls': [{'from': [0, 3], 'to': [4, 0]}], 'balls': [{'id': 'A', 'position': [1.06, 2.33], 'mass': "    \
    "%g}]"

#define ATWOOD                                                                                               \
    "'pulleys': [{'id': 'P', 'position': [2, 2.7], 'radius': 0.2}], 'strings': [{'from': 'A', 'to': 'B', "   \
    "'over': ['P']}],"                                                                                       \
    "'balls': [{'id': 'A', 'position': [1.8, 1.5], 'mass': 3}, {'id': 'B', 'position': [2.2, 1.5], 'mass': " \
    "2}]"

/* The strings are at right angles, and rise 4 in 5 and 3 in 5. */
#define SIGN                                                                                                 \
    "'anchors': [{'id': 'L', 'position': [1.1, 2.2]}, {'id': 'R', 'position': [3.6, 2.2]}],"                 \
    "'strings': [{'id': 'left', 'from': 'L', 'to': 'A'}, {'id': 'right', 'from': 'R', 'to': 'A'}],"          \
    "'balls': [{'id': 'A', 'position': [2, 1], 'mass': 10}]"

#define ON_A_STRING                                                                                          \
    "'anchors': [{'id': 'O', 'position': [2, 2.5]}], 'strings': [{'from': 'O', 'to': 'A', 'slack': %g}],"    \
    "'balls': [{'id': 'A', 'position': [%s]}]"

static const CaromFigure alone = {CAROM_PARTS_STAGE, .width = 1600, .kind = CAROM_FIGURE_FREE_BODY};
static const CaromFigure before_and_after = {CAROM_PARTS_STAGE, .width = 1600, .kind = CAROM_FIGURE_IMPACT};

/* With a space in place of each bar. */
static char *text_of(const CaromRun *run, CaromFigure figure, const char *blank)
{
    g_autoptr(GPtrArray) blanks = figure.blanks = g_ptr_array_new();
    if (blank)
        g_ptr_array_add(blanks, (gpointer)blank);
    return g_strdelimit(words_joined(run, &figure), "|", ' ');
}

#define assert_says(run, ...) assert_question_says(run, NULL, (const char *const[]){__VA_ARGS__, NULL})
#define assert_asks(run, blank, ...)                                                                         \
    assert_question_says(run, blank, (const char *const[]){__VA_ARGS__, NULL})

/* A part that starts with "!" must be absent. */
static void assert_question_says(const CaromRun *run, const char *blank, const char *const *parts)
{
    g_autofree char *text = text_of(run, alone, blank);
    for (; *parts; parts++)
        if (**parts == '!' ? g_strrstr(text, *parts + 1) != NULL : !g_strrstr(text, *parts))
            g_test_fail_printf("“%s” does not fit “%s”", *parts, text);
}

static void choose(CaromRun *run, guint serial)
{
    CaromDisplay display = *carom_run_display(run);
    display.has_chosen = TRUE;
    display.chosen = serial;
    carom_run_set_display(run, &display);
}

/* A rolling sphere has a = (5/7)·g·sin θ, and friction is (2/7)·m·g·sin θ. */
static void test_rolling_down_a_slope(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH "'friction': 0.8, " SLOPE, 7.0);
    carom_run_advance(run, 0.3, CAROM_NO_DEADLINE);
    assert_says(run, "weight 70 N", "normal 56 N", "friction 12 N",
                "along ΣF = 42 − 12 = 30 N m·a = 7 kg × 4.286 m/s² = 30 N",
                "across ΣF = 56 − 56 = 0 N m·a = 7 kg × 0 m/s² = 0 N");
}

/* a = g·(3 − 2)/(3 + 2), and T = 2·3·2·g/(3 + 2). */
static void test_atwood_machine(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH ATWOOD);
    assert_says(run, "Forces on Ball A", "tension 24 N", "ΣF = 24 − 30 = −6 N m·a = 3 kg × −2 m/s² = −6 N");
    choose(run, 1);
    carom_run_advance(run, 0.4, CAROM_NO_DEADLINE);
    assert_says(run, "Forces on Ball B", "ΣF = 24 − 20 = 4 N m·a = 2 kg × 2 m/s² = 4 N");
}

static void test_hanging_sign(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH SIGN);
    carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
    assert_says(run, "tension (left) 80 N", "tension (right) 60 N", "x ΣF = 48 − 48 = 0 N",
                "y ΣF = 64 + 36 − 100 = 0 N");
}

/* Let go where cos θ = 0.6, T = m·g·cos θ. At the bottom v²/L = 2·g·(1 − cos θ), after a quarter period of
 * K(1/5)·√(L/g). */
static void test_pendulum_and_rewinding(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH ON_A_STRING, 0.0, "2.8, 1.9");
    g_autofree char *first = text_of(run, alone, NULL);
    assert_says(run, "along ΣF = 6 − 6 = 0 N", "across ΣF = −8 N m·a = 1 kg × −8 m/s² = −8 N");
    carom_run_advance(run, 1.659623599 / sqrt(10), CAROM_NO_DEADLINE);
    assert_says(run, "ΣF = 18 − 10 = 8 N m·a = 1 kg × 8 m/s² = 8 N");
    carom_run_seek(run, 0);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_autofree char *again = text_of(run, alone, NULL);
    g_assert_cmpstr(again, ==, first);
}

/* Each side of a groove whose normals rise 4 in 5 bears m·g/(2 × 0.8). */
static void test_groove(void)
{
    g_autoptr(CaromRun) run =
        run_from(EARTH "'walls': [{'from': [0.4, 2.2], 'to': [2, 1]}, {'from': [2, 1], 'to': [3.6, 2.2]}],"
                       "'balls': [{'position': [2, 1.125], 'mass': 4}]");
    carom_run_advance(run, 0.2, CAROM_NO_DEADLINE);
    assert_says(run, "normal (Wall 1) 25 N", "normal (Wall 2) 25 N", "y ΣF = 20 + 20 − 40 = 0 N");
}

static void test_applied_force_goes_by_its_label(void)
{
    g_autoptr(CaromRun) run =
        run_from(EARTH "'balls': [{'id': 'A', 'position': [1, 0.1], 'mass': 2}],"
                       "'forces': [{'on': 'A', 'size': 10, 'direction': 30, 'label': '<b>pull'}]");
    carom_run_advance(run, 0.1, CAROM_NO_DEADLINE);
    assert_says(run, "<b>pull 10 N", "normal 15 N", "x ΣF = 8.66 N m·a = 2 kg × 4.33 m/s² = 8.66 N");
    assert_asks(run, "A.applied", "<b>pull ?", "x ΣF = ? m·a");
}

static void test_blanks(void)
{
    g_autoptr(CaromRun) atwood = run_from(EARTH ATWOOD);
    assert_asks(atwood, "A.tension", "tension ?", "ΣF = ? − 30 = ? m·a = 3 kg × −2 m/s²", "!24");
    assert_asks(atwood, "A.mass", "weight ?", "m·a = ? × −2 m/s² = ?", "!30", "!6 N");
    assert_asks(atwood, "A.acceleration", "= −6 N m·a = 3 kg × ? = ?");
    g_autoptr(CaromRun) sign = run_from(EARTH SIGN);
    assert_asks(sign, "A.tension.1", "tension (left) ?", "tension (right) 60 N", "!80", "!64");
    assert_asks(sign, "A.tension", "tension (left) ?", "tension (right) ?", "!48");
    g_autoptr(CaromRun) slope = run_from(EARTH SLOPE, 7.0);
    assert_asks(slope, "A.weight.along", "weight 70 N", "along ΣF = ? m·a");

    CaromFigure key = alone;
    key.answers = TRUE;
    g_autofree char *answers = text_of(sign, key, "A.tension");
    g_autofree char *plain = text_of(sign, alone, NULL);
    g_assert_cmpstr(answers, ==, plain);
}

static void test_hidden_mass_does_not_show(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH "'lesson': {'hidden_masses': ['B']}, " ATWOOD);
    assert_says(run, "!N", "!kg");
}

static void test_no_acceleration_in_a_snap(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH ON_A_STRING, 0.2, "2, 1.7");
    g_assert_true(carom_run_advance_to_impact(run, 1, CAROM_NO_DEADLINE));
    assert_says(run, "ΣF = −10 N m·a has no value in an impact");
    /* It has fallen 0.2 m. */
    g_autofree char *text = text_of(run, before_and_after, NULL);
    g_assert_nonnull(g_strrstr(text, "Before 1 kg string 2 m/s After 1 kg string at rest"));
}

static void test_load_that_reaches_its_pulley_has_no_snap(void)
{
    g_autoptr(CaromRun) run = run_from(EARTH ATWOOD);
    g_assert_true(carom_figure_find_impact(run, CAROM_NO_DEADLINE));
    g_autofree char *text = text_of(run, before_and_after, NULL);
    g_assert_nonnull(g_strrstr(text, "After 2 kg at rest"));
    g_assert_null(g_strrstr(text, "string"));
}

static void test_keeping_it_raises_the_version(void)
{
    g_autoptr(CaromScene) scene = scene_from(SLOPE, 1.0);
    CaromDisplay display = scene->display;
    display.shows[CAROM_SHOW_FREE_BODY] = TRUE;
    g_autoptr(CaromScene) kept = carom_scene_settle(scene, &scene->sliders, &display, NULL);
    g_assert_true(kept->display.shows[CAROM_SHOW_FREE_BODY]);
    g_autoptr(json_t) draft = carom_scene_draft(kept);
    carom_draft_lower_version(draft);
    g_assert_cmpuint(carom_draft_version(draft), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/free-body/rolling-down-a-slope", test_rolling_down_a_slope);
    g_test_add_func("/free-body/atwood-machine", test_atwood_machine);
    g_test_add_func("/free-body/hanging-sign", test_hanging_sign);
    g_test_add_func("/free-body/pendulum-and-rewinding", test_pendulum_and_rewinding);
    g_test_add_func("/free-body/groove", test_groove);
    g_test_add_func("/free-body/applied-force-goes-by-its-label", test_applied_force_goes_by_its_label);
    g_test_add_func("/free-body/blanks", test_blanks);
    g_test_add_func("/free-body/hidden-mass-does-not-show", test_hidden_mass_does_not_show);
    g_test_add_func("/free-body/no-acceleration-in-a-snap", test_no_acceleration_in_a_snap);
    g_test_add_func("/free-body/load-that-reaches-its-pulley-has-no-snap",
                    test_load_that_reaches_its_pulley_has_no_snap);
    g_test_add_func("/free-body/keeping-it-raises-the-version", test_keeping_it_raises_the_version);
    return g_test_run();
}
