/* The bodies of rounds.h, blended straight into an image's pixels, which is far quicker than Cairo's arcs. */
#pragma once

#include "draw/paint/rounds.h"

typedef struct Sprites Sprites;

/* NULL unless `cr` draws upright on an image, within one rectangle. That must be opaque already. */
Sprites *sprites_begin(cairo_t *cr);

/* The greatest radius that may be drawn. */
double sprites_largest(const Sprites *sprites);
void sprites_draw(Sprites *sprites, CaromVec centre, double radius, Round body);

/* Cairo must not draw on the image until this is called. */
void sprites_end(Sprites *sprites);
