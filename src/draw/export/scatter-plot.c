#include "draw/export/scatter-plot.h"

#include "draw/export/encoders.h"
#include "draw/graphs/axes.h"
#include "lab/notebook/columns.h"

#include <glib/gi18n.h>

/* A plot larger than this is magnified. */
#define PLAIN_WIDTH 560.0
#define PLAIN_HEIGHT 350.0

#define MARGIN 8.0
#define LINE_HEIGHT 19.0

#define KEY_WIDTH 22.0
#define CAP                                                                                                  \
    3.5 /* half the width of an error bar's end; a short bar's is less, or it would look like a cross */

static void draw_cross(cairo_t *cr, const CaromTheme *theme, CaromVec centre)
{
    paint_line(cr, vec_add(centre, vec(-4.5, -4.5)), vec_add(centre, vec(4.5, 4.5)));
    paint_line(cr, vec_add(centre, vec(-4.5, 4.5)), vec_add(centre, vec(4.5, -4.5)));
    paint_stroke(cr, theme->faint_ink, 2);
}

/* The fit is solid, the steepest line dashed and the shallowest dotted. */
static void stroke_line(cairo_t *cr, const CaromTheme *theme, CaromScatterKey key)
{
    static const double dashes[][2] = {[CAROM_KEY_STEEPEST] = {7, 4}, [CAROM_KEY_SHALLOWEST] = {2, 3}};
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, dashes[key], key == CAROM_KEY_NONE ? 0 : 2, 0);
    paint_stroke(cr, theme->curves[key], 2);
    cairo_restore(cr);
}

/*
 * Height is scarce under the stage, so each finding goes in the first line that has room for it; but the
 * steepest and shallowest lines stand beside the gradient and the intercept. Returns the height that they
 * took.
 */
static double draw_findings(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, double width)
{
    double ends[CAROM_MOST_FINDINGS] = {0};
    gboolean is_paired = scatter->keys[2] == CAROM_KEY_STEEPEST;
    guint lines = 0;
    for (guint i = 0; scatter->findings[i]; i++) {
        TextStyle style = {is_paired && width < PLAIN_WIDTH ? SMALLEST_CHART_TEXT : CHART_TEXT, theme->ink,
                           i == 0, 0};
        double key = scatter->keys[i] == CAROM_KEY_NONE ? 0 : KEY_WIDTH;
        double needed = key + paint_text_width(cr, style, scatter->findings[i]);
        guint line = is_paired && i < 4 ? i % 2 : 0;
        while (ends[line] > 0 && ends[line] + needed > width - MARGIN)
            line++;
        CaromVec place = vec(MARGIN + ends[line], MARGIN + (line + 0.5) * LINE_HEIGHT - 2);
        if (key > 0) {
            paint_line(cr, place, vec(place.x + KEY_WIDTH - 4, place.y));
            stroke_line(cr, theme, scatter->keys[i]);
        }
        chart_text(cr, vec(place.x + key, place.y), style, scatter->findings[i], width - 2 * MARGIN - key);
        ends[line] += needed + (width < PLAIN_WIDTH ? 1 : 3) * MARGIN;
        if (is_paired && i == 1)
            ends[0] = ends[1] = greater(ends[0], ends[1]);
        lines = MAX(lines, line + 1);
    }
    return lines > 0 ? lines * LINE_HEIGHT - 2 : 0;
}

static CaromVec pixel_of(const Chart *chart, const GArray *points, guint index)
{
    CaromVec point = g_array_index(points, CaromVec, index);
    return chart_pixel(chart, point.x, point.y);
}

static void draw_fit(cairo_t *cr, const Chart *chart, const CaromTheme *theme, CaromFit fit,
                     CaromScatterKey key)
{
    if (!isfinite(fit.gradient))
        return;
    CaromRange across = chart->x.range;
    cairo_save(cr);
    paint_rect(cr, chart->frame, 0);
    cairo_clip(cr);
    paint_line(cr, chart_pixel(chart, across.least, fit.intercept + fit.gradient * across.least),
               chart_pixel(chart, across.most, fit.intercept + fit.gradient * across.most));
    stroke_line(cr, theme, key);
    cairo_restore(cr);
}

/* `reach` and `cap` are at right angles. */
static void add_bar(cairo_t *cr, CaromVec centre, CaromVec reach, CaromVec cap)
{
    if (reach.x == 0 && reach.y == 0)
        return;
    paint_line(cr, vec_sub(centre, reach), vec_add(centre, reach));
    for (int side = -1; side <= 1; side += 2)
        paint_line(cr, vec_sub(vec_step(centre, reach, side), cap),
                   vec_add(vec_step(centre, reach, side), cap));
}

static void draw_bars(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, const Chart *chart)
{
    for (guint i = 0; i < scatter->points->len; i++) {
        CaromVec centre = pixel_of(chart, scatter->points, i);
        CaromVec corner =
            vec_add(g_array_index(scatter->points, CaromVec, i), g_array_index(scatter->errors, CaromVec, i));
        CaromVec reach = vec_sub(chart_pixel(chart, corner.x, corner.y), centre);
        if (scatter->has_boxes) {
            paint_rect(cr, (CaromRect){centre.x - reach.x, centre.y + reach.y, 2 * reach.x, -2 * reach.y}, 0);
            paint_colour(cr, theme->ink, 0.12);
            cairo_fill(cr);
        }
        add_bar(cr, centre, vec(reach.x, 0), vec(0, lesser(CAP, reach.x / 2)));
        add_bar(cr, centre, vec(0, reach.y), vec(lesser(CAP, -reach.y / 2), 0));
        paint_stroke(cr, theme->ink, 1.4);
    }
}

static void draw_points(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, const Chart *chart)
{
    for (guint i = 0; i < scatter->stretches->len; i++) {
        CaromPointRun stretch = g_array_index(scatter->stretches, CaromPointRun, i);
        cairo_new_path(cr);
        for (guint k = stretch.first; k < stretch.end; k++)
            cairo_line_to(cr, pixel_of(chart, scatter->points, k).x, pixel_of(chart, scatter->points, k).y);
        paint_stroke(cr, theme->curves[i % CAROM_MOST_CURVES], 2);
    }
    double radius = clamped(chart->frame.width / (4.0 * scatter->points->len + 1), 1.6, 4);
    draw_bars(cr, scatter, theme, chart);
    for (guint i = 0; i < scatter->aside->len; i++)
        draw_cross(cr, theme, pixel_of(chart, scatter->aside, i));
    for (guint i = 0; i < scatter->points->len; i++) {
        /* A whole dot would hide a short bar. */
        CaromVec error = g_array_index(scatter->errors, CaromVec, i);
        paint_circle(cr, pixel_of(chart, scatter->points, i),
                     error.x > 0 || error.y > 0 ? lesser(radius, 2.6) : radius);
    }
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
        CaromVec point = g_array_index(scatter->points, CaromVec, i);
        CaromVec error = g_array_index(scatter->errors, CaromVec, i);
        across = range_with(range_with(across, point.x - error.x), point.x + error.x);
        up = range_with(range_with(up, point.y - error.y), point.y + error.y);
    }
    for (guint i = 0; i < scatter->aside->len; i++) {
        across = range_with(across, g_array_index(scatter->aside, CaromVec, i).x);
        up = range_with(up, g_array_index(scatter->aside, CaromVec, i).y);
    }
    chart.x = axis_fit(across, chart.frame.width / 34);
    chart.y = axis_fit(up, chart.frame.height / 20);
    g_autofree char *title = carom_name_with_unit(scatter->names[CAROM_X], scatter->units[CAROM_X]);
    chart_draw_left(cr, theme, &chart, scatter->names[CAROM_Y],
                    *scatter->units[CAROM_Y] ? scatter->units[CAROM_Y] : NULL);
    chart_draw_bottom(cr, theme, &chart, title);
    draw_fit(cr, &chart, theme, scatter->bounds[0], CAROM_KEY_STEEPEST);
    draw_fit(cr, &chart, theme, scatter->bounds[1], CAROM_KEY_SHALLOWEST);
    draw_fit(cr, &chart, theme, scatter->fit, CAROM_KEY_NONE);
    draw_points(cr, scatter, theme, &chart);
    if (scatter->aside->len > 0) {
        /* The key has the corner between the two axes' titles. */
        CaromVec place = vec(MARGIN, size.y - MARGIN - CHART_TEXT / 2);
        draw_cross(cr, theme, place);
        chart_text(cr, vec(place.x + MARGIN + 2, place.y),
                   (TextStyle){SMALLEST_CHART_TEXT, theme->faint_ink, FALSE, 0}, _("Set aside"),
                   left + chart.frame.width / 5);
    }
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
    if (scatter->points->len + scatter->aside->len > 0)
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
