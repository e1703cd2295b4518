/* Beside each graph: a key, a name and a live value for each curve. */
#include "draw/graphs/parts.h"

#include "scene/numbers.h"

#define KEY_LENGTH 26.0
#define SPACE 8.0
#define TWO_LINES 36.0 /* the least height of a row whose value goes under its name */
#define SHORTEST_BAR 36.0
#define ENERGY_WIDTH 70.0 /* fixed, so that bars keep their length as the figures change */

char *legend_value(double value, const Axis *axis, const char *unit)
{
    if (isnan(value))
        return g_strdup("–");
    gboolean is_rounding = axis && fabs(value) < 1e-9 * (axis->range.most - axis->range.least);
    return g_strjoin(" ", carom_number_rounded(is_rounding ? 0 : value, 4).text, unit, NULL);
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

void legend_draw(const Graph *graph, LegendRow *rows, guint count)
{
    cairo_t *cr = graph->cr;
    CaromRect rect = graph->legend;
    double pitch = lesser(rect.height / count, TWO_LINES + 8);
    double size = clamped(floor(pitch - 3), 8, CHART_TEXT);
    double left = rect.x + KEY_LENGTH + SPACE;
    double right = rect.x + rect.width;
    double bar_start = left;
    for (guint i = 0; i < count && rows[i].has_bar; i++)
        bar_start = greater(bar_start, left + SPACE + paint_text_width(cr, (TextStyle){size}, rows[i].label));
    double bar_length = right - ENERGY_WIDTH - bar_start;

    for (guint i = 0; i < count; i++) {
        LegendRow *row = &rows[i];
        double y = round(rect.y + pitch * (i + 0.5));
        TextStyle name = {size, graph->theme->ink, row->bold, 0};
        TextStyle value = {size, graph->theme->ink, row->bold, 1};
        if (pitch >= TWO_LINES && !row->has_bar) {
            y -= 9;
            chart_text(cr, vec(left, y), name, row->label, right - left);
            paint_text(cr, vec(left, y + 18), (TextStyle){size, graph->theme->ink, TRUE, 0}, row->value);
        } else {
            /* Rounding the value's width up keeps the name from changing size with every digit. */
            double taken = 16 * ceil((paint_text(cr, vec(right, y), value, row->value) + 4) / 16);
            double start = row->pen.width > 0 ? left : rect.x;
            chart_text(cr, vec(start, y), name, row->label, right - taken - start);
        }
        if (row->pen.width > 0) {
            paint_line(cr, vec(rect.x, y), vec(rect.x + KEY_LENGTH, y));
            pen_stroke(cr, row->pen);
        }
        if (row->has_bar && bar_length >= SHORTEST_BAR)
            draw_bar(graph, row, (CaromRect){bar_start, y - 6, bar_length, 12});
        g_free(row->label);
        g_free(row->value);
    }
}
