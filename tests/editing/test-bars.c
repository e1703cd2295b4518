/* Bars and joints: reading, editing, measuring and starting again. */
#include "editing.h"
#include "lab/analysis/impacts.h"
#include "lab/run/free-body.h"
#include "scene/edit/sliders.h"
#include "scene/edit/start.h"
#include "scene/loading/load.h"

#undef BAR
#define BAR(index) ((CaromThing){CAROM_KIND_BAR, index})

#define RULE                                                                                                 \
    VERSION_2 "'gravity': 10, 'bars': [{'id': 'r', 'from': [1, 2], 'to': [2.2, 2], 'mass': 2%s}], "          \
              "'joints': [{'a': 'r', 'at': [1, 2]}]"

static const CaromBall *bar_of(const CaromRun *run)
{
    return carom_model_item(carom_run_state(run), BAR(0));
}

static double measure(const CaromRun *run, CaromQuantityId quantity)
{
    return carom_run_measure(run, (CaromProbe){quantity, CAROM_KIND_BAR, 0});
}

static void assert_at(CaromVec place, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(vec_distance(place, vec(x, y)), 0, 1e-7);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'bars': [{'from': [1, 1], 'to': [1, 1]}]", "needs a length"},
        {"'bars': [{'id': 'oar', 'from': [1, 0], 'to': [2, 1]}]", "“oar” is 0.025 m outside"},
        {"'bars': [{'id': 'oar', 'from': [1, 1], 'to': [2, 1]}], 'walls': [{'from': [1.5, 0], 'to': [1.5, "
         "2]}]",
         "“oar” overlaps walls[0]"},
        {"'bars': [{'from': [1, 1], 'to': [2, 1]}, {'from': [2, 1], 'to': [2, 2]}]", "overlaps bars[1]"},
        {"'bars': [{'from': [1, 1], 'to': [2, 1]}], 'balls': [{'position': [2, 1.1]}]", "overlaps bars[0]"},
        {"'bars': [{'from': [1, 1], 'to': [2, 1], 'guide': 'x', 'spin': 1}]", "cannot turn"},
        {"'balls': [{'position': [2, 1]}], 'joints': [{'a': 0, 'b': 0}]", "the same"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_unreadable(cases[i][0], cases[i][1]);
}

static void test_joined_bodies_overlap(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2
        "'bars': [{'id': 'p', 'from': [1, 1], 'to': [2, 1]}, {'id': 'q', 'from': [2, 1], 'to': [2, 2]}],"
        "'balls': [{'id': 'a', 'position': [1, 1]}], 'joints': [{'a': 'p', 'b': 'q', 'at': [2, 1]}, {'kind': "
        "'weld', 'a': 'a', 'b': 'p'}]");
    g_assert_cmpuint(carom_run_scene(run)->warnings->len, ==, 0);
    assert_at(ball_of(run, 0)->position, 1, 1);
}

static void test_a_sticky_block_is_warned_of(void)
{
    g_autofree char *text =
        scene_text(RULE ", 'balls': [{'position': [3, 1], 'shape': 'block', 'sticky': true}]", "");
    g_autoptr(CaromScene) scene = carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, NULL);
    g_assert_nonnull(strstr(scene->warnings->pdata[0], "will lock it"));
}

/* τ = mgL/2 and I = mL²/3 about the pin; at the bottom, L² = 2·I·mgL/2. */
static void test_torque_about_a_pivot(void)
{
    g_autoptr(CaromRun) run = run_from(RULE, "");
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_TORQUE), -12, 1e-9);
    g_assert_cmpfloat_with_epsilon(carom_run_observe_angular_acceleration(run, 0), -12 / 0.96, 1e-4);
    carom_run_advance(run, 0.4, CAROM_NO_DEADLINE);
    double angle = measure(run, CAROM_ANGLE) * CAROM_DEGREE;
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_TORQUE), -12 * cos(angle), 1e-6);
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_HUB_MOMENTUM), -sqrt(-2 * 0.96 * 12 * sin(angle)),
                                   1e-6);
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_HEIGHT), 2 + 1.2 * sin(angle) - 0.025, 1e-6);
}

/* The pin first bears a quarter of the weight, 0.6 m from the centre. */
static void test_torque_about_a_chosen_point(void)
{
    g_autoptr(CaromRun) run = run_from(RULE, ", 'about': [1.6, 2]");
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_TORQUE), -5 * 0.6, 1e-9);
}

/* A force that turns with an upright bar is given as it points at the start. */
static void test_a_turning_force(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2 "'bars': [{'id': 'r', 'from': [2, 1], 'to': [2, 2]}], 'joints': [{'a': 'r'}],"
                  "'forces': [{'on': 'r', 'at': [2, 2], 'size': 1, 'direction': 180, 'turns': true}]");
    for (int i = 1; i <= 2; i++) {
        carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
        g_assert_cmpfloat_with_epsilon(bar_of(run)->spin, 0.5 * 12 * 0.5 * i, 1e-6);
        CaromEdit edit = begin(run, SCENE);
        carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
        commit(run, &edit);
    }
}

static void test_start_from_what_has_stuck(void)
{
    g_autoptr(CaromRun) run = run_from(VERSION_2 "'sticky': true, 'bars': [{'from': [2, 1], 'to': [2, 2]}], "
                                                 "'balls': [{'position': [1.5, 1.9], 'velocity': [1, 0]}]");
    g_autoptr(CaromWorld) world = carom_world_new(carom_run_state(run));
    carom_world_advance(world, 1.5, CAROM_NO_DEADLINE);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), 1);
    commit(run, &edit);
    assert_holds(run, "joints[0].kind", "'weld'");
    carom_run_advance(run, 0.5, CAROM_NO_DEADLINE);
    for (guint i = 0; i < 2; i++) {
        CaromVec place = carom_model_body(carom_world_state(world), i)->position;
        assert_at(carom_model_body(carom_run_state(run), i)->position, place.x, place.y);
    }
}

/* The points that meet part at e times their speed of approach, though the centres do not. */
static void test_books_of_an_impact(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 "'elasticity': 0.5, 'bars': [{'from': [2, 1], 'to': [2, 2]}], 'balls': "
                           "[{'position': [1.5, 1.9], 'velocity': [1, 0]}]");
    carom_run_seek_impact(run, TRUE);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    CaromImpactBooks books = carom_impact_books(carom_run_chosen_impact(run));
    g_assert_cmpfloat_with_epsilon(books.elasticity, 0.5, 1e-9);
    g_assert_cmpfloat_with_epsilon(books.impulse, 1.5 / (2 + 12 * 0.16), 1e-9);
    g_assert_cmpfloat(books.other_work, ==, 0);
    assert_at(carom_impact_point(carom_run_chosen_impact(run)), 1.975, 1.9);
}

static void test_a_ladder_goes_on_leaning(void)
{
    g_autoptr(CaromRun) run = run_from("'gravity': 10");
    CaromEdit edit = begin(run, SCENE);
    add_at(&edit, "l", vec(2.52, 0.03), vec(3.98, 2.03), SNAP);
    commit(run, &edit);
    double radius = bar_of(run)->radius;
    assert_at(carom_bar_line(bar_of(run)).from, 2.5, radius);
    assert_at(carom_bar_line(bar_of(run)).to, 4 - radius, 2);
    type_in(run, BAR(0), "angle", "60");
    type_in(run, BAR(0), "length", "2");
    assert_at(carom_bar_line(bar_of(run)).from, 3 - radius, radius);
    assert_at(carom_bar_line(bar_of(run)).to, 4 - radius, radius + sqrt(3));
}

static void test_a_bar_carries_its_points_and_its_load(void)
{
    g_autoptr(CaromRun) run = run_from(
        RULE ", 'balls': [{'position': [2, 2.125]}], 'forces': [{'on': 'r', 'at': [2.2, 2], 'size': 1}]", "");
    type_in(run, BAR(0), "angle", "-90");
    assert_holds(run, "joints[0].at", "[1, 2]");
    assert_holds(run, "forces[0].at", "[1, 0.8]");
    assert_at(ball_of(run, 0)->position, 1.125, 1);
    type_in(run, BALL(0), "arm", "0.5");
    assert_at(ball_of(run, 0)->position, 1.125, 1.5);
    CaromEdit edit = begin(run, BALL(0));
    carom_field_type_in(field_of(CAROM_KIND_BALL, "arm"), &edit, "2", '.');
    assert_refused(&edit, "beyond the end");
    delete_thing(run, BAR(0));
    g_assert_cmpuint(carom_model_tie_count(carom_run_state(run)), ==, 0);
}

static void test_the_hand_swings_a_paused_bar(void)
{
    g_autoptr(CaromRun) run = run_from(RULE ", 'balls': [{'position': [3, 1]}]", "");
    CaromEnd picked;
    g_assert_true(carom_run_pick(run, vec(2, 2), 0, 100, &picked));
    carom_run_grab(run, picked);
    carom_run_drag(run, vec(1, 1.4), TRUE);
    g_assert_cmpfloat_with_epsilon(measure(run, CAROM_ANGLE), -90, 0.1);
    assert_at(carom_bar_line(bar_of(run)).from, 1, 2);
    assert_at(ball_of(run, 0)->position, 3, 1);
}

/* The hand's work is booked, and a replay pulls at the same point. */
static void test_the_hand_tips_a_seesaw(void)
{
    g_autoptr(CaromRun) run =
        run_from(VERSION_2 "'bars': [{'id': 'r', 'from': [1, 2], 'to': [3, 2]}], 'joints': [{'a': 'r'}]");
    carom_run_grab(run, carom_thing_as_end(BAR(0)));
    carom_run_drag(run, vec(2 + sqrt(0.75), 1.5), FALSE);
    carom_run_advance(run, 4, CAROM_NO_DEADLINE);
    double angle = measure(run, CAROM_ANGLE);
    g_assert_cmpfloat_with_epsilon(angle, -30, 0.1);
    g_assert_cmpfloat_with_epsilon(carom_run_totals(run).error, 0, 1e-6);
    carom_run_seek(run, 0);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    carom_run_advance(run, 4, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(measure(run, CAROM_ANGLE), ==, angle);
}

static void test_a_chosen_bar_is_saved(void)
{
    g_autoptr(CaromRun) run = run_from(RULE, "");
    CaromDisplay display = *carom_run_display(run);
    display.has_chosen = TRUE;
    display.chosen = carom_thing_as_body(BAR(0));
    CaromSliders sliders = carom_run_sliders(run);
    g_autoptr(CaromScene) saved = carom_scene_settle(carom_run_scene(run), &sliders, &display, NULL);
    g_assert_true(saved->display.has_chosen);
    g_assert_cmpuint(saved->display.chosen, ==, display.chosen);
}

static void test_start_from_a_heap(void)
{
    for (int tenths = 3; tenths < 40; tenths += 6) {
        g_autoptr(CaromRun) run =
            run_from(VERSION_2 "'gravity': 10, 'elasticity': 0.2, 'friction': 0.5, 'balls': [{'position': "
                               "[2, 2.5], 'shape': 'block'}],"
                               "'bars': [{'from': [1, 0.3], 'to': [3, 0.5]}, {'from': [1.5, 1.2], 'to': "
                               "[2.6, 1]}, {'from': [0.2, 1.5], 'to': [1.4, 2]}]");
        carom_run_advance(run, tenths / 10.0, CAROM_NO_DEADLINE);
        CaromTotals totals = carom_run_totals(run);
        CaromEdit edit = begin(run, SCENE);
        carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
        commit(run, &edit);
        g_assert_cmpfloat_with_epsilon(carom_run_totals(run).total, totals.total - totals.thermal, 1e-4);
    }
}

/* A bob that is put away comes back on the end of its bar, wherever that has swung to. */
static void test_ball_count(void)
{
    g_autoptr(CaromRun) run = run_from(
        VERSION_2
        "'gravity': 10, 'bars': [{'id': 'r', 'from': [2, 2], 'to': [3, 2]}], 'balls': [{'position': [3, 2]}],"
        "'joints': [{'kind': 'weld', 'a': 0, 'b': 'r'}, {'a': 'r', 'at': [2, 2]}]");
    for (guint i = 0; i < 4; i++) {
        CaromSliders sliders = carom_run_sliders(run);
        sliders.ball_count = i % 2;
        g_assert_true(carom_run_set_sliders(run, &sliders, NULL));
        g_assert_cmpuint(carom_run_state(run)->joints->len, ==, 1 + i % 2);
        carom_run_advance(run, 0.3 * (i + 1), CAROM_NO_DEADLINE);
        CaromWall line = carom_bar_line(bar_of(run));
        assert_at(line.from, 2, 2);
        if (i % 2 == 1)
            assert_at(ball_of(run, 0)->position, line.to.x, line.to.y);
        g_assert_cmpfloat_with_epsilon(carom_run_totals(run).error, 0, 1e-6);
    }
}

static void test_a_hidden_mass(void)
{
    g_autoptr(CaromRun) run = run_from(RULE ", 'lesson': {'hidden_bars': [0]}", "");
    static const CaromQuantityId telling[] = {CAROM_TORQUE, CAROM_HUB_MOMENTUM, CAROM_ROTATIONAL,
                                              CAROM_MOMENTUM};
    for (gsize i = 0; i < G_N_ELEMENTS(telling); i++)
        g_assert_true(isnan(measure(run, telling[i])));
    g_assert_true(isnan(carom_run_measure(run, (CaromProbe){CAROM_KINETIC})));
    g_assert_true(carom_secrets_hide_mass(&carom_run_scene(run)->secrets, carom_body_serial(bar_of(run))));
    g_assert_cmpfloat(measure(run, CAROM_ANGLE), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bars/refusals", test_refusals);
    g_test_add_func("/bars/joined-bodies-overlap", test_joined_bodies_overlap);
    g_test_add_func("/bars/a-sticky-block-is-warned-of", test_a_sticky_block_is_warned_of);
    g_test_add_func("/bars/torque-about-a-pivot", test_torque_about_a_pivot);
    g_test_add_func("/bars/torque-about-a-chosen-point", test_torque_about_a_chosen_point);
    g_test_add_func("/bars/a-turning-force", test_a_turning_force);
    g_test_add_func("/bars/start-from-what-has-stuck", test_start_from_what_has_stuck);
    g_test_add_func("/bars/books-of-an-impact", test_books_of_an_impact);
    g_test_add_func("/bars/a-ladder-goes-on-leaning", test_a_ladder_goes_on_leaning);
    g_test_add_func("/bars/a-bar-carries-its-points-and-its-load",
                    test_a_bar_carries_its_points_and_its_load);
    g_test_add_func("/bars/the-hand-swings-a-paused-bar", test_the_hand_swings_a_paused_bar);
    g_test_add_func("/bars/the-hand-tips-a-seesaw", test_the_hand_tips_a_seesaw);
    g_test_add_func("/bars/a-chosen-bar-is-saved", test_a_chosen_bar_is_saved);
    g_test_add_func("/bars/start-from-a-heap", test_start_from_a_heap);
    g_test_add_func("/bars/ball-count", test_ball_count);
    g_test_add_func("/bars/a-hidden-mass", test_a_hidden_mass);
    return g_test_run();
}
