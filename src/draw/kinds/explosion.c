/* An explosion is a squeezed spring round a starred charge, which flashes as it goes off. */
#include "draw/stage/painter.h"

#define FLASH_TIME 0.15 /* s */

/* In pixels. */
#define STAR 11.0
#define COIL 7.0

enum { RAYS = 8, COILS = 6 };

static void add_star(cairo_t *cr, CaromVec centre, double radius)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * RAYS; i++) {
        CaromVec point = vec_add(centre, vec_polar(i % 2 == 0 ? radius : 0.55 * radius, i * G_PI / RAYS));
        cairo_line_to(cr, point.x, point.y);
    }
    cairo_close_path(cr);
}

static void draw_coil(const Stage *stage, CaromVec from, CaromVec to)
{
    CaromVec span = vec_sub(to, from);
    CaromVec across = vec_scale(vec_perp(span), COIL * stage->pen / vec_length(span));
    cairo_move_to(stage->cr, from.x, from.y);
    for (int i = 0; i < 2 * COILS; i++) {
        CaromVec point = vec_step(vec_step(from, span, (i + 0.5) / (2 * COILS)), across, i % 2 == 0 ? 1 : -1);
        cairo_line_to(stage->cr, point.x, point.y);
    }
    cairo_line_to(stage->cr, to.x, to.y);
    paint_stroke(stage->cr, stage->theme->spring, 2 * stage->pen);
}

static double radius_at(const Stage *stage, CaromEnd end)
{
    return carom_model_body(stage->model, carom_end_body(stage->model, end))->radius;
}

static void draw_explosion(const Stage *stage, guint index)
{
    const CaromExplosion *explosion = carom_model_tie(stage->model, CAROM_TIE_EXPLOSION, index);
    CaromSight sight = stage_sight(stage);
    double age = explosion->has_gone_off ? (sight.time - explosion->time) / FLASH_TIME : 0;
    CaromOutline line = carom_kind(CAROM_KIND_EXPLOSION)->outline(&sight, index);
    CaromVec way = vec_sub(line.to, line.from);
    if (age >= 1 || vec_bound(way) == 0)
        return;
    CaromVec from = stage_pixel(
        stage, vec_step(line.from, way, radius_at(stage, explosion->weld.ends[0]) / vec_length(way)));
    CaromVec to = stage_pixel(
        stage, vec_step(line.to, way, -radius_at(stage, explosion->weld.ends[1]) / vec_length(way)));
    CaromVec middle = vec_scale(vec_add(from, to), 0.5);
    if (!carom_view_shows(&stage->view, middle, vec_distance(from, to) + STAR))
        return;
    if (!explosion->has_gone_off && vec_distance(from, to) > 2 * STAR * stage->pen)
        draw_coil(stage, from, to);
    add_star(stage->cr, middle, STAR * stage->pen * (1 + 2 * age));
    paint_colour(stage->cr, stage->theme->grey ? stage->theme->table : 0xf6d32d, 1 - age);
    cairo_fill_preserve(stage->cr);
    paint_colour(stage->cr, stage->theme->grey ? stage->theme->ink : 0xc64600, 1 - age);
    cairo_set_line_width(stage->cr, 1.5 * stage->pen);
    cairo_stroke(stage->cr);
}

static void draw_explosions(const Stage *stage)
{
    for (guint i = 0; i < stage->model->explosions->len; i++)
        draw_explosion(stage, i);
}

const Painter explosion_painter = {.paint[LAYER_FIXTURES] = draw_explosions, .halo = 8};
