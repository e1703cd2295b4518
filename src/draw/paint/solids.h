/* The stuff that apparatus is made of: slabs and tracks. */
#pragma once

#include "draw/paint/paint.h"
#include "draw/paint/theme.h"

/* A straight line, in pixels. Only its part within the clip is drawn, so it may be endless. */
typedef struct {
    CaromVec origin;
    CaromVec along; /* a unit vector */
    double first, last;
} Stretch;

/* A solid whose face is on a line. */
typedef struct {
    Stretch face;
    CaromVec inwards; /* a unit vector */
    double depth;
    gboolean is_rough;
    gboolean is_ground; /* so it is hatched */
    gboolean is_coarse; /* its teeth and hatching are square, which is quicker if it is upright or level */
} Slab;

void paint_slab(cairo_t *cr, const CaromTheme *theme, Slab slab, double pen);

/* Two rails, with sleepers if asked. */
void paint_track(cairo_t *cr, const CaromTheme *theme, Stretch line, gboolean has_sleepers, double pen);

/* Arrowheads that point away from a line, for an edge that things pass through. */
void paint_gateway(cairo_t *cr, const CaromTheme *theme, Stretch line, CaromVec outwards, double pen);
