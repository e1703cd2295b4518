/* The card that the graphs of a run share. */
#pragma once

#include "draw/graphs/look.h"
#include "draw/paint/paint.h"
#include "draw/paint/theme.h"

void carom_graphs_draw(cairo_t *cr, const CaromRun *run, const CaromGraphLook *look, const CaromTheme *theme,
                       CaromRect rect);
