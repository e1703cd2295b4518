#include "draw/graphs/legend.h"

#include "draw/graphs/energy.h"
#include "lab/analysis/names.h"
#include "scene/text/numbers.h"

#define KEY_LENGTH 24.0
#define SPACE 6.0
#define LOOSEST_PITCH 30.0
#define LARGEST_TEXT 15.0
#define SHORTEST_BAR 30.0
#define ENERGY_WIDTH 68.0 /* fixed, so that bars keep their length as the figures change */

/* Of an axis: a thousandth of a pixel, and about what stepping a motion costs it. */
#define UNSEEN_SHARE 1e-6

char *legend_value(double value, const Axis *axis, const char *unit)
{
    if (isnan(value))
        return g_strdup("–");
    gboolean is_rounding = axis && fabs(value) < UNSEEN_SHARE * (axis->range.most - axis->range.least);
    return carom_unit_dotted(carom_number_with_unit(is_rounding ? 0 : value, 4, unit).text, unit);
}

char *legend_curve_value(const Graph *graph, guint curve)
{
    CaromProbe probe = graph->plot.curves[curve];
    const Axis *axis = &graph->charts[plot_side(&graph->plot, curve)].y;
    double value = graph_reading(graph, probe);
    return graph->plot.kind == CAROM_PLOT_ENERGY && !isnan(value)
               ? energy_value(axis, probe.quantity, value)
               : legend_value(value, axis, carom_quantity(probe.quantity)->unit);
}

static void draw_bar(const Graph *graph, const LegendRow *row, CaromRect rect)
{
    paint_rect(graph->cr, rect, 0);
    paint_colour(graph->cr, graph->theme->rule, 1);
    cairo_fill(graph->cr);
    cairo_rectangle(graph->cr, rect.x + rect.width * row->bar.least, rect.y,
                    rect.width * (clamped(row->bar.most, 0, 1) - row->bar.least), rect.height);
    paint_colour(graph->cr, row->pen.colour, 1);
    cairo_fill(graph->cr);
}

/* `bar_start` is counted from the row's own start. */
static void draw_row(const Graph *graph, const LegendRow *row, CaromRect rect, double size, double bar_start)
{
    cairo_t *cr = graph->cr;
    double y = round(rect.y + rect.height / 2);
    double right = rect.x + rect.width;
    /* In a table of two columns or more, a name needs all the room that it can get. */
    double key = row->pen.width == 0 ? 0 : graph->legend_columns > 1 ? 0.6 * KEY_LENGTH : KEY_LENGTH;
    double left = rect.x + (key > 0 ? key + SPACE : 0);
    TextStyle style = {size, graph->theme->ink, row->bold, 0};
    double taken = lesser(paint_text_width(cr, style, row->value), 0.6 * rect.width);
    double named =
        chart_text(cr, vec(left, y), style, row->label, right - legend_steady_width(taken + SPACE) - left);
    /* Flush right, a value would seem to belong to the next column. */
    chart_text(cr, vec(graph->legend_columns > 1 ? left + named + SPACE : right - taken, y), style,
               row->value, taken);
    if (key > 0) {
        paint_line(cr, vec(rect.x, y), vec(rect.x + key, y));
        pen_stroke(cr, row->pen);
    }
    double bar_length = rect.width - ENERGY_WIDTH - bar_start;
    if (row->has_bar && graph->legend_columns == 1 && bar_length >= SHORTEST_BAR)
        draw_bar(graph, row,
                 (CaromRect){rect.x + bar_start, y - 6,
                             lesser(bar_length, rect.width - bar_start - taken - 2), 12});
}

static void draw_table(const Graph *graph, const LegendRow *rows, guint count)
{
    CaromRect rect = graph->legend;
    guint columns = graph->legend_columns;
    guint lines = (count + columns - 1) / columns;
    double pitch = lesser(rect.height / lines, LOOSEST_PITCH);
    double size = clamped(floor(pitch - 5), SMALLEST_CHART_TEXT, rows[0].has_bar ? CHART_TEXT : LARGEST_TEXT);
    double width = (rect.width + 2 * SPACE) / columns;
    double bar_start = 0;
    for (guint i = 0; i < count && rows[i].has_bar; i++)
        bar_start =
            greater(bar_start,
                    KEY_LENGTH + 2 * SPACE +
                        paint_text_width(graph->cr, (TextStyle){size, .bold = rows[i].bold}, rows[i].label));
    double top = rect.y + (rect.height - pitch * lines) / 2;
    for (guint i = 0; i < count; i++) {
        guint line = i / columns;
        draw_row(graph, &rows[i],
                 (CaromRect){rect.x + width * (i % columns), top + pitch * line, width - 2 * SPACE, pitch},
                 size, bar_start);
    }
}

void legend_draw(const Graph *graph, LegendRow *rows, guint count)
{
    if (graph->legend_columns > 0 && count > 0)
        draw_table(graph, rows, count);
    for (guint i = 0; i < count; i++) {
        g_free(rows[i].label);
        g_free(rows[i].value);
    }
}
