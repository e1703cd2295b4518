#include "lab/history/trace.h"

#include "physics/maths/vec.h"

/* A line may miss a dropped row by this share of all that its column has spanned. */
#define FIDELITY 1e-4

#define LONGEST_HESITATION 0.4 /* s, within one drag */

/* Each entry of a summary stands for this many entries of the level below. */
enum { BRANCHING = 16, LEVELS = 5 };

typedef struct {
    GArray *values;
    GArray *summaries[LEVELS]; /* CaromExtremes */
    double least, most;
    double least_slope, most_slope; /* of lines from the last kept row that pass all the rows dropped since */
} Column;

struct CaromTrace {
    GArray *probes;
    GPtrArray *columns;
    GArray *meddlings;
    gboolean has_passing;  /* the last row */
    gboolean has_doubtful; /* the last but for that: it may yet be dropped */
};

static Column *column_new(guint gaps)
{
    Column *column = g_new(Column, 1);
    *column = (Column){g_array_new(FALSE, FALSE, sizeof(double)), .least = INFINITY, .most = -INFINITY};
    for (int level = 0; level < LEVELS; level++)
        column->summaries[level] = g_array_new(FALSE, FALSE, sizeof(CaromExtremes));
    for (guint row = 0; row < gaps; row++)
        g_array_append_vals(column->values, &(double){NAN}, 1);
    return column;
}

static void column_free(gpointer data)
{
    Column *column = data;
    if (!column)
        return;
    g_array_unref(column->values);
    for (int level = 0; level < LEVELS; level++)
        g_array_unref(column->summaries[level]);
    g_free(column);
}

static Column *column_at(const CaromTrace *trace, guint index)
{
    return g_ptr_array_index(trace->columns, index);
}

static double *cells(const Column *column)
{
    return &g_array_index(column->values, double, 0);
}

CaromTrace *carom_trace_new(void)
{
    CaromTrace *trace = g_new0(CaromTrace, 1);
    trace->probes = g_array_new(FALSE, FALSE, sizeof(CaromProbe));
    trace->columns = g_ptr_array_new_with_free_func(column_free);
    trace->meddlings = g_array_new(FALSE, FALSE, sizeof(CaromMeddling));
    g_array_append_vals(trace->probes, &(CaromProbe){CAROM_TIME}, 1);
    g_ptr_array_add(trace->columns, column_new(0));
    return trace;
}

void carom_trace_free(CaromTrace *trace)
{
    g_array_unref(trace->probes);
    g_ptr_array_unref(trace->columns);
    g_array_unref(trace->meddlings);
    g_free(trace);
}

guint carom_trace_length(const CaromTrace *trace)
{
    return column_at(trace, 0)->values->len;
}

const double *carom_trace_times(const CaromTrace *trace)
{
    return cells(column_at(trace, 0));
}

static int find_probe(const GArray *probes, CaromProbe probe)
{
    for (guint i = 0; i < probes->len; i++)
        if (carom_probe_equal(g_array_index(probes, CaromProbe, i), probe))
            return (int)i;
    return -1;
}

const double *carom_trace_values(const CaromTrace *trace, CaromProbe probe)
{
    int index = find_probe(trace->probes, probe);
    return index < 0 ? NULL : cells(column_at(trace, (guint)index));
}

guint carom_trace_row_at(const CaromTrace *trace, double time)
{
    const double *times = carom_trace_times(trace);
    guint low = 0;
    for (guint high = carom_trace_length(trace); low < high;) {
        guint middle = low + (high - low) / 2;
        if (times[middle] < time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double carom_trace_value_at(const CaromTrace *trace, CaromProbe probe, double time)
{
    const double *times = carom_trace_times(trace);
    const double *values = carom_trace_values(trace, probe);
    guint row = carom_trace_row_at(trace, time);
    if (!values || row == carom_trace_length(trace) || (row == 0 && times[0] > time))
        return NAN;
    if (times[row] == time)
        return values[row];
    double share = (time - times[row - 1]) / (times[row] - times[row - 1]);
    return values[row - 1] + share * (values[row] - values[row - 1]);
}

/* Takes the largest summary that starts at each row and fits. */
static CaromExtremes column_extremes(const Column *column, guint first, guint end)
{
    const double *values = cells(column);
    CaromExtremes found = {first, first};
    for (guint row = first; row < end;) {
        CaromExtremes part = {row, row};
        guint width = 1;
        for (int level = 0; level < LEVELS; level++) {
            guint wider = width * BRANCHING;
            if (row % wider != 0 || end - row < wider || row / wider >= column->summaries[level]->len)
                break;
            part = g_array_index(column->summaries[level], CaromExtremes, row / wider);
            width = wider;
        }
        if (isnan(values[found.lowest]) || values[part.lowest] < values[found.lowest])
            found.lowest = part.lowest;
        if (isnan(values[found.highest]) || values[part.highest] > values[found.highest])
            found.highest = part.highest;
        row += width;
    }
    return found;
}

gboolean carom_trace_extremes(const CaromTrace *trace, CaromProbe probe, guint first, guint end,
                              CaromExtremes *extremes)
{
    int index = find_probe(trace->probes, probe);
    if (index < 0 || first >= end)
        return FALSE;
    const Column *column = column_at(trace, (guint)index);
    *extremes = column_extremes(column, first, end);
    return !isnan(cells(column)[extremes->lowest]);
}

/* The last two rows may still be replaced, so no summary covers them. */
static void summarise(Column *column)
{
    guint settled = MAX(column->values->len, 2) - 2;
    for (guint level = 0, width = BRANCHING; level < LEVELS && width <= settled;
         level++, width *= BRANCHING) {
        GArray *summary = column->summaries[level];
        while (summary->len < settled / width) {
            CaromExtremes extremes =
                column_extremes(column, summary->len * width, (summary->len + 1) * width);
            g_array_append_val(summary, extremes);
        }
    }
}

static void shorten(CaromTrace *trace, guint length)
{
    for (guint i = 0; i < trace->columns->len; i++)
        g_array_set_size(column_at(trace, i)->values, length);
}

static void keep_rows(CaromTrace *trace, guint first, guint end)
{
    trace->has_passing &= end == carom_trace_length(trace);
    trace->has_doubtful = FALSE;
    shorten(trace, end);
    for (guint i = 0; i < trace->columns->len; i++) {
        Column *column = column_at(trace, i);
        g_array_remove_range(column->values, 0, first);
        for (guint level = 0, width = BRANCHING; level < LEVELS; level++, width *= BRANCHING) {
            GArray *summary = column->summaries[level];
            g_array_set_size(summary, first > 0 ? 0 : MIN(summary->len, (MAX(end, 2) - 2) / width));
        }
        summarise(column);
    }
}

static CaromMeddling *last_meddling(const CaromTrace *trace)
{
    GArray *all = trace->meddlings;
    return all->len > 0 ? &g_array_index(all, CaromMeddling, all->len - 1) : NULL;
}

const CaromMeddling *carom_trace_meddlings(const CaromTrace *trace, guint *count)
{
    *count = trace->meddlings->len;
    return (const CaromMeddling *)(gconstpointer)trace->meddlings->data;
}

void carom_trace_note_cause(CaromTrace *trace, double time, CaromCause cause, gboolean goes_on)
{
    CaromMeddling *last = last_meddling(trace);
    if (last && last->cause == cause && (goes_on || time - last->end < LONGEST_HESITATION))
        last->end = time;
    else
        g_array_append_vals(trace->meddlings, &(CaromMeddling){cause, time, time}, 1);
}

void carom_trace_drop_after(CaromTrace *trace, double time)
{
    while (last_meddling(trace) && last_meddling(trace)->start >= time)
        g_array_set_size(trace->meddlings, trace->meddlings->len - 1);
    if (last_meddling(trace))
        last_meddling(trace)->end = lesser(last_meddling(trace)->end, time);
    guint end = carom_trace_row_at(trace, time);
    if (end < carom_trace_length(trace) && carom_trace_times(trace)[end] == time)
        end++;
    keep_rows(trace, 0, end);
}

void carom_trace_drop_before(CaromTrace *trace, double time)
{
    guint old = 0;
    while (old < trace->meddlings->len && g_array_index(trace->meddlings, CaromMeddling, old).end < time)
        old++;
    g_array_remove_range(trace->meddlings, 0, old);
    keep_rows(trace, carom_trace_row_at(trace, time), carom_trace_length(trace));
}

CaromTrace *carom_trace_excerpt(const CaromTrace *trace, guint first, guint end)
{
    CaromTrace *copy = carom_trace_new();
    carom_trace_set_probes(copy, &g_array_index(trace->probes, CaromProbe, 0), trace->probes->len);
    for (guint i = 0; i < copy->columns->len && first < end; i++) {
        g_array_append_vals(column_at(copy, i)->values, cells(column_at(trace, i)) + first, end - first);
        summarise(column_at(copy, i));
    }
    return copy;
}

gboolean carom_trace_set_probes(CaromTrace *trace, const CaromProbe *probes, guint count)
{
    g_autoptr(GArray) old_probes = trace->probes;
    g_autoptr(GPtrArray) old_columns = trace->columns;
    guint length = carom_trace_length(trace);
    trace->probes = g_array_new(FALSE, FALSE, sizeof(CaromProbe));
    trace->columns = g_ptr_array_new_with_free_func(column_free);
    gboolean any_new = FALSE;
    for (guint i = 0; i <= count; i++) {
        CaromProbe probe = {CAROM_TIME};
        if (i > 0)
            probe = probes[i - 1];
        if (find_probe(trace->probes, probe) >= 0)
            continue;
        int old = find_probe(old_probes, probe);
        any_new |= old < 0;
        g_array_append_val(trace->probes, probe);
        g_ptr_array_add(trace->columns,
                        old < 0 ? column_new(length) : g_steal_pointer(&old_columns->pdata[old]));
    }
    trace->has_doubtful &= !any_new;
    return any_new;
}

const CaromProbe *carom_trace_probes(const CaromTrace *trace, guint *count)
{
    *count = trace->probes->len;
    return &g_array_index(trace->probes, CaromProbe, 0);
}

static double slack(const Column *column)
{
    return FIDELITY * greater(column->most - column->least, 0);
}

/* Whether the line from the last kept row to `values` passes the doubtful row and all those dropped before.
 */
static gboolean line_passes(const CaromTrace *trace, const double *values)
{
    guint kept = carom_trace_length(trace) - 2;
    double elapsed = values[0] - carom_trace_times(trace)[kept];
    for (guint i = 1; i < trace->columns->len; i++) {
        const Column *column = column_at(trace, i);
        double slope = (values[i] - cells(column)[kept]) / elapsed;
        gboolean stays_absent = isnan(values[i]) && isnan(cells(column)[kept + 1]);
        if (!stays_absent && !(slope >= column->least_slope && slope <= column->most_slope))
            return FALSE;
    }
    return TRUE;
}

static void narrow_slopes(const CaromTrace *trace, gboolean afresh)
{
    guint kept = carom_trace_length(trace) - 2;
    double rate = 1 / (carom_trace_times(trace)[kept + 1] - carom_trace_times(trace)[kept]);
    for (guint i = 1; i < trace->columns->len; i++) {
        Column *column = column_at(trace, i);
        double rise = cells(column)[kept + 1] - cells(column)[kept];
        column->least_slope =
            greater((rise - slack(column)) * rate, afresh ? -INFINITY : column->least_slope);
        column->most_slope = lesser((rise + slack(column)) * rate, afresh ? INFINITY : column->most_slope);
    }
}

static gboolean jumps(const Column *column, double value)
{
    double last = cells(column)[column->values->len - 1];
    return isnan(last) != isnan(value) || fabs(value - last) > slack(column);
}

static gboolean any_jumps(const CaromTrace *trace, const double *values)
{
    for (guint i = 1; i < trace->columns->len; i++)
        if (jumps(column_at(trace, i), values[i]))
            return TRUE;
    return FALSE;
}

static void add_cell(Column *column, double value)
{
    g_array_append_val(column->values, value);
    if (column->values->len % BRANCHING == 2)
        summarise(column);
}

void carom_trace_append(CaromTrace *trace, const double *values, CaromRowKind kind)
{
    shorten(trace, carom_trace_length(trace) - (trace->has_passing ? 1 : 0));
    guint length = carom_trace_length(trace);
    gboolean same_time = length > 0 && carom_trace_times(trace)[length - 1] == values[0];
    trace->has_passing = FALSE;
    if (same_time && !any_jumps(trace, values)) {
        trace->has_doubtful &= kind == CAROM_ROW_IF_NEEDED || kind == CAROM_ROW_PASSING;
        return;
    }

    gboolean replaces =
        kind != CAROM_ROW_PASSING && trace->has_doubtful && !same_time && line_passes(trace, values);
    if (replaces)
        shorten(trace, length - 1);
    for (guint i = 0; i < trace->columns->len; i++) {
        Column *column = column_at(trace, i);
        if (kind == CAROM_ROW_AFTER_GAP && same_time)
            add_cell(column, jumps(column, values[i]) ? NAN : values[i]);
        add_cell(column, values[i]);
        if (kind != CAROM_ROW_PASSING) {
            column->least = lesser(values[i], column->least);
            column->most = greater(values[i], column->most);
        }
    }
    trace->has_passing = kind == CAROM_ROW_PASSING;
    if (trace->has_passing)
        return;
    trace->has_doubtful = kind == CAROM_ROW_IF_NEEDED && length > 0 && !same_time;
    if (trace->has_doubtful)
        narrow_slopes(trace, !replaces);
}

gsize carom_trace_size(const CaromTrace *trace)
{
    /* The summaries add a fifteenth. */
    return (gsize)trace->columns->len * carom_trace_length(trace) * (sizeof(double) + 1);
}
