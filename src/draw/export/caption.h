/* The scene's title, and the settings that have something to act on, under a figure. */
#pragma once

#include "draw/stage/look.h"

/* Draws from the origin downwards, and returns its height. */
double draw_caption(cairo_t *cr, const CaromRun *run, const CaromLook *look, double width);
