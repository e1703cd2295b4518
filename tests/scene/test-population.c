/* What Ball count does to a scene. */
#include "scene/population.h"
#include "scene/reading.h"

static const char chain[] =
    "'box': {'edges': 'open'}, 'anchors': [{'id': 'top', 'position': [2, 3]}],"
    "'balls': [{'position': [2, 2.5]}, {'position': [2, 2]}], 'controls': {'ball_count': {'adds': 'links'}},"
    "'springs': [{'from': 'top', 'to': 0}, {'from': 0, 'to': 1, 'rest_length': 0.5, 'stiffness': 30}]";

static void assert_fills(const CaromScene *scene, guint stride)
{
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    guint own = model->balls->len;
    while (model->balls->len < 1000) {
        guint count = MIN(model->balls->len + stride, 1000);
        g_assert_cmpuint(carom_scene_populate(scene, model, count), ==, count);
    }
    assert_balls_apart(model);
    for (guint i = 0; i < own; i++)
        g_assert_cmpfloat(
            vec_distance(carom_model_ball(model, i)->position, carom_model_ball(scene->model, i)->position),
            ==, 0);
    for (guint i = 0; i < model->balls->len; i++)
        g_assert_cmpuint(carom_model_ball(model, i)->serial, ==, i);
}

static void test_thousand(void)
{
    g_autoptr(CaromScene) scene = shipped_scene("soft-balls");
    assert_fills(scene, 1000);
    assert_fills(scene, 7);
    g_autoptr(CaromScene) empty = scene_from("'walls': [{'from': [0, 0], 'to': [4, 3]}]");
    assert_fills(empty, 1000);
}

static void test_same_stuff(void)
{
    g_autoptr(CaromScene) scene =
        scene_from("'balls': [{'position': [1, 1], 'velocity': [3, 4], 'radius': 0.5, 'mass': 2}]");
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    g_assert_cmpuint(carom_scene_populate(scene, model, 200), ==, 200);
    for (guint i = 1; i < 200; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        g_assert_cmpfloat(ball->radius, <=, 0.5);
        g_assert_cmpfloat_with_epsilon(ball->mass / squared(ball->radius), 2 / 0.25, 1e-9);
        g_assert_cmpfloat_with_epsilon(carom_ball_kinetic_energy(ball), 25, 1e-9);
    }
}

static void test_room_runs_out(void)
{
    g_autoptr(CaromScene) scene = scene_from("'box': {'width': 1, 'height': 1},"
                                             "'crowd': {'count': 100, 'radius': 0.05}");
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    guint reached = carom_scene_populate(scene, model, 100000);
    g_assert_cmpuint(reached, <, 100000);
    g_assert_cmpuint(reached, ==, model->balls->len);
    assert_balls_apart(model);
}

static void test_own_balls_come_back(void)
{
    g_autoptr(CaromScene) scene = scene_from("%s", chain);
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    g_assert_cmpuint(carom_scene_populate(scene, model, 0), ==, 0);
    g_assert_cmpuint(model->springs->len, ==, 0);
    for (guint count = 1; count <= 2; count++) {
        g_assert_cmpuint(carom_scene_populate(scene, model, count), ==, count);
        g_assert_cmpuint(model->springs->len, ==, count);
    }
    g_assert_true(carom_model_spring(model, 0)->ends[0].is_anchor);
    g_assert_cmpfloat(carom_model_spring(model, 1)->stiffness, ==, 30);
}

static void test_links(void)
{
    g_autoptr(CaromScene) scene = scene_from("%s", chain);
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    g_assert_cmpuint(carom_scene_populate(scene, model, 6), ==, 6);
    g_assert_cmpuint(model->springs->len, ==, 6);
    for (guint i = 2; i < 6; i++) {
        const CaromSpring *link = carom_model_spring(model, i);
        g_assert_cmpuint(link->ends[0].index, ==, i - 1);
        g_assert_cmpuint(link->ends[1].index, ==, i);
        g_assert_cmpfloat(link->stiffness, ==, 30);
        /* Straight below the last, and unstretched. */
        CaromVec expected = vec(2, 2 - 0.5 * (i - 1));
        g_assert_cmpfloat(vec_distance(carom_model_ball(model, i)->position, expected), <, 1e-12);
    }
}

#define LESSON(secrets) "'lesson': {'question': 'What is it?', " secrets "}"

/* What the two scenes differ in is hidden, so the balls that they gain must be the same to the last bit. */
static void test_hidden_mass_has_no_part(void)
{
    static const char *const secrets[] = {"'B'", "'A', 'B'"};
    for (gsize i = 0; i < G_N_ELEMENTS(secrets); i++) {
        CaromBall added[2];
        for (int k = 0; k < 2; k++) {
            g_autoptr(CaromScene) scene =
                scene_from("'balls': [{'id': 'A', 'position': [1, 1], 'mass': 2, 'velocity': [3, 0]},"
                           "{'id': 'B', 'position': [2, 1], 'mass': %d, 'velocity': [1, 0]}]," LESSON(
                               "'hidden_masses': [%s]"),
                           5 + k, secrets[i]);
            g_autoptr(CaromModel) model = carom_model_copy(scene->model);
            g_assert_cmpuint(carom_scene_populate(scene, model, 3), ==, 3);
            added[k] = *carom_model_ball(model, 2);
        }
        g_assert_cmpfloat(added[0].mass, ==, added[1].mass);
        g_assert_cmpfloat(vec_distance(added[0].velocity, added[1].velocity), ==, 0);
        g_assert_cmpfloat(added[0].mass, ==, i == 0 ? 2 : 1);
        g_assert_cmpfloat_with_epsilon(vec_length(added[0].velocity), i == 0 ? 3 : 1, 1e-12);
    }
}

static void test_hidden_stiffness_is_not_copied(void)
{
    g_autoptr(CaromScene) one = scene_from("%s, " LESSON("'hidden_springs': [1]"), chain);
    g_autoptr(CaromModel) model = carom_model_copy(one->model);
    g_assert_cmpuint(carom_scene_populate(one, model, 3), ==, 3);
    g_assert_true(isnan(carom_model_spring(model, 2)->stiffness));

    g_autoptr(CaromScene) both = scene_from("%s, " LESSON("'hidden_springs': [0, 1]"), chain);
    carom_scene_populate(both, model, 0);
    g_assert_cmpuint(carom_scene_populate(both, model, 3), ==, 2);
    g_assert_cmpuint(model->springs->len, ==, 2);
}

static void test_springs_come_back_in_order(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        "'anchors': [{'id': 'top', 'position': [2, 3]}], 'controls': {'ball_count': {'adds': 'links'}},"
        "'balls': [{'position': [2, 2.5]}, {'position': [2, 2]}],"
        "'springs': [{'from': 0, 'to': 1, 'stiffness': 7}, {'from': 'top', 'to': 0, 'stiffness': 8}]");
    g_autoptr(CaromModel) model = carom_model_copy(scene->model);
    carom_scene_populate(scene, model, 1);
    g_assert_cmpuint(carom_scene_populate(scene, model, 3), ==, 3);
    g_assert_cmpfloat(carom_model_spring(model, 0)->stiffness, ==, 7);
    g_assert_true(carom_model_spring(model, 1)->ends[0].is_anchor);
    g_assert_cmpuint(carom_model_spring(model, 2)->ends[1].index, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/population/thousand", test_thousand);
    g_test_add_func("/population/same-stuff", test_same_stuff);
    g_test_add_func("/population/room-runs-out", test_room_runs_out);
    g_test_add_func("/population/own-balls-come-back", test_own_balls_come_back);
    g_test_add_func("/population/links", test_links);
    g_test_add_func("/population/hidden-mass-has-no-part", test_hidden_mass_has_no_part);
    g_test_add_func("/population/hidden-stiffness-is-not-copied", test_hidden_stiffness_is_not_copied);
    g_test_add_func("/population/springs-come-back-in-order", test_springs_come_back_in_order);
    return g_test_run();
}
