/* Springs, bands, and the anchors that hold them. */
#include "draw/layers.h"

#define COIL_RADIUS 9.0
#define COIL_LEAD 10.0 /* straight wire at each end */
#define HANDLE_RADIUS 9.0

/* Past this many springs, each is a plain line. */
enum { MOST_COILED = 300, POINTS_A_TURN = 14 };

static double end_radius(const Stage *stage, CaromEnd end)
{
    return end.is_anchor ? 0 : carom_model_ball(stage->model, end.index)->radius * stage->view.scale;
}

/* A helix seen slightly from one end. Its number of turns is fixed, so that they spread as it stretches. */
static void trace_coil(const Stage *stage, const CaromSpring *spring, CaromVec from, CaromVec to)
{
    double length = vec_distance(from, to);
    const double radii[] = {end_radius(stage, spring->ends[0]), end_radius(stage, spring->ends[1])};
    double gap = length - radii[0] - radii[1];
    double lead = lesser(COIL_LEAD * stage->pen, gap / 10);
    double start = radii[0] + lead;
    double coiled = gap - 2 * lead;
    /* A small ball gets a slender spring. */
    double ball = greater(radii[0], radii[1]);
    double radius = stage->pen * (ball > 0 ? clamped(0.55 * ball / stage->pen, 3, COIL_RADIUS) : COIL_RADIUS);
    cairo_move_to(stage->cr, from.x, from.y);
    if (coiled > 0) {
        CaromVec along = vec_scale(vec_sub(to, from), 1 / length);
        double rest = spring->rest_length * stage->view.scale;
        int turns = rest > 0 ? (int)clamped((rest - radii[0] - radii[1]) / radius, 3, 20) : 10;
        double tilt = lesser(radius * 0.55, coiled / 6);
        int points = turns * POINTS_A_TURN + POINTS_A_TURN / 2;
        for (int i = 0; i <= points; i++) {
            double phase = 2 * G_PI * i / POINTS_A_TURN;
            double forward = start + (coiled - 2 * tilt) * i / points + tilt * (1 - cos(phase));
            CaromVec point = vec_step(vec_step(from, along, forward), vec_perp(along), radius * sin(phase));
            cairo_line_to(stage->cr, point.x, point.y);
        }
    }
    cairo_line_to(stage->cr, to.x, to.y);
}

/* A parabola of span L and sag s is about L + 8s²/3L long. A taut band thins as it stretches. */
static void draw_band(const Stage *stage, const CaromSpring *spring, CaromVec from, CaromVec to)
{
    double length = vec_distance(from, to);
    double rest = lesser(spring->rest_length * stage->view.scale, CAROM_FAR_PIXELS);
    double slack = greater(rest - length, 0);
    double sag = sqrt(3 * length * slack / 8 + squared(slack) / 4);
    CaromVec along = length > 0 ? vec_scale(vec_sub(to, from), 1 / length) : vec(1, 0);
    CaromVec first = vec_step(vec_step(from, along, length / 3), vec_perp(along), sag * 4 / 3);
    CaromVec second = vec_step(first, along, length / 3);
    cairo_move_to(stage->cr, from.x, from.y);
    cairo_curve_to(stage->cr, first.x, first.y, second.x, second.y, to.x, to.y);
    double thinning = rest > 0 ? clamped(sqrt(rest / greater(length, 1)), 0.45, 1) : 0.7;
    paint_stroke(stage->cr, stage->theme->band, 5 * thinning * stage->pen);
}

void draw_springs(const Stage *stage)
{
    const CaromModel *model = stage->model;
    double time = carom_run_time(stage->run);
    for (guint i = 0; i < model->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(model, i);
        CaromVec from = stage_pixel(stage, carom_model_end_position(model, spring->ends[0], time));
        CaromVec to = stage_pixel(stage, carom_model_end_position(model, spring->ends[1], time));
        if (!carom_view_trim(&from, &to))
            continue;
        if (spring->kind == CAROM_SPRING_BAND) {
            draw_band(stage, spring, from, to);
            continue;
        }
        if (model->springs->len <= MOST_COILED)
            trace_coil(stage, spring, from, to);
        else
            paint_line(stage->cr, from, to);
        paint_stroke(stage->cr, stage->theme->spring, 1.75 * stage->pen);
    }
}

static void draw_target(const Stage *stage, CaromVec centre)
{
    double radius = 1.5 * HANDLE_RADIUS * stage->pen;
    paint_circle(stage->cr, centre, radius);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        paint_line(stage->cr, vec_sub(centre, vec_along(axis, 1.6 * radius)),
                   vec_add(centre, vec_along(axis, 1.6 * radius)));
    paint_stroke(stage->cr, stage->theme->handle, 2 * stage->pen);
}

static void draw_handle(const Stage *stage, CaromVec centre)
{
    double radius = HANDLE_RADIUS * stage->pen;
    paint_rect(stage->cr, carom_rect_grown((CaromRect){centre.x, centre.y, 0, 0}, radius), radius / 2);
    paint_colour(stage->cr, stage->theme->handle, 1);
    cairo_fill(stage->cr);
    paint_circle(stage->cr, centre, radius * 0.38);
    paint_colour(stage->cr, stage->theme->table, 1);
    cairo_fill(stage->cr);
}

void draw_anchors(const Stage *stage, CaromAnchorLook look)
{
    for (guint i = 0; i < stage->model->anchors->len; i++) {
        CaromVec centre = stage_pixel(
            stage, carom_anchor_position(carom_model_anchor(stage->model, i), carom_run_time(stage->run)));
        if (carom_scene_anchor_role(carom_run_scene(stage->run), i)->look != look ||
            !carom_rect_holds(carom_rect_grown(stage->view.stage, 3 * HANDLE_RADIUS), centre))
            continue;
        if (look == CAROM_LOOK_TARGET)
            draw_target(stage, centre);
        else
            draw_handle(stage, centre);
    }
}
