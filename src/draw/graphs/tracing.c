#include "draw/graphs/tracing.h"

#include "draw/paint/view.h"

/* So few rows are drawn one by one. */
enum { FEW_ROWS = 4 };

enum { DENSE_ROWS = 100 }; /* to a pixel */

/* One quantity against another is drawn in this many stretches at most. */
enum { STRETCHES = 800 };

/* In pixels. */
#define FLATNESS 0.2
#define DENSE_PITCH 4.0
#define LONGEST_SHORTCUT 24.0

typedef struct {
    cairo_t *cr;
    const Chart *chart;
    const CaromSeries *across, *series;
    gboolean is_down;
    guint last_row;
    CaromVec drawn, waiting; /* the line between these is yet to be drawn */
    CaromVec heading;        /* of its first part; zero until there is one */
} Tracer;

static void flush(Tracer *tracer)
{
    CaromVec from = tracer->drawn;
    CaromVec to = tracer->waiting;
    if (tracer->is_down && carom_view_trim(&from, &to)) {
        if (!cairo_has_current_point(tracer->cr))
            cairo_move_to(tracer->cr, from.x, from.y);
        cairo_line_to(tracer->cr, to.x, to.y);
    }
    tracer->drawn = tracer->waiting;
    tracer->heading = vec(0, 0);
}

static void lift(Tracer *tracer)
{
    flush(tracer);
    cairo_new_sub_path(tracer->cr);
    tracer->is_down = FALSE;
}

static CaromVec pixel_of(const Tracer *tracer, guint row)
{
    return chart_pixel(tracer->chart, tracer->across->values[row], tracer->series->values[row]);
}

/* Points that carry straight on from the last cost Cairo time, and add nothing. */
static void add_point(Tracer *tracer, CaromVec point)
{
    if (!tracer->is_down)
        tracer->drawn = tracer->waiting = point;
    tracer->is_down = TRUE;
    if (fabs(vec_cross(tracer->heading, vec_sub(point, tracer->drawn))) > FLATNESS ||
        vec_dot(tracer->heading, vec_sub(point, tracer->waiting)) < 0)
        flush(tracer);
    CaromVec way = vec_sub(point, tracer->drawn);
    if (vec_bound(tracer->heading) == 0 && vec_length(way) > FLATNESS)
        tracer->heading = vec_scale(way, 1 / vec_length(way));
    tracer->waiting = point;
}

static void visit(Tracer *tracer, guint row)
{
    if (tracer->is_down && row == tracer->last_row)
        return;
    CaromVec point = pixel_of(tracer, row);
    gboolean is_there = isfinite(point.x) && isfinite(point.y);
    if (!is_there ||
        (tracer->is_down && row == tracer->last_row + 1 &&
         !(carom_series_joins(tracer->series, row - 1) && carom_series_joins(tracer->across, row - 1))))
        lift(tracer);
    if (is_there)
        add_point(tracer, point);
    tracer->last_row = row;
}

/* Rows from one to another, both included. */
typedef struct {
    guint first, last;
    CaromExtremes extremes;
    double size; /* of the box that holds them, in pixels */
} Stretch;

static Stretch stretch_of(const Tracer *tracer, const CaromSeries *series, guint first, guint last)
{
    Stretch stretch = {first, last, {first, first}};
    if (carom_trace_extremes(series->trace, series->probe, first, last + 1, &stretch.extremes)) {
        CaromVec way =
            vec_sub(pixel_of(tracer, stretch.extremes.highest), pixel_of(tracer, stretch.extremes.lowest));
        stretch.size = fabs(series == tracer->series ? way.y : way.x);
    }
    return stretch;
}

static void visit_outline(Tracer *tracer, Stretch stretch)
{
    if (stretch.last - stretch.first < FEW_ROWS) {
        for (guint row = stretch.first; row <= stretch.last; row++)
            visit(tracer, row);
        return;
    }
    visit(tracer, stretch.first);
    visit(tracer, MIN(stretch.extremes.lowest, stretch.extremes.highest));
    visit(tracer, MAX(stretch.extremes.lowest, stretch.extremes.highest));
    visit(tracer, stretch.last);
}

/*
 * Extremes alone would bridge a gap or a wrapping edge. One such break makes most of a stretch's height, so
 * halving towards the taller half corners it. Where both halves are tall, the curve fills the column anyway.
 */
static void visit_column(Tracer *tracer, Stretch stretch)
{
    Stretch later[32];
    guint count = 0;
    double tall = greater(stretch.size / 2, 3);
    while (stretch.size > tall && stretch.last - stretch.first >= FEW_ROWS) {
        guint middle = stretch.first + (stretch.last - stretch.first) / 2;
        /* The halves share a row, which must not be the gap itself. */
        middle += isnan(tracer->series->values[middle]) ? 1 : 0;
        Stretch early = stretch_of(tracer, tracer->series, stretch.first, middle);
        Stretch late = stretch_of(tracer, tracer->series, middle, stretch.last);
        if ((early.size > tall && late.size > tall) || count == G_N_ELEMENTS(later))
            break;
        if (early.size > late.size)
            later[count++] = late;
        else
            visit_outline(tracer, early);
        stretch = early.size > late.size ? early : late;
    }
    visit_outline(tracer, stretch);
    while (count > 0)
        visit_outline(tracer, later[--count]);
}

void trace_against_time(cairo_t *cr, const Chart *chart, const CaromSeries *series)
{
    if (!series->values)
        return;
    CaromSeries clock = {.values = series->times, .lap = INFINITY};
    Tracer tracer = {cr, chart, &clock, series};
    CaromRange times = chart->x.range;
    CaromRows rows = carom_trace_rows_round(series->trace, times);
    /* Where the rows are this dense the curve fills a band, which a stroke up and one down for each pen's
     * width do. */
    double pitch = rows.end - rows.first > DENSE_ROWS * chart->frame.width ? DENSE_PITCH : 1;
    int columns = (int)ceil(chart->frame.width / pitch);
    guint first = rows.first;
    for (int column = 0; column <= columns + 1 && first < rows.end; column++) {
        double edge = times.least + (times.most - times.least) * column / columns;
        guint end = column > columns ? rows.end : MIN(carom_trace_row_at(series->trace, edge), rows.end);
        if (end > first)
            visit_column(&tracer, stretch_of(&tracer, series, first, end - 1));
        first = MAX(first, end);
    }
    lift(&tracer);
}

/* A line through a stretch that wanders far would go where the motion never went, so it gets specks. */
static void scatter(Tracer *tracer, const guint *rows, gsize count)
{
    lift(tracer);
    for (gsize i = 0; i < count; i++) {
        CaromVec point = pixel_of(tracer, rows[i]);
        if (vec_bound(point) < CAROM_FAR_PIXELS)
            paint_line(tracer->cr, vec(point.x - 1, point.y), vec(point.x + 1, point.y));
    }
    cairo_new_sub_path(tracer->cr);
}

static int compare_rows(const void *a, const void *b)
{
    return (*(const guint *)a > *(const guint *)b) - (*(const guint *)a < *(const guint *)b);
}

void trace_against(cairo_t *cr, const Chart *chart, const CaromSeries *across, const CaromSeries *series,
                   CaromRange times)
{
    if (!series->values || !across->values)
        return;
    Tracer tracer = {cr, chart, across, series};
    guint start = carom_trace_row_at(series->trace, times.least);
    guint end = carom_trace_row_at(series->trace, nextafter(times.most, INFINITY));
    guint stride = (MAX(end, start) - start) / STRETCHES + 1;
    for (guint first = start; first < end; first += stride) {
        guint last = MIN(first + stride, end) - 1;
        if (stride <= 4 * FEW_ROWS) {
            for (guint row = first; row <= last; row++)
                visit(&tracer, row);
            continue;
        }
        Stretch x = stretch_of(&tracer, across, first, last);
        Stretch y = stretch_of(&tracer, series, first, last);
        guint rows[] = {first, x.extremes.lowest, x.extremes.highest, y.extremes.lowest, y.extremes.highest,
                        last};
        qsort(rows, G_N_ELEMENTS(rows), sizeof rows[0], compare_rows);
        if (greater(x.size, y.size) > LONGEST_SHORTCUT)
            scatter(&tracer, rows, G_N_ELEMENTS(rows));
        else
            for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
                visit(&tracer, rows[i]);
    }
    lift(&tracer);
}
