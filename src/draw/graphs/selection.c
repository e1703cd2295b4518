#include "draw/graphs/selection.h"

#include "draw/graphs/tracing.h"
#include "lab/analysis/names.h"

#define SHORTEST_ARROW 24.0

/* A line between two points of the chart. */
static void draw_line(const Graph *graph, const Chart *chart, CaromVec from, CaromVec to, guint dash)
{
    paint_line(graph->cr, chart_pixel(chart, from.x, from.y), chart_pixel(chart, to.x, to.y));
    pen_stroke(graph->cr, (Pen){graph->theme->instrument, dash ? 1.5 : 2, dash});
}

static void draw_level(const Graph *graph, const Chart *chart, CaromRange span, double value)
{
    draw_line(graph, chart, vec(span.least, value), vec(span.most, value), 0);
}

static void shade_area(const Graph *graph, const Chart *chart, guint curve)
{
    cairo_t *cr = graph->cr;
    CaromSeries series = carom_series(graph->run, carom_run_trace(graph->run), graph->plot.curves[curve]);
    trace_against_time(cr, chart, &series);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_new_path(cr);
    double zero = clamped(chart_pixel(chart, 0, 0).y, -1e5, 1e5);
    double x = NAN;
    /* Each piece of the curve is closed down to zero. */
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *point = &path->data[i + 1];
        if (path->data[i].header.type == CAIRO_PATH_MOVE_TO) {
            if (!isnan(x))
                cairo_line_to(cr, x, zero);
            cairo_move_to(cr, point->point.x, zero);
        }
        x = point->point.x;
        cairo_line_to(cr, x, point->point.y);
    }
    if (!isnan(x))
        cairo_line_to(cr, x, zero);
    cairo_path_destroy(path);
    paint_colour(cr, graph_pen(graph, curve).colour, 0.35);
    cairo_fill(cr);
}

static void draw_width(const Graph *graph, const Chart *chart, const CaromSpanFacts *facts)
{
    double value = facts->first + ((facts->highest + facts->lowest) / 2 - facts->first) / 3;
    CaromVec left = chart_pixel(chart, facts->pulse.least, value);
    CaromVec right = chart_pixel(chart, facts->pulse.most, value);
    CaromVec middle = vec_scale(vec_add(left, right), 0.5);
    ArrowStyle style = {graph->theme->instrument, graph->theme->card, 2};
    if (right.x - left.x >= SHORTEST_ARROW) {
        paint_arrow(graph->cr, middle, left, style);
        paint_arrow(graph->cr, middle, right, style);
    }
}

static void draw_construction(const Graph *graph, const Chart *chart, guint curve)
{
    const CaromSpanFacts *facts = &graph->look->selection;
    CaromRange span = facts->span;
    CaromVec corner = vec(span.most, facts->first);
    switch (facts->ask) {
    case CAROM_ASK_GRADIENT:
        draw_line(graph, chart, vec(span.least, facts->first), vec(span.most, facts->last), 0);
        draw_line(graph, chart, vec(span.least, facts->first), corner, 4);
        draw_line(graph, chart, corner, vec(span.most, facts->last), 0);
        break;
    case CAROM_ASK_AREA:
        shade_area(graph, chart, curve);
        break;
    case CAROM_ASK_WIDTH:
        draw_width(graph, chart, facts);
        break;
    case CAROM_ASK_MEAN:
        draw_level(graph, chart, span, facts->mean);
        break;
    case CAROM_ASK_AMPLITUDE:
        draw_level(graph, chart, span, facts->highest);
        draw_level(graph, chart, span, facts->lowest);
        break;
    default:
        break;
    }
}

/* A period is counted from peaks, but their heights are beside the point. */
static void draw_peaks(Tags *tags, const Chart *chart, guint curve)
{
    const Graph *graph = tags->graph;
    const CaromSpanFacts *facts = &graph->look->selection;
    gboolean are_told = facts->ask == CAROM_ASK_PEAK || facts->ask == CAROM_ASK_WIDTH;
    gboolean are_counted = (facts->ask == CAROM_ASK_PERIOD || facts->ask == CAROM_ASK_FREQUENCY) &&
                           facts->peak_count < CAROM_MOST_PEAKS;
    for (guint i = 0; (are_told || are_counted) && i < facts->peak_count; i++) {
        CaromSample peak = facts->peaks[i];
        CaromVec point = chart_pixel(chart, peak.time, peak.value);
        graph_draw_dot(graph, point, 4, graph_pen(graph, curve).colour);
        if (!are_told || !carom_range_holds(graph->times, peak.time))
            continue;
        const char *unit = carom_quantity(facts->curve.quantity)->unit;
        g_autofree char *height = carom_unit_dotted(carom_number_with_unit(peak.value, 3, unit).text, unit);
        tags_write(tags, vec(point.x, point.y - TAG_HEIGHT / 2 - 4), height, graph->theme->ink);
    }
}

void selection_draw(Tags *tags)
{
    const Graph *graph = tags->graph;
    const CaromSpanFacts *facts = &graph->look->selection;
    CaromRect band = graph_band(graph, facts->span);
    paint_rect(graph->cr, band, 0);
    paint_colour(graph->cr, graph->theme->instrument, 0.1);
    cairo_fill(graph->cr);
    graph_draw_upright(graph, facts->span.least, (Pen){graph->theme->instrument, 1});
    graph_draw_upright(graph, facts->span.most, (Pen){graph->theme->instrument, 1});
    for (guint i = 0; i < graph->plot.curve_count && !graph->plot.stacked && !isnan(facts->mean); i++) {
        if (!carom_probe_equal(graph->plot.curves[i], facts->curve))
            continue;
        const Chart *chart = &graph->charts[plot_side(&graph->plot, i)];
        cairo_save(graph->cr);
        paint_rect(graph->cr, band, 0);
        cairo_clip(graph->cr);
        draw_construction(graph, chart, i);
        cairo_restore(graph->cr);
        draw_peaks(tags, chart, i);
    }
}
