#include "draw/paint/crates.h"

#define WHITE 0xffffff
#define BLACK 0x000000
#define TYRE 0x3d3846
#define HUB 0xdeddda

#define SMALLEST_DETAILED 7.0 /* radius, in pixels */

/* In radii. */
#define CORNER 0.1
#define WHEEL 0.29
#define AXLE 0.56 /* from the middle */

enum { TEETH = 5 };

/* Until cairo_restore(), the square runs from −1 to 1, with its foot at y = 1. */
static void enter(cairo_t *cr, Crate crate)
{
    cairo_save(cr);
    cairo_translate(cr, crate.centre.x, crate.centre.y);
    cairo_rotate(cr, -crate.tilt);
    cairo_scale(cr, crate.radius, crate.radius);
}

static void fill(cairo_t *cr, guint32 colour)
{
    paint_colour(cr, colour, 1);
    cairo_fill(cr);
}

static void draw_body(cairo_t *cr, Crate crate, CaromRect rect, guint32 colour)
{
    double rim = lesser(crate.rim_width / crate.radius, 0.2);
    paint_rect(cr, rect, CORNER);
    fill(cr, crate.rim);
    paint_rect(cr, carom_rect_grown(rect, -rim), positive_part(CORNER - rim));
    fill(cr, colour);
}

void paint_block(cairo_t *cr, Crate crate)
{
    gboolean is_detailed = crate.radius >= SMALLEST_DETAILED;
    enter(cr, crate);
    draw_body(cr, crate, (CaromRect){-1, -1, 2, 2}, paint_mix(crate.colour, BLACK, is_detailed ? 0.18 : 0));
    if (is_detailed) {
        cairo_rectangle(cr, -CRATE_PANEL, -CRATE_PANEL, 2 * CRATE_PANEL, 2 * CRATE_PANEL);
        fill(cr, crate.colour);
        for (int nail = 0; nail < 4; nail++)
            paint_circle(cr, vec_polar(G_SQRT2 * 0.86, G_PI_4 + nail * G_PI_2), 0.04);
        fill(cr, paint_mix(crate.colour, WHITE, 0.7));
    }
    cairo_restore(cr);
}

void paint_block_grip(cairo_t *cr, Crate crate)
{
    enter(cr, crate);
    for (int i = 0; i <= 2 * TEETH; i++)
        cairo_line_to(cr, CRATE_PANEL * (1.0 * i / TEETH - 1), i % 2 == 0 ? 1 : CRATE_PANEL);
    fill(cr, TYRE);
    cairo_restore(cr);
}

void paint_cart(cairo_t *cr, Crate crate, double travel)
{
    enter(cr, crate);
    draw_body(cr, crate, (CaromRect){-1, -CART_TOP, 2, CART_TOP + CART_BOTTOM}, crate.colour);
    for (int side = -1; side <= 1; side += 2) {
        CaromVec axle = vec(side * AXLE, 1 - WHEEL);
        paint_circle(cr, axle, WHEEL);
        fill(cr, HUB);
        paint_circle(cr, axle, 0.93 * WHEEL);
        fill(cr, TYRE);
        paint_quarters(cr, axle, 0.62 * WHEEL, fmod(travel / WHEEL, G_PI));
        fill(cr, HUB);
    }
    cairo_restore(cr);
}
