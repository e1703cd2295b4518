/* The display, as scene files give it. */
#include "support/scenes.h"

#include "scene/draft/display.h"
#include "scene/loading/load.h"

#include <string.h>

#define THINGS                                                                                               \
    "'balls': [{'position': [1, 1]}, {'id': 'b', 'position': [2, 1]}], 'springs': [{'from': 0, 'to': 'b'}]"

static void test_every_key(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        THINGS ", 'display': {'span': 'all', 'strobe_interval': 0.25, 'chosen': 'b', 'ruler': {'to': [3, 2]},"
               "'protractor': {'corner': [1, 2]}, 'graphs': [{'kind': 'energy', 'stacked': true}, {'kind': "
               "'speeds'},"
               "{'against': {'quantity': 'extension', 'spring': 0},"
               " 'curves': [{'quantity': 'vx', 'ball': 'b'}, {'quantity': 'px'}]}]}");
    const CaromDisplay *display = &scene->display;
    g_assert_true(isinf(display->span));
    g_assert_cmpfloat(display->strobe_interval, ==, 0.25);
    g_assert_true(display->has_chosen && display->chosen == 1);
    g_assert_cmpfloat(display->ruler[1].x, ==, 3);
    g_assert_cmpfloat(display->protractor[0].y, ==, 2);
    g_assert_cmpuint(display->plot_count, ==, 3);
    g_assert_true(display->plots[0].stacked);
    g_assert_cmpint(display->plots[1].kind, ==, CAROM_PLOT_SPEEDS);
    const CaromPlot *plot = &display->plots[2];
    g_assert_true(carom_probe_equal(plot->across, (CaromProbe){CAROM_EXTENSION, CAROM_KIND_SPRING, 0}));
    g_assert_true(carom_probe_equal(plot->curves[0], (CaromProbe){CAROM_VELOCITY_X, CAROM_KIND_BALL, 1}));
    g_assert_true(carom_probe_equal(plot->curves[1], (CaromProbe){CAROM_MOMENTUM_X}));
}

static void test_a_reading_and_a_range_are_saved(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        THINGS ", 'display': {'graphs': [{'kind': 'energy', 'reading': 'mean', 'range': [-1, 4]}]}");
    g_assert_cmpint(scene->display.plots[0].ask, ==, CAROM_ASK_MEAN);
    g_assert_cmpfloat(scene->display.plots[0].range.least, ==, -1);
    g_assert_cmpfloat(scene->display.plots[0].range.most, ==, 4);
    g_autoptr(json_t) written = json_object();
    carom_draft_set_display(written, &scene->display, scene);
    g_autoptr(json_t) expected = json_pack("{s{s[{sssss[ff]}]}}", "display", "graphs", "kind", "energy",
                                           "reading", "mean", "range", -1.0, 4.0);
    g_assert_true(json_equal(written, expected));
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"'chosen': 'c'", "display.chosen: no ball has the id “c”"},
        {"'span': 0", "display.span: 0 is out of range"},
        {"'span': '5'", "display.span: this must be a number of seconds"},
        {"'graphs': []", "display.graphs: this needs at least one"},
        {"'graphs': [{}, {}, {}, {}]", "the limit is 3"},
        {"'graphs': [{'kind': 'energy', 'reading': 'slope'}]", "graphs[0].reading: \"slope\" is not one of"},
        {"'graphs': [{'kind': 'energy', 'range': 5}]", "graphs[0].range: this must be the two ends"},
        {"'graphs': [{'kind': 'energy', 'range': [2, 1]}]", "range: the second number must be clearly above"},
        {"'graphs': [{'kind': 'energy', 'range': [0, 1e300]}]", "range: an axis must reach"},
        {"'graphs': [{}]", "graphs[0].curves: this is missing"},
        {"'graphs': [{'curves': [{'quantity': 'depth'}]}]", "curves[0].quantity: \"depth\" is not one of"},
        {"'graphs': [{'curves': [{'quantity': 'spin'}]}]", "name it with “ball”"},
        {"'graphs': [{'curves': [{'quantity': 'tension', 'ball': 0}]}]", "name it with “spring”"},
        {"'graphs': [{'curves': [{'quantity': 'total', 'ball': 0}]}]", "belongs to the whole"},
        {"'graphs': [{'curves': [{'quantity': 'length', 'spring': 1}]}]",
         "spring: the scene has no such part"},
        {"'graphs': [{'curves': [{'quantity': 'x', 'ball': 0, 'spring': 0}]}]", "not both"},
        {"'graphs': [{'curves': [{'quantity': 'x'}, {'quantity': 'x'}]}]", "that curve already"},
        {"'graphs': [{'curves': [{'quantity': 'x'}, {'quantity': 'vx'}, {'quantity': 'ax'}]}]",
         "curves[2]: A graph has two vertical axes"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = scene_text(THINGS ", 'display': {%s}", cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(carom_scene_parse(text, strlen(text), "trial", (CaromReadOptions){0}, &error));
        if (!strstr(error->message, cases[i][1]))
            g_test_fail_printf("%s: %s", cases[i][0], error->message);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/display/every-key", test_every_key);
    g_test_add_func("/display/reading-and-range", test_a_reading_and_a_range_are_saved);
    g_test_add_func("/display/refusals", test_refusals);
    return g_test_run();
}
