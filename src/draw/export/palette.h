/* Reduces the frames of an animation to the colours that a GIF can hold. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The 256th is left to stand for "as in the frame before". */
enum { PALETTE_MOST = 255 };

typedef struct {
    guint8 colours[PALETTE_MOST][3];
    guint count;
    double fault; /* the worst in the frame that it was chosen for */
} Palette;

/*
 * Gives each pixel of an RGB24 image its index. The palette, which starts as zeros, is kept for as long as it
 * serves, since any change makes shading flicker.
 */
void palette_index(Palette *palette, cairo_surface_t *image, guint8 *indices);
