#include "lab/notebook/trial.h"

#include "lab/analysis/noise.h"
#include "lab/analysis/span.h"
#include "lab/instruments/gauges.h"
#include "lab/notebook/columns.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

static double missing(const char **advice, const char *sentence)
{
    if (advice)
        *advice = sentence;
    return NAN;
}

/* A row must not pair a setting with what was measured under another. */
static gboolean is_of_other_settings(const CaromRun *run, CaromRange times)
{
    const CaromNotebook *notebook = carom_run_scene(run)->notebook;
    gboolean records_setting = FALSE;
    for (guint i = 0; i < notebook->column_count; i++)
        records_setting |= notebook->columns[i].reading == CAROM_READ_SETTING;
    CaromRange steady = carom_run_steady_times(run);
    return records_setting && (times.least < steady.least || times.most > steady.most);
}

static CaromMeasurement exactly(double value)
{
    return (CaromMeasurement){value, NAN};
}

static CaromMeasurement read_stopwatch(const CaromRun *run, const CaromColumn *column,
                                       const CaromStopwatch *watch, const char **advice)
{
    double now = carom_run_time(run);
    if (!watch || carom_stopwatch_read(watch, now) <= 0)
        return exactly(missing(advice, _("Time something with the stopwatch")));
    if (carom_run_scene(run)->instruments.are_real && carom_stopwatch_is_running(watch, now))
        return exactly(missing(advice, _("Stop the stopwatch first")));
    if (is_of_other_settings(run, (CaromRange){watch->banked > 0 ? 0 : watch->presses[0], now}))
        return exactly(
            missing(advice, _("A setting has changed since the stopwatch started; zero it, and time again")));
    CaromMeasurement time = carom_run_read_stopwatch(run, watch);
    return (CaromMeasurement){time.value / column->cycles, time.uncertainty / column->cycles};
}

static double read_span(const CaromRun *run, const CaromColumn *column, const CaromRange *span,
                        const char **advice)
{
    if (carom_run_scene(run)->instruments.are_real)
        return missing(advice, _("There is no graph to read while the instruments are real"));
    if (!carom_trace_values(carom_run_trace(run), column->probe))
        return missing(advice, _("Add the column’s curve to a graph, and mark a span of it"));
    if (!span || span->least >= span->most)
        return missing(advice, _("Drag across the graph to mark a span"));
    if (carom_run_is_busy(run) || span->least < carom_run_recorded(run).least)
        return missing(advice, _("Part of the span has not been measured"));
    if (is_of_other_settings(run, *span))
        return missing(advice, _("The marked span had other settings; play on, and mark a new one"));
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
    return carom_setting_get(column->setting, carom_run_scene(run), model);
}

static CaromMeasurement read_now(const CaromRun *run, CaromProbe probe, const char **advice)
{
    CaromMeasurement reading = carom_run_read(run, probe);
    if (probe.subject == CAROM_KIND_GATE && isnan(reading.value))
        return exactly(missing(advice, carom_run_last_crossing(run, probe.which)
                                           ? _("That was too quick for the light gate")
                                           : _("Play until something has crossed the light gate")));
    reading.value = carom_run_denoised(run, reading.value, carom_quantity(probe.quantity)->unit);
    return reading;
}

CaromMeasurement carom_column_measure(const CaromRun *run, const CaromColumn *column, CaromBench bench,
                                      const char **advice)
{
    const CaromDisplay *display = carom_run_display(run);
    if (column->is_lost || carom_column_is_hidden(carom_run_scene(run), column))
        return exactly(missing(advice, NULL));
    switch (column->reading) {
    case CAROM_READ_SETTING:
        return exactly(read_setting(run, column));
    case CAROM_READ_NOW:
        return read_now(run, column->probe, advice);
    case CAROM_READ_RULER:
        return display->shows[CAROM_SHOW_RULER]
                   ? carom_run_read_ruler(run)
                   : exactly(missing(advice, _("Show the ruler, and measure with it")));
    case CAROM_READ_PROTRACTOR:
        return display->shows[CAROM_SHOW_PROTRACTOR]
                   ? carom_run_read_protractor(run)
                   : exactly(missing(advice, _("Show the protractor, and measure with it")));
    case CAROM_READ_STOPWATCH:
        return read_stopwatch(run, column, bench.stopwatch, advice);
    case CAROM_READ_TYPED:
        return exactly(missing(advice, _("Type a number in the column’s field")));
    case CAROM_READ_FORMULA:
        return exactly(missing(advice, NULL));
    default:
        return exactly(read_span(run, column, bench.span, advice));
    }
}

double carom_column_read(const CaromRun *run, const CaromColumn *column, CaromBench bench,
                         const char **advice)
{
    return carom_column_measure(run, column, bench, advice).value;
}

/* A crowd is told by its first few balls. */
static guint32 digest_setup(const CaromRun *run)
{
    enum { MOST_THINGS = 50 };
    const CaromScene *scene = carom_run_scene(run);
    g_autoptr(GString) numbers = g_string_new(NULL);
    for (CaromThing thing = {CAROM_KIND_SCENE}; thing.kind < CAROM_KINDS; thing.kind++) {
        const CaromModel *model = thing.kind == CAROM_KIND_SCENE ? carom_run_state(run) : scene->model;
        for (thing.index = 0; thing.index < MIN(carom_model_count(model, thing.kind), MOST_THINGS);
             thing.index++)
            for (const CaromProperty *property = carom_kind(thing.kind)->properties; property->key;
                 property++)
                if (carom_property_is_setting(property) && property->home == CAROM_IN_MODEL)
                    g_string_append_printf(
                        numbers, "%s ",
                        carom_number_exact(carom_setting_get((CaromSetting){property, thing}, scene, model))
                            .text);
    }
    return MAX(g_str_hash(numbers->str), 1);
}

gboolean carom_trial_take(const CaromRun *run, CaromBench bench, CaromTrial *trial, const char **advice)
{
    const CaromNotebook *notebook = carom_run_scene(run)->notebook;
    gboolean has_measurement = FALSE;
    *advice = NULL;
    trial->setup = digest_setup(run);
    for (guint i = 0; i < notebook->column_count; i++) {
        const CaromColumn *column = &notebook->columns[i];
        if (column->reading != CAROM_READ_TYPED || isnan(trial->cells[i])) {
            CaromMeasurement reading = carom_column_measure(run, column, bench, *advice ? NULL : advice);
            trial->cells[i] = reading.value;
            trial->uncertainties[i] = reading.uncertainty;
        }
        has_measurement |= column->reading != CAROM_READ_SETTING && !isnan(trial->cells[i]);
    }
    return has_measurement || !*advice;
}
