/* The table of the run's chosen impact, with a blank wherever a cell would give one away. */
#pragma once

#include "draw/stage/look.h"

/* Draws from the origin downwards, and returns its height. */
double draw_impact_table(cairo_t *cr, const CaromRun *run, const CaromLook *look, double width);
