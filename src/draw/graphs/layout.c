/* Where each graph goes, which times it shows, and what is under the pointer. */
#include "draw/graphs/parts.h"

#define GAP 18.0 /* between two frames */
#define TICKS_IN_SPAN 6
#define CURSOR_REACH 6.0

double carom_graphs_height(const CaromRun *run, const CaromGraphLook *look, double picture_height)
{
    static const double shares[CAROM_MOST_PLOTS] = {0.3, 0.48, 0.6};
    const CaromDisplay *display = carom_run_display(run);
    guint count = MAX(display->plot_count, 1);
    double share = shares[count - 1] + (count == 1 && display->plots[0].kind != CAROM_PLOT_ENERGY ? 0.08 : 0);
    return round(
               clamped(picture_height * share, lesser(170, picture_height / 2), 280 + 200.0 * (count - 1))) +
           (look->show_error ? ACCOUNT_HEIGHT : 0);
}

/* The axis moves on in whole ticks, so that between moves the labels and dashes stand still. */
CaromRange carom_graphs_times(const CaromRun *run, const CaromGraphLook *look)
{
    double time = carom_run_time(run);
    if (look->held_times.most > look->held_times.least && carom_range_holds(look->held_times, time))
        return look->held_times;
    CaromRange recorded = carom_run_recorded(run);
    double span = carom_run_display(run)->span;
    const GPtrArray *kept = carom_run_kept(run);
    for (guint i = 0; isinf(span) && i < kept->len; i++) {
        const CaromTrace *trace = g_ptr_array_index(kept, i);
        if (carom_trace_length(trace) > 0)
            recorded = range_with(recorded, carom_trace_times(trace)[carom_trace_length(trace) - 1]);
    }
    double tick = axis_tick(isinf(span) ? greater(recorded.most - recorded.least, 1) : span, TICKS_IN_SPAN);
    double start = floor(recorded.least / tick) * tick;
    double end = ceil(recorded.most / tick) * tick;
    if (isinf(span))
        return (CaromRange){start, greater(end, start + 1)};
    if (time < end - span)
        end = floor((time + span / 2) / tick) * tick;
    if (recorded.most > start + span)
        start = greater(end - span, start);
    return (CaromRange){start, start + span};
}

guint plot_side(const CaromPlot *plot, guint curve)
{
    return g_str_equal(carom_quantity(plot->curves[curve].quantity)->unit,
                       carom_quantity(plot->curves[0].quantity)->unit)
               ? 0
               : 1;
}

guint graphs_lay_out(const CaromRun *run, const CaromGraphLook *look, CaromRect rect, Graph *graphs)
{
    const CaromDisplay *display = carom_run_display(run);
    guint count = display->plot_count;
    CaromRect inner = carom_rect_grown(rect, -GRAPH_PADDING);
    inner.height += GRAPH_PADDING - 8 - (look->show_error ? ACCOUNT_HEIGHT : 0);
    CaromRange times = carom_graphs_times(run, look);
    double right_axis = 0;
    double frames = inner.height - GAP * (count - 1);
    for (guint i = 0; i < count; i++) {
        Graph *graph = &graphs[i];
        *graph = (Graph){
            .run = run, .look = look, .plot = carom_plot_spelt_out(&display->plots[i]), .times = times};
        graph->has_bottom_title = i + 1 == count || !carom_plot_is_against_time(&display->plots[i]) ||
                                  !carom_plot_is_against_time(&display->plots[i + 1]);
        frames -= graph->has_bottom_title ? AXIS_HEIGHT : 0;
        for (guint k = 0; k < graph->plot.curve_count; k++)
            right_axis = greater(right_axis, plot_side(&graph->plot, k) * (AXIS_WIDTH - 4));
    }

    /* A wide legend has room for bars. */
    double legend_width =
        round(inner.width < 660 ? lesser(190, inner.width * 0.4) : clamped(inner.width * 0.37, 256, 380));
    CaromRect frame = {round(inner.x + AXIS_WIDTH), inner.y + 2,
                       round(greater(inner.width - AXIS_WIDTH - right_axis - legend_width - 22, 20)),
                       floor(greater(frames / count, 10))};
    Axis time_axis = {times,
                      axis_tick(times.most - times.least, clamped(frame.width / 36, 3, TICKS_IN_SPAN))};
    for (guint i = 0; i < count; i++) {
        double height = frame.height + GAP + (graphs[i].has_bottom_title ? AXIS_HEIGHT : 0);
        graphs[i].charts[0] = graphs[i].charts[1] = (Chart){frame, time_axis};
        graphs[i].legend =
            (CaromRect){inner.x + inner.width - legend_width, frame.y - 8, legend_width, height - 12};
        frame.y += height;
    }
    return count;
}

static CaromProbe nearest_curve(Graph *graph, double time, double y)
{
    graph_fit_axes(graph);
    CaromProbe nearest = graph->plot.curves[0];
    double least = INFINITY;
    for (guint i = 0; i < graph->plot.curve_count; i++) {
        double value = carom_trace_value_at(carom_run_trace(graph->run), graph->plot.curves[i], time);
        double distance = fabs(chart_pixel(&graph->charts[plot_side(&graph->plot, i)], time, value).y - y);
        if (distance < least) {
            least = distance;
            nearest = graph->plot.curves[i];
        }
    }
    return nearest;
}

CaromGraphSpot carom_graphs_spot(const CaromRun *run, const CaromGraphLook *look, CaromRect rect,
                                 CaromVec point)
{
    Graph graphs[CAROM_MOST_PLOTS];
    guint count = graphs_lay_out(run, look, rect, graphs);
    CaromGraphSpot spot = {CAROM_GRAPH_NOTHING};
    for (guint i = 0; i < count; i++) {
        Graph *graph = &graphs[i];
        CaromRect frame = graph->charts[0].frame;
        spot.time = graph->times.least + (graph->times.most - graph->times.least) *
                                             clamped((point.x - frame.x) / frame.width, 0, 1);
        CaromRect reach = carom_rect_grown(frame, CURSOR_REACH);
        reach.height += graph->has_bottom_title ? AXIS_HEIGHT - CURSOR_REACH : 0;
        if (rect.width == 0 || !carom_plot_is_against_time(&graph->plot) || !carom_rect_holds(reach, point))
            continue;
        double cursor = frame.x + frame.width * axis_share(&graph->charts[0].x, carom_run_time(run));
        gboolean is_timeline = point.y > frame.y + frame.height - 2 || fabs(point.x - cursor) < CURSOR_REACH;
        spot.part = is_timeline ? CAROM_GRAPH_TIMELINE : CAROM_GRAPH_CURVES;
        spot.curve = nearest_curve(graph, spot.time, point.y);
    }
    return spot;
}
