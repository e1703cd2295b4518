/* The outline of a squashed ball. */
#include "draw/paint/contour.h"

#define RADIUS 100.0

static double area_of(const Contour *contour)
{
    double area = 0;
    for (guint i = 0; i < contour->count; i++)
        area += vec_cross(contour->points[i], contour->points[(i + 1) % contour->count]) / 2;
    return area;
}

static double reach_of(const Contour *contour, CaromVec way)
{
    double reach = -INFINITY;
    for (guint i = 0; i < contour->count; i++)
        reach = greater(reach, vec_dot(vec_add(contour->middle, contour->points[i]), way));
    return reach;
}

static void test_keeps_its_area_and_its_far_side(void)
{
    CaromVec room[MOST_CONTOUR_POINTS];
    for (int depth = 1; depth < 60; depth += 7) {
        Press press = {vec_polar(1, depth), RADIUS - depth};
        Contour contour = contour_squashed(vec(0, 0), RADIUS, &press, 1, room);
        g_assert_cmpfloat_with_epsilon(area_of(&contour) / (G_PI * squared(RADIUS)), 1, 0.015);
        g_assert_cmpfloat_with_epsilon(reach_of(&contour, press.towards), press.distance, 0.2);
        g_assert_cmpfloat_with_epsilon(reach_of(&contour, vec_scale(press.towards, -1)), RADIUS, 0.5);
    }
}

static void test_passes_no_press(void)
{
    CaromVec room[MOST_CONTOUR_POINTS];
    for (int trial = 0; trial < 2000; trial++) {
        Press presses[MOST_PRESSES];
        guint count = (guint)g_test_rand_int_range(1, MOST_PRESSES + 1);
        for (guint i = 0; i < count; i++)
            presses[i] = (Press){vec_polar(1, g_test_rand_double_range(0, 2 * G_PI)),
                                 RADIUS * g_test_rand_double_range(0.1, i > 0 ? 1.5 : 0.99)};
        Contour contour = contour_squashed(vec(0, 0), RADIUS, presses, count, room);
        g_assert_cmpfloat(area_of(&contour), >, 0);
        for (guint i = 0; i < count; i++)
            g_assert_cmpfloat(reach_of(&contour, presses[i].towards), <=, presses[i].distance + 1e-6);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/contour/keeps-its-area-and-its-far-side", test_keeps_its_area_and_its_far_side);
    g_test_add_func("/contour/passes-no-press", test_passes_no_press);
    return g_test_run();
}
