/* What lies over the curves: the timeline, the marked span, names, and what the pointer is at. */
#pragma once

#include "draw/graphs/graph.h"

void marks_draw(const Graph *graph);
