/* A notebook's plot, the same on screen and in a file. */
#pragma once

#include "draw/export/export.h"
#include "draw/paint/theme.h"
#include "lab/notebook/scatter.h"

/* Lettering and marks grow with the size. */
void carom_scatter_draw(cairo_t *cr, const CaromScatter *scatter, const CaromTheme *theme, CaromVec size);

/* On white, as PNG, SVG or PDF, at the format's usual size. */
GBytes *carom_scatter_export(const CaromScatter *scatter, CaromFormatId format, GError **error);
