#include "draw/graphs/graph.h"

#include "lab/analysis/names.h"
#include "lab/analysis/noise.h"

/* Curves that coincide lie one on another: broad dashes on a finer solid line, and that on a total's band. */
#define DASHED_WIDTH 3.0
#define SOLID_WIDTH 2.3
#define TOTAL_WIDTH 7.0
#define TOTAL_PALENESS 0.6

static const struct {
    int count;
    double lengths[6];
} dashes[CAROM_MOST_CURVES] = {
    {0}, {2, {9, 6}}, {2, {3, 4}}, {4, {11, 3, 2.5, 3}}, {2, {5.5, 3.5}}, {6, {9, 3, 2, 3, 2, 3}},
};

gboolean plot_is_total(const CaromPlot *plot, guint curve)
{
    CaromProbe probe = plot->curves[curve];
    gboolean has_parts = FALSE;
    for (guint i = 0; i < plot->curve_count; i++)
        has_parts |= i != curve && plot->curves[i].quantity == probe.quantity;
    return probe.quantity == CAROM_TOTAL ||
           (has_parts && probe.subject == CAROM_KIND_SCENE && !carom_probe_is_of_centre(probe));
}

static Pen pen_of(guint32 colour, guint dash)
{
    return (Pen){colour, dash == 0 ? SOLID_WIDTH : DASHED_WIDTH, dash};
}

Pen energy_pen(const CaromTheme *theme, CaromQuantityId id)
{
    static const guint energy_dashes[CAROM_ENERGIES] = {
        [CAROM_ROTATIONAL] = 2, [CAROM_GRAVITATIONAL] = 1, [CAROM_ELASTIC] = 4, [CAROM_THERMAL] = 3};
    return id == CAROM_TOTAL ? (Pen){paint_mix(theme->energies[id], theme->card, TOTAL_PALENESS), TOTAL_WIDTH}
                             : pen_of(theme->energies[id], energy_dashes[id]);
}

/* The colour that the quantity has everywhere, or NULL if it has none. */
static const guint32 *own_colour(const CaromTheme *theme, CaromQuantityId id)
{
    const char *unit = carom_quantity(id)->unit;
    return id <= CAROM_TOTAL                            ? &theme->energies[id]
           : g_str_equal(unit, "m/s")                   ? &theme->velocity
           : g_str_equal(unit, "m/s²")                  ? &theme->acceleration
           : g_str_equal(unit, "kg m/s")                ? &theme->momentum
           : g_str_equal(unit, "N") || id == CAROM_WORK ? &theme->force
                                                        : NULL;
}

/* Quantities keep their own colours, as long as those tell the curves apart. */
static gboolean has_own_colours(const Graph *graph)
{
    const guint32 *colours[CAROM_MOST_CURVES];
    gboolean differ = TRUE;
    for (guint i = 0; i < graph->plot.curve_count; i++) {
        colours[i] = own_colour(graph->theme, graph->plot.curves[i].quantity);
        differ &= colours[i] != NULL;
        for (guint k = 0; k < i; k++)
            differ &= colours[k] != colours[i];
    }
    return differ;
}

Pen graph_pen(const Graph *graph, guint curve)
{
    const CaromPlot *plot = &graph->plot;
    if (plot_is_total(plot, curve))
        return energy_pen(graph->theme, CAROM_TOTAL);
    if (!has_own_colours(graph))
        return pen_of(graph->theme->curves[curve], curve);
    gboolean all_energies = TRUE;
    for (guint i = 0; i < plot->curve_count; i++)
        all_energies &= plot->curves[i].quantity <= CAROM_TOTAL;
    CaromQuantityId id = plot->curves[curve].quantity;
    return all_energies ? energy_pen(graph->theme, id) : pen_of(*own_colour(graph->theme, id), curve);
}

guint32 graph_ink(const Graph *graph, guint curve)
{
    return plot_is_total(&graph->plot, curve) || graph->theme->grey ? graph->theme->ink
                                                                    : graph_pen(graph, curve).colour;
}

void pen_stroke(cairo_t *cr, Pen pen)
{
    cairo_set_dash(cr, dashes[pen.dash].lengths, dashes[pen.dash].count, 0);
    paint_stroke(cr, pen.colour, pen.width);
    cairo_set_dash(cr, NULL, 0, 0);
}

guint plot_side(const CaromPlot *plot, guint curve)
{
    return g_str_equal(carom_quantity(plot->curves[curve].quantity)->unit,
                       carom_quantity(plot->curves[0].quantity)->unit)
               ? 0
               : 1;
}

double graph_reading(const Graph *graph, CaromProbe probe)
{
    double value = graph_is_hovered(graph)
                       ? carom_trace_value_at(carom_run_trace(graph->run), probe, graph->look->hover_time)
                       : carom_run_measure(graph->run, probe);
    return carom_run_denoised(graph->run, value, carom_quantity(probe.quantity)->unit);
}

CaromRange range_with_trace(CaromRange seen, const CaromTrace *trace, CaromProbe probe, CaromRange times)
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

CaromRange range_with_every_run(CaromRange seen, const CaromRun *run, CaromProbe probe, CaromRange times)
{
    const GPtrArray *kept = carom_run_kept(run);
    for (guint i = 0; i < kept->len; i++)
        seen = range_with_trace(seen, g_ptr_array_index(kept, i), probe, times);
    return range_with_trace(seen, carom_run_trace(run), probe, times);
}

CaromRect graph_band(const Graph *graph, CaromRange times)
{
    const Chart *chart = &graph->charts[0];
    double left = chart->frame.width * clamped(axis_share(&chart->x, times.least), 0, 1);
    double right = chart->frame.width * clamped(axis_share(&chart->x, times.most), 0, 1);
    return (CaromRect){chart->frame.x + left, chart->frame.y - 4, right - left, chart->frame.height + 3};
}

void graph_draw_upright(const Graph *graph, double time, Pen pen)
{
    CaromRect frame = graph->charts[0].frame;
    double x = round(chart_pixel(&graph->charts[0], time, 0).x) + 0.5;
    if (carom_range_holds(graph->times, time))
        paint_line(graph->cr, vec(x, frame.y), vec(x, frame.y + frame.height));
    pen_stroke(graph->cr, pen);
}

void graph_draw_dot(const Graph *graph, CaromVec point, double radius, guint32 colour)
{
    if (!carom_rect_holds(carom_rect_grown(graph->charts[0].frame, 2), point))
        return;
    paint_circle(graph->cr, point, radius);
    paint_colour(graph->cr, colour, 1);
    cairo_fill_preserve(graph->cr);
    paint_stroke(graph->cr, graph->theme->card, 1.2);
}
