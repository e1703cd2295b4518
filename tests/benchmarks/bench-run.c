/* Times what keeps the window lively: seeks, graphs of long runs, the longest wait, and memory. */
#include "draw/graphs/card.h"
#include "draw/picture.h"
#include "support/scenes.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#define SLICE 7000 /* µs: what the window gives the engine at a time */

static double cpu_ms(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double resident_bytes(void)
{
    g_autofree char *pages = NULL;
    g_assert_true(g_file_get_contents("/proc/self/statm", &pages, NULL, NULL));
    g_auto(GStrv) fields = g_strsplit(pages, " ", -1);
    return g_ascii_strtod(fields[1], NULL) * (double)sysconf(_SC_PAGESIZE);
}

static void bench_seeks(void)
{
    static const char *const names[] = {
        "soft-balls",       "two-balls",         "bouncing-ball", "back-and-forth", "wrap-around",
        "spring-on-a-rail", "spring-in-a-plane", "rubber-band",   "spring-chain",   "five-handles"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(CaromRun) run = carom_run_new(shipped_scene(names[i]));
        double start = cpu_ms();
        carom_run_advance(run, 120, CAROM_NO_DEADLINE);
        double playing = cpu_ms() - start;
        double worst = 0;
        for (int seek = 0; seek < 100; seek++) {
            start = cpu_ms();
            carom_run_seek(run, g_rand_double_range(rand, 0, 120));
            carom_run_catch_up(run, CAROM_NO_DEADLINE);
            worst = greater(worst, cpu_ms() - start);
        }
        g_print("%-20s two minutes played in %5.0f ms, %5.1f MB; slowest seek %5.1f ms\n", names[i], playing,
                (double)carom_run_history_size(run) / 1e6, worst);
    }
}

static void bench_scenes(void)
{
    g_autoptr(GDir) folder = g_dir_open(g_test_get_filename(G_TEST_DIST, "data", "scenes", NULL), 0, NULL);
    for (const char *file = NULL; (file = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(file, ".carom"))
            continue;
        g_autofree char *name = g_strndup(file, strlen(file) - strlen(".carom"));
        g_autoptr(CaromRun) run = carom_run_new(shipped_scene(name));
        double start = cpu_ms();
        carom_run_advance(run, 60, CAROM_NO_DEADLINE);
        double pace = 60000 / (cpu_ms() - start);
        g_print("%-26s %7.0f times real time\n", name, pace);
        if (pace < 10)
            g_test_fail();
    }
}

static double graph_cost(CaromRun *run, double span, cairo_t *cr)
{
    enum { DRAWINGS = 10 };
    CaromDisplay display = *carom_run_display(run);
    display.span = span;
    carom_run_set_display(run, &display);
    double start = cpu_ms();
    for (int i = 0; i < DRAWINGS; i++)
        carom_graphs_draw(cr, run, &(CaromGraphLook){0}, carom_theme_light(), (CaromRect){0, 0, 1000, 220});
    return (cpu_ms() - start) / DRAWINGS;
}

static void bench_graphs(void)
{
    g_autoptr(CaromRun) young = run_from("'gravity': 9.81, 'crowd': {'count': 10}");
    g_autoptr(CaromRun) old = run_from("'gravity': 9.81, 'crowd': {'count': 10}");
    carom_run_advance(young, 60, CAROM_NO_DEADLINE);
    carom_run_advance(old, 3600, CAROM_NO_DEADLINE);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1000, 220);
    cairo_t *cr = cairo_create(surface);
    const double spans[] = {10, INFINITY};
    for (gsize i = 0; i < G_N_ELEMENTS(spans); i++) {
        double costs[2] = {0, 0};
        for (int turn = 0; turn < 10; turn++)
            costs[turn % 2] += graph_cost(turn % 2 ? old : young, spans[i], cr) / 5;
        g_print("A graph of %g s: %.2f ms after a minute, and %.2f times that after an hour\n", spans[i],
                costs[0], costs[1] / costs[0]);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

#define HALL "'box': {'width': 120, 'height': 60}, "
#define GAS "'crowd': {'count': 20000, 'radius': 0.15, 'speed': 5}"

static const struct {
    const char *name, *scene;
} crowds[] = {
    {"gas-20000", HALL GAS},
    {"gas-100000", HALL "'crowd': {'count': 100000, 'radius': 0.07, 'speed': 2}"},
    {"drag-20000", HALL "'drag': 0.01, " GAS},
    {"wall-20000", HALL "'walls': [{'from': [60, 0], 'to': [60, 50]}], " GAS},
    {"piston-20000",
     VERSION_2 HALL "'bars': [{'from': [60, 0.1], 'to': [60, 59.9], 'guide': 'x', 'mass': 100}], " GAS},
    {"heap-20000",
     HALL "'gravity': 25, 'elasticity': 0.2, 'friction': 0.4, 'crowd': {'count': 20000, 'radius': 0.25}"},
    {"soft-20000",
     HALL "'gravity': 25, 'contact': 'soft', 'elasticity': 0.5, 'crowd': {'count': 20000, 'radius': 0.28}"},
    {"soft-rod-20000",
     VERSION_2 HALL "'contact': 'soft', 'anchors': [{'id': 'pivot', 'position': [60, 40]}], "
                    "'balls': [{'id': 'bob', 'position': [60, 30], 'radius': 0.15}], 'rods': "
                    "[{'from': 'pivot', 'to': 'bob'}], " GAS},
    {"walled-100000", HALL
     "'walls': [{'from': [60, 0], 'to': [60, 50]}], 'crowd': {'count': 100000, 'radius': 0.07, 'speed': 2}"},
    {"impacts", "'balls': [{'position': [1, 1], 'velocity': [1e6, 3e5]}, {'position': [2, 2]}]"},
};

/* Of the scene and its world, without a history. */
static void print_memory(const char *text)
{
    double before = resident_bytes();
    g_autoptr(CaromScene) scene = scene_from("%s", text);
    g_autoptr(CaromWorld) world = carom_world_new(scene->model);
    carom_world_advance(world, INFINITY, g_get_monotonic_time() + 2 * (gint64)G_USEC_PER_SEC);
    if (scene->model->balls->len > 1000)
        g_print("%.0f bytes a ball; ", (resident_bytes() - before) / scene->model->balls->len);
}

/* Each runs in a process of its own, so that its memory is its own. */
static void bench_crowd(gconstpointer scene)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDOUT | G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    print_memory(scene);
    g_autoptr(CaromRun) run = run_from("%s", (const char *)scene);
    double slice = 0;

    for (double end = cpu_ms() + 4000; cpu_ms() < end;) {
        double start = cpu_ms();
        carom_run_advance(run, carom_run_time(run) + 1, g_get_monotonic_time() + SLICE);
        slice = greater(slice, cpu_ms() - start);
    }

    double change = 0;
    for (int i = 1; i <= 5; i++) {
        double start = cpu_ms();
        set_parameter(run, CAROM_FRICTION, 0.4 + 0.01 * i);
        change = greater(change, cpu_ms() - start);
        start = cpu_ms();
        carom_run_advance(run, carom_run_time(run) + 1, g_get_monotonic_time() + SLICE);
        slice = greater(slice, cpu_ms() - start);
    }
    g_print("clock at %.3g times real; longest slice %.0f ms, slider %.0f ms\n", carom_run_time(run) / 4,
            slice, change);
}

static void bench_hour(void)
{
    g_autoptr(CaromRun) run = run_from("'crowd': {'count': 1000, 'radius': 0.02, 'speed': 0.3}");
    for (int minutes = 10; minutes <= 60; minutes += 10) {
        carom_run_advance(run, 60 * minutes, CAROM_NO_DEADLINE);
        g_print("%d minutes: %.0f MiB resident, %zu MiB of history\n", minutes, resident_bytes() / (1 << 20),
                carom_run_history_size(run) >> 20);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/run/seeks", bench_seeks);
    g_test_add_func("/run/scenes", bench_scenes);
    g_test_add_func("/run/graphs", bench_graphs);
    for (gsize i = 0; i < G_N_ELEMENTS(crowds); i++) {
        g_autofree char *path = g_strconcat("/run/crowd/", crowds[i].name, NULL);
        g_test_add_data_func(path, crowds[i].scene, bench_crowd);
    }
    g_test_add_func("/run/hour", bench_hour);
    return g_test_run();
}
