/* Strings, which lie round their pulleys, sag when they are slack, and leave two tails when they are cut. */
#include "draw/kinds/fittings.h"
#include "draw/stage/painter.h"
#include "scene/winding.h"

#include <glib/gi18n.h>

/* In pixels. */
#define WIDTH 2.2
#define SHEAVE_RADIUS 11.0 /* of the wheel on a ball that a string runs over */
#define TAIL_LENGTH 26.0
#define LEAST_SLACK 0.01

/* Where a string turns, in pixels. The radius is positive if it turns anticlockwise, and 0 at a mere point.
 */
typedef struct {
    CaromVec centre;
    double radius;
} Turn;

typedef struct {
    guint count; /* of stretches */
    CaromVec from[CAROM_MOST_PIECES], to[CAROM_MOST_PIECES];
    CaromVec along[CAROM_MOST_PIECES];
    Turn turns[CAROM_MOST_BENDS];
} Lie;

static double sheave_radius(const Stage *stage, CaromEnd end)
{
    double radius = carom_model_end_ball(stage->model, end)->radius * stage->view.scale;
    return lesser(SHEAVE_RADIUS * stage->pen, 0.6 * radius);
}

/* Two strands that leave a ball the same way are drawn on the sides from which they come. */
static Lie lie_of(const Stage *stage, const CaromString *string)
{
    double time = carom_run_time(stage->run);
    Lie lie = {string->bend_count + 1};
    for (guint i = 0; i < lie.count; i++) {
        CaromStretch stretch = carom_string_stretch(stage->model, string, i, time);
        lie.from[i] = stage_pixel(stage, stretch.from);
        lie.to[i] = stage_pixel(stage, stretch.to);
        lie.along[i] = stage_span(stretch.along, 1);
        if (i < string->bend_count)
            lie.turns[i] =
                (Turn){stage_pixel(stage, carom_model_end_position(stage->model, string->ends[2 + i], time)),
                       stretch.radii[1] * stage->view.scale};
    }
    for (guint i = 0; i < string->bend_count; i++) {
        if (!carom_end_is_ball(string->ends[2 + i]))
            continue;
        double bend = -vec_cross(lie.along[i], lie.along[i + 1]);
        double radius =
            copysign(sheave_radius(stage, string->ends[2 + i]), fabs(bend) > 0.05 ? bend : string->senses[i]);
        lie.turns[i].radius = radius;
        lie.to[i] = vec_step(lie.to[i], vec_perp(lie.along[i]), radius);
        lie.from[i + 1] = vec_step(lie.from[i + 1], vec_perp(lie.along[i + 1]), radius);
    }
    return lie;
}

/* Where a string has lifted off a pulley's far side, it lies along no arc. */
static void trace_turn(const Stage *stage, const Lie *lie, guint bend)
{
    Turn turn = lie->turns[bend];
    if (turn.radius == 0 || !carom_view_shows(&stage->view, turn.centre, fabs(turn.radius)))
        return;
    CaromVec in = vec_sub(lie->to[bend], turn.centre);
    CaromVec out = vec_sub(lie->from[bend + 1], turn.centre);
    double first = atan2(in.y, in.x);
    double sweep = remainder(atan2(out.y, out.x) - first + copysign(G_PI_2, turn.radius), 2 * G_PI) -
                   copysign(G_PI_2, turn.radius);
    cairo_new_sub_path(stage->cr);
    cairo_arc(stage->cr, turn.centre.x, turn.centre.y, fabs(turn.radius), first + lesser(sweep, 0),
              first + greater(sweep, 0));
}

static void stroke(const Stage *stage)
{
    paint_stroke(stage->cr,
                 stage->theme->grey ? stage->theme->ink
                                    : paint_mix(stage->theme->band, stage->theme->ink, 0.45),
                 WIDTH * stage->pen);
}

static void trace_string(const Stage *stage, const CaromString *string)
{
    Lie lie = lie_of(stage, string);
    double slacks[CAROM_MOST_PIECES];
    carom_string_spread_slack(stage->model, string, carom_run_time(stage->run), slacks);
    for (guint i = 0; i < lie.count; i++) {
        CaromVec from = lie.from[i], to = lie.to[i];
        double slack = slacks[i] * stage->view.scale;
        cairo_new_sub_path(stage->cr);
        if (carom_view_trim(&from, &to))
            fittings_sag_to(stage, from, to, slack > LEAST_SLACK ? slack : 0);
        if (i < string->bend_count)
            trace_turn(stage, &lie, i);
    }
}

/* The one on an anchor dangles, and the one on a ball stands as the string last left it. */
static void trace_tail(const Stage *stage, const CaromString *string, guint side)
{
    CaromEnd end = string->ends[side];
    CaromVec start =
        stage_pixel(stage, carom_model_end_position(stage->model, end, carom_run_time(stage->run)));
    double gravity = stage->model->settings.gravity;
    CaromVec way = vec(0, end.is_anchor == (gravity >= 0) ? 1 : -1);
    if (!end.is_anchor && vec_bound(end.point) == 0)
        start = vec_step(start, way, carom_model_end_ball(stage->model, end)->radius * stage->view.scale);
    double length = TAIL_LENGTH * stage->pen * (end.is_anchor ? 1.5 : 0.7);
    if (!carom_view_shows(&stage->view, start, length))
        return;
    cairo_move_to(stage->cr, start.x, start.y);
    cairo_rel_curve_to(stage->cr, 0, 0.5 * length * way.y, -0.25 * length, 0.6 * length * way.y,
                       0.15 * length, length * way.y);
}

static void draw_strings(const Stage *stage)
{
    for (guint i = 0; i < stage->model->strings->len; i++) {
        const CaromString *string = carom_model_string(stage->model, i);
        if (carom_string_is_cut(string, carom_run_time(stage->run))) {
            trace_tail(stage, string, 0);
            trace_tail(stage, string, 1);
        } else {
            trace_string(stage, string);
        }
        stroke(stage);
    }
}

/* In front of the ball, with the string that leads to it. */
static void draw_sheave(const Stage *stage, const CaromString *string, Turn turn, CaromEnd end)
{
    double reach = carom_model_end_ball(stage->model, end)->radius * stage->view.scale;
    if (!carom_view_shows(&stage->view, turn.centre, reach) || reach > CAROM_FAR_PIXELS)
        return;
    paint_circle(stage->cr, turn.centre, fabs(turn.radius));
    fittings_fill_as_metal(stage);
    paint_circle(stage->cr, turn.centre, fabs(turn.radius) / 3.5);
    paint_colour(stage->cr, stage->theme->wall, 1);
    cairo_fill(stage->cr);
    cairo_save(stage->cr);
    paint_circle(stage->cr, turn.centre, reach + 1);
    cairo_clip(stage->cr);
    trace_string(stage, string);
    stroke(stage);
    cairo_restore(stage->cr);
}

static void draw_fixtures(const Stage *stage)
{
    for (guint i = 0; i < stage->model->strings->len; i++) {
        const CaromString *string = carom_model_string(stage->model, i);
        if (string->bend_count == 0 || carom_string_is_cut(string, carom_run_time(stage->run)))
            continue;
        Lie lie = lie_of(stage, string);
        for (guint bend = 0; bend < string->bend_count; bend++)
            if (carom_end_is_ball(string->ends[2 + bend]))
                draw_sheave(stage, string, lie.turns[bend], string->ends[2 + bend]);
    }
    stage_draw_pins(stage, CAROM_TIE_STRING);
}

static char *note(const CaromModel *model)
{
    guint count = 0;
    double time = 0;
    for (guint i = 0; i < model->strings->len; i++) {
        if (isfinite(carom_model_string(model, i)->cut_at)) {
            time = carom_model_string(model, i)->cut_at;
            count++;
        }
    }
    if (count == 1)
        return g_strdup_printf(_("A string is cut at %s s"), carom_number_rounded(time, 4).text);
    return count > 0 ? g_strdup_printf(ngettext("%u string is cut", "%u strings are cut", count), count)
                     : NULL;
}

const Painter string_painter = {
    .paint = {[LAYER_LINKS] = draw_strings, [LAYER_FIXTURES] = draw_fixtures}, .halo = 6, .note = note};
