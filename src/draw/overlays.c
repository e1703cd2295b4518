/* Trails, velocity arrows, and the line of captions under the stage. */
#include "draw/layers.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define TRAIL_TIME 2.5 /* s */
#define CAPTION_SIZE 15.0
#define CAPTION_INSET 20.0
#define LONGEST_KEY 110.0 /* pixels, for the scale bar and the sample arrow */

/* A ball at the scene's typical speed gets an arrow of this share of the box's diagonal. */
#define ARROW_SHARE 0.1
#define LONE_ARROW_SHARE 0.17

enum { TRAIL_SHADES = 12 };

static void draw_trail(const Stage *stage, const CaromBall *ball)
{
    const GArray *footprints = carom_run_footprints(stage->run);
    double now = carom_run_time(stage->run);
    guint index = carom_footprints_after(footprints, now);
    CaromFootprint later = {now, ball->position, ball->laps};
    for (int shade = 1; shade <= TRAIL_SHADES; shade++) {
        double oldest = now - TRAIL_TIME * shade / TRAIL_SHADES;
        gboolean drawing = FALSE;
        for (; index > 0 && later.time > oldest; index--) {
            const CaromFootprint *earlier = &g_array_index(footprints, CaromFootprint, index - 1);
            if (earlier->serial != ball->serial)
                continue;
            CaromVec from = stage_pixel(stage, later.position);
            CaromVec to = stage_pixel(stage, earlier->position);
            gboolean joined = carom_footprints_join(earlier, &later) && carom_view_trim(&from, &to);
            if (joined && drawing)
                cairo_line_to(stage->cr, to.x, to.y);
            else if (joined)
                paint_line(stage->cr, from, to);
            drawing = joined;
            later = *earlier;
        }
        paint_colour(stage->cr, ball->colour, 0.85 * (TRAIL_SHADES + 1 - shade) / TRAIL_SHADES);
        cairo_stroke(stage->cr);
    }
}

void draw_trails(const Stage *stage)
{
    cairo_save(stage->cr);
    cairo_set_line_cap(stage->cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(stage->cr, 3 * stage->pen);
    for (guint i = 0; i < MIN(stage->model->balls->len, CAROM_TRAILED_BALLS); i++)
        draw_trail(stage, carom_model_ball(stage->model, i));
    cairo_restore(stage->cr);
}

/* Pixels for each metre a second. */
static double arrow_scale(const Stage *stage)
{
    double share = carom_run_scene(stage->run)->model->balls->len == 1 ? LONE_ARROW_SHARE : ARROW_SHARE;
    return share * hypot(stage->view.box.width, stage->view.box.height) / carom_run_typical_speed(stage->run);
}

void draw_arrows(const Stage *stage)
{
    double scale = arrow_scale(stage);
    for (guint i = 0; i < MIN(stage->model->balls->len, MOST_ARROWS); i++) {
        const CaromBall *ball = carom_model_ball(stage->model, i);
        CaromVec from = stage_pixel(stage, ball->position);
        CaromVec span = vec_limit(vec_times(ball->velocity, vec(scale, -scale)), CAROM_FAR_PIXELS);
        if (carom_rect_holds(stage->view.stage, from))
            paint_arrow(stage->cr, from, vec_add(from, span), stage->theme->velocity, stage->theme->table);
    }
}

/* Returns where it ends. */
static CaromVec draw_scale_bar(const Stage *stage, CaromVec start, TextStyle style)
{
    double metres = carom_number_round_down(LONGEST_KEY * 1.3 / stage->view.scale);
    CaromVec end = vec(start.x + metres * stage->view.scale, start.y);
    paint_line(stage->cr, start, end);
    paint_line(stage->cr, vec(start.x, start.y - 5), vec(start.x, start.y + 5));
    paint_line(stage->cr, vec(end.x, end.y - 5), vec(end.x, end.y + 5));
    paint_stroke(stage->cr, style.colour, 2);
    g_autofree char *label = g_strdup_printf(_("%s m"), carom_number_rounded(metres, 3).text);
    end.x += 8;
    end.x += paint_text(stage->cr, end, style, label);
    return end;
}

static void draw_arrow_key(const Stage *stage, CaromVec start, TextStyle style, double limit)
{
    double speed = carom_number_round_down(LONGEST_KEY / arrow_scale(stage));
    CaromVec end = vec(start.x + speed * arrow_scale(stage), start.y);
    g_autofree char *label = g_strdup_printf(_("%s m/s"), carom_number_rounded(speed, 3).text);
    g_autofree char *thinned = g_strdup_printf(_("%s, on %d balls"), label, MOST_ARROWS);
    gboolean says_more = stage->model->balls->len > MOST_ARROWS &&
                         end.x + 8 + paint_text_width(stage->cr, style, thinned) < limit;
    paint_arrow(stage->cr, start, end, stage->theme->velocity, stage->theme->table);
    paint_text(stage->cr, vec(end.x + 8, end.y), style, says_more ? thinned : label);
}

void draw_captions(const Stage *stage)
{
    CaromRect whole = stage->view.stage;
    TextStyle style = {CAPTION_SIZE, stage->theme->faint_ink, FALSE, 0};
    CaromVec left = vec(whole.x + CAPTION_INSET, whole.y + whole.height - CAPTION_INSET);
    CaromVec right = vec(whole.x + whole.width - CAPTION_INSET, left.y);

    g_autofree char *clock =
        g_strdup_printf(_("t = %s s"), carom_number_fixed(carom_run_time(stage->run), 2).text);
    right.x -=
        paint_text(stage->cr, right, (TextStyle){CAPTION_SIZE + 2, stage->theme->ink, TRUE, 1}, clock) + 14;
    if (stage->look->clock_note)
        right.x -= paint_text(stage->cr, right,
                              (TextStyle){CAPTION_SIZE, stage->theme->energies[CAROM_THERMAL], TRUE, 1},
                              stage->look->clock_note) +
                   14;

    left = draw_scale_bar(stage, left, style);
    if (stage->display->shows[CAROM_SHOW_ARROWS])
        draw_arrow_key(stage, vec(left.x + 24, left.y), style, right.x);
}
