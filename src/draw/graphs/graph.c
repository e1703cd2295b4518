/* Energy against time, beside a legend whose rows are live bars. */
#include "draw/graphs/graph.h"

#include "lab/measure.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

#define TEXT_SIZE 14.0
#define ACCOUNT_HEIGHT 54.0
#define PADDING 14.0
#define KEY_LENGTH 26.0
#define VALUE_WIDTH 74.0
#define TICK_SPACING 34.0 /* the least, in pixels, between the energy axis's ticks */

/* The time axis moves on in whole ticks, so that between moves the labels and dashes stand still. */
#define TIME_TICK 2.0 /* s */

static const struct {
    int count;
    double lengths[4];
} dashes[CAROM_ENERGIES] = {
    [CAROM_ROTATIONAL] = {2, {2, 3}},
    [CAROM_GRAVITATIONAL] = {2, {9, 4}},
    [CAROM_ELASTIC] = {2, {4.5, 3}},
    [CAROM_THERMAL] = {4, {11, 3, 2.5, 3}},
};

typedef struct {
    cairo_t *cr;
    const CaromRun *run;
    const CaromTrace *trace;
    CaromTotals totals;
    const CaromTheme *theme;
    CaromRect plot;
    CaromRange time, energy;
    double tick; /* J */
    guint first; /* sample in view */
} Graph;

static double share_of(CaromRange range, double value)
{
    return (value - range.least) / (range.most - range.least);
}

static CaromVec graph_pixel(const Graph *graph, double time, double energy)
{
    return vec(graph->plot.x + graph->plot.width * share_of(graph->time, time),
               graph->plot.y + graph->plot.height * (1 - share_of(graph->energy, energy)));
}

static void choose_ranges(Graph *graph, double height)
{
    const CaromTrace *trace = graph->trace;
    double span = carom_run_display(graph->run)->span;
    graph->time.most = greater(ceil(carom_run_time(graph->run) / TIME_TICK) * TIME_TICK, span);
    graph->time.least = graph->time.most - span;
    graph->first = carom_trace_row_at(trace, graph->time.least);

    CaromRange seen = {0, 0};
    for (CaromQuantityId id = 0; id <= CAROM_TOTAL; id++) {
        const double *values = carom_trace_values(trace, (CaromProbe){id});
        CaromExtremes rows;
        if (carom_trace_extremes(trace, (CaromProbe){id}, graph->first, carom_trace_length(trace), &rows))
            seen = (CaromRange){lesser(seen.least, values[rows.lowest]),
                                greater(seen.most, values[rows.highest])};
    }
    /* A dip too small to see, such as a soft ball's into the floor, does not earn a negative axis. */
    if (seen.least > -0.02 * seen.most)
        seen.least = 0;
    if (seen.most - seen.least < 1e-30)
        seen.most = 0.9;
    graph->tick =
        carom_number_round_down(2.5 * (seen.most - seen.least) / greater(floor(height / TICK_SPACING), 2));
    graph->energy = (CaromRange){floor(seen.least / graph->tick) * graph->tick,
                                 ceil(1.03 * seen.most / graph->tick) * graph->tick};
}

static int tick_count(const Graph *graph)
{
    return (int)lround((graph->energy.most - graph->energy.least) / graph->tick);
}

static double tick_energy(const Graph *graph, int index)
{
    return (round(graph->energy.least / graph->tick) + index) * graph->tick;
}

static void draw_axes(const Graph *graph, double left)
{
    cairo_t *cr = graph->cr;
    CaromRect plot = graph->plot;
    TextStyle style = {TEXT_SIZE - 1, graph->theme->faint_ink, FALSE, 1};
    for (int i = 0; i <= tick_count(graph); i++) {
        double energy = tick_energy(graph, i);
        double y = round(graph_pixel(graph, 0, energy).y) + 0.5;
        paint_line(cr, vec(plot.x, y), vec(plot.x + plot.width, y));
        paint_stroke(cr, energy == 0 ? graph->theme->faint_ink : graph->theme->rule, 1);
        paint_text(cr, vec(plot.x - 7, y), style, carom_number_rounded(energy, 4).text);
    }

    double bottom = plot.y + plot.height;
    style.align = 0.5;
    for (int i = 0; i * TIME_TICK <= graph->time.most - graph->time.least; i++) {
        double time = graph->time.least + i * TIME_TICK;
        double x = round(graph_pixel(graph, time, 0).x) + 0.5;
        paint_line(cr, vec(x, i == 0 ? plot.y : bottom), vec(x, bottom + 4));
        paint_stroke(cr, graph->theme->faint_ink, 1);
        paint_text(cr, vec(x, bottom + 14), style, carom_number_rounded(time, 6).text);
    }

    style = (TextStyle){TEXT_SIZE, graph->theme->ink, FALSE, 0.5};
    paint_text(cr, vec(plot.x + plot.width / 2, bottom + 29), style, _("Time (s)"));
    cairo_save(cr);
    cairo_translate(cr, left + TEXT_SIZE / 2, round(plot.y + plot.height / 2));
    cairo_rotate(cr, -G_PI_2);
    paint_text(cr, vec(0, 0), style, _("Energy (J)"));
    cairo_restore(cr);
}

static void stroke_as(const Graph *graph, CaromQuantityId id)
{
    cairo_set_dash(graph->cr, dashes[id].lengths, dashes[id].count, 0);
    paint_stroke(graph->cr, graph->theme->energies[id], id == CAROM_TOTAL ? 3.5 : 2);
    cairo_set_dash(graph->cr, NULL, 0, 0);
}

/* A curve that is zero throughout is left out, or it would hide the others on the axis. */
static void draw_curve(const Graph *graph, CaromQuantityId id)
{
    gboolean shows = id == CAROM_TOTAL;
    guint count = carom_trace_length(graph->trace);
    CaromVec drawn = vec(-INFINITY, 0);
    for (guint i = graph->first; i < count; i++) {
        double energy = carom_trace_values(graph->trace, (CaromProbe){id})[i];
        if (isnan(energy)) {
            cairo_new_sub_path(graph->cr);
            continue;
        }
        CaromVec point = graph_pixel(graph, carom_trace_times(graph->trace)[i], energy);
        shows |= fabs(energy) > 1e-6 * graph->tick;
        /* Points that hardly differ cost time and add nothing. */
        if (i + 1 == count || point.x - drawn.x > 4 || fabs(point.y - drawn.y) > 0.6) {
            cairo_line_to(graph->cr, point.x, point.y);
            drawn = point;
        }
    }
    if (shows)
        stroke_as(graph, id);
    cairo_new_path(graph->cr);
}

/* All the energies get the same decimals, so that they are seen to add up. */
static char *format_energy(const Graph *graph, CaromQuantityId id, double energy)
{
    int decimals = 3 - (int)floor(log10(greater(graph->energy.most, -graph->energy.least) * 0.999));
    CaromNumberText number = id == CAROM_ERROR               ? carom_number_rounded(energy, 2)
                             : decimals < -3 || decimals > 6 ? carom_number_rounded(energy, 3)
                                                             : carom_number_fixed(energy, MAX(decimals, 0));
    return g_strdup_printf(_("%s J"), number.text);
}

static void draw_legend(const Graph *graph, CaromRect rect, double label_width)
{
    cairo_t *cr = graph->cr;
    double pitch = rect.height / CAROM_ENERGIES;
    double bar_start = rect.x + KEY_LENGTH + 8 + label_width + 8;
    double bar_length = rect.x + rect.width - VALUE_WIDTH - bar_start;
    for (int row = 0; row < CAROM_ENERGIES; row++) {
        CaromQuantityId id = (CaromQuantityId)row;
        double energy = carom_totals_get(&graph->totals, id);
        double y = round(rect.y + pitch * (row + 0.5));
        TextStyle style = {TEXT_SIZE, graph->theme->ink, id == CAROM_TOTAL, 0};
        paint_text(cr, vec(rect.x + KEY_LENGTH + 8, y), style, _(carom_quantity(id)->label));
        style.align = 1;
        g_autofree char *value = format_energy(graph, id, energy);
        paint_text(cr, vec(rect.x + rect.width, y), style, value);

        paint_line(cr, vec(rect.x, y), vec(rect.x + KEY_LENGTH, y));
        stroke_as(graph, id);
        double zero = bar_length * share_of(graph->energy, 0);
        cairo_rectangle(cr, bar_start, y - 6, bar_length, 12);
        paint_colour(cr, graph->theme->rule, 1);
        cairo_fill(cr);
        cairo_rectangle(cr, bar_start + zero, y - 6,
                        bar_length * greater(share_of(graph->energy, energy), 0) - zero, 12);
        paint_colour(cr, graph->theme->energies[id], 1);
        cairo_fill(cr);
    }
}

/* The causes of the thermal energy in one row, and what changes the total in another. */
static void draw_account(const Graph *graph, CaromRect rect)
{
    static const CaromQuantityId entries[] = {CAROM_IMPACT_HEAT, CAROM_FRICTION_HEAT, CAROM_DRAG_HEAT,
                                              CAROM_WORK, CAROM_ERROR};
    enum { ENTRIES = G_N_ELEMENTS(entries), COLUMNS = 3 };
    paint_line(graph->cr, vec(rect.x, rect.y + 0.5), vec(rect.x + rect.width, rect.y + 0.5));
    paint_stroke(graph->cr, graph->theme->rule, 1);
    double pitch = lesser(rect.width / COLUMNS, 260);
    /* In a narrow window the lettering shrinks to fit. */
    double widest = 0;
    for (int i = 0; i < ENTRIES; i++)
        widest = greater(widest, paint_text_width(graph->cr, (TextStyle){.size = TEXT_SIZE},
                                                  _(carom_quantity(entries[i])->label)));
    double size = TEXT_SIZE * clamped(pitch / (widest + VALUE_WIDTH + 16), 0.5, 1);

    for (int i = 0; i < ENTRIES; i++) {
        CaromQuantityId id = entries[i];
        CaromVec start =
            vec(rect.x + pitch * (i % COLUMNS), rect.y + rect.height * (i < COLUMNS ? 0.32 : 0.74));
        g_autofree char *value = format_energy(graph, id, carom_totals_get(&graph->totals, id));
        start.x += 8 + paint_text(graph->cr, start, (TextStyle){size, graph->theme->faint_ink},
                                  _(carom_quantity(id)->label));
        paint_text(graph->cr, start, (TextStyle){size, graph->theme->ink}, value);
    }
}

static void draw_card(cairo_t *cr, const CaromGraphLook *look, const CaromTheme *theme, CaromRect rect)
{
    paint_rect(cr, rect, look->floats ? 12 : 0);
    paint_colour(cr, theme->card, look->floats ? 0.82 : 1);
    cairo_fill(cr);
    if (look->floats)
        paint_rect(cr, carom_rect_grown(rect, 0.5), 12);
    else
        paint_line(cr, vec(rect.x, rect.y + 0.5), vec(rect.x + rect.width, rect.y + 0.5));
    paint_stroke(cr, paint_mix(theme->rule, theme->faint_ink, 0.2), 1);
}

double carom_graphs_height(const CaromRun *run, const CaromGraphLook *look, double picture_height)
{
    return round(clamped(picture_height * 0.3, lesser(170, picture_height / 2), 280)) +
           (look->show_error ? ACCOUNT_HEIGHT : 0);
}

void carom_graphs_draw(cairo_t *cr, const CaromRun *run, const CaromGraphLook *look, const CaromTheme *theme,
                       CaromRect rect)
{
    cairo_save(cr);
    draw_card(cr, look, theme, rect);
    paint_rect(cr, rect, 0);
    cairo_clip(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    CaromRect inner = carom_rect_grown(rect, -PADDING);
    inner.height -= look->show_error ? ACCOUNT_HEIGHT : 0;
    Graph graph = {
        .cr = cr, .run = run, .trace = carom_run_trace(run), .totals = carom_run_totals(run), .theme = theme};
    double plot_height = inner.height - 28;
    choose_ranges(&graph, plot_height);

    TextStyle style = {.size = TEXT_SIZE};
    double label_width = 0;
    for (int id = 0; id < CAROM_ENERGIES; id++)
        label_width =
            greater(label_width, paint_text_width(cr, style, _(carom_quantity((CaromQuantityId)id)->label)));
    double tick_width = 0;
    for (int i = 0; i <= tick_count(&graph); i++)
        tick_width = greater(
            tick_width, paint_text_width(cr, style, carom_number_rounded(tick_energy(&graph, i), 4).text));

    double legend_width = KEY_LENGTH + 16 + label_width + clamped(inner.width * 0.09, 40, 160) + VALUE_WIDTH;
    double axis_width = TEXT_SIZE + 14 + greater(tick_width, 26);
    graph.plot = (CaromRect){inner.x + axis_width, inner.y + 2,
                             greater(inner.width - axis_width - legend_width - 26, 20), plot_height};
    draw_axes(&graph, inner.x);
    for (int id = CAROM_TOTAL; id >= 0; id--)
        draw_curve(&graph, (CaromQuantityId)id);
    draw_legend(
        &graph,
        (CaromRect){inner.x + inner.width - legend_width, inner.y - 4, legend_width, inner.height + 8},
        label_width);
    if (look->show_error)
        draw_account(&graph,
                     (CaromRect){inner.x, inner.y + inner.height + PADDING, inner.width, ACCOUNT_HEIGHT - 4});
    cairo_restore(cr);
}
