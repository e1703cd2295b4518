/* A graph of curves, against time or against another quantity. */
#include "draw/graphs/parts.h"

#include "lab/analysis/names.h"

#include <glib/gi18n.h>

/* The least room for each tick, in pixels. */
#define TICK_HEIGHT 26.0
#define TICK_WIDTH 60.0

#define FADING 0.6

static const struct {
    int count;
    double lengths[6];
} dashes[CAROM_MOST_CURVES] = {
    {0}, {2, {9, 4}}, {2, {2, 3}}, {4, {11, 3, 2.5, 3}}, {2, {4.5, 3}}, {6, {9, 3, 2, 3, 2, 3}},
};

Pen graph_pen(const Graph *graph, guint curve)
{
    static const guint energy_dashes[CAROM_ENERGIES] = {
        [CAROM_ROTATIONAL] = 2, [CAROM_GRAVITATIONAL] = 1, [CAROM_ELASTIC] = 4, [CAROM_THERMAL] = 3};
    const CaromPlot *plot = &graph->plot;
    /* Energies keep their own colours, as long as those tell the curves apart. */
    guint seen = 0;
    for (guint i = 0; i < plot->curve_count; i++) {
        CaromQuantityId id = plot->curves[i].quantity;
        if (id > CAROM_TOTAL || seen & 1U << id)
            return (Pen){graph->theme->curves[curve], 2, curve};
        seen |= 1U << id;
    }
    CaromQuantityId id = plot->curves[curve].quantity;
    return (Pen){graph->theme->energies[id], id == CAROM_TOTAL ? 3.5 : 2, energy_dashes[id]};
}

void pen_stroke(cairo_t *cr, Pen pen)
{
    cairo_set_dash(cr, dashes[pen.dash].lengths, dashes[pen.dash].count, 0);
    paint_stroke(cr, pen.colour, pen.width);
    cairo_set_dash(cr, NULL, 0, 0);
}

static CaromRange with_trace(CaromRange seen, const CaromTrace *trace, CaromProbe probe, CaromRange times)
{
    CaromExtremes rows;
    if (carom_trace_extremes(trace, probe, carom_trace_row_at(trace, times.least),
                             carom_trace_row_at(trace, nextafter(times.most, INFINITY)), &rows)) {
        const double *values = carom_trace_values(trace, probe);
        seen = range_with(range_with(seen, values[rows.lowest]), values[rows.highest]);
    }
    seen = range_with(seen, carom_trace_value_at(trace, probe, times.least));
    return range_with(seen, carom_trace_value_at(trace, probe, times.most));
}

static CaromRange with_every_run(CaromRange seen, const Graph *graph, CaromProbe probe)
{
    const GPtrArray *kept = carom_run_kept(graph->run);
    for (guint i = 0; i < kept->len; i++)
        seen = with_trace(seen, g_ptr_array_index(kept, i), probe, graph->times);
    return with_trace(seen, carom_run_trace(graph->run), probe, graph->times);
}

void graph_fit_axes(Graph *graph)
{
    const CaromPlot *plot = &graph->plot;
    CaromRange seen[2] = {RANGE_OF_NOTHING, RANGE_OF_NOTHING};
    if (plot->kind == CAROM_PLOT_ENERGY)
        seen[0] = plot->stacked ? stack_range(graph) : (CaromRange){0, 0};
    for (guint i = 0; i < plot->curve_count; i++)
        seen[plot_side(plot, i)] = with_every_run(seen[plot_side(plot, i)], graph, plot->curves[i]);
    for (int side = 0; side < 2; side++) {
        Chart *chart = &graph->charts[side];
        chart->y = axis_fit(seen[side], chart->frame.height / TICK_HEIGHT);
        if (!carom_plot_is_against_time(plot))
            chart->x = axis_fit(with_every_run(RANGE_OF_NOTHING, graph, plot->across),
                                chart->frame.width / TICK_WIDTH);
    }
}

double graph_reading(const Graph *graph, CaromProbe probe)
{
    return graph_is_hovered(graph)
               ? carom_trace_value_at(carom_run_trace(graph->run), probe, graph->look->hover_time)
               : carom_run_measure(graph->run, probe);
}

static void draw_axes(const Graph *graph)
{
    const CaromPlot *plot = &graph->plot;
    for (guint side = 0; side < 2; side++) {
        const CaromQuantity *quantity = NULL;
        const char *name = NULL;
        for (guint i = 0; i < plot->curve_count; i++) {
            const CaromQuantity *next = carom_quantity(plot->curves[i].quantity);
            if (plot_side(plot, i) != side)
                continue;
            quantity = quantity ? quantity : next;
            name =
                next == quantity && !name && !g_str_equal(next->unit, "J") ? next->label : quantity->family;
        }
        if (quantity)
            (side == 0 ? chart_draw_left : chart_draw_right)(graph->cr, graph->theme, &graph->charts[side],
                                                             _(name), quantity->unit);
    }
    g_autofree char *title = carom_probe_heading(carom_run_scene(graph->run), plot->across);
    chart_draw_bottom(graph->cr, graph->theme, &graph->charts[0], graph->has_bottom_title ? title : NULL);
}

/* An energy that is zero throughout is left out, or it would hide the others on the axis. */
static gboolean is_idle_energy(const Graph *graph, const CaromTrace *trace, CaromProbe probe)
{
    CaromRange seen = with_trace((CaromRange){0, 0}, trace, probe, graph->times);
    return graph->plot.kind == CAROM_PLOT_ENERGY && probe.quantity != CAROM_TOTAL &&
           seen.most - seen.least < 1e-6 * graph->charts[0].y.tick;
}

static void draw_trace(const Graph *graph, const CaromTrace *trace, CaromRange times, double fading)
{
    const CaromPlot *plot = &graph->plot;
    CaromSeries across = carom_series(graph->run, trace, plot->across);
    for (guint k = 0; k < plot->curve_count; k++) {
        /* Solid lines go under dashed ones, which would otherwise vanish where they coincide. */
        guint i = plot->kind == CAROM_PLOT_ENERGY ? (k + CAROM_TOTAL) % CAROM_ENERGIES : k;
        if (is_idle_energy(graph, trace, plot->curves[i]) || (plot->stacked && i != CAROM_TOTAL))
            continue;
        CaromSeries series = carom_series(graph->run, trace, plot->curves[i]);
        const Chart *chart = &graph->charts[plot_side(plot, i)];
        if (carom_plot_is_against_time(plot))
            trace_against_time(graph->cr, chart, &series);
        else
            trace_against(graph->cr, chart, &across, &series, times);
        Pen pen = graph_pen(graph, i);
        pen.colour = paint_mix(pen.colour, graph->theme->card, fading);
        pen_stroke(graph->cr, pen);
    }
}

static void draw_legend(const Graph *graph)
{
    const CaromPlot *plot = &graph->plot;
    const CaromScene *scene = carom_run_scene(graph->run);
    LegendRow rows[CAROM_MOST_CURVES + 1];
    guint count = 0;
    for (; count < plot->curve_count; count++) {
        CaromProbe probe = plot->curves[count];
        const Axis *axis = &graph->charts[plot_side(plot, count)].y;
        double value = graph_reading(graph, probe);
        gboolean is_energy = plot->kind == CAROM_PLOT_ENERGY;
        rows[count] = (LegendRow){
            graph_pen(graph, count),
            carom_probe_name(scene, probe),
            is_energy && !isnan(value) ? energy_value(axis, probe.quantity, value)
                                       : legend_value(value, axis, carom_quantity(probe.quantity)->unit),
            probe.quantity == CAROM_TOTAL,
            is_energy,
            {axis_share(axis, 0), axis_share(axis, isnan(value) ? 0 : value)},
        };
    }
    if (!carom_plot_is_against_time(plot))
        rows[count++] =
            (LegendRow){.label = carom_probe_name(scene, plot->across),
                        .value = legend_value(graph_reading(graph, plot->across), &graph->charts[0].x,
                                              carom_quantity(plot->across.quantity)->unit)};
    legend_draw(graph, rows, count);
}

void graph_draw_curves(const Graph *graph)
{
    draw_axes(graph);
    cairo_save(graph->cr);
    paint_rect(graph->cr, carom_rect_grown(graph->charts[0].frame, 2), 0);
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
