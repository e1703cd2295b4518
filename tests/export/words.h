/* Every piece of text on a figure, as Pango is asked to draw it. */
#pragma once

#include "draw/export/figure.h"

typedef struct {
    char *text;
    CaromRect ink;   /* in the figure's pixels */
    double size;     /* of the type, likewise */
    gboolean is_cut; /* by the edge of the figure or of one of its parts */
} Word;

GArray *words_of(const CaromRun *run, const CaromFigure *figure);

/* In the order in which they are drawn, with a bar before and after each. */
char *words_joined(const CaromRun *run, const CaromFigure *figure);
