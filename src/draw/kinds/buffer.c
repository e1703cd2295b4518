#include "draw/kinds/buffer.h"

#include "draw/kinds/fittings.h"

#define HALF_WIDTH 9.0
#define PAD_DEPTH 6.0
#define HOUSING_SHARE 0.4 /* of its reach */

enum { ZIGZAGS = 10 };

/* The housing is on the anchor, or else the first end, and the pad faces the other. It is drawn along +x. */
void draw_buffer(const Stage *stage, const CaromSpring *buffer, const CaromVec ends[2], const double radii[2])
{
    cairo_t *cr = stage->cr;
    int base = buffer->ends[1].is_anchor ? 1 : 0;
    CaromVec way = vec_sub(ends[1 - base], ends[base]);
    double pad = PAD_DEPTH * stage->pen;
    double half = HALF_WIDTH * stage->pen;
    double rest = lesser(buffer->rest_length * stage->view.scale, CAROM_FAR_PIXELS);
    double start = radii[base];
    double tip = greater(lesser(vec_length(way), rest) - radii[1 - base], start + pad);
    double mouth = clamped(start + HOUSING_SHARE * (rest - radii[0] - radii[1]), start, tip - pad);
    cairo_save(cr);
    cairo_translate(cr, ends[base].x, ends[base].y);
    cairo_rotate(cr, atan2(way.y, way.x));

    paint_line(cr, vec(mouth, 0), vec(tip - pad, 0));
    paint_stroke(cr, paint_mix(stage->theme->spring, stage->theme->table, 0.45), 5 * stage->pen);
    for (int i = 0; i <= ZIGZAGS; i++)
        cairo_line_to(cr, mouth + (tip - pad - mouth) * i / ZIGZAGS, (i % 2 == 0 ? 0.7 : -0.7) * half);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_stroke(cr, stage->theme->spring, 1.8 * stage->pen);
    paint_rect(cr, (CaromRect){start / 2, -half, mouth - start / 2, 2 * half},
               lesser(2 * stage->pen, mouth / 4));
    fittings_fill_as_metal(stage);
    paint_rect(cr, (CaromRect){tip - pad, -1.6 * half, pad, 3.2 * half}, pad / 2);
    paint_colour(cr, stage->theme->band, 1);
    cairo_fill(cr);
    cairo_restore(cr);
}
