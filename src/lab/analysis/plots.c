#include "lab/analysis/plots.h"

#include "lab/analysis/names.h"
#include "lab/analysis/speeds.h"

CaromSeries carom_series(const CaromRun *run, const CaromTrace *trace, CaromProbe probe)
{
    CaromSeries series = {
        trace,   probe, carom_trace_times(trace), carom_trace_values(trace, probe), carom_trace_length(trace),
        INFINITY};
    if (carom_kind(probe.subject)->is_body &&
        (probe.quantity == CAROM_POSITION_X || probe.quantity == CAROM_POSITION_Y)) {
        const CaromSettings *settings = &carom_run_state(run)->settings;
        CaromAxis axis = probe.quantity == CAROM_POSITION_X ? CAROM_X : CAROM_Y;
        series.lap = vec_on(settings->size, axis);
        series.wraps = settings->edges[axis] == CAROM_EDGE_WRAP;
    }
    return series;
}

gboolean carom_series_joins(const CaromSeries *series, guint row)
{
    double change = fabs(series->values[row + 1] - series->values[row]);
    if (isnan(change))
        return FALSE;
    /* The edges may have wrapped only earlier on; no ball crosses the whole box between rows otherwise. */
    return change <= (series->wraps ? 0.5 : 0.95) * series->lap;
}

CaromRows carom_trace_rows_round(const CaromTrace *trace, CaromRange span)
{
    guint first = carom_trace_row_at(trace, span.least);
    guint end = carom_trace_row_at(trace, nextafter(span.most, INFINITY));
    return (CaromRows){first > 0 ? first - 1 : 0, MIN(end + 1, carom_trace_length(trace))};
}

CaromPlot carom_plot_spelt_out(const CaromPlot *plot)
{
    if (plot->kind == CAROM_PLOT_CURVES)
        return *plot;
    CaromPlot full = {plot->kind, plot->stacked, {CAROM_TIME}, .ask = plot->ask, .range = plot->range};
    G_STATIC_ASSERT((int)CAROM_ENERGIES <= (int)CAROM_MOST_CURVES);
    for (CaromQuantityId id = 0; plot->kind == CAROM_PLOT_ENERGY && id <= CAROM_TOTAL; id++)
        full.curves[full.curve_count++] = (CaromProbe){id};
    return full;
}

gboolean carom_plot_is_against_time(const CaromPlot *plot)
{
    return plot->kind == CAROM_PLOT_ENERGY ||
           (plot->kind == CAROM_PLOT_CURVES && plot->across.quantity == CAROM_TIME);
}

guint carom_display_timed_curves(const CaromDisplay *display, CaromProbe *curves)
{
    guint count = 0;
    for (guint i = 0; i < display->plot_count; i++) {
        CaromPlot plot = carom_plot_spelt_out(&display->plots[i]);
        for (guint k = 0; k < plot.curve_count && carom_plot_is_against_time(&plot); k++) {
            guint place = 0;
            while (place < count && !carom_probe_equal(curves[place], plot.curves[k]))
                place++;
            if (place == count)
                curves[count++] = plot.curves[k];
        }
    }
    return count;
}

CaromAsk carom_display_ask(const CaromDisplay *display, CaromProbe curve)
{
    for (guint i = 0; i < display->plot_count; i++) {
        CaromPlot plot = carom_plot_spelt_out(&display->plots[i]);
        for (guint k = 0; k < plot.curve_count && carom_plot_is_against_time(&plot); k++)
            if (carom_probe_equal(plot.curves[k], curve))
                return plot.ask;
    }
    return CAROM_ASK_ANY;
}

CaromSheet *carom_plot_sheet(const CaromRun *run, const CaromPlot *plot, CaromRange span)
{
    if (plot->kind == CAROM_PLOT_SPEEDS)
        return carom_speeds_sheet(carom_run_state(run));
    CaromPlot full = carom_plot_spelt_out(plot);
    CaromProbe probes[CAROM_MOST_CURVES + 2] = {{CAROM_TIME}, full.across};
    guint count = carom_plot_is_against_time(plot) ? 1 : 2;
    for (guint i = 0; i < full.curve_count; i++)
        probes[count++] = full.curves[i];

    const CaromTrace *trace = carom_run_trace(run);
    const double *columns[G_N_ELEMENTS(probes)] = {NULL};
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    for (guint i = 0; i < count; i++) {
        carom_sheet_take_text(sheet, carom_probe_heading(carom_run_scene(run), probes[i]));
        columns[i] = carom_trace_values(trace, probes[i]);
    }
    guint end = carom_trace_row_at(trace, nextafter(span.most, INFINITY));
    for (guint row = carom_trace_row_at(trace, span.least); row < end; row++) {
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        for (guint i = 0; i < count; i++)
            carom_sheet_add_number(sheet, columns[i] ? columns[i][row] : NAN);
    }
    return sheet;
}
