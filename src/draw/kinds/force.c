/* Applied forces, as named arrows. Where a ball's forces are shown, they are drawn with those instead. */
#include "draw/stage/arrows.h"
#include "draw/stage/forces.h"
#include "draw/stage/painter.h"

static void draw_force(const Stage *stage, const Family *family, guint index)
{
    CaromThing force = {CAROM_KIND_FORCE,
                        carom_model_serial(stage->model, (CaromThing){CAROM_KIND_FORCE, index})};
    CaromSight sight = stage_sight(stage);
    CaromOutline arrow = carom_kind(force.kind)->outline(&sight, index);
    CaromVec from = stage_wrapped_pixel(stage, arrow.from);
    CaromVec way = vec_sub(arrow.to, arrow.from);
    double size = carom_run_measure(stage->run, (CaromProbe){CAROM_APPLIED_FORCE, force.kind, force.index});
    gboolean is_edited = stage->look->edit.is_on && !stage->look->still;
    const CaromAppliedForce *applied = carom_model_tie(stage->model, CAROM_TIE_FORCE, index);
    if (!carom_rect_holds(stage->view.stage, from) || (size == 0 && !is_edited) ||
        shows_forces_on(stage, applied->on.index))
        return;
    double scale = is_edited       ? stage->view.scale
                   : family->shown ? size * family->scale / vec_length(way)
                                   : copysign(stage->view.scale, size);
    CaromVec span = stage_span(way, scale);
    paint_arrow(stage->cr, from, vec_add(from, span), family->style);
    /* The dot is where it acts. */
    paint_circle(stage->cr, from, 1.5 * family->style.width);
    paint_colour(stage->cr, family->style.colour, 1);
    cairo_fill(stage->cr);
    if (index >= MOST_LETTERED)
        return;
    const char *name = applied_force_name(stage, index);
    labels_keep_off_arrow(stage->labels, from, vec_add(from, span));
    labels_add(stage->labels,
               (Label){stage->display->shows[CAROM_SHOW_VALUES]
                           ? arrow_reading(name, fabs(size), family->unit)
                           : g_strdup(name),
                       carom_rect_exit(stage->view.stage, from, span), span, family->style.colour});
}

static void draw_applied_forces(const Stage *stage)
{
    Family family = arrow_family(stage, FAMILY_FORCE);
    for (guint i = 0; i < stage->model->forces->len; i++)
        draw_force(stage, &family, i);
    stage_draw_pins(stage, CAROM_TIE_FORCE);
}

const Painter force_painter = {.paint[LAYER_NOTATION] = draw_applied_forces, .halo = 7};
