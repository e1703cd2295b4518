/* The graphs of a run, and where things are in them. */
#pragma once

#include "draw/paint.h"
#include "draw/theme.h"
#include "lab/analysis/span.h"

typedef struct {
    gboolean floats; /* over the stage, as a card */
    gboolean show_error;
    gboolean live; /* on screen, where the cursor has a handle and the pointer can hover */
    gboolean hovering;
    double hover_time;
    CaromRange held_times; /* the time axis stays on these while the clock is among them; empty for none */
    gboolean has_selection;
    CaromSpanFacts selection;
} CaromGraphLook;

/* How much of a picture's height the graphs take. */
double carom_graphs_height(const CaromRun *run, const CaromGraphLook *look, double picture_height);

void carom_graphs_draw(cairo_t *cr, const CaromRun *run, const CaromGraphLook *look, const CaromTheme *theme,
                       CaromRect rect);

/* The times in view. */
CaromRange carom_graphs_times(const CaromRun *run, const CaromGraphLook *look);

typedef enum { CAROM_GRAPH_NOTHING, CAROM_GRAPH_TIMELINE, CAROM_GRAPH_CURVES } CaromGraphPart;

typedef struct {
    CaromGraphPart part; /* the timeline is the time axis and the cursor */
    double time;         /* the nearest in view, for any point */
    CaromProbe curve;    /* the nearest, among the curves */
} CaromGraphSpot;

CaromGraphSpot carom_graphs_spot(const CaromRun *run, const CaromGraphLook *look, CaromRect rect,
                                 CaromVec point);
