/* The words on the graphs: what they say, and that they can be read. */
#include "draw/graphs/card.h"
#include "draw/graphs/curves.h"
#include "draw/graphs/layout.h"
#include "scene/draft/layers.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

#include <pango/pangocairo.h>

#define RESULTS ((CaromRect){0, 0, 720, 210})
#define DROP "'gravity': 10, 'balls': [{'position': [2, 2.1]}]"

typedef struct {
    char text[128];
    CaromRect ink;
    double size;
} Word;

static Word words[400];
static guint word_count;

/* Stands in for Pango's own, and so hears of every word that is written. */
void pango_cairo_show_layout(cairo_t *cr, PangoLayout *layout)
{
    g_assert_cmpuint(word_count, <, G_N_ELEMENTS(words));
    PangoRectangle ink;
    pango_layout_get_pixel_extents(layout, &ink, NULL);
    CaromVec start;
    cairo_get_current_point(cr, &start.x, &start.y);
    Word *word = &words[word_count++];
    *word = (Word){.ink = {start.x + ink.x, start.y + ink.y, ink.width, ink.height},
                   .size = pango_units_to_double(
                       pango_font_description_get_size(pango_layout_get_font_description(layout)))};
    g_strlcpy(word->text, pango_layout_get_text(layout), sizeof word->text);
}

static void draw(const CaromRun *run, const CaromGraphLook *look, CaromRect rect)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    word_count = 0;
    carom_graphs_draw(cr, run, look, carom_theme_light(), rect);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
}

static guint times_written(const CaromRun *run, const char *text)
{
    draw(run, &(CaromGraphLook){.live = TRUE}, RESULTS);
    guint count = 0;
    for (guint i = 0; i < word_count; i++)
        count += g_str_equal(words[i].text, text);
    return count;
}

static Graph graph_of(const CaromRun *run, guint index)
{
    static const CaromGraphLook look = {.live = TRUE};
    Graph graphs[CAROM_MOST_PLOTS];
    g_assert_cmpuint(graphs_lay_out(run, &look, RESULTS, graphs), >, index);
    graph_fit_axes(&graphs[index]);
    return graphs[index];
}

static void check_words(const char *name, CaromRect rect)
{
    g_assert_cmpuint(word_count, >=, 4);
    for (const Word *word = words; word < words + word_count; word++) {
        CaromRect inside = carom_rect_shared(rect, word->ink);
        if (word->size < 13 || inside.width < word->ink.width || inside.height < word->ink.height)
            g_test_fail_printf("%s at %g: “%s” is small or cut off", name, rect.width, word->text);
        for (const Word *other = words; other < word; other++) {
            CaromRect shared = carom_rect_shared(other->ink, word->ink);
            if (shared.width > 0 && shared.height > 0)
                g_test_fail_printf("%s at %g: “%s” covers “%s”", name, rect.width, word->text, other->text);
        }
    }
}

static void check_every_look(const CaromRun *run, const char *name)
{
    static const CaromRect rects[] = {
        {0, 0, 720, 210}, {0, 0, 680, 200}, {0, 0, 480, 160}, {0, 0, 1600, 300}, {0, 0, 800, 600}};
    CaromGraphLook busy = {.live = TRUE, .hovering = TRUE, .hover_time = carom_run_time(run) / 3};
    CaromProbe curves[CAROM_MOST_TIMED_CURVES];
    busy.has_selection = carom_display_timed_curves(carom_run_display(run), curves) > 0;
    if (busy.has_selection)
        busy.selection = carom_span_measure(run, curves[0], carom_run_recorded(run));
    for (gsize i = 0; i < G_N_ELEMENTS(rects); i++) {
        draw(run, &busy, rects[i]);
        check_words(name, rects[i]);
        CaromRect taller = {0, 0, rects[i].width, rects[i].height + ACCOUNT_HEIGHT};
        draw(run, &(CaromGraphLook){.show_error = TRUE}, taller);
        check_words(name, taller);
    }
}

static void check_scene(const char *name)
{
    g_autoptr(CaromScene) scene = shipped_scene(name);
    guint steps = scene->lesson ? scene->lesson->step_count : 0;
    for (guint i = MIN(steps, 1); i <= steps; i++) {
        if (i > 0 && scene->lesson->steps[i - 1].page != CAROM_PAGE_GRAPHS)
            continue;
        g_autoptr(CaromRun) run = carom_run_new(carom_scene_at_step(scene, i));
        carom_run_advance(run, i > 0 ? scene->lesson->steps[i - 1].pause_time : 3, CAROM_NO_DEADLINE);
        if (i > 0 && scene->lesson->steps[i - 1].keeps_run)
            carom_run_keep(run);
        check_every_look(run, name);
    }
}

static void test_shipped_scenes(void)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data/scenes", NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *file = g_dir_read_name(folder); file; file = g_dir_read_name(folder)) {
        g_auto(GStrv) parts = g_strsplit(file, ".", 2);
        if (g_strcmp0(parts[1], "carom") == 0)
            check_scene(parts[0]);
    }
}

static void test_three_crowded_graphs(void)
{
    g_autoptr(CaromRun) run = run_from(
        "'gravity': 10, 'elasticity': 0.8, 'friction': 0.3, 'balls': [{'id': 'a ball whose name goes on and "
        "on', "
        "'position': [1, 2], 'velocity': [2, 0], 'mass': 1e-9}, {'position': [2, 1], 'mass': 1e-9}],"
        "'display': {'graphs': [{'kind': 'energy'}, {'curves': [{'quantity': 'x', 'ball': 1}], 'against': "
        "{'quantity': 'py'}},"
        "{'curves': [{'quantity': 'px', 'ball': 1}, {'quantity': 'px'}, {'quantity': 'y'}, {'quantity': 'y', "
        "'ball': 'a ball whose name goes on and on'}]}]}");
    carom_run_advance(run, 4, CAROM_NO_DEADLINE);
    carom_run_keep(run);
    check_every_look(run, "crowded");
}

/* One that is in use is named in the legend and on its curve. */
static void test_idle_energies_leave(void)
{
    g_autoptr(CaromRun) run = run_from("'elasticity': 0.5," DROP);
    carom_run_advance(run, 0.6, CAROM_NO_DEADLINE);
    g_assert_cmpuint(times_written(run, "Thermal"), ==, 0);
    carom_run_advance(run, 5, CAROM_NO_DEADLINE);
    g_assert_cmpuint(times_written(run, "Thermal"), >=, 2);
    g_assert_cmpuint(times_written(run, "Gravitational"), >=, 2);
    g_assert_cmpuint(times_written(run, "Elastic") + times_written(run, "Rotational"), ==, 0);
}

static void test_a_jump_has_its_cause(void)
{
    g_autoptr(CaromRun) run =
        run_from("'gravity': 10, 'balls': [{'position': [2, 2.1]}, {'position': [1, 2.1]}]");
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    set_parameter(run, CAROM_FRICTION, 0.1);
    carom_run_advance(run, 2.5, CAROM_NO_DEADLINE);
    g_assert_cmpuint(times_written(run, "Slider"), ==, 0);
    for (int i = 1; i <= 5; i++) {
        set_parameter(run, CAROM_GRAVITY, 10 + i);
        carom_run_advance(run, 2.5 + 0.02 * i, CAROM_NO_DEADLINE);
    }
    carom_run_advance(run, 5, CAROM_NO_DEADLINE);
    set_ball_count(run, 1);
    carom_run_advance(run, 7.5, CAROM_NO_DEADLINE);
    carom_run_grab(run, (CaromEnd){FALSE, 0});
    carom_run_drag(run, vec(2, 0.1), TRUE);
    carom_run_release(run);
    carom_run_advance(run, 9, CAROM_NO_DEADLINE);
    g_assert_cmpuint(times_written(run, "Slider"), ==, 1);
    g_assert_cmpuint(times_written(run, "Ball count"), ==, 1);
    g_assert_cmpuint(times_written(run, "Hand"), ==, 1);

    /* A change in the past takes the future's marks with it. */
    carom_run_seek(run, 4);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    set_parameter(run, CAROM_FRICTION, 0);
    guint count = 0;
    const CaromMeddling *meddlings = carom_trace_meddlings(carom_run_trace(run), &count);
    g_assert_cmpuint(count, ==, 3);
    g_assert_cmpfloat(meddlings[2].start, ==, 4);
}

/* It falls from 2.1 m to 0.1 m. */
static void test_a_fixed_range(void)
{
    g_autoptr(CaromRun) run = run_from(
        DROP ", 'display': {'graphs': [{'range': [1, 7], 'curves': [{'quantity': 'y', 'ball': 0}]}]}");
    carom_run_advance(run, 0.4, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(graph_of(run, 0).charts[0].y.range.least, ==, 1);
    g_assert_cmpfloat(graph_of(run, 0).charts[0].y.range.most, ==, 7);
    carom_run_advance(run, 1, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(graph_of(run, 0).charts[0].y.range.least, <=, 0.1);
    g_assert_cmpfloat(graph_of(run, 0).charts[0].y.range.most, >=, 7);
}

/* The window plays a little past a lesson's pause, and then goes back to it. */
static void test_the_start_stays_in_view(void)
{
    g_autoptr(CaromRun) run = run_from(DROP ", 'display': {'span': 0.4}");
    carom_run_advance(run, 0.43, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(graph_of(run, 0).times.most, >=, 0.43);
    carom_run_seek(run, 0.4);
    carom_run_catch_up(run, CAROM_NO_DEADLINE);
    g_assert_cmpfloat(graph_of(run, 0).times.least, ==, 0);
    g_assert_cmpfloat(graph_of(run, 0).times.most, ==, 0.4);
}

/* Sixteen bounces fill the frame with both curves. */
static void test_no_name_hides_a_dense_curve(void)
{
    g_autoptr(CaromRun) run =
        run_from(DROP ", 'display': {'span': 20, 'graphs': [{'range': [0.1, 2.1], "
                      "'curves': [{'quantity': 'y', 'ball': 0}, {'quantity': 'vy', 'ball': 0}]}]}");
    carom_run_advance(run, 20, CAROM_NO_DEADLINE);
    CaromRect frame = graph_of(run, 0).charts[0].frame;
    g_assert_cmpuint(times_written(run, "Position y"), ==, 1);
    for (guint i = 0; i < word_count; i++)
        g_assert_false(carom_rect_holds(frame, vec(words[i].ink.x, words[i].ink.y)));
}

static void test_units_are_as_on_the_stage(void)
{
    g_autoptr(CaromRun) run =
        run_from("'balls': [{'position': [1, 1], 'velocity': [2, 0], 'mass': 3}],"
                 "'display': {'graphs': [{'curves': [{'quantity': 'px', 'ball': 0}]}]}");
    g_assert_cmpuint(times_written(run, "Momentum x (kg·m/s)"), ==, 1);
    g_assert_cmpuint(times_written(run, "6 kg·m/s"), ==, 1);
}

static void test_a_drag_keeps_to_its_graph(void)
{
    g_autoptr(CaromRun) run =
        run_from(DROP ", 'display': {'graphs': [{'kind': 'energy'}, {'curves': [{'quantity': 'y'}]}]}");
    CaromGraphLook look = {.live = TRUE};
    CaromVec middles[2];
    for (guint i = 0; i < 2; i++) {
        CaromRect frame = graph_of(run, i).charts[0].frame;
        middles[i] = vec(frame.x + frame.width / 2, frame.y + frame.height / 2);
        CaromGraphSpot spot = carom_graphs_spot(run, &look, RESULTS, middles[i]);
        g_assert_cmpint(spot.part, ==, CAROM_GRAPH_CURVES);
        g_assert_cmpfloat_with_epsilon(spot.time, 5, 1e-9);
    }
    g_assert_cmpfloat(carom_graphs_drag_time(run, &look, RESULTS, middles[0], middles[1]), ==, 10);
    g_assert_cmpfloat(carom_graphs_drag_time(run, &look, RESULTS, middles[1], middles[0]), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lettering/shipped-scenes", test_shipped_scenes);
    g_test_add_func("/lettering/crowded", test_three_crowded_graphs);
    g_test_add_func("/lettering/idle-energies", test_idle_energies_leave);
    g_test_add_func("/lettering/causes", test_a_jump_has_its_cause);
    g_test_add_func("/lettering/dense-curves", test_no_name_hides_a_dense_curve);
    g_test_add_func("/lettering/units", test_units_are_as_on_the_stage);
    g_test_add_func("/layout/start-stays-in-view", test_the_start_stays_in_view);
    g_test_add_func("/layout/fixed-range", test_a_fixed_range);
    g_test_add_func("/layout/side-by-side", test_a_drag_keeps_to_its_graph);
    return g_test_run();
}
