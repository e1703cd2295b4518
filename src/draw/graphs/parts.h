/* What the files that draw graphs share. */
#pragma once

#include "draw/graphs/axes.h"
#include "draw/graphs/graph.h"

#define ACCOUNT_HEIGHT 54.0
#define GRAPH_PADDING 14.0

/* One graph, laid out. */
typedef struct {
    cairo_t *cr; /* these two are NULL while only measuring */
    const CaromTheme *theme;
    const CaromRun *run;
    const CaromGraphLook *look;
    CaromPlot plot; /* spelt out */
    CaromRange times;
    Chart charts[2]; /* the left axis's and the right's, with one frame */
    CaromRect legend;
    gboolean has_bottom_title; /* graphs against time share one */
} Graph;

/* layout.c: fills in a graph for each plot, and returns how many. */
guint graphs_lay_out(const CaromRun *run, const CaromGraphLook *look, CaromRect rect, Graph *graphs);

/* 0 for the left axis and 1 for the right. */
guint plot_side(const CaromPlot *plot, guint curve);

/* The legend then gives the values under the pointer, and not those at the cursor. */
static inline gboolean graph_is_hovered(const Graph *graph)
{
    return graph->look->live && graph->look->hovering && graph->plot.kind != CAROM_PLOT_SPEEDS;
}

/* curves.c */
typedef struct {
    guint32 colour;
    double width;
    guint dash; /* 0 is solid */
} Pen;

Pen graph_pen(const Graph *graph, guint curve);
void pen_stroke(cairo_t *cr, Pen pen);
void graph_fit_axes(Graph *graph);
double graph_reading(const Graph *graph, CaromProbe probe);
void graph_draw_curves(const Graph *graph);

/* tracing.c: these add to the path, at a cost set by the frame's size and not by the number of rows. */
void trace_against_time(cairo_t *cr, const Chart *chart, const CaromSeries *series);
void trace_against(cairo_t *cr, const Chart *chart, const CaromSeries *across, const CaromSeries *series,
                   CaromRange times);

/* legend.c */
typedef struct {
    Pen pen;     /* no key if its width is 0 */
    char *label; /* these two are freed by drawing */
    char *value;
    gboolean bold;
    gboolean has_bar;
    CaromRange bar; /* in shares of its length */
} LegendRow;

void legend_draw(const Graph *graph, LegendRow *rows, guint count);

/* To four figures, unless it is lost in rounding beside `axis`. A dash for NAN. */
char *legend_value(double value, const Axis *axis, const char *unit);

/* energy.c */
CaromRange stack_range(const Graph *graph);
void stack_draw(const Graph *graph);
char *energy_value(const Axis *axis, CaromQuantityId id, double energy);
void account_draw(const Graph *graph, CaromRect rect);

/* marks.c: the selection, the impacts, the faded future, the cursor and the hover. */
void marks_draw(const Graph *graph);

/* histogram.c */
void histogram_draw(Graph *graph);
