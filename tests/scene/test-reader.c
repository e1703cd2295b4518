/* Files that are read: their defaults, their keys and their warnings. */
#include "scene/reading.h"

#include <string.h>

static void assert_vector(CaromVec vector, double x, double y)
{
    g_assert_cmpfloat(vector.x, ==, x);
    g_assert_cmpfloat(vector.y, ==, y);
}

static void test_default_settings(void)
{
    g_autoptr(CaromScene) scene = scene_from("%s", "");
    const CaromSettings *settings = &scene->model->settings;
    g_assert_null(scene->title);
    assert_vector(settings->size, 4, 3);
    g_assert_cmpint(settings->edges[CAROM_X], ==, CAROM_EDGE_WALLS);
    g_assert_cmpint(settings->edges[CAROM_Y], ==, CAROM_EDGE_WALLS);
    g_assert_cmpint(settings->contact, ==, CAROM_CONTACT_HARD);
    const double defaults[CAROM_PARAMETERS] = {[CAROM_ELASTICITY] = 1,
                                               [CAROM_WALL_ELASTICITY] = 1,
                                               [CAROM_SPRING_CONSTANT] = 10,
                                               [CAROM_CONTACT_STIFFNESS] = 10000};
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        g_assert_cmpfloat(carom_parameter_get(id, settings), ==, defaults[id]);
}

static void test_given_settings(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        "'title': 'Kügelchen <b>', 'description': 'Try it', 'contact': 'Soft', 'gravity': 1.62,"
        "'box': {'width': 5, 'height': 2, 'edges': {'x': 'wrap', 'y': 'open'}}, 'elasticity': 0.5,"
        "'friction': 0.3, 'drag': 0.2, 'quadratic_drag': 0.1, 'spring_constant': 7, 'contact_stiffness': 8");
    const CaromSettings *settings = &scene->model->settings;
    g_assert_cmpstr(scene->title, ==, "Kügelchen <b>");
    g_assert_cmpstr(scene->description, ==, "Try it");
    assert_vector(settings->size, 5, 2);
    g_assert_cmpint(settings->edges[CAROM_X], ==, CAROM_EDGE_WRAP);
    g_assert_cmpint(settings->edges[CAROM_Y], ==, CAROM_EDGE_OPEN);
    g_assert_cmpint(settings->contact, ==, CAROM_CONTACT_SOFT);
    g_assert_cmpfloat(settings->gravity, ==, 1.62);
    g_assert_cmpfloat(settings->elasticity, ==, 0.5);
    g_assert_cmpfloat(carom_settings_wall_elasticity(settings), ==, 0.5);
    g_assert_cmpfloat(settings->friction, ==, 0.3);
    g_assert_cmpfloat(settings->drag, ==, 0.2);
    g_assert_cmpfloat(settings->quadratic_drag, ==, 0.1);
    g_assert_cmpfloat(settings->spring_constant, ==, 7);
    g_assert_cmpfloat(settings->contact_stiffness, ==, 8);
}

static void test_balls(void)
{
    g_autoptr(CaromScene) scene =
        scene_from("'balls': [{'position': [1, 2]}, {'id': 'b', 'position': [2, 1], 'velocity': [-3, 0],"
                   "'radius': 0.2, 'mass': 5, 'spin': -6, 'inertia': 0.5, 'color': '#f80', 'guide': 'x'}]");
    const CaromBall *plain = carom_model_ball(scene->model, 0);
    g_assert_cmpstr(g_ptr_array_index(scene->ids[CAROM_KIND_BALL], 0), ==, "0");
    assert_vector(plain->position, 1, 2);
    assert_vector(plain->velocity, 0, 0);
    g_assert_cmpfloat(plain->radius, ==, 0.1);
    g_assert_cmpfloat(plain->mass, ==, 1);
    g_assert_cmpfloat(plain->spin, ==, 0);
    g_assert_cmpfloat(plain->inertia, ==, 0.4);
    g_assert_cmpint(plain->guide, ==, CAROM_GUIDE_NONE);

    const CaromBall *full = carom_model_ball(scene->model, 1);
    g_assert_cmpstr(g_ptr_array_index(scene->ids[CAROM_KIND_BALL], 1), ==, "b");
    assert_vector(full->velocity, -3, 0);
    g_assert_cmpfloat(full->radius, ==, 0.2);
    g_assert_cmpfloat(full->mass, ==, 5);
    g_assert_cmpfloat(full->spin, ==, -6);
    g_assert_cmpfloat(full->inertia, ==, 0.5);
    g_assert_cmphex(full->colour, ==, 0xff8800);
    g_assert_cmpint(full->guide, ==, CAROM_GUIDE_X);
}

static void test_springs_and_anchors(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        "'springs': [{'from': 'hook', 'to': 1}, {'from': '1', 'to': 0, 'stiffness': 20, 'rest_length': 1,"
        "'damping': 0.5, 'kind': 'band'}], 'balls': [{'position': [1, 1]}, {'position': [2, 1]}],"
        "'anchors': [{'id': 'hook', 'position': [2, 9], 'drive': {'amplitude': [0, 0.5], 'frequency': 2}}]");
    const CaromSpring *plain = carom_model_spring(scene->model, 0);
    g_assert_true(plain->ends[0].is_anchor);
    g_assert_false(plain->ends[1].is_anchor);
    g_assert_cmpuint(plain->ends[1].index, ==, 1);
    g_assert_cmpfloat(carom_spring_stiffness(plain, &scene->model->settings), ==, 10);
    g_assert_cmpfloat(plain->rest_length, ==, 0);
    g_assert_cmpfloat(plain->damping, ==, 0);
    g_assert_cmpint(plain->kind, ==, CAROM_SPRING_COIL);

    const CaromSpring *full = carom_model_spring(scene->model, 1);
    g_assert_cmpuint(full->ends[0].index, ==, 1);
    g_assert_cmpfloat(full->stiffness, ==, 20);
    g_assert_cmpfloat(full->rest_length, ==, 1);
    g_assert_cmpfloat(full->damping, ==, 0.5);
    g_assert_cmpint(full->kind, ==, CAROM_SPRING_BAND);

    /* A quarter of a period puts the anchor at its full amplitude. */
    assert_vector(carom_anchor_position(carom_model_anchor(scene->model, 0), 0.125), 2, 9.5);
}

static void test_presentation(void)
{
    g_autoptr(CaromScene) scene =
        scene_from("'show': {'arrows': false, 'trails': true}, 'controls': {'click_throws': true,"
                   "'spring_constant': {'min': 5, 'max': 50}, 'ball_count': {'adds': 'nothing', 'max': 7}}");
    g_assert_false(scene->display.shows[CAROM_SHOW_ARROWS]);
    g_assert_true(scene->display.shows[CAROM_SHOW_TRAILS]);
    g_assert_true(scene->display.shows[CAROM_SHOW_GRAPH]);
    g_assert_true(scene->controls.click_throws);
    g_assert_true(scene->controls.spring_sets_contact);
    g_assert_cmpfloat(scene->controls.spring_range.least, ==, 5);
    g_assert_cmpfloat(scene->controls.spring_range.most, ==, 50);
    g_assert_cmpint(scene->controls.adds, ==, CAROM_ADDS_NOTHING);
    g_assert_cmpuint(scene->controls.most_balls, ==, 7);
}

static void test_windows_file(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene = read_text(
        "\xEF\xBB\xBF{\r\n\t\"carom\": 1,\r\n\t\"gravity\": 9.81\r\n}\r\n", (CaromReadOptions){NULL}, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat(scene->model->settings.gravity, ==, 9.81);
}

static void test_allowed_places(void)
{
    /* In doubles, 0.3 − 0.1 is a little under 0.2. */
    g_autoptr(CaromScene) touching =
        scene_from("'balls': [{'position': [0.1, 0.1]}, {'position': [0.3, 0.1]}]");
    assert_vector(carom_model_ball(touching->model, 1)->position, 0.3, 0.1);
    g_autoptr(CaromScene) squashed =
        scene_from("'contact': 'soft', 'balls': [{'position': [1, 1]}, {'position': [1.15, 1]}]");
    assert_vector(carom_model_ball(squashed->model, 1)->position, 1.15, 1);
    g_autoptr(CaromScene) beyond =
        scene_from("'box': {'edges': {'x': 'wrap', 'y': 'open'}}, 'balls': [{'position': [9, -50]}]");
    assert_vector(carom_model_ball(beyond->model, 0)->position, 1, -50);
}

static void test_separation(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene =
        read_inside("'balls': [{'position': [1, 1]}, {'position': [1, 1]}, {'position': [1.05, 1]}]",
                    (CaromReadOptions){.separate = TRUE}, &error);
    g_assert_no_error(error);
    assert_balls_apart(scene->model);
    g_assert_cmpuint(scene->warnings->len, ==, 1);
    assert_contains(g_ptr_array_index(scene->warnings, 0), "moved apart");
}

static void test_warnings(void)
{
    static const char *const cases[][2] = {
        {"'gravty': 9.81", "test: gravty: this key is not known, and is ignored; did you mean “gravity”?"},
        {"'Gravity': 9.81", "did you mean “gravity”?"},
        {"'author': 'me'", "test: author: this key is not known"},
        {"'box': {'widht': 2}", "box.widht: this key is not known, and is ignored; did you mean “width”?"},
        {"'balls': [{'position': [1, 1], 'colour': 'red'}]", "balls[0].colour: this key is not known"},
        {"'balls': [{'position': [1, 1], 'color': 'puce'}]", "balls[0].color: “puce” is not a known colour"},
        {"'balls': [{'position': [1, 1], 'velocity': [1, 1], 'guide': 'y'}]", "balls[0].velocity: the part"},
        {"'balls': [{'position': [1, 1], 'id': 'wall'}]", "balls[0].id: a table of impacts"},
        {"'two\\nlines': 1", "test: two lines: "},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(CaromScene) scene = read_inside(cases[i][0], (CaromReadOptions){NULL}, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(scene->warnings->len, ==, 1);
        assert_contains(g_ptr_array_index(scene->warnings, 0), cases[i][1]);
    }
}

static void test_warnings_stay_short(void)
{
    g_autofree char *long_key = g_strnfill(100000, 'k');
    g_autoptr(GString) inside = g_string_new(NULL);
    g_string_printf(inside, "'%s': 0", long_key);
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(inside, ", 'key%d': 0", i);
    g_autoptr(CaromScene) scene = read_inside(inside->str, (CaromReadOptions){NULL}, NULL);
    g_assert_cmpuint(scene->warnings->len, ==, 21);
    g_assert_cmpuint(strlen(g_ptr_array_index(scene->warnings, 0)), <, 400);
    assert_contains(g_ptr_array_index(scene->warnings, 20), "more warnings");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reader/default-settings", test_default_settings);
    g_test_add_func("/reader/given-settings", test_given_settings);
    g_test_add_func("/reader/balls", test_balls);
    g_test_add_func("/reader/springs-and-anchors", test_springs_and_anchors);
    g_test_add_func("/reader/presentation", test_presentation);
    g_test_add_func("/reader/windows-file", test_windows_file);
    g_test_add_func("/reader/allowed-places", test_allowed_places);
    g_test_add_func("/reader/separation", test_separation);
    g_test_add_func("/reader/warnings", test_warnings);
    g_test_add_func("/reader/warnings-stay-short", test_warnings_stay_short);
    return g_test_run();
}
