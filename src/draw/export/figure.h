/* A figure for a worksheet: what is in it, and how large it is. */
#pragma once

#include "draw/picture.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct {
    CaromParts parts;
    gboolean grey;
    gboolean caption;
    int width, height; /* pixels, which in SVG and PDF are 1/96 inch */
} CaromFigure;

CaromParts carom_figure_parts_on_show(const CaromRun *run);

/* Draws on white, a pixel to each of the context's units. `look` gives the view; its theme is not used. */
void carom_figure_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, const CaromFigure *figure);

/* The same as a recording, which no longer depends on the run, and so can go to another thread. */
cairo_surface_t *carom_figure_record(const CaromRun *run, const CaromLook *look, const CaromFigure *figure);

/* The settings that have something to act on, with their units, as plain text. */
char *carom_figure_settings(const CaromRun *run);
