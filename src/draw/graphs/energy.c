/* What only the energy graph has: its stacked form, its figures, and the account under it. */
#include "draw/graphs/parts.h"

#include "lab/measure.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

#define VALUE_WIDTH 74.0

/* The energies at one time. Each lies on those before it, upwards or, if it is negative, downwards. */
typedef struct {
    double time;
    CaromRange layers[CAROM_TOTAL];
} Pile;

static void add_pile(GArray *piles, const CaromTrace *trace, const double *const *columns, guint row)
{
    Pile pile = {carom_trace_times(trace)[row]};
    double above = 0;
    double below = 0;
    for (int id = 0; id < CAROM_TOTAL; id++) {
        double energy = columns[id][row];
        if (isnan(energy))
            return;
        /* A resting ball's slight dip below zero must not fling its layer across the pile. */
        double *top = energy < -0.02 * fabs(columns[CAROM_TOTAL][row]) ? &below : &above;
        pile.layers[id] = (CaromRange){*top, *top + energy};
        *top += energy;
    }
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
        Pen pen = graph_pen(graph, id);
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
    gboolean would_vanish = fabs(energy) < pow(10, -decimals) / 2 && fabs(energy) > 1e-7 * size;
    CaromNumberText number = id == CAROM_ERROR               ? carom_number_rounded(energy, 2)
                             : decimals < -3 || decimals > 6 ? carom_number_rounded(energy, 3)
                             : would_vanish                  ? carom_number_rounded(energy, 1)
                                                             : carom_number_fixed(energy, MAX(decimals, 0));
    return g_strdup_printf(_("%s J"), number.text);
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
    /* In a narrow window the lettering shrinks to fit. */
    double widest = 0;
    for (int i = 0; i < ENTRIES; i++)
        widest = greater(widest, paint_text_width(graph->cr, (TextStyle){.size = CHART_TEXT},
                                                  _(carom_quantity(entries[i])->label)));
    double size = CHART_TEXT * clamped(pitch / (widest + VALUE_WIDTH + 16), 0.5, 1);

    for (int i = 0; i < ENTRIES; i++) {
        CaromQuantityId id = entries[i];
        CaromVec start =
            vec(rect.x + pitch * (i % COLUMNS), rect.y + rect.height * (i < COLUMNS ? 0.32 : 0.74));
        g_autofree char *value = energy_value(&axis, id, carom_totals_get(&totals, id));
        start.x += 8 + paint_text(graph->cr, start, (TextStyle){size, graph->theme->faint_ink},
                                  _(carom_quantity(id)->label));
        paint_text(graph->cr, start, (TextStyle){size, graph->theme->ink}, value);
    }
}
