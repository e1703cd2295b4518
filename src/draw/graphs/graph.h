/* The graphs of a run. */
#pragma once

#include "draw/paint.h"
#include "draw/theme.h"
#include "lab/timeline.h"

typedef struct {
    gboolean floats; /* over the stage, as a card */
    gboolean show_error;
} CaromGraphLook;

/* How much of a picture's height the graphs take. */
double carom_graphs_height(const CaromRun *run, const CaromGraphLook *look, double picture_height);

void carom_graphs_draw(cairo_t *cr, const CaromRun *run, const CaromGraphLook *look, const CaromTheme *theme,
                       CaromRect rect);
