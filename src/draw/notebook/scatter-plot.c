#include "draw/notebook/scatter-plot.h"

#include "draw/export/encoders.h"
#include "draw/graphs/axes.h"
#include "lab/notebook/columns.h"

#include <glib/gi18n.h>

/* A plot larger than this is magnified. */
#define PLAIN_WIDTH 560.0
#define PLAIN_HEIGHT 350.0

#define MARGIN 8.0
#define LINE_HEIGHT 19.0

/* Side by side if they fit. Returns the height that they took. */
static double draw_findings(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, double width)
{
    TextStyle style = {CHART_TEXT, theme->ink, TRUE, 0};
    CaromVec place = vec(MARGIN, MARGIN + LINE_HEIGHT / 2 - 2);
    double height = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(scatter->findings) && scatter->findings[i]; i++) {
        double needed = paint_text_width(cr, style, scatter->findings[i]);
        if (i > 0 && place.x + needed > width - MARGIN)
            place = vec(MARGIN, place.y + LINE_HEIGHT);
        chart_text(cr, place, style, scatter->findings[i], width - 2 * MARGIN);
        height = place.y + LINE_HEIGHT / 2 - MARGIN;
        place.x += needed + 3 * MARGIN;
        style.bold = FALSE;
    }
    return height;
}

static CaromVec pixel_of(const Chart *chart, const GArray *points, guint index)
{
    CaromVec point = g_array_index(points, CaromVec, index);
    return chart_pixel(chart, point.x, point.y);
}

static void draw_fit(cairo_t *cr, const Chart *chart, CaromFit fit, guint32 colour)
{
    CaromRange across = chart->x.range;
    cairo_save(cr);
    paint_rect(cr, chart->frame, 0);
    cairo_clip(cr);
    paint_line(cr, chart_pixel(chart, across.least, fit.intercept + fit.gradient * across.least),
               chart_pixel(chart, across.most, fit.intercept + fit.gradient * across.most));
    paint_stroke(cr, colour, 2);
    cairo_restore(cr);
}

static void draw_points(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, const Chart *chart)
{
    for (guint i = 0; i < scatter->stretches->len; i++) {
        CaromStretch stretch = g_array_index(scatter->stretches, CaromStretch, i);
        cairo_new_path(cr);
        for (guint k = stretch.first; k < stretch.end; k++)
            cairo_line_to(cr, pixel_of(chart, scatter->points, k).x, pixel_of(chart, scatter->points, k).y);
        paint_stroke(cr, theme->curves[i % CAROM_MOST_CURVES], 2);
    }
    double radius = clamped(chart->frame.width / (4.0 * scatter->points->len + 1), 1.6, 4);
    for (guint i = 0; i < scatter->points->len; i++)
        paint_circle(cr, pixel_of(chart, scatter->points, i), radius);
    paint_colour(cr, theme->ink, 1);
    cairo_fill(cr);
    for (guint i = 0; i < scatter->peaks->len; i++)
        paint_circle(cr, pixel_of(chart, scatter->peaks, i), radius + 3);
    paint_stroke(cr, theme->ink, 1.2);
}

static void draw_chart(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, CaromVec size)
{
    double top = 2 * MARGIN + draw_findings(cr, scatter, theme, size.x);
    double left = AXIS_WIDTH + MARGIN;
    Chart chart = {{left, top, size.x - left - 2.5 * MARGIN, size.y - top - AXIS_HEIGHT - MARGIN}};
    CaromRange across = RANGE_OF_NOTHING;
    CaromRange up = RANGE_OF_NOTHING;
    for (guint i = 0; i < scatter->points->len; i++) {
        across = range_with(across, g_array_index(scatter->points, CaromVec, i).x);
        up = range_with(up, g_array_index(scatter->points, CaromVec, i).y);
    }
    chart.x = axis_fit(across, chart.frame.width / 34);
    chart.y = axis_fit(up, chart.frame.height / 20);
    g_autofree char *title = carom_name_with_unit(scatter->names[CAROM_X], scatter->units[CAROM_X]);
    chart_draw_left(cr, theme, &chart, scatter->names[CAROM_Y],
                    *scatter->units[CAROM_Y] ? scatter->units[CAROM_Y] : NULL);
    chart_draw_bottom(cr, theme, &chart, title);
    if (isfinite(scatter->fit.gradient))
        draw_fit(cr, &chart, scatter->fit, theme->curves[0]);
    draw_points(cr, scatter, theme, &chart);
}

void carom_scatter_draw(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, CaromVec size)
{
    double scale = greater(lesser(size.x / PLAIN_WIDTH, size.y / PLAIN_HEIGHT), 1);
    CaromVec room = vec_scale(size, 1 / scale);
    cairo_save(cr);
    paint_colour(cr, theme->card, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (scatter->points->len > 0)
        draw_chart(cr, scatter, theme, room);
    else
        chart_text(cr, vec_scale(room, 0.5), (TextStyle){CHART_TEXT, theme->faint_ink, FALSE, 0.5},
                   _("No trial has a value on both axes yet"), room.x - 2 * MARGIN);
    cairo_restore(cr);
}

GBytes *carom_scatter_export(const CaromScatter *scatter, CaromFormatId format, GError **error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    Output output = {carom_format(format)->width, carom_format(format)->height, bytes};
    g_autoptr(cairo_surface_t) surface =
        format == CAROM_FORMAT_SVG ? svg_new(&output) : recording_new(output.width, output.height);
    cairo_t *cr = cairo_create(surface);
    prepare_paper(cr, carom_theme_paper(), 1);
    carom_scatter_draw(cr, scatter, carom_theme_paper(), vec(output.width, output.height));
    cairo_destroy(cr);
    gboolean is_done = format == CAROM_FORMAT_SVG   ? finish_document(surface, error)
                       : format == CAROM_FORMAT_PDF ? encode_pdf(&output, surface, error)
                                                    : encode_png(&output, surface, error);
    return is_done ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes)) : NULL;
}
