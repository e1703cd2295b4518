#include "draw/samples.h"

#include "draw/stage/painter.h"
#include "scene/loading/load.h"

#include <string.h>

/* A sample is drawn as on a stage of this height in pixels, and then shrunk. */
#define HEIGHT 72.0

CaromRun *carom_sample_new(const CaromTool *tool)
{
    g_autofree char *text =
        g_strdelimit(g_strdup_printf("{'carom': %d, 'box': {'edges': 'open'}, 'gravity': 1, %s}",
                                     CAROM_FORMAT_VERSION, tool->sample),
                     "'", '"');
    return carom_run_new(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, NULL));
}

static void draw_pointer(cairo_t *cr, const CaromTheme *theme, CaromRect tile)
{
    cairo_translate(cr, tile.width / 2, tile.height / 2);
    cairo_rotate(cr, -G_PI / 7);
    paint_pointer(cr, vec(0, -26), vec(0, -32));
    cairo_rectangle(cr, -4.5, 5, 9, 20);
    paint_colour(cr, theme->handle, 1);
    cairo_fill(cr);
}

/* Labels are gathered but never drawn. */
static void draw_things(cairo_t *cr, const CaromRun *sample, const CaromTheme *theme, CaromRect tile)
{
    g_auto(Labels) labels = labels_new();
    CaromLook look = {.theme = theme};
    CaromDisplay display = {0};
    Stage stage = stage_of(cr, sample, &look,
                           carom_view_fit(tile, tile, carom_run_state(sample)->settings.size), &labels);
    stage.display = &display;
    stage.pen = 1.3;
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (Layer layer = 0; layer <= LAYER_NOTATION; layer++)
        stage_paint(&stage, layer);
}

void carom_sample_draw(cairo_t *cr, const CaromRun *sample, const CaromTheme *theme, CaromVec size)
{
    CaromRect tile = {0, 0, HEIGHT * size.x / size.y, HEIGHT};
    cairo_save(cr);
    cairo_scale(cr, size.y / HEIGHT, size.y / HEIGHT);
    paint_rect(cr, tile, HEIGHT / 8);
    paint_colour(cr, theme->table, 1);
    cairo_fill_preserve(cr);
    cairo_clip(cr);
    if (sample)
        draw_things(cr, sample, theme, tile);
    else
        draw_pointer(cr, theme, tile);
    cairo_restore(cr);
}
