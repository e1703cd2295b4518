/* Where each graph goes, which times it shows, and what is under the pointer. */
#pragma once

#include "draw/graphs/graph.h"

/* Fills in a graph for each plot, and returns how many. */
guint graphs_lay_out(const CaromRun *run, const CaromGraphLook *look, CaromRect rect, Graph *graphs);

/* The height that the graphs want in a picture or a window of this height. */
double carom_graphs_height(const CaromRun *run, const CaromGraphLook *look, double picture_height);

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

/* The time that a drag from `start` has come to. It keeps to the graph where it began. */
double carom_graphs_drag_time(const CaromRun *run, const CaromGraphLook *look, CaromRect rect, CaromVec start,
                              CaromVec point);
