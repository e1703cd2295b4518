/* A crowd blended into an image must look as Cairo draws the same balls, and vector surfaces must get
 * vectors. */
#include "draw/paint/sprites.h"
#include "draw/picture.h"
#include "draw/stage/stage.h"
#include "support/scenes.h"

#include <cairo-svg.h>

enum { SIDE = 400 };

static int channel_gap(guint32 first, guint32 second)
{
    int gap = 0;
    for (int shift = 0; shift < 32; shift += 8)
        gap = MAX(gap, ABS((int)(first >> shift & 0xff) - (int)(second >> shift & 0xff)));
    return gap;
}

static guint32 pixel_at(cairo_surface_t *image, int x, int y)
{
    cairo_surface_flush(image);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x];
}

/* A recording surface takes no sprites, so playing one back gives Cairo's own drawing. */
static cairo_surface_t *draw_crowd(const CaromRun *run, double scale, gboolean by_cairo)
{
    CaromLook look = {.theme = carom_theme_light()};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)(SIDE * scale), (int)(SIDE * scale));
    cairo_surface_t *recording = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(by_cairo ? recording : image);
    cairo_translate(cr, 10, 20);
    carom_picture_draw(cr, run, &look, vec(SIDE - 30, SIDE - 30));
    cairo_destroy(cr);
    cr = cairo_create(image);
    cairo_set_source_surface(cr, recording, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(recording);
    return image;
}

static CaromRun *new_crowd(void)
{
    return run_from(
        "'box': {'width': 4, 'height': 3, 'edges': 'wrap'}, 'show': {'arrows': false, 'graph': false}, "
        "'balls': [{'position': [1, 2], 'radius': 0.3}], 'crowd': {'count': 300, 'radius': 0.06}");
}

static void test_sprites_match_cairo(void)
{
    g_autoptr(CaromRun) run = new_crowd();
    CaromDisplay display = *carom_run_display(run);
    display.view = (CaromZoom){1.5, {-1, 0.7}};
    carom_run_set_display(run, &display);
    for (int scale = 1; scale <= 2; scale++) {
        cairo_surface_t *ours = draw_crowd(run, scale, FALSE);
        cairo_surface_t *cairos = draw_crowd(run, scale, TRUE);
        double sum = 0;
        /* Down to the captions, whose letters are hinted only on an image. */
        int height = (SIDE - 50) * scale;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < SIDE * scale; x++)
                sum += channel_gap(pixel_at(ours, x, y), pixel_at(cairos, x, y));
        g_assert_cmpfloat(sum, >, 0);
        g_assert_cmpfloat(sum / (height * SIDE * scale), <, 1.5);
        cairo_surface_destroy(ours);
        cairo_surface_destroy(cairos);
    }
}

/* Of a black ball on white. */
static CaromVec centre_of_darkness(CaromVec centre)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 20, 20);
    cairo_t *cr = cairo_create(image);
    paint_colour(cr, 0xffffff, 1);
    cairo_paint(cr);
    Sprites *sprites = sprites_begin(cr);
    sprites_draw(sprites, centre, 3, (Round){.colour = 0x000000});
    sprites_end(sprites);
    CaromVec moment = {0, 0};
    double darkness = 0;
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x < 20; x++) {
            double dark = 255 - (pixel_at(image, x, y) & 0xff);
            moment = vec_step(moment, vec(x, y), dark);
            darkness += dark;
        }
    }
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return vec_scale(moment, 1 / darkness);
}

static void test_sprites_move_by_less_than_a_pixel(void)
{
    CaromVec start = {9.1, 9.1};
    for (int quarter = 1; quarter < 6; quarter++) {
        CaromVec way = {quarter / 4.0, -quarter / 4.0};
        CaromVec moved = vec_sub(centre_of_darkness(vec_add(start, way)), centre_of_darkness(start));
        g_assert_cmpfloat(vec_distance(moved, way), <, 0.05);
    }
}

static cairo_status_t append(void *text, const unsigned char *data, unsigned int length)
{
    g_string_append_len(text, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static void test_vector_surface_gets_vectors(void)
{
    g_autoptr(CaromRun) run = new_crowd();
    g_autoptr(GString) svg = g_string_new(NULL);
    cairo_surface_t *surface = cairo_svg_surface_create_for_stream(append, svg, SIDE, SIDE);
    cairo_t *cr = cairo_create(surface);
    carom_picture_draw(cr, run, &(CaromLook){.theme = carom_theme_paper()}, vec(SIDE, SIDE));
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    g_auto(GStrv) paths = g_strsplit(svg->str, "<path", -1);
    g_assert_cmpuint(g_strv_length(paths), >, 300);
    g_assert_null(g_strrstr(svg->str, "<image"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprites/match-cairo", test_sprites_match_cairo);
    g_test_add_func("/sprites/move-by-less-than-a-pixel", test_sprites_move_by_less_than_a_pixel);
    g_test_add_func("/sprites/vector-surface-gets-vectors", test_vector_surface_gets_vectors);
    return g_test_run();
}
