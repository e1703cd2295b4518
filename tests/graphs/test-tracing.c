/* The paths that curves are drawn along. */
#include "draw/graphs/card.h"
#include "draw/graphs/curves.h"
#include "draw/graphs/energy.h"
#include "draw/graphs/layout.h"
#include "draw/graphs/legend.h"
#include "draw/graphs/tracing.h"
#include "support/scenes.h"

enum { WIDTH = 300, HEIGHT = 400 };

typedef struct {
    guint pieces, points;
    double highest;       /* as a value */
    double tallest_line;  /* in pixels */
    double tallest_width; /* of that line */
} Outline;

static Outline outline_of(const CaromRun *run, CaromRange values)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    Chart chart = {{0, 0, WIDTH, HEIGHT}, {carom_run_recorded(run)}, {values}};
    CaromSeries series = carom_series(run, carom_run_trace(run), carom_run_display(run)->plots[0].curves[0]);
    trace_against_time(cr, &chart, &series);
    cairo_path_t *path = cairo_copy_path(cr);
    Outline outline = {.highest = -INFINITY};
    CaromVec last = {0, 0};
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        CaromVec point = vec(path->data[i + 1].point.x, path->data[i + 1].point.y);
        outline.points++;
        outline.highest =
            greater(outline.highest, values.most - point.y / HEIGHT * (values.most - values.least));
        if (path->data[i].header.type == CAIRO_PATH_MOVE_TO) {
            outline.pieces++;
        } else if (fabs(point.y - last.y) > outline.tallest_line) {
            outline.tallest_line = fabs(point.y - last.y);
            outline.tallest_width = point.x - last.x;
        }
        last = point;
    }
    cairo_path_destroy(path);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return outline;
}

static CaromRun *played(const char *quantity, const char *keys, double time)
{
    CaromRun *run =
        run_from("'display': {'graphs': [{'curves': [{'quantity': '%s', 'ball': 0}]}]}, %s", quantity, keys);
    carom_run_advance(run, time, CAROM_NO_DEADLINE);
    return run;
}

static void test_a_jump_is_upright(void)
{
    g_autoptr(CaromRun) run = played("vx", "'balls': [{'position': [3.1, 1], 'velocity': [1.1, 0]}]", 1);
    Outline outline = outline_of(run, (CaromRange){-2, 2});
    g_assert_cmpuint(outline.pieces, ==, 1);
    g_assert_cmpfloat_with_epsilon(outline.tallest_line, 220, 0.01);
    g_assert_cmpfloat(outline.tallest_width, ==, 0);
}

/* A contact of 3 ms, where a pixel is 200 ms, peaks at v·√(km). */
static void test_no_peak_is_lost(void)
{
    g_autoptr(CaromRun) run = played(
        "force",
        "'contact': 'soft', 'contact_stiffness': 1e6, 'balls': [{'position': [1, 1], 'velocity': [0.05, 0]}]",
        60);
    g_assert_cmpfloat_with_epsilon(outline_of(run, (CaromRange){0, 100}).highest, 50, 0.1);
}

/* With one row to a pixel or with dozens, each lap is a piece of its own. */
static void test_no_line_crosses_a_seam(void)
{
    for (guint laps = 1; laps <= 27; laps *= 3) {
        g_autoptr(CaromRun) run =
            played("x", "'box': {'edges': 'wrap'}, 'balls': [{'position': [1.01, 1], 'velocity': [2, 0]}]",
                   2 * laps);
        Outline outline = outline_of(run, (CaromRange){0, 4});
        g_assert_cmpuint(outline.pieces, ==, laps + 1);
    }
}

static void test_no_line_follows_a_hand(void)
{
    for (int time = 1; time <= 64; time *= 4) {
        g_autoptr(CaromRun) run = played("x", "'balls': [{'position': [1, 1]}]", time + 0.013);
        carom_run_grab(run, (CaromEnd){FALSE, 0});
        carom_run_drag(run, vec(2, 1), TRUE);
        carom_run_release(run);
        carom_run_advance(run, 2.1 * time, CAROM_NO_DEADLINE);
        Outline outline = outline_of(run, (CaromRange){0, 4});
        g_assert_cmpuint(outline.pieces, ==, 2);
        g_assert_cmpfloat(outline.tallest_line, ==, 0);
    }
}

static void test_a_long_run_costs_no_more(void)
{
    g_autoptr(CaromRun) run = played("x", "'balls': [{'position': [1, 1], 'velocity': [30, 0]}]", 300);
    g_assert_cmpuint(carom_trace_length(carom_run_trace(run)), >, 100UL * WIDTH);
    Outline outline = outline_of(run, (CaromRange){0, 4});
    g_assert_cmpuint(outline.points, <=, 4UL * (WIDTH + 2));
}

static void test_small_values_are_not_zero(void)
{
    Axis axis = axis_fit((CaromRange){0, 50}, 5);
    g_autofree char *momentum = legend_value(0.1 * 0.03, &axis, "kg m/s");
    g_autofree char *rounding = legend_value(-1e-16, &axis, "m");
    g_autofree char *energy = energy_value(&axis, CAROM_KINETIC, 0.003);
    g_assert_cmpstr(momentum, ==, "0.003 kg·m/s");
    g_assert_cmpstr(rounding, ==, "0 m");
    g_assert_cmpstr(energy, ==, "0.003 J");
}

static void test_axes_hold_what_was_seen(void)
{
    for (int i = 0; i < 2000; i++) {
        double scale = pow(10, g_test_rand_int_range(-20, 20));
        double middle = scale * g_test_rand_double_range(-1, 1);
        double half = scale * pow(10, g_test_rand_int_range(-9, 2));
        Axis axis = axis_fit((CaromRange){middle - half, middle + half}, g_test_rand_double_range(0, 12));
        /* A slight dip below zero may be cut off. */
        g_assert_cmpfloat(axis_share(&axis, middle - half), >=, -0.02);
        g_assert_cmpfloat(axis_share(&axis, middle + half), <=, 1);
        g_assert_cmpfloat((axis.range.most - axis.range.least) / axis.tick, <=, 14);
    }
}

static Graph first_graph(const CaromRun *run)
{
    static const CaromGraphLook look = {.live = FALSE};
    Graph graphs[CAROM_MOST_PLOTS];
    graphs_lay_out(run, &look, (CaromRect){0, 0, 1024, 220}, graphs);
    graph_fit_axes(&graphs[0]);
    graphs[0].theme = carom_theme_grey();
    return graphs[0];
}

/* At rest it has sunk by m·g/k, so its gravitational energy is −(m·g)²/k. */
static void test_negative_energy_is_below_the_axis(void)
{
    for (int stacked = 0; stacked < 2; stacked++) {
        g_autoptr(CaromRun) run =
            run_from("'gravity': 24.8, 'contact': 'soft', 'contact_stiffness': 200, 'elasticity': 0.1,"
                     "'balls': [{'position': [2, 1], 'radius': 0.25}], 'display': {'graphs': [{'kind': "
                     "'energy', 'stacked': %s}]}",
                     stacked ? "true" : "false");
        carom_run_advance(run, 5, CAROM_NO_DEADLINE);
        Graph graph = first_graph(run);
        double energy = -squared(24.8) / 200;
        g_assert_cmpfloat_with_epsilon(graph_reading(&graph, (CaromProbe){CAROM_GRAVITATIONAL}), energy,
                                       1e-4);
        g_assert_cmpfloat(graph.charts[0].y.range.least, <=, energy);
    }
}

static void test_curves_differ_without_colour(void)
{
    static const char *const graphs[] = {
        "{'kind': 'energy'}",
        "{'curves': [{'quantity': 'x', 'ball': 0}, {'quantity': 'x', 'ball': 1}, {'quantity': 'y', 'ball': "
        "0},"
        "{'quantity': 'y', 'ball': 1}, {'quantity': 'kinetic', 'ball': 0}, {'quantity': 'kinetic', 'ball': "
        "1}]}",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(graphs); i++) {
        g_autoptr(CaromRun) run = run_from("'crowd': {'count': 2}, 'display': {'graphs': [%s]}", graphs[i]);
        Graph graph = first_graph(run);
        graph.plot = carom_plot_spelt_out(&carom_run_display(run)->plots[0]);
        g_assert_cmpuint(graph.plot.curve_count, ==, CAROM_MOST_CURVES);
        for (guint a = 0; a < CAROM_MOST_CURVES; a++)
            for (guint b = 0; b < a; b++)
                g_assert_true(graph_pen(&graph, a).dash != graph_pen(&graph, b).dash ||
                              graph_pen(&graph, a).width > 1.5 * graph_pen(&graph, b).width);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tracing/jump", test_a_jump_is_upright);
    g_test_add_func("/tracing/peak", test_no_peak_is_lost);
    g_test_add_func("/tracing/seam", test_no_line_crosses_a_seam);
    g_test_add_func("/tracing/hand", test_no_line_follows_a_hand);
    g_test_add_func("/tracing/long-run", test_a_long_run_costs_no_more);
    g_test_add_func("/legend/small-values", test_small_values_are_not_zero);
    g_test_add_func("/axes/fit", test_axes_hold_what_was_seen);
    g_test_add_func("/axes/negative-energy", test_negative_energy_is_below_the_axis);
    g_test_add_func("/legend/curves-differ-without-colour", test_curves_differ_without_colour);
    return g_test_run();
}
