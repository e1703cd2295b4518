#include "lab/analysis/pulse.h"

/* Rows are level if they differ by less than this share of their distance from the pulse's top. */
#define ROUNDING 1e-9

#define NO_PULSE ((CaromRange){NAN, NAN})

/* Goes down one side from the top. `sign` is 1 for a hump. FALSE if it never levels off. */
static gboolean find_foot(const CaromSeries *series, guint top, double sign, gboolean forwards, guint *foot)
{
    const double *values = series->values;
    for (guint next = top; forwards ? next + 1 < series->length : next > 0;) {
        *foot = next;
        next = forwards ? next + 1 : next - 1;
        double depth = sign * (values[top] - values[*foot]);
        double fall = sign * (values[*foot] - values[next]);
        if (!(fall >= -ROUNDING * depth))
            return FALSE;
        if (fall < ROUNDING * depth && series->times[next] != series->times[*foot])
            return TRUE;
    }
    return FALSE;
}

/* A contact may end between two rows. It does where the flank, carried straight on, comes to the level. */
static double foot_time(const CaromSeries *series, guint foot, guint top)
{
    const double *t = series->times + foot;
    const double *v = series->values + foot;
    if (MAX(foot, top) - MIN(foot, top) < 2)
        return t[0];
    ptrdiff_t in = top > foot ? 1 : -1;
    double time = t[in] + (t[2 * in] - t[in]) * (v[0] - v[in]) / (v[2 * in] - v[in]);
    return (time - t[0]) * (time - t[in]) < 0 ? time : t[0];
}

static gboolean is_level(const CaromSeries *series, CaromRows rows, double level, double slack)
{
    CaromExtremes found;
    return rows.first >= rows.end ||
           (carom_trace_extremes(series->trace, series->probe, rows.first, rows.end, &found) &&
            series->values[found.lowest] >= level - slack && series->values[found.highest] <= level + slack);
}

/* The span may hold only a flank, so the top is first climbed to. */
static CaromRange pulse_through(const CaromSeries *series, CaromRows rows, guint top, double sign)
{
    const double *values = series->values;
    while (top > 0 && sign * (values[top - 1] - values[top]) > 0)
        top--;
    while (top + 1 < series->length && sign * (values[top + 1] - values[top]) > 0)
        top++;
    guint start = 0;
    guint end = 0;
    if (!find_foot(series, top, sign, FALSE, &start) || !find_foot(series, top, sign, TRUE, &end))
        return NO_PULSE;
    double level = values[start];
    double slack = ROUNDING * fabs(values[top] - level);
    gboolean is_alone = is_level(series, (CaromRows){rows.first, start}, level, slack) &&
                        is_level(series, (CaromRows){end, MAX(rows.end, end + 1)}, level, slack);
    return is_alone ? (CaromRange){foot_time(series, start, top), foot_time(series, end, top)} : NO_PULSE;
}

CaromRange carom_series_pulse(const CaromSeries *series, CaromRange span)
{
    CaromRows rows = {carom_trace_row_at(series->trace, span.least),
                      carom_trace_row_at(series->trace, nextafter(span.most, INFINITY))};
    CaromExtremes extremes;
    if (!series->values ||
        !carom_trace_extremes(series->trace, series->probe, rows.first, rows.end, &extremes))
        return NO_PULSE;
    CaromRange pulse = pulse_through(series, rows, extremes.highest, 1);
    if (isnan(pulse.least))
        pulse = pulse_through(series, rows, extremes.lowest, -1);
    return pulse.least < pulse.most && pulse.least < span.most && pulse.most > span.least ? pulse : NO_PULSE;
}
