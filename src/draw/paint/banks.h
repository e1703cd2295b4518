/* A slab that may curve: a piece of track. */
#pragma once

#include "draw/paint/solids.h"

/* The solid lies to the right of its face, as one goes along it on the picture. */
typedef struct {
    Stretch face;     /* as it sets off; `first` is 0 */
    double curvature; /* positive if it turns to the left, and by at most a quarter turn */
    double run;       /* of the pieces before it, with whose marks its own keep step */
    double depth;
    gboolean is_rough;
    gboolean is_rail; /* so it is open, with ties */
} Bank;

void paint_bank(cairo_t *cr, const CaromTheme *theme, Bank bank, double pen);
