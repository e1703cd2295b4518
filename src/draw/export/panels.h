/* The run's chosen impact as two diagrams side by side, before it and after it, in the box's own frame. */
#pragma once

#include "draw/stage/look.h"

double panels_height(const CaromRun *run);
void draw_panels(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size);
