/* Springs and bands; buffer.c has the third kind. */
#include "draw/kinds/buffer.h"
#include "draw/kinds/fittings.h"
#include "draw/stage/painter.h"

#include <glib/gi18n.h>

#define COIL_RADIUS 13.0
#define COIL_LEAD 12.0 /* straight wire at each end */

/* Past these many springs, they lose their rest marks, then their two tones, and then their coils. */
enum { MOST_MARKED = 20, MOST_TONED = 40, MOST_COILED = 300 };

/* How much of a spring lies under what it is tied to. */
static double end_radius(const Stage *stage, CaromEnd end)
{
    return end.is_anchor || vec_bound(end.point) > 0
               ? 0
               : carom_model_end_ball(stage->model, end)->radius * stage->view.scale;
}

/* A helix seen slightly from one end. Its number of turns is fixed, so that they spread as it stretches. */
typedef struct {
    CaromVec start, along;
    double length, radius;
    int half_turns; /* 0 if the ends leave no room */
} Coil;

/* Small balls get slender springs. All have one width, or equal springs would look unequal. */
static double coil_radius(const Stage *stage)
{
    double ball = 0;
    for (guint i = 0; i < 2 * MIN(stage->model->springs->len, MOST_COILED); i++)
        ball = greater(ball, end_radius(stage, carom_model_spring(stage->model, i / 2)->ends[i % 2]));
    return stage->pen * (ball > 0 ? clamped(0.55 * ball / stage->pen, 4, COIL_RADIUS) : COIL_RADIUS);
}

static Coil coil_of(const Stage *stage, const CaromSpring *spring, CaromVec from, CaromVec to, double radius)
{
    double length = vec_distance(from, to);
    const double radii[] = {end_radius(stage, spring->ends[0]), end_radius(stage, spring->ends[1])};
    double gap = length - radii[0] - radii[1];
    if (gap <= 0)
        return (Coil){from};
    double lead = lesser(COIL_LEAD * stage->pen, gap / 10);
    /* A short spring has few turns. */
    double rest = spring->rest_length * stage->view.scale;
    int turns = rest > 0 ? (int)clamped((rest - radii[0] - radii[1]) / (1.3 * radius), 4, 16) : 10;
    CaromVec along = vec_scale(vec_sub(to, from), 1 / length);
    return (Coil){vec_step(from, along, radii[0] + lead), along, gap - 2 * lead, radius, 2 * turns + 1};
}

/* `turned` counts half turns. */
static CaromVec coil_point(const Coil *coil, double turned)
{
    /* A turn shows as a loop only while the tilt is over 1/2π of the pitch. */
    double pitch = 2 * coil->length / coil->half_turns;
    double tilt = lesser(clamped(0.3 * pitch, 0.4 * coil->radius, 1.2 * coil->radius), coil->length / 6);
    double forward = (coil->length - 2 * tilt) * turned / coil->half_turns + tilt * (1 - cos(G_PI * turned));
    return vec_step(vec_step(coil->start, coil->along, forward), vec_perp(coil->along),
                    coil->radius * sin(G_PI * turned));
}

static void trace_turns(cairo_t *cr, const Coil *coil, double first, double last)
{
    int steps = (int)ceil((last - first) * (coil->radius > 8 ? 10 : 6));
    for (int i = 0; i <= steps; i++) {
        CaromVec point = coil_point(coil, first + (last - first) * i / steps);
        cairo_line_to(cr, point.x, point.y);
    }
}

/* The far side of each turn is paler, if there is time for that. */
static void draw_coil(const Stage *stage, const CaromSpring *spring, CaromVec from, CaromVec to,
                      double radius)
{
    cairo_t *cr = stage->cr;
    Coil coil =
        stage->model->springs->len <= MOST_COILED ? coil_of(stage, spring, from, to, radius) : (Coil){from};
    double width = clamped(coil.radius / 5, 1.6 * stage->pen, 2.5 * stage->pen);
    gboolean is_toned = coil.half_turns > 0 && stage->model->springs->len <= MOST_TONED;
    if (is_toned) {
        trace_turns(cr, &coil, 0, coil.half_turns);
        paint_stroke(cr, paint_mix(stage->theme->spring, stage->theme->table, 0.45), width);
    }
    cairo_move_to(cr, from.x, from.y);
    for (int i = 0; is_toned && i < coil.half_turns; i += 2) {
        if (i > 0)
            cairo_new_sub_path(cr);
        trace_turns(cr, &coil, greater(i - 0.5, 0), i + 1 < coil.half_turns ? i + 0.5 : coil.half_turns);
    }
    if (!is_toned && coil.half_turns > 0)
        trace_turns(cr, &coil, 0, coil.half_turns);
    cairo_line_to(cr, to.x, to.y);
    paint_stroke(cr, stage->theme->spring, width);
}

/* A taut band thins as it stretches. */
static void draw_band(const Stage *stage, const CaromSpring *spring, CaromVec from, CaromVec to)
{
    double length = vec_distance(from, to);
    double rest = lesser(spring->rest_length * stage->view.scale, CAROM_FAR_PIXELS);
    fittings_sag_to(stage, from, to, rest - length);
    double thinning = rest > 0 ? clamped(sqrt(rest / greater(length, 1)), 0.45, 1) : 0.7;
    paint_stroke(stage->cr, stage->theme->band, 6 * thinning * stage->pen);
}

static void draw_springs(const Stage *stage)
{
    const CaromModel *model = stage->model;
    double time = carom_run_time(stage->run);
    double radius = coil_radius(stage);
    for (guint i = 0; i < model->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(model, i);
        CaromVec from = stage_pixel(stage, carom_model_end_position(model, spring->ends[0], time));
        CaromVec to = stage_pixel(stage, carom_model_end_position(model, spring->ends[1], time));
        if (!carom_view_trim(&from, &to))
            continue;
        if (spring->kind == CAROM_SPRING_BAND)
            draw_band(stage, spring, from, to);
        else if (spring->kind == CAROM_SPRING_BUFFER)
            draw_buffer(stage, spring, (CaromVec[]){from, to},
                        (double[]){end_radius(stage, spring->ends[0]), end_radius(stage, spring->ends[1])});
        else
            draw_coil(stage, spring, from, to, radius);
    }
}

static guint count_springs_on(const CaromModel *model, CaromEnd end)
{
    guint count = 0;
    for (guint i = 0; i < 2 * model->springs->len; i++)
        count += carom_thing_equal(carom_thing_of_end(carom_model_spring(model, i / 2)->ends[i % 2]),
                                   carom_thing_of_end(end))
                     ? 1
                     : 0;
    return count;
}

/* Two pointers show where a ball on a single spring would leave it unstretched. The ball passes between them.
 * With no rest length that place is the anchor, which marks itself. */
static void draw_rest_mark(const Stage *stage, const CaromSpring *spring)
{
    int held = spring->ends[0].is_anchor ? 0 : 1;
    CaromEnd load = spring->ends[1 - held];
    if (!spring->ends[held].is_anchor || spring->kind != CAROM_SPRING_COIL || spring->rest_length == 0 ||
        count_springs_on(stage->model, load) > 1)
        return;
    CaromVec anchor = carom_model_end_position(stage->model, spring->ends[held], carom_run_time(stage->run));
    CaromVec way = vec_sub(carom_model_end_position(stage->model, load, 0), anchor);
    if (vec_bound(way) == 0)
        return;
    CaromVec rest = stage_pixel(stage, vec_step(anchor, way, spring->rest_length / vec_length(way)));
    CaromVec across = vec_perp(stage_span(way, 1 / vec_length(way)));
    double reach = greater(end_radius(stage, load), COIL_RADIUS * stage->pen) + 3 * stage->pen;
    if (!carom_view_shows(&stage->view, rest, reach))
        return;
    paint_line(stage->cr, vec_step(rest, across, -reach), vec_step(rest, across, reach));
    paint_stroke(stage->cr, paint_mix(stage->theme->table, stage->theme->handle, 0.35), stage->pen);
    for (int side = -1; side <= 1; side += 2) {
        if (stage->labels)
            labels_keep_off_ball(stage->labels, vec_step(rest, across, side * (reach + 5 * stage->pen)),
                                 6 * stage->pen);
        paint_pointer(stage->cr, vec_step(rest, across, side * reach),
                      vec_scale(across, -side * 10 * stage->pen));
    }
    paint_colour(stage->cr, stage->theme->handle, 1);
    cairo_fill(stage->cr);
}

static void draw_rest_marks(const Stage *stage)
{
    for (guint i = 0; stage->model->springs->len <= MOST_MARKED && i < stage->model->springs->len; i++)
        draw_rest_mark(stage, carom_model_spring(stage->model, i));
}

static void draw_pins(const Stage *stage)
{
    stage_draw_pins(stage, CAROM_TIE_SPRING);
}

static char *note(const CaromModel *model)
{
    guint damped = 0;
    for (guint i = 0; i < model->springs->len; i++)
        damped += carom_model_spring(model, i)->damping > 0 ? 1 : 0;
    return damped > 0
               ? g_strdup_printf(ngettext("%u spring is damped", "%u springs are damped", damped), damped)
               : NULL;
}

const Painter spring_painter = {
    .paint = {[LAYER_FLOOR] = draw_rest_marks, [LAYER_LINKS] = draw_springs, [LAYER_FIXTURES] = draw_pins},
    .halo = 15,
    .note = note};
