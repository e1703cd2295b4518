/* Walls and ramps. They have no thickness, so what is drawn lies behind the balls. */
#include "draw/paint/solids.h"
#include "draw/stage/box.h"
#include "draw/stage/painter.h"

/* In pixels. */
#define PLANK_DEPTH 13.0
#define FENCE_DEPTH 5.0

/* Under gravity a wall is a plank whose top is its line. One that has no top is a fence, with two faces. */
static void draw_wall(const Stage *stage, CaromVec from, CaromVec to, CaromSurface surface)
{
    const CaromSettings *settings = &stage->model->settings;
    double length = vec_distance(from, to);
    if (length == 0)
        return;
    Slab slab = {{from, vec_scale(vec_sub(to, from), 1 / length), 0, length},
                 .is_rough = surface_is_rough(settings, surface)};
    double downwards = vec_perp(slab.face.along).y * settings->gravity;
    slab.inwards = vec_scale(vec_perp(slab.face.along), downwards < 0 ? -1 : 1);
    slab.is_ground = downwards != 0;
    if (slab.is_ground) {
        slab.depth = PLANK_DEPTH * stage->pen;
        paint_slab(stage->cr, stage->theme, slab, stage->pen);
        return;
    }
    slab.depth = FENCE_DEPTH * stage->pen;
    for (int side = 0; side < 2; side++) {
        slab.inwards = vec_scale(slab.inwards, -1);
        slab.face.origin = vec_step(from, slab.inwards, 0.5 - round(slab.depth));
        paint_slab(stage->cr, stage->theme, slab, 0.5 * stage->pen);
    }
}

static void draw_inner_walls(const Stage *stage, CaromVec offset)
{
    for (guint i = 0; i < stage->model->walls->len; i++) {
        const CaromWall *wall = carom_model_wall(stage->model, i);
        draw_wall(stage, stage_pixel(stage, vec_add(wall->from, offset)),
                  stage_pixel(stage, vec_add(wall->to, offset)), wall->surface);
    }
}

static void draw_walls(const Stage *stage)
{
    draw_each_lap(stage, draw_inner_walls);
}

const Painter wall_painter = {.paint[LAYER_FLOOR] = draw_walls, .halo = 8};
