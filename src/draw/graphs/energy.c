#include "draw/graphs/energy.h"

#include "lab/analysis/noise.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define UNSEEN_SHARE 1e-7 /* of the greatest energy */

void drop_idle_energies(Graph *graph)
{
    CaromPlot *plot = &graph->plot;
    double sizes[CAROM_ENERGIES] = {0};
    double least = carom_run_noise(graph->run, "J");
    for (guint i = 0; i < plot->curve_count; i++) {
        CaromRange seen =
            range_with_every_run((CaromRange){0, 0}, graph->run, plot->curves[i], (CaromRange){0, INFINITY});
        sizes[i] = seen.most - seen.least;
        least = greater(least, UNSEEN_SHARE * sizes[i]);
    }
    guint kept = 0;
    for (guint i = 0; i < plot->curve_count; i++)
        if (sizes[i] > least || plot->curves[i].quantity == CAROM_TOTAL)
            plot->curves[kept++] = plot->curves[i];
    plot->curve_count = kept;
}

/* The energies at one time. Each lies on those before it, upwards or, if it is negative, downwards. */
typedef struct {
    double time;
    CaromRange layers[CAROM_TOTAL];
} Pile;

static Pile pile_of(double time, const double *energies)
{
    Pile pile = {time};
    double above = 0;
    double below = 0;
    for (int id = 0; id < CAROM_TOTAL; id++) {
        /* A resting ball's slight dip below zero must not fling its layer across the pile. */
        double *top = energies[id] < -0.02 * fabs(energies[CAROM_TOTAL]) ? &below : &above;
        pile.layers[id] = (CaromRange){*top, *top + energies[id]};
        *top += energies[id];
    }
    return pile;
}

CaromRange stack_layer_at(const Graph *graph, CaromQuantityId id, double time)
{
    double energies[CAROM_ENERGIES];
    for (CaromQuantityId each = 0; each <= CAROM_TOTAL; each++)
        energies[each] = carom_trace_value_at(carom_run_trace(graph->run), (CaromProbe){each}, time);
    CaromRange layer = pile_of(time, energies).layers[id];
    return range_with(range_with(RANGE_OF_NOTHING, layer.least), layer.most);
}

static void add_pile(GArray *piles, const CaromTrace *trace, const double *const *columns, guint row)
{
    double energies[CAROM_ENERGIES];
    for (int id = 0; id < CAROM_ENERGIES; id++) {
        energies[id] = columns[id][row];
        if (isnan(energies[id]))
            return;
    }
    Pile pile = pile_of(carom_trace_times(trace)[row], energies);
    g_array_append_val(piles, pile);
}

/* Every energy trades with the kinetic, so a column's extremes of that catch even the briefest squash. */
static GArray *pile_up(const Graph *graph)
{
    const CaromTrace *trace = carom_run_trace(graph->run);
    const double *columns[CAROM_ENERGIES];
    for (CaromQuantityId id = 0; id <= CAROM_TOTAL; id++)
        columns[id] = carom_trace_values(trace, (CaromProbe){id});
    GArray *piles = g_array_new(FALSE, FALSE, sizeof(Pile));
    CaromRange times = graph->times;
    CaromRows rows = carom_trace_rows_round(trace, times);
    int count = (int)graph->charts[0].frame.width;
    for (int column = 0; column <= count + 1; column++) {
        double edge = times.least + (times.most - times.least) * column / count;
        guint end = column > count ? rows.end : MIN(carom_trace_row_at(trace, edge), rows.end);
        CaromExtremes extremes;
        if (!carom_trace_extremes(trace, (CaromProbe){CAROM_KINETIC}, rows.first, end, &extremes))
            continue;
        guint picks[] = {rows.first, MIN(extremes.lowest, extremes.highest),
                         MAX(extremes.lowest, extremes.highest), end - 1};
        for (gsize i = 0; i < G_N_ELEMENTS(picks); i++)
            if (i == 0 || picks[i] != picks[i - 1])
                add_pile(piles, trace, columns, picks[i]);
        rows.first = end;
    }
    return piles;
}

CaromRange stack_range(const Graph *graph)
{
    g_autoptr(GArray) piles = pile_up(graph);
    CaromRange seen = {0, 0};
    for (guint i = 0; i < piles->len; i++)
        for (int id = 0; id < CAROM_TOTAL; id++)
            seen = range_with(seen, g_array_index(piles, Pile, i).layers[id].most);
    return seen;
}

static void add_edge(const Graph *graph, const Pile *pile, double energy)
{
    const Chart *chart = &graph->charts[0];
    CaromVec point = chart_pixel(chart, pile->time, energy);
    cairo_line_to(graph->cr, clamped(point.x, -1e5, 1e5), clamped(point.y, -1e5, 1e5));
}

void stack_draw(const Graph *graph)
{
    cairo_t *cr = graph->cr;
    g_autoptr(GArray) array = pile_up(graph);
    const Pile *piles = (const Pile *)(void *)array->data;
    for (guint id = CAROM_TOTAL; id-- > 0;) {
        double thickest = 0;
        for (guint i = 0; i < array->len; i++)
            thickest = greater(thickest, fabs(piles[i].layers[id].most - piles[i].layers[id].least));
        if (thickest < 1e-6 * graph->charts[0].y.tick)
            continue;
        for (guint i = 0; i < array->len; i++)
            add_edge(graph, &piles[i], piles[i].layers[id].most);
        cairo_path_t *outer_edge = cairo_copy_path(cr);
        for (guint i = array->len; i-- > 0;)
            add_edge(graph, &piles[i], piles[i].layers[id].least);
        Pen pen = energy_pen(graph->theme, id);
        pen.width = 1.5;
        paint_colour(cr, pen.colour, graph->theme->grey ? 0.1 + 0.1 * id : 0.45);
        cairo_fill(cr);
        cairo_append_path(cr, outer_edge);
        cairo_path_destroy(outer_edge);
        pen_stroke(cr, pen);
    }
}

/* All the energies get the same decimals, so that they are seen to add up; but a small one is not made 0. */
char *energy_value(const Axis *axis, CaromQuantityId id, double energy)
{
    double size = greater(axis->range.most, -axis->range.least);
    int decimals = 3 - (int)floor(log10(size * 0.999));
    gboolean would_vanish = fabs(energy) < pow(10, -decimals) / 2 && fabs(energy) > UNSEEN_SHARE * size;
    if (id == CAROM_ERROR || would_vanish || decimals < -2 || decimals > 5) {
        gboolean is_seen = id == CAROM_ERROR || fabs(energy) > UNSEEN_SHARE * size;
        return g_strdup(carom_number_with_unit(is_seen ? energy : 0,
                                               would_vanish        ? 1
                                               : id == CAROM_ERROR ? 2
                                                                   : 3,
                                               "J")
                            .text);
    }
    return g_strdup_printf(_("%s J"), carom_number_fixed(energy, MAX(decimals, 0)).text);
}

/* The causes of the thermal energy in one row, and what changes the total in another. */
void account_draw(const Graph *graph, CaromRect rect)
{
    static const CaromQuantityId entries[] = {CAROM_IMPACT_HEAT, CAROM_FRICTION_HEAT, CAROM_DRAG_HEAT,
                                              CAROM_WORK, CAROM_ERROR};
    enum { ENTRIES = G_N_ELEMENTS(entries), COLUMNS = 3 };
    CaromTotals totals = carom_run_totals(graph->run);
    CaromRange seen = {0, 0};
    for (CaromQuantityId id = 0; id <= CAROM_TOTAL; id++)
        seen = range_with(seen, carom_totals_get(&totals, id));
    Axis axis = graph->plot.kind == CAROM_PLOT_ENERGY ? graph->charts[0].y : axis_fit(seen, 5);

    paint_line(graph->cr, vec(rect.x, rect.y + 0.5), vec(rect.x + rect.width, rect.y + 0.5));
    paint_stroke(graph->cr, graph->theme->rule, 1);
    double pitch = lesser(rect.width / COLUMNS, 260);
    for (int i = 0; i < ENTRIES; i++) {
        CaromQuantityId id = entries[i];
        CaromVec start =
            vec(rect.x + pitch * (i % COLUMNS), rect.y + rect.height * (i < COLUMNS ? 0.3 : 0.74));
        g_autofree char *value = energy_value(&axis, id, carom_totals_get(&totals, id));
        TextStyle style = {SMALLEST_CHART_TEXT, graph->theme->ink};
        double room = pitch - 16 - paint_text_width(graph->cr, style, value);
        double taken = chart_text(graph->cr, start, (TextStyle){style.size, graph->theme->faint_ink},
                                  _(carom_quantity(id)->label), room);
        paint_text(graph->cr, vec(start.x + taken + 6, start.y), style, value);
    }
}
