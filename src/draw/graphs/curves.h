/* A graph of curves, against time or against another quantity. */
#pragma once

#include "draw/graphs/graph.h"

void graph_fit_axes(Graph *graph);
void graph_draw_curves(const Graph *graph);
