/* What lies over the curves: the timeline's cursor and impacts, the selection, and the hover. */
#include "draw/graphs/parts.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define IMPACT_SPACING 3.0 /* pixels; marks closer than this merge */

/* More marks than this would only make a solid band. */
enum { MOST_IMPACTS = 1000 };

static double x_of(const Graph *graph, double time)
{
    const Chart *chart = &graph->charts[0];
    return chart->frame.x + chart->frame.width * clamped(axis_share(&chart->x, time), 0, 1);
}

static void fill_between(const Graph *graph, CaromRange times, guint32 colour, double opacity)
{
    CaromRect frame = graph->charts[0].frame;
    double left = x_of(graph, times.least);
    cairo_rectangle(graph->cr, left, frame.y - 2, x_of(graph, times.most) - left, frame.height + 1);
    paint_colour(graph->cr, colour, opacity);
    cairo_fill(graph->cr);
}

static void draw_upright(const Graph *graph, double time, Pen pen)
{
    CaromRect frame = graph->charts[0].frame;
    double x = round(x_of(graph, time)) + 0.5;
    if (carom_range_holds(graph->times, time))
        paint_line(graph->cr, vec(x, frame.y), vec(x, frame.y + frame.height));
    pen_stroke(graph->cr, pen);
}

static void draw_dot(const Graph *graph, CaromVec point, double radius, guint32 colour)
{
    if (!carom_rect_holds(carom_rect_grown(graph->charts[0].frame, 2), point))
        return;
    paint_circle(graph->cr, point, radius);
    paint_colour(graph->cr, colour, 1);
    cairo_fill_preserve(graph->cr);
    paint_stroke(graph->cr, graph->theme->card, 1.2);
}

static guint first_impact_from(const GArray *marks, double time)
{
    guint low = 0;
    for (guint high = marks->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (g_array_index(marks, CaromImpactMark, middle).moment.time < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void draw_impacts(const Graph *graph)
{
    const GArray *marks = carom_run_impact_marks(graph->run);
    CaromRect frame = graph->charts[0].frame;
    double spacing = IMPACT_SPACING * (graph->times.most - graph->times.least) / frame.width;
    guint end = first_impact_from(marks, graph->times.most);
    guint first = first_impact_from(marks, graph->times.least);
    if (end - first > MOST_IMPACTS)
        return;
    for (guint i = first; i < end;) {
        double time = g_array_index(marks, CaromImpactMark, i).moment.time;
        cairo_move_to(graph->cr, x_of(graph, time), frame.y + frame.height + 1);
        cairo_rel_line_to(graph->cr, 2, 5);
        cairo_rel_line_to(graph->cr, -4, 0);
        cairo_close_path(graph->cr);
        i = first_impact_from(marks, nextafter(time + spacing, INFINITY));
    }
    paint_colour(graph->cr, graph->theme->momentum, 0.6);
    cairo_fill(graph->cr);
}

static void draw_tag(const Graph *graph, CaromVec point, const char *text)
{
    CaromRect frame = graph->charts[0].frame;
    TextStyle style = {CHART_TEXT - 2, graph->theme->ink, TRUE, 0.5};
    double half = paint_text_width(graph->cr, style, text) / 2 + 3;
    point.x = clamped(point.x, frame.x + half, frame.x + frame.width - half);
    paint_rect(graph->cr, (CaromRect){point.x - half, point.y - 8, 2 * half, 16}, 4);
    paint_colour(graph->cr, graph->theme->card, 0.85);
    cairo_fill(graph->cr);
    paint_text(graph->cr, point, style, text);
}

static void draw_peaks(const Graph *graph, const CaromSpanFacts *facts, guint curve)
{
    const Chart *chart = &graph->charts[plot_side(&graph->plot, curve)];
    double taken = -INFINITY;
    for (guint i = 0; i < facts->peak_count; i++) {
        CaromVec point = chart_pixel(chart, facts->peaks[i].time, facts->peaks[i].value);
        draw_dot(graph, point, 4, graph_pen(graph, curve).colour);
        if (point.x < taken || !carom_range_holds(graph->times, facts->peaks[i].time))
            continue;
        draw_tag(graph, vec(point.x, point.y - 13), carom_number_rounded(facts->peaks[i].value, 4).text);
        taken = point.x + 48;
    }
}

static void draw_selection(const Graph *graph)
{
    const CaromSpanFacts *facts = &graph->look->selection;
    fill_between(graph, facts->span, graph->theme->instrument, 0.14);
    draw_upright(graph, facts->span.least, (Pen){graph->theme->instrument, 1});
    draw_upright(graph, facts->span.most, (Pen){graph->theme->instrument, 1});
    for (guint i = 0; i < graph->plot.curve_count && !graph->plot.stacked; i++)
        if (carom_probe_equal(graph->plot.curves[i], facts->curve))
            draw_peaks(graph, facts, i);
}

static void draw_readings(const Graph *graph)
{
    double x = graph_reading(graph, graph->plot.across);
    for (guint i = 0; i < graph->plot.curve_count && !graph->plot.stacked; i++)
        draw_dot(graph,
                 chart_pixel(&graph->charts[plot_side(&graph->plot, i)], x,
                             graph_reading(graph, graph->plot.curves[i])),
                 4.5, graph_pen(graph, i).colour);
}

static void draw_hover(const Graph *graph)
{
    double time = graph->look->hover_time;
    draw_upright(graph, time, (Pen){graph->theme->faint_ink, 1, 2});
    draw_readings(graph);
    if (!graph->has_bottom_title)
        return;
    int decimals = (int)greater(2 - floor(log10(graph->charts[0].x.tick)), 0);
    g_autofree char *text = g_strdup_printf(_("%s s"), carom_number_fixed(time, decimals).text);
    CaromRect frame = graph->charts[0].frame;
    draw_tag(graph, vec(x_of(graph, time), frame.y + frame.height - 10), text);
}

static void name_kept_runs(const Graph *graph)
{
    guint count = carom_run_kept(graph->run)->len;
    CaromRect frame = graph->charts[0].frame;
    if (count > 0 && graph->has_bottom_title && frame.width > 250)
        paint_text(graph->cr, vec(frame.x + frame.width, frame.y + frame.height + 31),
                   (TextStyle){CHART_TEXT - 3, graph->theme->faint_ink, FALSE, 1},
                   ngettext("faded: kept run", "faded: kept runs", count));
}

void marks_draw(const Graph *graph)
{
    name_kept_runs(graph);
    if (!carom_plot_is_against_time(&graph->plot)) {
        draw_readings(graph);
        return;
    }
    double now = carom_run_time(graph->run);
    gboolean is_replaying = carom_run_is_replaying(graph->run);
    if (is_replaying)
        fill_between(graph, (CaromRange){now, graph->times.most}, graph->theme->card, 0.6);
    if (graph->look->has_selection)
        draw_selection(graph);
    if (graph->has_bottom_title && graph->look->live)
        draw_impacts(graph);
    if (graph->look->live || is_replaying)
        draw_upright(graph, now, (Pen){graph->theme->ink, 1});
    CaromRect frame = graph->charts[0].frame;
    if (graph->look->live && graph->has_bottom_title)
        draw_dot(graph, vec(round(x_of(graph, now)) + 0.5, frame.y + frame.height), 7, graph->theme->ink);
    if (graph_is_hovered(graph))
        draw_hover(graph);
}
