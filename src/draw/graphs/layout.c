#include "draw/graphs/layout.h"

#include "draw/graphs/curves.h"
#include "draw/graphs/energy.h"
#include "draw/graphs/histogram.h"

#define TICKS_IN_SPAN 6
#define CURSOR_REACH 6.0

#define GAP 18.0 /* between graphs side by side */
#define TITLE_HEIGHT 20.0
#define TITLE_GAP 8.0 /* for the top half of the top number */
#define USUAL_HEIGHT 190.0

/* Graphs lie over one another, to share their times, if each can be this tall. */
#define TALL_CELL 165.0
#define NARROWEST_CELL 190.0
#define LOWEST_CELL 90.0 /* where they would be narrower than that side by side */

/* A cell this wide has its legend beside the frame. A narrower one has it above, if that leaves room. */
#define WIDE_CELL 520.0
#define LEGEND_COLUMN 150.0
#define LEGEND_SHARE 0.3 /* of a cell's height */

double carom_graphs_height(const CaromRun *run, const CaromGraphLook *look, double picture_height)
{
    double for_legends = carom_run_display(run)->plot_count > 1 ? LINE_PITCH : 0;
    return round(clamped(0.275 * picture_height, lesser(USUAL_HEIGHT, picture_height / 2), 300)) +
           for_legends + (look->show_error ? ACCOUNT_HEIGHT : 0);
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
    /* A lesson that pauses at the end of the first span has always recorded a little past it. */
    if (time <= start + span)
        return (CaromRange){start, start + span};
    if (time < end - span)
        end = floor((time + span / 2) / tick) * tick;
    start = greater(end - span, start);
    return (CaromRange){start, start + span};
}

static double bottom_height(const Graph *graph)
{
    return !graph->has_bottom_title                   ? TITLE_GAP
           : carom_plot_is_against_time(&graph->plot) ? NUMBERS_HEIGHT
                                                      : AXIS_HEIGHT + 2;
}

/* A lone curve needs none, since the title names it. */
static guint legend_rows(const CaromPlot *plot)
{
    return plot->kind == CAROM_PLOT_SPEEDS                            ? HISTOGRAM_LEGEND_ROWS
           : plot->kind == CAROM_PLOT_ENERGY || plot->curve_count > 1 ? plot->curve_count
                                                                      : 0;
}

/* The room that a graph wants on the right of its frame. */
typedef struct {
    double numbers, legend;
} Margin;

static Margin margin_of(const Graph *graph)
{
    Margin margin = {0, 0};
    for (guint i = 0; i < graph->plot.curve_count; i++)
        margin.numbers = greater(margin.numbers, plot_side(&graph->plot, i) * NUMBERS_WIDTH);
    /* The energies have bars as well. */
    double share = graph->plot.kind == CAROM_PLOT_CURVES ? 0.32 : 0.36;
    if (graph->cell.width >= WIDE_CELL && legend_rows(&graph->plot) > 0)
        margin.legend = round(clamped(share * graph->cell.width, 200, 1000 * share));
    return margin;
}

static void lay_out_cell(Graph *graph, Margin margin)
{
    CaromRect cell = graph->cell;
    guint rows = legend_rows(&graph->plot);
    double beside = margin.legend > 0 ? margin.legend + GAP : 0;
    double top = TITLE_HEIGHT + TITLE_GAP;
    graph->title = (CaromRect){cell.x, cell.y, cell.width - beside, TITLE_HEIGHT};
    if (margin.legend > 0) {
        graph->legend = (CaromRect){cell.x + cell.width - margin.legend, cell.y, margin.legend,
                                    cell.height - bottom_height(graph)};
        graph->legend_columns = rows > 0 && rows * (LINE_PITCH - 2) <= graph->legend.height ? 1 : 0;
    } else if (rows > 0) {
        guint columns = MIN((guint)greater(cell.width / LEGEND_COLUMN, 1), rows);
        double height = LINE_PITCH * ceil((double)rows / columns);
        graph->legend = (CaromRect){cell.x, cell.y + TITLE_HEIGHT, cell.width, height};
        graph->legend_columns = height <= LEGEND_SHARE * cell.height ? columns : 0;
        top += graph->legend_columns > 0 ? height : 0;
    }
    CaromRect frame = {round(cell.x + NUMBERS_WIDTH - GRAPH_PADDING / 2), round(cell.y + top),
                       round(greater(cell.width - NUMBERS_WIDTH - margin.numbers - beside, 20)),
                       floor(greater(cell.height - top - bottom_height(graph), 10))};
    Axis time_axis = {graph->times,
                      axis_tick(graph->times.most - graph->times.least, clamped(frame.width / 40, 3, 12))};
    graph->charts[0] = graph->charts[1] = (Chart){frame, time_axis};
}

static void lay_out_row(Graph *graphs, guint count, CaromRect room)
{
    double width = floor((room.width - GAP * (count - 1)) / count);
    for (guint i = 0; i < count; i++) {
        graphs[i].cell = (CaromRect){room.x + (width + GAP) * i, room.y, width, room.height};
        lay_out_cell(&graphs[i], margin_of(&graphs[i]));
    }
}

/* The frames are of one width, so that a time is at one place in them all. */
static void lay_out_pile(Graph *graphs, guint count, CaromRect room)
{
    Margin widest = {0, 0};
    for (guint i = 0; i < count; i++) {
        Graph *graph = &graphs[i];
        graph->cell = room;
        graph->has_bottom_title = i + 1 == count || !carom_plot_is_against_time(&graph->plot) ||
                                  !carom_plot_is_against_time(&graph[1].plot);
        Margin own = margin_of(graph);
        widest = (Margin){greater(widest.numbers, own.numbers), greater(widest.legend, own.legend)};
    }
    for (guint i = 0; i < count; i++)
        room.height -= bottom_height(&graphs[i]);
    for (guint i = 0; i < count; i++) {
        graphs[i].cell.y = room.y;
        graphs[i].cell.height = floor(room.height / count) + bottom_height(&graphs[i]);
        lay_out_cell(&graphs[i], widest);
        room.y += graphs[i].cell.height;
    }
}

guint graphs_lay_out(const CaromRun *run, const CaromGraphLook *look, CaromRect rect, Graph *graphs)
{
    const CaromDisplay *display = carom_run_display(run);
    guint count = display->plot_count;
    if (count == 0)
        return 0;
    CaromRange times = carom_graphs_times(run, look);
    for (guint i = 0; i < count; i++) {
        graphs[i] = (Graph){.run = run,
                            .look = look,
                            .plot = carom_plot_spelt_out(&display->plots[i]),
                            .times = times,
                            .has_bottom_title = TRUE};
        if (graphs[i].plot.kind == CAROM_PLOT_ENERGY)
            drop_idle_energies(&graphs[i]);
    }
    CaromRect room = {rect.x + GRAPH_PADDING, rect.y + 5, rect.width - 2 * GRAPH_PADDING,
                      rect.height - 8 - (look->show_error ? ACCOUNT_HEIGHT : 0)};
    if (room.height < (room.width >= NARROWEST_CELL * count ? TALL_CELL : LOWEST_CELL) * count)
        lay_out_row(graphs, count, room);
    else
        lay_out_pile(graphs, count, room);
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

double carom_graphs_drag_time(const CaromRun *run, const CaromGraphLook *look, CaromRect rect, CaromVec start,
                              CaromVec point)
{
    Graph graphs[CAROM_MOST_PLOTS];
    guint count = graphs_lay_out(run, look, rect, graphs);
    for (guint i = 0; i < count; i++) {
        CaromRect frame = graphs[i].charts[0].frame;
        if (carom_rect_holds(graphs[i].cell, start))
            point.x = clamped(point.x, frame.x, frame.x + frame.width);
    }
    return carom_graphs_spot(run, look, rect, point).time;
}

CaromGraphSpot carom_graphs_spot(const CaromRun *run, const CaromGraphLook *look, CaromRect rect,
                                 CaromVec point)
{
    Graph graphs[CAROM_MOST_PLOTS];
    guint count = graphs_lay_out(run, look, rect, graphs);
    CaromGraphSpot spot = {CAROM_GRAPH_NOTHING};
    double nearest = INFINITY;
    for (guint i = 0; i < count; i++) {
        Graph *graph = &graphs[i];
        CaromRect frame = graph->charts[0].frame;
        if (!carom_plot_is_against_time(&graph->plot))
            continue;
        double share = clamped((point.x - frame.x) / frame.width, 0, 1);
        double distance = fabs(frame.x + share * frame.width - point.x);
        if (distance <= nearest)
            spot.time = graph->times.least + (graph->times.most - graph->times.least) * share;
        nearest = lesser(nearest, distance);
        CaromRect reach = carom_rect_grown(frame, CURSOR_REACH);
        reach.height += graph->has_bottom_title ? NUMBERS_HEIGHT - CURSOR_REACH : 0;
        if (rect.width == 0 || !carom_rect_holds(reach, point))
            continue;
        double cursor = frame.x + frame.width * axis_share(&graph->charts[0].x, carom_run_time(run));
        gboolean is_timeline = point.y > frame.y + frame.height - 2 || fabs(point.x - cursor) < CURSOR_REACH;
        spot.part = is_timeline ? CAROM_GRAPH_TIMELINE : CAROM_GRAPH_CURVES;
        spot.curve = nearest_curve(graph, spot.time, point.y);
    }
    return spot;
}
