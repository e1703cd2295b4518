/* What a graph holds, apart from how it is drawn. */
#pragma once

#include "lab/analysis/sheet.h"
#include "lab/run/timeline.h"

/* One column of a trace. */
typedef struct {
    const CaromTrace *trace;
    CaromProbe probe;
    const double *times, *values; /* `values` is NULL if the trace has no such column */
    guint length;
    double lap;     /* the width of the box along a ball's position; infinite for anything else */
    gboolean wraps; /* that axis does now */
} CaromSeries;

/* `trace` is the run's own or a kept one. The series holds until the trace changes. */
CaromSeries carom_series(const CaromRun *run, const CaromTrace *trace, CaromProbe probe);

/* Whether a line belongs between this row and the next: not over a gap, nor across a wrapping edge. */
gboolean carom_series_joins(const CaromSeries *series, guint row);

/* The rows that lie in a span of time, with one more on each side where there is one. */
typedef struct {
    guint first, end;
} CaromRows;
CaromRows carom_trace_rows_round(const CaromTrace *trace, CaromRange span);

/* The plot with its curves spelt out, so that an energy graph can be treated as any other. */
CaromPlot carom_plot_spelt_out(const CaromPlot *plot);
gboolean carom_plot_is_against_time(const CaromPlot *plot);

/* Lists the curves that are drawn against time, each once, and returns how many. */
enum { CAROM_MOST_TIMED_CURVES = CAROM_MOST_PLOTS * CAROM_MOST_CURVES };
guint carom_display_timed_curves(const CaromDisplay *display, CaromProbe *curves);

/* What is asked for by the first graph that has this curve against time. */
CaromAsk carom_display_ask(const CaromDisplay *display, CaromProbe curve);

/* Every recorded row of the plot in that span. A jump is two rows at one time. */
CaromSheet *carom_plot_sheet(const CaromRun *run, const CaromPlot *plot, CaromRange span);
