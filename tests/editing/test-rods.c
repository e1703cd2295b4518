/* Rods in the file, the editor, the sliders and the hand. */
#include "editing/editing.h"

#include "lab/document/document.h"
#include "lab/run/timeline.h"
#include "scene/draft/versions.h"
#include "scene/edit/start.h"
#include "scene/loading/load.h"

#define ROD(index) ((CaromThing){CAROM_KIND_ROD, index})
#define THINGS                                                                                               \
    VERSION_2 EARTH ", 'anchors': [{'id': 'top', 'position': [2, 2.5]}], 'balls': [{'id': 'a', 'position': " \
                    "[2.6, 1.7]}, {'id': 'b', 'position': [2.6, 1.2]}]"
#define PENDULUM THINGS ", 'rods': [{'from': 'top', 'to': 'a'}, {'from': 'a', 'to': 'b'}]"
#define CLOSE 1e-9

static double reading(const CaromRun *run, CaromQuantityId quantity, guint rod)
{
    return carom_run_measure(run, (CaromProbe){quantity, CAROM_KIND_ROD, rod});
}

#define assert_contains(text, part) g_assert_nonnull(strstr(text, part))

static void assert_whole(const CaromRun *run)
{
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_LENGTH, 0), 1, CLOSE);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_LENGTH, 1), 0.5, CLOSE);
    g_assert_cmpfloat(deepest_overlap(carom_run_state(run)), <, 1e-4);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'rods': [{'from': 'a', 'to': 'c'}]", "rods[0].to: no ball or anchor has the id “c”"},
        {"'rods': [{'from': 'a'}]", "rods[0]"},
        {"'rods': [{'from': 'a', 'to': 'a'}]", "rods[0]: both ends are the same ball"},
        {"'rods': [{'from': 'top', 'to': 'a', 'to_at': [2, 2.5]}]", "its ends are at the same point"},
        {"'rods': [{'from': 'top', 'to': 'a', 'from_at': [2, 2]}]",
         "rods[0].from_at: this end is at an anchor"},
        {"'box': {'edges': 'wrap'}, 'rods': [{'id': 'arm', 'from': 'a', 'to': 'b'}]",
         "rods[0]: arm: a rod cannot reach across a wrapping edge"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = scene_text(THINGS ", %s", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_wrapping_by_slider_or_edit(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(PENDULUM));
    CaromRun *run = carom_document_run(document);
    CaromSliders sliders = carom_run_sliders(run);
    sliders.settings.edges[CAROM_X] = CAROM_EDGE_WRAP;
    g_autoptr(GError) error = NULL;
    g_assert_false(carom_document_set_sliders(document, &sliders, &error));
    assert_contains(error->message, "Rod 1: a rod cannot reach across a wrapping edge");

    CaromEdit edit = begin(run, SCENE);
    carom_field_choose(field_of(CAROM_KIND_SCENE, "box.edges.y"), &edit, CAROM_EDGE_WRAP);
    assert_refused(&edit, "Rod 1: a rod cannot reach across a wrapping edge");
}

static void test_velocity_along_it(void)
{
    g_autofree char *text =
        scene_text(VERSION_2 "'balls': [{'position': [1, 1], 'velocity': [3, 1]}, {'position': [2, 1], "
                             "'mass': 2}], 'rods': [{'from': 0, 'to': 1}]");
    g_autoptr(CaromRun) run =
        carom_run_new(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, NULL));
    assert_contains(carom_run_scene(run)->warnings->pdata[0],
                    "balls[0].velocity: this would change a rod’s length");
    g_assert_cmpfloat(vec_distance(carom_model_ball(carom_run_state(run), 0)->velocity, vec(1, 1)), <, CLOSE);
    g_assert_cmpfloat(vec_distance(carom_model_ball(carom_run_state(run), 1)->velocity, vec(1, 0)), <, CLOSE);
}

static void test_length_and_angle(void)
{
    g_autoptr(CaromRun) run = run_from(PENDULUM);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_ANGLE, 0), asin(0.6) / DEGREE, CLOSE);
    type_in(run, ROD(0), "angle", "-90");
    assert_holds(run, "balls[0].position", "[1, 2.5]");
    assert_holds(run, "balls[1].position", "[1, 2]");
    type_in(run, ROD(1), "length", "1.5 m");
    assert_holds(run, "balls[1].position", "[1, 1]");
    type_in(run, BALL(1), "position[1]", "2");
    type_in(run, ROD(0), "angle", "0");
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_TENSION, 0), 2 * GRAVITY, CLOSE);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_TENSION, 1), GRAVITY, CLOSE);
}

static void test_points_go_with_their_ball(void)
{
    g_autoptr(CaromRun) run = run_from(PENDULUM);
    type_in(run, ROD(1), "to_at[1]", "1.3");
    type_in(run, BALL(1), "position[1]", "1");
    assert_holds(run, "rods[1].to_at", "[2.6, 1.1]");
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_LENGTH, 1), 0.6, CLOSE);
}

/* A spring that pulls 3 N along the rim of a sphere turns it at F / (κ·m·r). */
static void test_spring_at_the_rim(void)
{
    g_autoptr(CaromWorld) world = world_from(
        VERSION_2 "'balls': [{'position': [1, 1]}], 'anchors': [{'id': 'p', 'position': [2, 1.1]}], "
                  "'springs': [{'from': 0, 'to': 'p', 'from_at': [1, 1.1], 'stiffness': 3}]");
    g_assert_cmpfloat_with_epsilon(ball_at(world, 1e-4, 0).spin, -1e-4 * 3 / (SPHERE * 0.1), 1e-8);
    g_assert_cmpfloat(account_error_until(world, 20), <, 1e-7);
}

static void test_drawn_from_the_bob(void)
{
    g_autoptr(CaromRun) run = run_from("'balls': [{'id': 'a', 'position': [2, 1]}]");
    CaromEdit edit = begin(run, SCENE);
    carom_edit_add(&edit, carom_kind(CAROM_KIND_ROD)->tools,
                   (CaromStroke){.places[1] = {2, 2}, .things[0] = BALL(0)});
    commit(run, &edit);
    assert_holds(run, "carom", "2");
    assert_holds(run, "rods", "[{'from': 'P1', 'to': 'a'}]");
    delete_thing(run, BALL(0));
    g_autoptr(json_t) draft = carom_scene_draft(carom_run_scene(run));
    carom_draft_lower_version(draft);
    g_assert_cmpuint(carom_draft_version(draft), ==, 1);
}

static void test_delete_and_undo(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(PENDULUM));
    const CaromRun *run = carom_document_run(document);
    g_assert_true(carom_document_begin_editing(document, NULL));
    g_auto(CaromEdit) edit = begin(run, BALL(0));
    carom_edit_delete(&edit);
    g_assert_true(carom_document_edit(document, &edit, FALSE, NULL));
    g_assert_cmpuint(carom_run_state(run)->rods->len, ==, 0);
    carom_document_undo(document);
    assert_whole(run);
}

static void test_ball_count(void)
{
    g_autoptr(CaromRun) run = run_from(
        THINGS
        ", 'rods': [{'from': 'top', 'to': 'a'}, {'from': 'a', 'to': 'b'}, {'from': 'top', 'to': 'b'}]");
    set_ball_count(run, 1);
    carom_run_advance(run, 0.7, CAROM_NO_DEADLINE);
    g_assert_true(isnan(reading(run, CAROM_LENGTH, 1)));
    set_ball_count(run, 2);
    assert_whole(run);
    g_assert_cmpfloat_with_epsilon(reading(run, CAROM_LENGTH, 2), hypot(0.6, 1.3), CLOSE);
    carom_run_advance(run, 2, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(fabs(carom_run_totals(run).error), <, 1e-7);
}

static void test_start_here(void)
{
    g_autoptr(CaromRun) run = run_from(PENDULUM);
    type_in(run, ANCHOR(0), "drive.frequency", "1");
    type_in(run, ANCHOR(0), "drive.amplitude[0]", "0.1");
    carom_run_advance(run, 0.25, CAROM_NO_DEADLINE);
    CaromEdit edit = begin(run, SCENE);
    carom_edit_start_from(&edit, carom_run_state(run), carom_run_time(run));
    commit(run, &edit);
    assert_whole(run);
}

/* By the bob and by the anchor, playing and paused, and to places that are out of reach. */
static void test_dragged(void)
{
    for (int way = 0; way < 4; way++) {
        g_autoptr(CaromRun) run = run_from(PENDULUM);
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        carom_run_grab(run, (CaromEnd){.is_anchor = way % 2, .index = way % 2 ? 0 : 1});
        for (int i = 1; i <= 30; i++) {
            double x = g_rand_double_range(rand, -1, 5);
            carom_run_drag(run, vec(x, g_rand_double_range(rand, -1, 4)), way / 2);
            carom_run_advance(run, way / 2 ? 0 : 0.1 * i, CAROM_NO_DEADLINE);
            assert_whole(run);
        }
        carom_run_release(run);
        g_assert_cmpfloat(fabs(carom_run_totals(run).work), >, 0.1);
        g_assert_cmpfloat(fabs(carom_run_totals(run).error), <, 1e-3);
        assert_rewinds_exactly(run);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rods/refusals", test_refusals);
    g_test_add_func("/rods/wrapping-by-slider-or-edit", test_wrapping_by_slider_or_edit);
    g_test_add_func("/rods/velocity-along-it", test_velocity_along_it);
    g_test_add_func("/rods/length-and-angle", test_length_and_angle);
    g_test_add_func("/rods/points-go-with-their-ball", test_points_go_with_their_ball);
    g_test_add_func("/rods/spring-at-the-rim", test_spring_at_the_rim);
    g_test_add_func("/rods/drawn-from-the-bob", test_drawn_from_the_bob);
    g_test_add_func("/rods/delete-and-undo", test_delete_and_undo);
    g_test_add_func("/rods/ball-count", test_ball_count);
    g_test_add_func("/rods/start-here", test_start_here);
    g_test_add_func("/rods/dragged", test_dragged);
    return g_test_run();
}
