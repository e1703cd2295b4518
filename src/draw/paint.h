/* Small strokes that every drawing uses. Lengths are logical pixels, with y downwards. */
#pragma once

#include "physics/vec.h"

#include <cairo.h>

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

/* `share` of the way from one colour to another. */
guint32 paint_mix(guint32 from, guint32 to, double share);
void paint_colour(cairo_t *cr, guint32 colour, double opacity);
void paint_stop(cairo_pattern_t *gradient, double offset, guint32 colour, double opacity);

/* These add to the path. */
void paint_line(cairo_t *cr, CaromVec from, CaromVec to);
void paint_circle(cairo_t *cr, CaromVec centre, double radius);
void paint_rect(cairo_t *cr, CaromRect rect, double corner);

void paint_stroke(cairo_t *cr, guint32 colour, double width);

/* A rim in `halo` keeps the arrow clear on any colour. */
void paint_arrow(cairo_t *cr, CaromVec from, CaromVec to, guint32 colour, guint32 halo);

typedef struct {
    double size;
    guint32 colour;
    gboolean bold;
    double align; /* 0 starts the text at the point, 1 ends it there */
} TextStyle;

/* Plain text, centred on the point's height. Both return its width. */
double paint_text(cairo_t *cr, CaromVec point, TextStyle style, const char *text);
double paint_text_width(cairo_t *cr, TextStyle style, const char *text);
