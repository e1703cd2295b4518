/* Numbers given in place of a file's own. */
#include "scene/reading.h"

static void test_replace_and_add(void)
{
    const char *const overrides[] = {"gravity=5",     "gravity = 1,62",    "elasticity=0.5",
                                     "box.width=100", "crowd.count=1,000", NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene =
        read_inside("'gravity': 9.81, 'box': {'height': 7}", (CaromReadOptions){overrides}, &error);
    g_assert_no_error(error);
    const CaromSettings *settings = &scene->model->settings;
    g_assert_cmpfloat(settings->gravity, ==, 1.62);
    g_assert_cmpfloat(carom_settings_wall_elasticity(settings), ==, 0.5);
    g_assert_cmpfloat(settings->size.x, ==, 100);
    g_assert_cmpfloat(settings->size.y, ==, 7);
    g_assert_cmpuint(scene->model->balls->len, ==, 1000);
}

static void test_worked_out(void)
{
    const char *const overrides[] = {"balls[0].speed=2", "balls[0].direction=90", "walls[0].angle=30",
                                     "balls[0].mass=3", NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene =
        read_inside("'balls': [{'position': [2, 1.1]}], 'walls': [{'from': [3, 1], 'to': [1, 1]}]",
                    (CaromReadOptions){overrides}, &error);
    g_assert_no_error(error);
    const CaromBall *ball = carom_model_ball(scene->model, 0);
    g_assert_cmpfloat(vec_distance(ball->velocity, vec(0, 2)), ==, 0);
    g_assert_cmpfloat(ball->mass, ==, 3);
    CaromVec on_ramp = vec_add(vec_add(vec(1, 1), vec_polar(1, G_PI / 6)), vec_polar(0.1, 2 * G_PI / 3));
    g_assert_cmpfloat_with_epsilon(vec_distance(ball->position, on_ramp), 0, 1e-12);

    g_assert_null(read_inside("'balls': [{'position': [2, 1], 'guide': 'x'}]",
                              (CaromReadOptions){overrides + 1}, &error));
    g_assert_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE);
    assert_contains(error->message, "--set balls[0].direction=90: The ball can only move along its rail");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"", "KEY=VALUE"},
        {"gravity", "KEY=VALUE"},
        {"gravty=1", "use one of box.width, box.height, elasticity"},
        {"gravity=lots", "not a number"},
        {"gravity=1,620", "thousands or decimals"},
        {"elasticity=2", "from 0 to 1"},
        {"crowd.count=2.5", "not a whole number"},
        {"crowd.count=100001", "from 0 to 100000"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *const overrides[] = {cases[i][0], NULL};
        g_autoptr(GError) error = NULL;
        g_assert_null(read_inside("", (CaromReadOptions){overrides}, &error));
        g_assert_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE);
        assert_contains(error->message, cases[i][0]);
        assert_contains(error->message, cases[i][1]);
    }
}

static void test_file_is_still_checked(void)
{
    static const char *const insides[] = {"'balls': [{'position': [3, 1]}]", "'box': 3"};
    const char *const overrides[] = {"box.width=2", NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(insides); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_inside(insides[i], (CaromReadOptions){overrides}, &error));
        g_assert_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/overrides/replace-and-add", test_replace_and_add);
    g_test_add_func("/overrides/worked-out", test_worked_out);
    g_test_add_func("/overrides/refusals", test_refusals);
    g_test_add_func("/overrides/file-is-still-checked", test_file_is_still_checked);
    return g_test_run();
}
