#include "lab/analysis/span.h"

#include "lab/analysis/names.h"

#include <glib/gi18n.h>

/* A peak must stand out by this share of the curve's range, and by more than rounding. */
#define LEAST_PROMINENCE 2e-3
#define ROUNDING 1e-9

/* Peaks have a period if the shortest interval between them is at least this share of the longest. */
#define EVENNESS 0.9

static double value_between(const CaromSeries *series, guint row, double time)
{
    double share = (time - series->times[row]) / (series->times[row + 1] - series->times[row]);
    return series->values[row] + share * (series->values[row + 1] - series->values[row]);
}

static void sum_up(const CaromSeries *series, CaromRows rows, CaromSpanFacts *facts)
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
    double noise = ROUNDING * greater(facts->highest, -facts->lowest);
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
    CaromSpanFacts facts = {span, curve, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    CaromSeries series = carom_series(run, carom_run_trace(run), curve);
    if (!series.values)
        return facts;
    CaromRows rows = carom_trace_rows_round(series.trace, span);
    sum_up(&series, rows, &facts);
    if (!isnan(facts.mean))
        find_peaks(&series, rows, &facts);
    double noise = ROUNDING * greater(facts.highest, -facts.lowest);
    double *readings[] = {&facts.first, &facts.last, &facts.lowest, &facts.highest};
    for (gsize i = 0; i < G_N_ELEMENTS(readings); i++)
        *readings[i] = fabs(*readings[i]) < noise ? 0 : *readings[i];
    return facts;
}

/* The unit multiplied or divided by a second, as a textbook would write it. */
static char *unit_with_time(const char *unit, gboolean divided)
{
    static const char *const ladders[][2] = {
        {"m", "m/s"},     {"m/s", "m/s²"},     {"m/s²", "m/s³"},   {"J", "W"},         {"kg m/s", "N"},
        {"rad", "rad/s"}, {"rad/s", "rad/s²"}, {"kg m", "kg m/s"}, {"N/m", "N/(m s)"}, {"N s/m", "N/m"}};
    if (!divided && g_str_equal(unit, "N"))
        return g_strdup("N s");
    for (gsize i = 0; i < G_N_ELEMENTS(ladders); i++)
        if (g_str_equal(unit, ladders[i][divided ? 0 : 1]))
            return g_strdup(ladders[i][divided ? 1 : 0]);
    return g_strconcat(unit, divided ? "/s" : " s", NULL);
}

CaromSheet *carom_span_sheet(const CaromScene *scene, const CaromSpanFacts *facts)
{
    const char *unit = carom_quantity(facts->curve.quantity)->unit;
    g_autofree char *gradient_unit = unit_with_time(unit, TRUE);
    g_autofree char *area_unit = unit_with_time(unit, FALSE);
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    carom_sheet_take_text(sheet, carom_probe_name(scene, facts->curve));
    carom_sheet_add_text(sheet, _("Value"));
    carom_sheet_take_text(sheet, carom_probe_heading(scene, (CaromProbe){CAROM_TIME}));
    carom_sheet_add_fact(sheet, _("At the start"), unit, facts->first);
    carom_sheet_add_clock_time(sheet, facts->span.least);
    carom_sheet_add_fact(sheet, _("At the end"), unit, facts->last);
    carom_sheet_add_clock_time(sheet, facts->span.most);
    carom_sheet_add_fact(sheet, _("Duration"), "s", facts->span.most - facts->span.least);
    carom_sheet_add_fact(sheet, _("Gradient"), gradient_unit, facts->gradient);
    carom_sheet_add_fact(sheet, _("Area"), area_unit, facts->area);
    carom_sheet_add_fact(sheet, _("Mean"), unit, facts->mean);
    carom_sheet_add_fact(sheet, _("Highest"), unit, facts->highest);
    carom_sheet_add_fact(sheet, _("Lowest"), unit, facts->lowest);
    if (!isnan(facts->period)) {
        carom_sheet_add_fact(sheet, _("Period"), "s", facts->period);
        carom_sheet_add_fact(sheet, _("Frequency"), "Hz", 1 / facts->period);
    }
    for (guint i = 0; i < facts->peak_count; i++) {
        g_autofree char *name = g_strdup_printf(_("Peak %u"), i + 1);
        carom_sheet_add_fact(sheet, name, unit, facts->peaks[i].value);
        carom_sheet_add_clock_time(sheet, facts->peaks[i].time);
    }
    return sheet;
}
