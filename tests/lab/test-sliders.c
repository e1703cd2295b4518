/* Which sliders a run offers, how their travel is spent, and pinning and resetting them. */
#include "lab/document/document.h"
#include "lab/run/sliders.h"
#include "scene/edit/commands.h"
#include "scene/edit/notebook.h"
#include "scene/loading/load.h"
#include "scene/settings.h"
#include "support/scenes.h"

#define PAIR                                                                                                 \
    "'balls': [{'id': 'A', 'position': [1, 1], 'velocity': [2, 0]}, {'id': 'B', 'position': [2, 1], "        \
    "'mass': 3}]"
#define MASS_OF_B "'controls': {'sliders': [{'setting': 'mass', 'ball': 'B', 'min': 1, 'max': 5}]}"

static CaromSetting setting_at(const char *path)
{
    CaromSetting setting;
    g_assert_true(carom_setting_find(path, &setting, NULL));
    return setting;
}

/* Takes the array. */
static void assert_paths(GArray *settings, const char *expected)
{
    g_autoptr(GString) paths = g_string_new(NULL);
    for (guint i = 0; i < settings->len; i++) {
        g_autofree char *path = carom_setting_path(g_array_index(settings, CaromSetting, i));
        g_string_append_printf(paths, "%s%s", i > 0 ? " " : "", path);
    }
    g_assert_cmpstr(paths->str, ==, expected);
    g_array_unref(settings);
}

static void test_only_what_acts(void)
{
    g_autoptr(CaromRun) usual = run_from(PAIR);
    assert_paths(carom_run_main_sliders(usual), "elasticity friction gravity ball_count");
    g_autoptr(CaromRun) own = run_from("'drag': 1, 'lesson': {'locked': ['drag']}, " PAIR ", " MASS_OF_B);
    assert_paths(carom_run_main_sliders(own), "balls[1].mass drag");
    g_assert_true(carom_run_slider(own, setting_at("drag")).is_locked);
    g_autoptr(CaromRun) secret = run_from("'lesson': {'hidden_masses': ['B']}, " PAIR ", " MASS_OF_B);
    assert_paths(carom_run_main_sliders(secret), "");
    g_assert_true(isnan(carom_run_slider(secret, setting_at("balls[1].mass")).value));
}

static void test_a_things_numbers(void)
{
    g_autoptr(CaromRun) run = run_from(PAIR ", 'crowd': {'count': 2}");
    assert_paths(carom_run_thing_sliders(run, (CaromThing){CAROM_KIND_BALL, 0}),
                 "balls[0].mass balls[0].radius balls[0].speed balls[0].direction");
    assert_paths(carom_run_thing_sliders(run, (CaromThing){CAROM_KIND_BALL, 1}),
                 "balls[1].mass balls[1].radius balls[1].speed balls[1].direction");
    assert_paths(carom_run_thing_sliders(run, (CaromThing){CAROM_KIND_BALL, 3}),
                 "crowd.mass crowd.radius crowd.speed");
}

static void test_ball_count_spends_half_on_fifty(void)
{
    g_autoptr(CaromRun) run = run_from(PAIR);
    CaromTravel travel = carom_run_slider(run, setting_at("ball_count")).travel;
    static const double stops[][2] = {{0, 0}, {0.25, 25}, {0.5, 50}, {0.75, 1000}, {1, 20000}};
    for (gsize i = 0; i < G_N_ELEMENTS(stops); i++) {
        g_assert_cmpfloat(carom_travel_round_value(&travel, stops[i][0], TRUE), ==, stops[i][1]);
        g_assert_cmpfloat_with_epsilon(carom_travel_share(&travel, stops[i][1]), stops[i][0], 1e-12);
    }
}

static void test_a_travel_suits_any_value(void)
{
    const CaromProperty *mass = setting_at("balls[0].mass").property;
    for (int power = -17; power < 17; power++) {
        double value = 3.7 * pow(10, power);
        CaromTravel travel = carom_travel_around(mass, value);
        g_assert_true(carom_range_holds((CaromRange){0.1, 0.6}, carom_travel_share(&travel, value)));
        g_assert_true(carom_range_holds(mass->allowed, carom_travel_round_value(&travel, 0, FALSE)));
    }
}

static double mass_of_b(const CaromDocument *document)
{
    return carom_model_ball(carom_run_state(carom_document_run(document)), 1)->mass;
}

static void test_reset_keeps_the_notebook(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(
        scene_from(PAIR ", " MASS_OF_B ", 'notebook': {'columns': [{'reading': 'typed'}]}"));
    g_assert_false(carom_document_can_reset(document));
    for (int mass = 4; mass <= 5; mass++)
        g_assert_true(carom_document_set(document, setting_at("balls[1].mass"), mass, NULL));
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_PLAYED_WITH);
    carom_document_set_notebook(
        document, carom_notebook_add_trials(carom_document_scene(document), &(CaromTrial){{7}}, 1, NULL));
    carom_document_reset(document);
    g_assert_cmpfloat(mass_of_b(document), ==, 3);
    g_assert_cmpuint(carom_document_scene(document)->notebook->trials->len, ==, 1);
    g_assert_false(carom_document_can_reset(document));
    carom_document_undo(document);
    g_assert_cmpfloat(mass_of_b(document), ==, 5);
    g_assert_true(carom_document_can_reset(document));
    /* The row goes, and then the whole drag. */
    carom_document_undo(document);
    carom_document_undo(document);
    g_assert_cmpfloat(mass_of_b(document), ==, 3);
}

static void test_pins_are_saved_and_follow_their_things(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(PAIR));
    g_assert_true(carom_document_pin(document, setting_at("balls[0].speed"), TRUE, NULL));
    g_assert_true(carom_document_pin(document, setting_at("balls[1].mass"), TRUE, NULL));
    g_assert_true(carom_document_pin(document, setting_at("friction"), FALSE, NULL));
    g_autofree char *text = carom_document_write(document, NULL, NULL);
    g_autoptr(CaromScene) saved = carom_scene_parse(text, strlen(text), "saved", (CaromReadOptions){0}, NULL);
    assert_paths(carom_scene_own_sliders(saved),
                 "elasticity contact_stiffness gravity ball_count balls[0].speed balls[1].mass");

    g_auto(CaromEdit) edit = carom_edit_begin(saved, &saved->display, (CaromThing){CAROM_KIND_BALL, 0});
    carom_edit_delete(&edit);
    g_autoptr(CaromScene) without = carom_edit_finish(&edit, NULL);
    assert_paths(carom_scene_own_sliders(without),
                 "elasticity contact_stiffness gravity ball_count balls[0].mass");
    g_assert_cmpuint(without->warnings->len, ==, 0);
}

static void test_a_dragged_velocity_is_work(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1], 'velocity': [1, 0], 'mass': 2, 'guide': 'x'}]");
    carom_run_launch(run, 0, vec(3, 4));
    g_assert_cmpfloat(carom_run_measure(run, (CaromProbe){CAROM_KINETIC}), ==, 2 * 3 * 3 / 2.0);
    g_assert_cmpfloat_with_epsilon(carom_run_measure(run, (CaromProbe){CAROM_WORK}), 9 - 1, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sliders/only-what-acts", test_only_what_acts);
    g_test_add_func("/sliders/a-things-numbers", test_a_things_numbers);
    g_test_add_func("/sliders/ball-count", test_ball_count_spends_half_on_fifty);
    g_test_add_func("/sliders/travel", test_a_travel_suits_any_value);
    g_test_add_func("/sliders/reset", test_reset_keeps_the_notebook);
    g_test_add_func("/sliders/pins", test_pins_are_saved_and_follow_their_things);
    g_test_add_func("/sliders/dragged-velocity", test_a_dragged_velocity_is_work);
    return g_test_run();
}
