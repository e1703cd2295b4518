/* The pictures of the editor's tools, which the painters draw from a small scene of each. */
#pragma once

#include "draw/paint/theme.h"
#include "lab/run/run.h"

#include <cairo.h>

CaromRun *carom_sample_new(const CaromTool *tool);

/* On a tile of the table's colour. With no sample it is a pointer, for selecting. */
void carom_sample_draw(cairo_t *cr, const CaromRun *sample, const CaromTheme *theme, CaromVec size);
