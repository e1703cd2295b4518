/* What a graph's axes and curves are called. Between them they say each thing once. */
#pragma once

#include "draw/graphs/graph.h"

/* What tells a curve from the others of its graph: "Ball A", "Total" or "Kinetic". */
char *graph_curve_name(const Graph *graph, guint curve);

/* The titles and numbers of all its axes. A lone curve's value stands beside its title. */
void graph_draw_axes(const Graph *graph);

/* Writes over the left axis, in no more than `width`. */
void graph_draw_title(const Graph *graph, const char *title, double width);
