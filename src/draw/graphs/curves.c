#include "draw/graphs/curves.h"

#include "draw/graphs/energy.h"
#include "draw/graphs/legend.h"
#include "draw/graphs/marks.h"
#include "draw/graphs/titles.h"
#include "draw/graphs/tracing.h"
#include "lab/analysis/noise.h"

/* The least room for each tick, in pixels. */
#define TICK_HEIGHT 24.0
#define TICK_WIDTH 60.0

/* Of a fixed range: a curve may stray this far over its end without moving it. */
#define TOLERATED_SHARE 0.01

/* Rounding must not be blown up to fill the frame. */
static CaromRange with_curve(CaromRange seen, const Graph *graph, CaromProbe probe)
{
    CaromRange own = range_with_every_run(RANGE_OF_NOTHING, graph->run, probe, graph->times);
    const char *unit = carom_quantity(probe.quantity)->unit;
    return own.least > own.most
               ? seen
               : range_with(range_with(seen, carom_run_denoised(graph->run, own.least, unit)),
                            carom_run_denoised(graph->run, own.most, unit));
}

static Axis fixed_axis(CaromRange fixed, CaromRange seen, double ticks)
{
    double extent = fixed.most - fixed.least;
    if (seen.least >= fixed.least - TOLERATED_SHARE * extent &&
        seen.most <= fixed.most + TOLERATED_SHARE * extent)
        return (Axis){fixed, axis_tick(extent, ticks)};
    return axis_fit(range_with(range_with(seen, fixed.least), fixed.most), ticks);
}

void graph_fit_axes(Graph *graph)
{
    const CaromPlot *plot = &graph->plot;
    CaromRange seen[2] = {RANGE_OF_NOTHING, RANGE_OF_NOTHING};
    if (plot->kind == CAROM_PLOT_ENERGY)
        seen[0] = plot->stacked ? stack_range(graph) : (CaromRange){0, 0};
    for (guint i = 0; i < plot->curve_count; i++)
        seen[plot_side(plot, i)] = with_curve(seen[plot_side(plot, i)], graph, plot->curves[i]);
    for (int side = 0; side < 2; side++) {
        Chart *chart = &graph->charts[side];
        double ticks = chart->frame.height / TICK_HEIGHT;
        chart->y = side == 0 && carom_plot_has_range(plot) ? fixed_axis(plot->range, seen[side], ticks)
                                                           : axis_fit(seen[side], ticks);
        if (!carom_plot_is_against_time(plot))
            chart->x =
                axis_fit(with_curve(RANGE_OF_NOTHING, graph, plot->across), chart->frame.width / TICK_WIDTH);
    }
}

static void draw_curve(const Graph *graph, const CaromTrace *trace, guint curve, CaromRange times,
                       double fading)
{
    const CaromPlot *plot = &graph->plot;
    CaromSeries across = carom_series(graph->run, trace, plot->across);
    CaromSeries series = carom_series(graph->run, trace, plot->curves[curve]);
    const Chart *chart = &graph->charts[plot_side(plot, curve)];
    if (carom_plot_is_against_time(plot))
        trace_against_time(graph->cr, chart, &series);
    else
        trace_against(graph->cr, chart, &across, &series, times);
    Pen pen = graph_pen(graph, curve);
    pen.colour = paint_mix(pen.colour, graph->theme->card, fading);
    pen_stroke(graph->cr, pen);
}

/* A total's band goes under the rest, and solid lines come before dashed ones. */
static void draw_trace(const Graph *graph, const CaromTrace *trace, CaromRange times, double fading)
{
    const CaromPlot *plot = &graph->plot;
    for (guint i = 0; i < plot->curve_count; i++)
        if (plot_is_total(plot, i))
            draw_curve(graph, trace, i, times, fading);
    for (guint i = 0; i < plot->curve_count && !plot->stacked; i++)
        if (!plot_is_total(plot, i))
            draw_curve(graph, trace, i, times, fading);
}

static void draw_legend(const Graph *graph)
{
    const CaromPlot *plot = &graph->plot;
    LegendRow rows[CAROM_MOST_CURVES];
    for (guint i = 0; i < plot->curve_count; i++) {
        const Axis *axis = &graph->charts[plot_side(plot, i)].y;
        double value = graph_reading(graph, plot->curves[i]);
        rows[i] = (LegendRow){
            graph_pen(graph, i),
            graph_curve_name(graph, i),
            legend_curve_value(graph, i),
            plot_is_total(plot, i),
            plot->kind == CAROM_PLOT_ENERGY,
            {clamped(axis_share(axis, 0), 0, 1), axis_share(axis, isnan(value) ? 0 : value)},
        };
    }
    legend_draw(graph, rows, plot->curve_count);
}

void graph_draw_curves(const Graph *graph)
{
    graph_draw_axes(graph);
    cairo_save(graph->cr);
    /* A total's band along the top or the bottom keeps its whole width. */
    CaromRect frame = graph->charts[0].frame;
    paint_rect(graph->cr, (CaromRect){frame.x - 1, frame.y - 4, frame.width + 1, frame.height + 8}, 0);
    cairo_clip(graph->cr);
    if (graph->plot.stacked)
        stack_draw(graph);
    const GPtrArray *kept = carom_run_kept(graph->run);
    for (guint i = 0; i < kept->len; i++)
        draw_trace(graph, g_ptr_array_index(kept, i), graph->times, FADING);
    const CaromTrace *trace = carom_run_trace(graph->run);
    double now = carom_run_time(graph->run);
    /* Against time, the future is faded by a veil over it. */
    if (!carom_plot_is_against_time(&graph->plot) && carom_run_is_replaying(graph->run))
        draw_trace(graph, trace, (CaromRange){now, graph->times.most}, FADING);
    draw_trace(graph, trace, (CaromRange){graph->times.least, now}, 0);
    cairo_restore(graph->cr);
    marks_draw(graph);
    draw_legend(graph);
}
