/* Light gates: a fork with a beam between its prongs, which flashes as a ball crosses, and keeps the reading.
 */
#include "draw/stage/painter.h"
#include "lab/run/timeline.h"

#include <glib/gi18n.h>

/* In pixels. */
#define PRONG_LENGTH 24.0
#define FRAME_WIDTH 7.0
#define LAMP_RADIUS 4.5

#define FLASH_TIME 0.25 /* s */

/* Pixels. The frame is on the right of an upright beam, and under a level one. */
typedef struct {
    CaromVec ends[2];
    CaromVec along, back;
} Fork;

static gboolean find_fork(const Stage *stage, guint index, Fork *fork)
{
    const CaromGate *gate = carom_model_gate(stage->model, index);
    fork->ends[0] = stage_pixel(stage, gate->from);
    fork->ends[1] = stage_pixel(stage, gate->to);
    if (!carom_view_trim(&fork->ends[0], &fork->ends[1]))
        return FALSE;
    CaromVec beam = vec_sub(gate->to, gate->from);
    fork->along = stage_span(beam, 1 / vec_length(beam));
    fork->back = vec_scale(vec_perp(fork->along), copysign(1, vec_dot(vec_perp(fork->along), vec(1, 0.9))));
    return TRUE;
}

/* From 1 as a ball crosses, to 0. */
static double glow_of(const Stage *stage, guint index)
{
    const CaromCrossing *crossing = carom_run_last_crossing(stage->run, index);
    return crossing ? positive_part(1 - (carom_run_time(stage->run) - crossing->time) / FLASH_TIME) : 0;
}

/* The frame stands behind the balls' plane, so it is pale. */
static void draw_fork(const Stage *stage, const Fork *fork, double glow)
{
    cairo_t *cr = stage->cr;
    const CaromTheme *theme = stage->theme;
    CaromVec prong = vec_scale(fork->back, PRONG_LENGTH * stage->pen);
    paint_line(cr, fork->ends[0], vec_add(fork->ends[0], prong));
    cairo_line_to(cr, fork->ends[1].x + prong.x, fork->ends[1].y + prong.y);
    cairo_line_to(cr, fork->ends[1].x, fork->ends[1].y);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_stroke(cr, paint_mix(theme->table, theme->spring, 0.4), FRAME_WIDTH * stage->pen);
    paint_line(cr, fork->ends[0], fork->ends[1]);
    if (glow > 0) {
        paint_colour(cr, theme->curves[1], 0.45 * glow);
        cairo_set_line_width(cr, 14 * stage->pen);
        cairo_stroke_preserve(cr);
        paint_stroke(cr, theme->curves[1], 2.5 * stage->pen);
    } else {
        paint_dashes(cr, theme->curves[1], 1.5 * stage->pen);
    }
    for (int side = 0; side < 2; side++) {
        paint_circle(cr, fork->ends[side], (LAMP_RADIUS + 2.5) * stage->pen);
        paint_colour(cr, theme->handle, 1);
        cairo_fill(cr);
        paint_circle(cr, fork->ends[side], (LAMP_RADIUS - 1.5 + 2 * glow) * stage->pen);
        paint_colour(cr, paint_mix(theme->table, theme->curves[1], glow), 1);
        cairo_fill(cr);
    }
}

static void draw_gates(const Stage *stage)
{
    Fork fork;
    for (guint i = 0; i < stage->model->gates->len; i++)
        if (find_fork(stage, i, &fork))
            draw_fork(stage, &fork, glow_of(stage, i));
}

/* Beyond the upper end of an upright gate, or the right end of a level one. */
static void label_gate(const Stage *stage, guint index, const Fork *fork)
{
    const CaromCrossing *crossing = carom_run_last_crossing(stage->run, index);
    gboolean runs_out = vec_dot(fork->along, vec(0.9, -1)) > 0;
    CaromVec end = vec_step(fork->ends[runs_out ? 1 : 0], fork->back, PRONG_LENGTH * stage->pen / 2);
    Label line = {NULL,
                  end,
                  vec_scale(fork->along, runs_out ? 1 : -1),
                  stage->theme->instrument,
                  TRUE,
                  .clearance = 2 * LAMP_RADIUS};
    for (int side = 0; side < 2; side++)
        labels_keep_off_arrow(stage->labels,
                              vec_step(fork->ends[0], fork->back, side * PRONG_LENGTH * stage->pen),
                              vec_step(fork->ends[1], fork->back, side * PRONG_LENGTH * stage->pen));
    if (!carom_rect_holds(stage->view.stage, end))
        return;
    if (stage->display->shows[CAROM_SHOW_NAMES] && stage->model->gates->len > 1) {
        line.text = carom_scene_name(carom_run_scene(stage->run), (CaromThing){CAROM_KIND_GATE, index});
        labels_add(stage->labels, line);
        line.continues = TRUE;
    }
    if (!crossing)
        return;
    const CaromScene *scene = carom_run_scene(stage->run);
    CaromGateReading reading = carom_run_read_gate(stage->run, crossing);
    CaromNumberText time = scene->instruments.are_real
                               ? carom_flaw_text(scene, CAROM_INSTRUMENT_GATE, reading.time.value)
                               : carom_number_rounded(reading.time.value, 4);
    line.text = g_strdup_printf(_("%s s"), time.text);
    labels_add(stage->labels, line);
    if (isnan(reading.speed.value))
        return;
    line.continues = TRUE;
    line.text = g_strdup_printf(_("%s m/s"), carom_number_rounded(reading.speed.value, 4).text);
    labels_add(stage->labels, line);
}

static void label_gates(const Stage *stage)
{
    Fork fork;
    for (guint i = 0; i < MIN(stage->model->gates->len, MOST_LETTERED); i++)
        if (find_fork(stage, i, &fork))
            label_gate(stage, i, &fork);
}

const Painter gate_painter = {.paint = {[LAYER_FLOOR] = draw_gates, [LAYER_NOTATION] = label_gates},
                              .halo = 8};
