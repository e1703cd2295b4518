/* Small strokes that every drawing uses. Lengths are logical pixels, with y downwards. */
#pragma once

#include "physics/maths/vec.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

typedef struct {
    double x, y, width, height;
} CaromRect;

static inline gboolean carom_rect_holds(CaromRect rect, CaromVec point)
{
    return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
           point.y <= rect.y + rect.height;
}

static inline CaromRect carom_rect_grown(CaromRect rect, double margin)
{
    return (CaromRect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

/* Its width or height is zero if they do not meet. */
static inline CaromRect carom_rect_shared(CaromRect a, CaromRect b)
{
    double x = clamped(b.x, a.x, a.x + a.width);
    double y = clamped(b.y, a.y, a.y + a.height);
    return (CaromRect){x, y, clamped(b.x + b.width, x, a.x + a.width) - x,
                       clamped(b.y + b.height, y, a.y + a.height) - y};
}

static inline CaromVec carom_rect_nearest(CaromRect rect, CaromVec point)
{
    return vec(clamped(point.x, rect.x, rect.x + rect.width), clamped(point.y, rect.y, rect.y + rect.height));
}

/* Where a span from a point inside it ends, or leaves it. */
static inline CaromVec carom_rect_exit(CaromRect rect, CaromVec from, CaromVec span)
{
    CaromVec kept = vec_sub(carom_rect_nearest(rect, vec_add(from, span)), from);
    return vec_step(from, span, lesser(span.x != 0 ? kept.x / span.x : 1, span.y != 0 ? kept.y / span.y : 1));
}

/* `share` of the way from one colour to another. */
guint32 paint_mix(guint32 from, guint32 to, double share);
void paint_colour(cairo_t *cr, guint32 colour, double opacity);
void paint_stop(cairo_pattern_t *gradient, double offset, guint32 colour, double opacity);

/* These add to the path. */
void paint_line(cairo_t *cr, CaromVec from, CaromVec to);
void paint_circle(cairo_t *cr, CaromVec centre, double radius);
void paint_rect(cairo_t *cr, CaromRect rect, double corner);
void paint_quarters(cairo_t *cr, CaromVec centre, double radius, double angle); /* two, opposite */
void paint_pointer(cairo_t *cr, CaromVec tip,
                   CaromVec span); /* a triangle; `span` is from its base to its tip */

void paint_stroke(cairo_t *cr, guint32 colour, double width);
void paint_dashes(cairo_t *cr, guint32 colour, double width);

typedef struct {
    guint32 colour;
    guint32 halo; /* a rim that keeps the arrow clear on any colour */
    double width;
    gboolean hollow;
} ArrowStyle;

void paint_arrow(cairo_t *cr, CaromVec from, CaromVec to, ArrowStyle style);

typedef struct {
    double size;
    guint32 colour;
    gboolean bold;
    double align; /* 0 starts the text at the point, 1 ends it there */
} TextStyle;

/* Plain text, centred on the point's height. Both return its width. */
double paint_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text);
double paint_text_width(cairo_t *cr, TextStyle style, const char *text);
