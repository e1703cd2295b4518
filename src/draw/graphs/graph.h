/* One graph among those on show. */
#pragma once

#include "draw/graphs/axes.h"
#include "draw/graphs/look.h"

#define ACCOUNT_HEIGHT 46.0
#define GRAPH_PADDING 12.0
#define FADING 0.6      /* of kept runs and of the future, towards the card's colour */
#define LINE_PITCH 18.0 /* of lines of lettering */

/* One graph, laid out. */
typedef struct {
    cairo_t *cr; /* these two are NULL while only measuring */
    const CaromTheme *theme;
    const CaromRun *run;
    const CaromGraphLook *look;
    CaromPlot plot; /* spelt out, less the energies that stay at zero */
    CaromRange times;
    CaromRect cell;  /* all that it may draw in */
    CaromRect title; /* the line over the frame */
    Chart charts[2]; /* the left axis's and the right's, with one frame */
    CaromRect legend;
    guint legend_columns;      /* 0 where there is no legend */
    gboolean has_bottom_title; /* graphs against time that lie over one another share one */
} Graph;

/* The legend then gives the values under the pointer, and not those at the cursor. */
static inline gboolean graph_is_hovered(const Graph *graph)
{
    return graph->look->live && graph->look->hovering && graph->plot.kind != CAROM_PLOT_SPEEDS;
}

/* 0 for the left axis and 1 for the right. */
guint plot_side(const CaromPlot *plot, guint curve);

/* A sum of the others, or of what they might be. It is a broad band that they can be seen to run along. */
gboolean plot_is_total(const CaromPlot *plot, guint curve);

typedef struct {
    guint32 colour;
    double width;
    guint dash; /* 0 is solid */
} Pen;

Pen energy_pen(const CaromTheme *theme, CaromQuantityId id);
Pen graph_pen(const Graph *graph, guint curve);
guint32 graph_ink(const Graph *graph, guint curve); /* for words about the curve */
void pen_stroke(cairo_t *cr, Pen pen);

double graph_reading(const Graph *graph, CaromProbe probe);

/* `seen`, with all that the probe reads in those times. */
CaromRange range_with_trace(CaromRange seen, const CaromTrace *trace, CaromProbe probe, CaromRange times);
CaromRange range_with_every_run(CaromRange seen, const CaromRun *run, CaromProbe probe, CaromRange times);

/* The part of the frame between two times. */
CaromRect graph_band(const Graph *graph, CaromRange times);

/* These draw nothing outside the frame. */
void graph_draw_upright(const Graph *graph, double time, Pen pen);
void graph_draw_dot(const Graph *graph, CaromVec point, double radius, guint32 colour);
