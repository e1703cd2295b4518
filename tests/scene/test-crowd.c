/* Crowds: where they go, how they move, and how many fit. */
#include "scene/reading.h"

static void test_defaults(void)
{
    g_autoptr(CaromScene) scene =
        scene_from("'balls': [{'id': 'a', 'position': [2, 1.5], 'radius': 0.5}], 'crowd': {'count': 400}");
    g_assert_cmpuint(scene->model->balls->len, ==, 401);
    g_assert_cmpstr(g_ptr_array_index(scene->ids[CAROM_KIND_BALL], 400), ==, "400");
    assert_balls_apart(scene->model);

    CaromVec drift = vec(0, 0);
    for (guint i = 1; i <= 400; i++) {
        const CaromBall *ball = carom_model_ball(scene->model, i);
        g_assert_cmpfloat(ball->radius, ==, 0.05);
        g_assert_cmpfloat(ball->mass, ==, 0.1);
        g_assert_cmpfloat_with_epsilon(vec_length(ball->velocity), 1, 1e-12);
        drift = vec_add(drift, ball->velocity);
    }
    /* n unit steps in random directions end beyond 3√n once in e⁹ walks. */
    g_assert_cmpfloat(vec_length(drift), <, 3 * sqrt(400));
}

static CaromVec last_place(int seed)
{
    g_autoptr(CaromScene) scene = scene_from("'crowd': {'count': 50, 'seed': %d}", seed);
    return carom_model_ball(scene->model, 49)->position;
}

static void test_seed(void)
{
    g_assert_cmpfloat(vec_distance(last_place(5), last_place(5)), ==, 0);
    g_assert_cmpfloat(vec_distance(last_place(5), last_place(6)), >, 0);
}

/* Each ball covers 0.26% of the box, so these run from a gas to 70%, past where random placing jams. */
static void test_every_density(void)
{
    static const char *const edges[] = {"walls", "wrap", "open"};
    for (gsize i = 0; i < G_N_ELEMENTS(edges); i++) {
        for (guint count = 0; count <= 270; count += 27) {
            g_autoptr(CaromScene) scene =
                scene_from("'box': {'edges': '%s'}, 'walls': [{'from': [1, 1], 'to': [2, 1.5]}],"
                           "'crowd': {'count': %u, 'radius': 0.1}",
                           edges[i], count);
            g_assert_cmpuint(scene->model->balls->len, ==, count);
            assert_balls_apart(scene->model);
        }
    }
}

static void assert_room(const char *inside, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_inside(inside, (CaromReadOptions){NULL}, &error));
    assert_contains(error->message, "crowd.count: ");
    g_assert_true(g_str_has_suffix(error->message, message));
}

/* Three rows of three fit; the best packing of ten in a unit square has a radius of only 0.148. */
static void test_number_that_fits(void)
{
    assert_room("'box': {'width': 1, 'height': 1}, 'crowd': {'count': 30, 'radius': 0.15}", "room for 9");
    g_autoptr(CaromScene) scene =
        scene_from("'box': {'width': 1, 'height': 1}, 'crowd': {'count': 9, 'radius': 0.15}");
    assert_balls_apart(scene->model);
}

static void test_no_room_at_all(void)
{
    assert_room("'crowd': {'count': 1, 'radius': 2}", "room for 0");
    assert_room("'box': {'width': 1e-9, 'height': 1e9, 'edges': 'open'}, 'crowd': {'count': 1000}",
                "room for 0");
}

static void test_largest(void)
{
    g_autoptr(CaromScene) scene =
        scene_from("'box': {'width': 33, 'height': 33}, 'crowd': {'count': 100000}");
    g_assert_cmpuint(scene->model->balls->len, ==, 100000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/crowd/defaults", test_defaults);
    g_test_add_func("/crowd/seed", test_seed);
    g_test_add_func("/crowd/every-density", test_every_density);
    g_test_add_func("/crowd/number-that-fits", test_number_that_fits);
    g_test_add_func("/crowd/no-room-at-all", test_no_room_at_all);
    g_test_add_func("/crowd/largest", test_largest);
    return g_test_run();
}
