#include "lab/notebook/trial.h"

#include "lab/analysis/span.h"
#include "lab/instruments/gauges.h"
#include "lab/notebook/columns.h"

#include <glib/gi18n.h>

static double missing(const char **advice, const char *sentence)
{
    if (advice)
        *advice = sentence;
    return NAN;
}

static double read_span(const CaromRun *run, const CaromColumn *column, const CaromRange *span,
                        const char **advice)
{
    if (!carom_trace_values(carom_run_trace(run), column->probe))
        return missing(advice, _("Add the column’s curve to a graph, and mark a span of it"));
    if (!span || span->least >= span->most)
        return missing(advice, _("Drag across the graph to mark a span"));
    if (carom_run_is_busy(run) || span->least < carom_run_recorded(run).least)
        return missing(advice, _("Part of the span has not been measured"));
    CaromSpanFacts facts = carom_span_measure(run, column->probe, *span);
    switch (column->reading) {
    case CAROM_READ_GRADIENT:
        return facts.gradient;
    case CAROM_READ_AREA:
        return facts.area;
    case CAROM_READ_MEAN:
        return facts.mean;
    case CAROM_READ_PEAK:
        return facts.highest;
    case CAROM_READ_AMPLITUDE:
        return (facts.highest - facts.lowest) / 2;
    default:
        return isnan(facts.period)
                   ? missing(advice, _("A period needs a span with two or more evenly spaced peaks"))
                   : facts.period;
    }
}

static double read_setting(const CaromRun *run, const CaromColumn *column)
{
    const CaromModel *model =
        carom_setting_is_slider(column->setting) ? carom_run_state(run) : carom_run_scene(run)->model;
    double value = carom_setting_get(column->setting, model);
    return isnan(value) ? column->given : value;
}

double carom_column_read(const CaromRun *run, const CaromColumn *column, CaromBench bench,
                         const char **advice)
{
    const CaromDisplay *display = carom_run_display(run);
    if (column->is_lost || carom_column_is_hidden(carom_run_scene(run), column))
        return missing(advice, NULL);
    switch (column->reading) {
    case CAROM_READ_SETTING:
        return read_setting(run, column);
    case CAROM_READ_NOW:
        return carom_run_measure(run, column->probe);
    case CAROM_READ_RULER:
        return display->shows[CAROM_SHOW_RULER] ? carom_ruler_read(display)
                                                : missing(advice, _("Show the ruler, and measure with it"));
    case CAROM_READ_PROTRACTOR:
        return display->shows[CAROM_SHOW_PROTRACTOR]
                   ? carom_protractor_read(display)
                   : missing(advice, _("Show the protractor, and measure with it"));
    case CAROM_READ_STOPWATCH: {
        double time = bench.stopwatch ? carom_stopwatch_read(bench.stopwatch, carom_run_time(run)) : 0;
        return time > 0 ? time / column->cycles : missing(advice, _("Time something with the stopwatch"));
    }
    case CAROM_READ_TYPED:
        return missing(advice, _("Type a number in the column’s field"));
    default:
        return read_span(run, column, bench.span, advice);
    }
}

gboolean carom_trial_take(const CaromRun *run, CaromBench bench, CaromTrial *trial, const char **advice)
{
    const CaromNotebook *notebook = carom_run_scene(run)->notebook;
    gboolean has_measurement = FALSE;
    *advice = NULL;
    for (guint i = 0; i < notebook->column_count; i++) {
        const CaromColumn *column = &notebook->columns[i];
        if (column->reading != CAROM_READ_TYPED || isnan(trial->cells[i]))
            trial->cells[i] = carom_column_read(run, column, bench, *advice ? NULL : advice);
        has_measurement |= column->reading != CAROM_READ_SETTING && !isnan(trial->cells[i]);
    }
    return has_measurement || !*advice;
}

void carom_run_restart_with_count(CaromRun *run, guint count)
{
    if (count == carom_run_state(run)->balls->len)
        return;
    carom_run_set_ball_count(run, count);
    carom_run_restart(run);
}
