/* Blocks and carts. Each fills the square round its circle, and has a plain middle for lettering. */
#pragma once

#include "draw/paint/paint.h"

typedef struct {
    CaromVec centre;
    double radius;
    double tilt; /* anticlockwise */
    guint32 colour;
    guint32 rim;
    double rim_width;
} Crate;

/* In radii: the plain middle of a block, and how far a cart's body reaches up and down. */
#define CRATE_PANEL 0.78
#define CART_TOP 0.62
#define CART_BOTTOM 0.6

void paint_block(cairo_t *cr, Crate crate);

/* Teeth along the foot of one that has a friction of its own. */
void paint_block_grip(cairo_t *cr, Crate crate);

/* `travel` is how far it has rolled to its right, in radii. */
void paint_cart(cairo_t *cr, Crate crate, double travel);
