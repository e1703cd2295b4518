/* Turns rows of a trace into a path, with every peak, jump and gap that the pixels can show. */
#pragma once

#include "draw/graphs/graph.h"

/* These add to the path, at a cost set by the frame's size and not by the number of rows. */
void trace_against_time(cairo_t *cr, const Chart *chart, const CaromSeries *series);
void trace_against(cairo_t *cr, const Chart *chart, const CaromSeries *across, const CaromSeries *series,
                   CaromRange times);
