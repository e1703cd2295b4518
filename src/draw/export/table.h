/* Any sheet as a ruled table. */
#pragma once

#include "draw/stage/look.h"
#include "lab/analysis/sheet.h"

/*
 * Draws from the origin downwards, and returns its height. An empty heading in the first row goes on from the
 * last. Columns that do not fit go on underneath, with the first again. `values` has a spot for each cell,
 * row by row, whose key is NULL if it cannot be a blank; their rectangles are not read.
 */
double draw_sheet(cairo_t *cr, const CaromSheet *sheet, const GArray *values, const CaromLook *look,
                  double width);
