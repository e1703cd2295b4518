#include "draw/kinds/fittings.h"

#include "draw/paint/solids.h"

#define PLATE_WIDTH 52.0
#define PLATE_DEPTH 10.0

void fittings_fill_as_metal(const Stage *stage)
{
    paint_colour(stage->cr, paint_mix(stage->theme->table, stage->theme->spring, 0.3), 1);
    cairo_fill_preserve(stage->cr);
    paint_stroke(stage->cr, stage->theme->wall, 1.5 * stage->pen);
}

void fittings_draw_plate(const Stage *stage, CaromVec middle, CaromVec back)
{
    double half = PLATE_WIDTH * stage->pen / 2;
    CaromVec along = vec_perp(back);
    paint_slab(stage->cr, stage->theme,
               (Slab){{vec_step(middle, along, -half), along, 0, 2 * half},
                      back,
                      PLATE_DEPTH * stage->pen,
                      .is_ground = TRUE},
               0.7 * stage->pen);
}

/* A parabola of span L and sag s is about L + 8s²/3L long. An upright line bows to the right, or no sag would
 * show. */
void fittings_sag_to(const Stage *stage, CaromVec from, CaromVec to, double slack)
{
    double length = vec_distance(from, to);
    slack = clamped(slack, 0, CAROM_FAR_PIXELS);
    double sag = sqrt(3 * length * slack / 8 + squared(slack) / 4);
    CaromVec along = length > 0 ? vec_scale(vec_sub(to, from), 1 / length) : vec(1, 0);
    double gravity = stage->model->settings.gravity;
    CaromVec droop = vec_perp(along);
    if (gravity != 0) {
        CaromVec down = vec(0, copysign(1, gravity));
        droop = vec_step(down, droop, copysign(1, vec_dot(droop, vec(0.05, down.y))));
        droop = vec_scale(droop, 1 / vec_length(droop));
    }
    CaromVec first = vec_step(vec_step(from, along, length / 3), droop, sag * 4 / 3);
    CaromVec second = vec_step(first, along, length / 3);
    cairo_line_to(stage->cr, from.x, from.y);
    cairo_curve_to(stage->cr, first.x, first.y, second.x, second.y, to.x, to.y);
}
