/* Shaded balls blended straight into an image's pixels, which is far quicker than Cairo's arcs. */
#pragma once

#include "draw/paint.h"

/* A ball's colour is scaled by `tint`, and `white` is added. */
typedef struct {
    double tint, white;
} Shade;

/* Evenly spaced from the highlight to the rim. The light is in radii from the centre, at the upper left. */
static const Shade ball_shades[] = {{0.38, 0.62}, {0.94, 0.06}, {0.74, 0}};
static const CaromVec ball_light = {-0.35, -0.4};

/* Two opposite quarters are this much paler, on a ball of at least this radius in pixels. */
#define MARKING_WHITE 0.33
#define SMALLEST_MARKED 4.0

typedef struct Sprites Sprites;

/* NULL unless `cr` draws upright on an image, within one rectangle. That must be opaque already. */
Sprites *sprites_begin(cairo_t *cr);

/* The greatest radius that may be drawn. */
double sprites_largest(const Sprites *sprites);
void sprites_draw(Sprites *sprites, CaromVec centre, double radius, double angle, guint32 colour);

/* Cairo must not draw on the image until this is called. */
void sprites_end(Sprites *sprites);
