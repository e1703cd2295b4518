#include "draw/stage/trails.h"

#define TRAIL_TIME 2.5 /* s */

enum { TRAIL_SHADES = 12 };

static void draw_trail(const Stage *stage, const CaromBall *ball)
{
    const GArray *footprints = carom_run_footprints(stage->run);
    double now = carom_run_time(stage->run);
    guint index = carom_footprints_after(footprints, now);
    CaromVec centre = vec_add(stage->frame.shift, stage->frame.origin);
    CaromFootprint later =
        carom_frame_footprint(&stage->frame, (CaromFootprint){now, ball->position, ball->laps, centre});
    for (int shade = 1; shade <= TRAIL_SHADES; shade++) {
        double oldest = now - TRAIL_TIME * shade / TRAIL_SHADES;
        gboolean drawing = FALSE;
        for (; index > 0 && later.time > oldest; index--) {
            const CaromFootprint *footprint = &g_array_index(footprints, CaromFootprint, index - 1);
            if (footprint->serial != carom_body_serial(ball))
                continue;
            CaromFootprint earlier = carom_frame_footprint(&stage->frame, *footprint);
            CaromVec from = carom_view_to_pixels(&stage->view, later.position);
            CaromVec to = carom_view_to_pixels(&stage->view, earlier.position);
            gboolean joined = carom_footprints_join(&earlier, &later) && carom_view_trim(&from, &to);
            if (joined && drawing)
                cairo_line_to(stage->cr, to.x, to.y);
            else if (joined)
                paint_line(stage->cr, from, to);
            drawing = joined;
            later = earlier;
        }
        paint_colour(stage->cr, stage_ball_ink(stage, ball),
                     0.85 * (TRAIL_SHADES + 1 - shade) / TRAIL_SHADES);
        cairo_stroke(stage->cr);
    }
}

static void draw_ball_trails(const Stage *stage)
{
    CaromFeatured tracked = carom_run_tracked(stage->run);
    cairo_save(stage->cr);
    cairo_set_line_cap(stage->cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(stage->cr, 3 * stage->pen);
    for (guint i = 0; i < tracked.count; i++)
        draw_trail(stage, carom_model_body(stage->model, tracked.balls[i]));
    cairo_restore(stage->cr);
}

/* Each mark is the ball's outline, which fades with age, and a dot at its centre to measure from. */
static void draw_strobe(const Stage *stage)
{
    cairo_t *cr = stage->cr;
    g_autoptr(GArray) marks = carom_run_strobe_marks(stage->run);
    cairo_set_line_width(cr, 1.25 * stage->pen);
    for (guint i = 0; i < marks->len; i++) {
        const CaromStrobeMark *mark = &g_array_index(marks, CaromStrobeMark, i);
        const CaromBall *ball = carom_model_body(stage->model, mark->ball);
        CaromVec centre = carom_view_to_pixels(&stage->view, mark->place);
        CaromBall then = *ball;
        then.angle = mark->angle;
        if (!carom_view_shows(&stage->view, centre, carom_ball_extent(ball) * stage->view.scale))
            continue;
        stage_trace_body(stage, &then, centre, 0);
        paint_colour(cr, stage_ball_ink(stage, ball), 0.2 + 0.4 * (i + 1) / marks->len);
        cairo_stroke(cr);
        paint_circle(cr, centre, 2.75 * stage->pen);
        paint_colour(cr, paint_mix(stage_ball_ink(stage, ball), stage->theme->ink, 0.25), 1);
        cairo_fill(cr);
    }
}

void draw_trails(const Stage *stage)
{
    if (stage->display->shows[CAROM_SHOW_TRAILS])
        draw_ball_trails(stage);
    if (stage->display->shows[CAROM_SHOW_STROBE])
        draw_strobe(stage);
}
