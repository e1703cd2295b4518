#include "draw/stage/markers.h"

#include "lab/analysis/names.h"

#include <glib/gi18n.h>

#define CENTRE_RADIUS 8.0
#define SIGN_INSET 20.0

enum { LONGEST_NAME = 24 };

char *carom_ball_label(const CaromRun *run, const CaromBall *ball)
{
    g_autofree char *id = carom_body_tag(carom_run_scene(run), carom_body_serial(ball));
    return stage_brief(id, LONGEST_NAME);
}

static void draw_ring(const Stage *stage, guint index, double gap, guint32 colour)
{
    const CaromBall *ball = carom_model_body(stage->model, index);
    CaromVec centre = stage_wrapped_pixel(stage, ball->position);

    stage_trace_body(stage, ball, centre, gap);
    paint_stroke(stage->cr, stage->theme->table, 5);
    stage_trace_body(stage, ball, centre, gap);
    paint_stroke(stage->cr, colour, 2);
}

/* A figure needs a ring only to show which ball of a crowd is being followed. */
static void draw_rings(const Stage *stage)
{
    guint chosen = 0;
    if (carom_run_find_chosen(stage->run, &chosen) &&
        (!stage->look->still || carom_model_body_count(stage->model) > CAROM_TRAILED_BALLS))
        draw_ring(stage, chosen, 4, stage->theme->ink);
    const CaromEnd *held = carom_run_held(stage->run);
    if (held && !held->is_anchor && !stage->look->still)
        draw_ring(stage, carom_end_body(stage->model, *held), 9, stage->theme->handle);
}

/* The usual sign: a circle with two opposite quarters filled. */
static void draw_centre(const Stage *stage)
{
    cairo_t *cr = stage->cr;
    CaromVec centre = stage_wrapped_pixel(stage, carom_model_centre_of_mass(stage->model).position);
    if (!carom_rect_holds(stage->view.stage, centre))
        return;
    labels_keep_off_ball(stage->labels, centre, CENTRE_RADIUS);
    paint_circle(cr, centre, CENTRE_RADIUS + 2);
    paint_colour(cr, stage->theme->table, 1);
    cairo_fill(cr);
    paint_quarters(cr, centre, CENTRE_RADIUS, 0);
    paint_colour(cr, stage->theme->ink, 1);
    cairo_fill(cr);
    paint_circle(cr, centre, CENTRE_RADIUS);
    paint_stroke(cr, stage->theme->ink, 1.5);
    if (stage->display->shows[CAROM_SHOW_NAMES])
        labels_add(stage->labels,
                   (Label){g_strdup(_("centre of mass")), vec_add(centre, vec(0, CENTRE_RADIUS)), vec(0, 1),
                           stage->theme->ink});
}

static void draw_sign(const Stage *stage, const CaromBall *ball)
{
    cairo_t *cr = stage->cr;
    CaromVec centre = stage_wrapped_pixel(stage, ball->position);
    if (vec_distance(centre, carom_rect_nearest(stage->view.stage, centre)) <=
        carom_ball_extent(ball) * stage->view.scale)
        return;
    CaromVec sign = carom_rect_nearest(carom_rect_grown(stage->view.stage, -SIGN_INSET), centre);
    CaromVec way = vec_scale(vec_sub(centre, sign), 1 / vec_distance(centre, sign));
    double angle = atan2(way.y, way.x);
    cairo_new_sub_path(cr);
    cairo_arc(cr, sign.x, sign.y, 9, angle + G_PI / 3, angle - G_PI / 3);
    cairo_line_to(cr, sign.x + 18 * way.x, sign.y + 18 * way.y);
    paint_colour(cr, stage->theme->ink, 1);
    cairo_fill(cr);
    paint_circle(cr, sign, 7);
    paint_colour(cr, stage->theme->grey ? stage->theme->table : ball->colour, 1);
    cairo_fill(cr);
    labels_add(stage->labels, (Label){carom_ball_label(stage->run, ball), vec_step(sign, way, -9),
                                      vec_scale(way, -1), stage->theme->ink});
}

void draw_markers(const Stage *stage)
{
    draw_rings(stage);
    if ((stage->display->shows[CAROM_SHOW_CENTRE] || stage->frame.moves) &&
        carom_model_body_count(stage->model) > 0)
        draw_centre(stage);
}

void draw_signs(const Stage *stage)
{
    CaromFeatured tracked = carom_run_tracked(stage->run);
    for (guint i = 0; i < tracked.count; i++)
        draw_sign(stage, carom_model_body(stage->model, tracked.balls[i]));
}
