/* The balls' speeds, under the curve that Maxwell's law gives for their energy. */
#pragma once

#include "draw/graphs/graph.h"

enum { HISTOGRAM_LEGEND_ROWS = 4 };

void histogram_draw(Graph *graph);
