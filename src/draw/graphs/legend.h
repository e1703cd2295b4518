/* Beside or above each graph: a key, a name and a live value for each curve. */
#pragma once

#include "draw/graphs/graph.h"

typedef struct {
    Pen pen;     /* no key if its width is 0 */
    char *label; /* these two are freed by drawing */
    char *value;
    gboolean bold;
    gboolean has_bar;
    CaromRange bar; /* in shares of its length */
} LegendRow;

/* Draws nothing where the layout has left no room. */
void legend_draw(const Graph *graph, LegendRow *rows, guint count);

/* To four figures, unless it is lost in rounding beside `axis`. A dash for NAN. */
char *legend_value(double value, const Axis *axis, const char *unit);

/* The curve's reading in that form, or as an energy. */
char *legend_curve_value(const Graph *graph, guint curve);

/* Rounding a value's width up keeps its neighbour from changing size with every digit. */
static inline double legend_steady_width(double width)
{
    return 12 * ceil(width / 12);
}
