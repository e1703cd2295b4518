/* Rods, as outlined bars. */
#include "draw/stage/painter.h"

#define WIDTH 9.0

static void draw_rods(const Stage *stage)
{
    CaromSight sight = stage_sight(stage);
    for (guint i = 0; i < stage->model->rods->len; i++) {
        CaromOutline line = carom_kind(CAROM_KIND_ROD)->outline(&sight, i);
        stage_line(stage, line.from, line.to);
        paint_stroke(stage->cr, stage->theme->wall, WIDTH * stage->pen);
        stage_line(stage, line.from, line.to);
        paint_stroke(stage->cr, paint_mix(stage->theme->spring, stage->theme->table, 0.7),
                     (WIDTH - 3) * stage->pen);
    }
}

static void draw_pins(const Stage *stage)
{
    stage_draw_pins(stage, CAROM_TIE_ROD);
}

const Painter rod_painter = {.paint = {[LAYER_LINKS] = draw_rods, [LAYER_FIXTURES] = draw_pins}, .halo = 8};
