#include "lab/analysis/span.h"

#include "lab/analysis/noise.h"
#include "lab/analysis/pulse.h"

/* A peak must stand out by this share of the curve's range, and by more than rounding. */
#define LEAST_PROMINENCE 2e-3
#define ROUNDING 1e-9

/* Peaks have a period if the shortest interval between them is at least this share of the longest. */
#define EVENNESS 0.9

/* An end of a span that lies inside a pulse goes to its foot from within this share of its width. */
#define SNAPPING_REACH 0.2

static double value_between(const CaromSeries *series, guint row, double time)
{
    double share = (time - series->times[row]) / (series->times[row + 1] - series->times[row]);
    return series->values[row] + share * (series->values[row + 1] - series->values[row]);
}

static void sum_up(const CaromSeries *series, CaromRows rows, double least_noise, CaromSpanFacts *facts)
{
    double duration = 0;
    double rise = 0;
    double area = 0;
    for (guint row = rows.first; row + 1 < rows.end; row++) {
        double from = greater(series->times[row], facts->span.least);
        double to = lesser(series->times[row + 1], facts->span.most);
        gboolean is_jump = series->times[row] == series->times[row + 1];
        gboolean is_inside = is_jump ? from > facts->span.least && to < facts->span.most : from < to;
        if (!is_inside || !carom_series_joins(series, row))
            continue;
        double start = is_jump ? series->values[row] : value_between(series, row, from);
        double end = is_jump ? series->values[row + 1] : value_between(series, row, to);
        duration += to - from;
        rise += end - start;
        area += (to - from) * (start + end) / 2;
        facts->first = isnan(facts->first) ? start : facts->first;
        facts->last = end;
        facts->lowest = fmin(facts->lowest, lesser(start, end));
        facts->highest = fmax(facts->highest, greater(start, end));
    }
    if (duration == 0)
        return;
    double noise = greater(ROUNDING * greater(facts->highest, -facts->lowest), least_noise);
    facts->gradient = fabs(rise) > noise ? rise / duration : 0;
    facts->area = fabs(area) > noise * duration ? area : 0;
    facts->mean = facts->area / duration;
}

/* The top of the parabola through three rows, of `sign` times the curve; NAN unless it lies among them. */
static CaromSample vertex(const CaromSeries *series, guint middle, double sign)
{
    if (middle == 0 || middle + 1 >= series->length || !carom_series_joins(series, middle - 1) ||
        !carom_series_joins(series, middle))
        return (CaromSample){NAN, NAN};
    const double *t = series->times + middle;
    const double *v = series->values + middle;
    double before = sign * (v[0] - v[-1]) / (t[0] - t[-1]);
    double after = sign * (v[1] - v[0]) / (t[1] - t[0]);
    double bend = (after - before) / (t[1] - t[-1]);
    double slope = before + bend * (t[0] - t[-1]);
    double shift = -slope / (2 * bend);
    return bend < 0 && t[0] + shift > t[-1] && t[0] + shift < t[1]
               ? (CaromSample){t[0] + shift, v[0] + sign * slope * shift / 2}
               : (CaromSample){NAN, NAN};
}

static double bend_at(const CaromSeries *series, guint row)
{
    const double *t = series->times + row;
    const double *v = series->values + row;
    return fabs(((v[1] - v[0]) / (t[1] - t[0]) - (v[0] - v[-1]) / (t[0] - t[-1])) / (t[1] - t[-1]));
}

/* A corner, as where a ball meets the floor, bends far more than the rows beside it, and is exact already. */
static CaromSample refine(const CaromSeries *series, guint row, double sign)
{
    CaromSample top = vertex(series, row, sign);
    gboolean is_smooth = !isnan(top.time) && row >= 2 && row + 2 < series->length &&
                         bend_at(series, row) < 2 * fmax(bend_at(series, row - 1), bend_at(series, row + 1));
    return is_smooth ? top : (CaromSample){series->times[row], series->values[row]};
}

typedef struct {
    guint count;
    double first, last;       /* times */
    double shortest, longest; /* intervals */
} Rhythm;

static void note_peak(CaromSpanFacts *facts, Rhythm *rhythm, CaromSample peak)
{
    if (facts->peak_count < CAROM_MOST_PEAKS)
        facts->peaks[facts->peak_count++] = peak;
    facts->highest = greater(facts->highest, peak.value);
    if (rhythm->count++ == 0) {
        rhythm->first = peak.time;
    } else {
        rhythm->shortest = lesser(rhythm->shortest, peak.time - rhythm->last);
        rhythm->longest = greater(rhythm->longest, peak.time - rhythm->last);
    }
    rhythm->last = peak.time;
}

/* A turning point counts once the curve has come back from it by the least prominence. */
static void find_peaks(const CaromSeries *series, CaromRows rows, CaromSpanFacts *facts)
{
    const double *values = series->values;
    double prominence = greater(LEAST_PROMINENCE * (facts->highest - facts->lowest),
                                ROUNDING * greater(facts->highest, -facts->lowest));
    Rhythm rhythm = {.shortest = INFINITY};
    double heading = 0; /* 1 uphill, −1 downhill, 0 not yet known */
    guint turn = rows.first;
    for (guint row = rows.first + 1; row < rows.end; row++) {
        double change = values[row] - values[turn];
        if (!carom_series_joins(series, row - 1)) {
            heading = 0;
            turn = row;
        } else if (heading * change > 0) {
            turn = row;
        } else if (fabs(change) > prominence) {
            CaromSample point = refine(series, turn, heading);
            if (heading > 0 && carom_range_holds(facts->span, point.time))
                note_peak(facts, &rhythm, point);
            if (heading < 0 && point.time > facts->span.least && point.time < facts->span.most)
                facts->lowest = lesser(facts->lowest, point.value);
            heading = copysign(1, change);
            turn = row;
        }
    }
    if (rhythm.count >= 2 && rhythm.shortest >= EVENNESS * rhythm.longest)
        facts->period = (rhythm.last - rhythm.first) / (rhythm.count - 1);
}

CaromSpanFacts carom_span_measure(const CaromRun *run, CaromProbe curve, CaromRange span)
{
    CaromSpanFacts facts = {span, curve, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, .pulse = {NAN, NAN}};
    facts.ask = carom_display_ask(carom_run_display(run), curve);
    CaromSeries series = carom_series(run, carom_run_trace(run), curve);
    if (!series.values)
        return facts;
    CaromRows rows = carom_trace_rows_round(series.trace, span);
    double noise = carom_run_noise(run, carom_quantity(curve.quantity)->unit);
    sum_up(&series, rows, noise, &facts);
    if (!isnan(facts.mean) && greater(facts.highest, -facts.lowest) > noise) {
        find_peaks(&series, rows, &facts);
        facts.pulse = carom_series_pulse(&series, span);
    }
    if (facts.ask == CAROM_ASK_ANY)
        facts.ask = !isnan(facts.pulse.least) ? CAROM_ASK_AREA
                    : !isnan(facts.period)    ? CAROM_ASK_PERIOD
                    : facts.peak_count > 0    ? CAROM_ASK_PEAK
                                              : CAROM_ASK_GRADIENT;
    noise = greater(ROUNDING * greater(facts.highest, -facts.lowest), noise);
    double *readings[] = {&facts.first, &facts.last, &facts.lowest, &facts.highest};
    for (gsize i = 0; i < G_N_ELEMENTS(readings); i++)
        *readings[i] = fabs(*readings[i]) < noise ? 0 : *readings[i];
    return facts;
}

CaromRange carom_span_snap(const CaromRun *run, CaromProbe curve, CaromRange span)
{
    CaromSeries series = carom_series(run, carom_run_trace(run), curve);
    CaromRange pulse = carom_series_pulse(&series, span);
    CaromAsk ask = carom_display_ask(carom_run_display(run), curve);
    /* A flank has a gradient of its own, and a mean may be wanted over any time. */
    if (isnan(pulse.least) || ask == CAROM_ASK_GRADIENT || ask == CAROM_ASK_MEAN)
        return span;
    double reach = ask == CAROM_ASK_ANY ? SNAPPING_REACH * (pulse.most - pulse.least) : INFINITY;
    return (CaromRange){span.least < pulse.least + reach ? pulse.least : span.least,
                        span.most > pulse.most - reach ? pulse.most : span.most};
}
