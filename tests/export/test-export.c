#include "draw/export/export.h"
#include "scene/saving/store.h"
#include "support/scenes.h"

#include <string.h>

static GBytes *export(int width, int height, GError **error)
{
    g_autoptr(CaromRun) run = carom_run_new(shipped_scene("spring-chain"));
    CaromLook look = {.graphs.show_error = TRUE};
    return carom_export_png(run, &look, &(CaromFigure){.width = width, .height = height}, error);
}

static void test_file_has_the_size_asked_for(void)
{
    static const int sizes[][2] = {
        {CAROM_LEAST_PIXELS, CAROM_LEAST_PIXELS}, {801, 333}, {CAROM_LEAST_PIXELS, 2000}};
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp("carom-XXXXXX.png", &stream, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(GBytes) png = export(sizes[i][0], sizes[i][1], NULL);
        g_assert_true(carom_file_store_bytes(file, png, NULL));
        cairo_surface_t *surface = cairo_image_surface_create_from_png(g_file_peek_path(file));
        g_assert_cmpint(cairo_image_surface_get_width(surface), ==, sizes[i][0]);
        g_assert_cmpint(cairo_image_surface_get_height(surface), ==, sizes[i][1]);
        cairo_surface_destroy(surface);
    }
    g_assert_true(g_file_delete(file, NULL, NULL));
}

static void test_impossible_size_is_an_error(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) png = export(40000, 100, &error);
    g_assert_null(png);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_FAILED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/file-has-the-size-asked-for", test_file_has_the_size_asked_for);
    g_test_add_func("/export/impossible-size-is-an-error", test_impossible_size_is_an_error);
    return g_test_run();
}
