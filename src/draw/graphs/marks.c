#include "draw/graphs/marks.h"

#include "draw/graphs/causes.h"
#include "draw/graphs/naming.h"
#include "draw/graphs/selection.h"

#define IMPACT_SPACING 3.0 /* pixels; marks closer than this merge */

/* More marks than this would only make a solid band. */
enum { MOST_IMPACTS = 1000 };

static double x_of(const Graph *graph, double time)
{
    return graph_band(graph, (CaromRange){time, time}).x;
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

static void draw_readings(const Graph *graph)
{
    double x = graph_reading(graph, graph->plot.across);
    for (guint i = 0; i < graph->plot.curve_count && !graph->plot.stacked; i++)
        graph_draw_dot(graph,
                       chart_pixel(&graph->charts[plot_side(&graph->plot, i)], x,
                                   graph_reading(graph, graph->plot.curves[i])),
                       4.5, graph_pen(graph, i).colour);
}

/* The future, the impacts and the cursor. */
static void draw_timeline(const Graph *graph)
{
    double now = carom_run_time(graph->run);
    gboolean is_replaying = carom_run_is_replaying(graph->run);
    if (is_replaying) {
        paint_rect(graph->cr, graph_band(graph, (CaromRange){now, graph->times.most}), 0);
        paint_colour(graph->cr, graph->theme->card, FADING);
        cairo_fill(graph->cr);
    }
    if (graph->look->live || is_replaying)
        graph_draw_upright(graph, now, (Pen){graph->theme->ink, 1});
    if (!graph->look->live || !graph->has_bottom_title)
        return;
    CaromRect frame = graph->charts[0].frame;
    draw_impacts(graph);
    graph_draw_dot(graph, vec(round(x_of(graph, now)) + 0.5, frame.y + frame.height), 7, graph->theme->ink);
}

/* Words that matter more are written first, and the rest keep clear of them. */
void marks_draw(const Graph *graph)
{
    Tags tags = {graph};
    gboolean is_timed = carom_plot_is_against_time(&graph->plot);
    if (is_timed) {
        draw_timeline(graph);
        if (graph->look->has_selection)
            selection_draw(&tags);
        mark_causes(&tags);
    }
    name_curves(&tags);
    if (is_timed && graph_is_hovered(graph))
        graph_draw_upright(graph, graph->look->hover_time, (Pen){graph->theme->faint_ink, 1, 2});
    if (!is_timed || graph_is_hovered(graph))
        draw_readings(graph);
}
