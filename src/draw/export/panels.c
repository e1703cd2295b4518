#include "draw/export/panels.h"

#include "draw/stage/arrows.h"
#include "draw/stage/blow.h"
#include "draw/stage/bodies.h"
#include "draw/stage/impact.h"
#include "draw/stage/painter.h"
#include "lab/analysis/impacts.h"

#include <glib/gi18n.h>

#define MARGIN 8.0
#define TITLE_HEIGHT 30.0
#define TITLE_TYPE 16.0
#define LARGEST_RADIUS 32.0
#define HEAD_ON_ARROW 104.0 /* the longest */
#define OBLIQUE_ARROW 66.0
#define HEAD_ON_SPACING 136.0 /* from centre to centre on a level line, which leaves each arrow its room */
#define SLOWEST_SHARE 1e-3    /* of the typical speed: rounding must not get a long arrow */
#define HEAD_ON_GAP 26.0
#define WALL_REACH 56.0
#define NEARLY_LEVEL 0.9 /* the cosine of a wall's slope */
#define HATCH 8.0
#define STRING_REACH 84.0
#define SMALLEST_WHEEL 14.0
#define LARGEST_WHEEL 44.0
#define LINE_HEIGHT 20.0
#define LONGEST_BAR 190.0

/*
 * Where the two balls stand, in pixels from the middle of a panel, with y upwards. It is the same in both
 * panels and has nothing to do with the speeds, so that it gives no blank away. A wall is a ball of no size,
 * and so is the place where a string leaves the panel.
 */
typedef struct {
    gboolean is_head_on;
    double scale; /* pixels a metre */
    CaromVec centres[2];
    double wheel; /* the radius of a pulley, or 0 */
    double height;
} Plan;

static guint count_of(const CaromChosenImpact *chosen)
{
    return chosen->impact.with_wall ? 1 : 2;
}

/* Where a bar is struck is the whole point, so the bodies lie just as they meet. */
static Plan plan_as_they_lie(const CaromChosenImpact *chosen, Blow blow)
{
    Plan plan = {FALSE, INFINITY};
    for (guint i = 0; i < count_of(chosen); i++)
        plan.scale =
            lesser(plan.scale, lesser(LARGEST_RADIUS / chosen->balls[i].radius,
                                      LONGEST_BAR / (chosen->balls[i].length + chosen->balls[i].radius)));
    if (blow.kind == BLOW_PULLEY)
        plan.wheel = clamped(blow.radius * plan.scale, SMALLEST_WHEEL, LARGEST_WHEEL);
    plan.centres[0] = vec_scale(chosen->balls[0].position, plan.scale);
    plan.centres[1] = chosen->impact.with_wall
                          ? vec_step(vec_scale(carom_impact_point(chosen), plan.scale), blow.outward,
                                     blow.kind == BLOW_STRING ? -STRING_REACH : -plan.wheel)
                          : vec_scale(chosen->balls[1].position, plan.scale);
    CaromVec least = plan.centres[0];
    CaromVec most = least;
    for (guint i = 0; i < 2; i++) {
        CaromWall line = i < count_of(chosen) ? carom_bar_line(&chosen->balls[i]) : (CaromWall){0};
        CaromVec half = vec_scale(vec_sub(line.to, line.from), plan.scale);
        double share = greater(chosen->balls[i].centre, 1 - chosen->balls[i].centre);
        CaromVec reach = vec(greater(share * fabs(half.x) + LINE_HEIGHT, OBLIQUE_ARROW + LINE_HEIGHT),
                             greater(share * fabs(half.y) + LINE_HEIGHT, OBLIQUE_ARROW + LINE_HEIGHT));
        least =
            vec(lesser(least.x, plan.centres[i].x - reach.x), lesser(least.y, plan.centres[i].y - reach.y));
        most =
            vec(greater(most.x, plan.centres[i].x + reach.x), greater(most.y, plan.centres[i].y + reach.y));
    }
    for (int i = 0; i < 2; i++)
        plan.centres[i] = vec_step(plan.centres[i], vec_add(least, most), -0.5);
    plan.height = most.y - least.y;
    return plan;
}

static Plan plan_of(const CaromRun *run)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    const CaromImpact *impact = &chosen->impact;
    Blow blow = blow_of(run);
    if (carom_ball_is_bar(&chosen->balls[0]) || carom_ball_is_bar(&chosen->balls[count_of(chosen) - 1]))
        return plan_as_they_lie(chosen, blow);
    CaromVec normal = blow.outward;
    double other = impact->with_wall ? 0 : chosen->balls[1].radius;
    Plan plan = {impact_is_head_on(impact), LARGEST_RADIUS / greater(chosen->balls[0].radius, other)};
    if (blow.kind == BLOW_PULLEY)
        plan.wheel = clamped(blow.radius * plan.scale, SMALLEST_WHEEL, LARGEST_WHEEL);
    gboolean with_wall = blow.kind == BLOW_WALL;
    const double radii[] = {chosen->balls[0].radius * plan.scale, other * plan.scale + plan.wheel};
    double apart = radii[0] + radii[1];
    if (blow.kind == BLOW_STRING)
        apart += STRING_REACH;
    else if (plan.is_head_on)
        apart = impact->with_wall ? apart + HEAD_ON_GAP : greater(apart + HEAD_ON_GAP, HEAD_ON_SPACING);
    double length = apart + radii[0] + radii[1];
    plan.centres[0] = vec_scale(normal, length / 2 - radii[0]);
    plan.centres[1] = vec_scale(normal, radii[1] - length / 2);

    double room =
        plan.is_head_on ? LINE_HEIGHT * (1.3 + 0.9 * fabs(normal.x)) : OBLIQUE_ARROW + 0.6 * LINE_HEIGHT;
    const double reaches[] = {radii[0] + room, with_wall ? WALL_REACH * fabs(normal.x) + 2.5 * HATCH
                                                         : radii[1] + (impact->with_wall ? HATCH : room)};
    double top = greater(plan.centres[0].y + reaches[0], plan.centres[1].y + reaches[1]);
    double bottom = lesser(plan.centres[0].y - reaches[0], plan.centres[1].y - reaches[1]);
    /* No arrow comes through a floor or a ceiling. */
    if (with_wall && fabs(normal.y) > NEARLY_LEVEL) {
        bottom = normal.y > 0 ? plan.centres[1].y - reaches[1] : bottom;
        top = normal.y < 0 ? plan.centres[1].y + reaches[1] : top;
    }
    for (int i = 0; i < 2; i++)
        plan.centres[i].y -= (top + bottom) / 2;
    plan.height = top - bottom;
    return plan;
}

double panels_height(const CaromRun *run)
{
    return ceil(plan_of(run).height) + TITLE_HEIGHT + 2 * MARGIN;
}

static void draw_wall(const Stage *stage, CaromVec middle, CaromVec normal)
{
    CaromVec along = vec_perp(normal);
    CaromVec slant = vec_scale(vec_sub(along, normal), HATCH);
    for (int i = 0; i < 2 * WALL_REACH / HATCH; i++) {
        CaromVec foot = vec_step(middle, along, i * HATCH - WALL_REACH);
        paint_line(stage->cr, foot, vec_add(foot, slant));
    }
    paint_stroke(stage->cr, stage->theme->wall, 1);
    CaromVec from = vec_step(middle, along, -WALL_REACH);
    CaromVec to = vec_step(middle, along, WALL_REACH);
    paint_line(stage->cr, from, to);
    paint_stroke(stage->cr, stage->theme->wall, 2.5);
    labels_keep_off_arrow(stage->labels, from, to);
    labels_keep_off_arrow(stage->labels, vec_add(from, slant), vec_add(to, slant));
}

static void draw_wheel(const Stage *stage, CaromVec axle, double radius)
{
    paint_circle(stage->cr, axle, radius - 1);
    paint_colour(stage->cr, stage->theme->solid, 1);
    cairo_fill_preserve(stage->cr);
    paint_stroke(stage->cr, stage->theme->wall, 2.5);
    paint_circle(stage->cr, axle, 0.72 * radius);
    paint_stroke(stage->cr, stage->theme->wall, 1);
    paint_circle(stage->cr, axle, 3);
    paint_colour(stage->cr, stage->theme->ink, 1);
    cairo_fill(stage->cr);
    labels_keep_off_ball(stage->labels, axle, radius);
}

/* Before, it has its last bit of slack. */
static void draw_string(const Stage *stage, CaromVec end, CaromVec ball, gboolean is_taut)
{
    CaromVec span = vec_sub(ball, end);
    double wave = is_taut ? 0 : 0.12;
    CaromVec first = vec_step(vec_step(end, span, 0.25), vec_perp(span), wave);
    CaromVec second = vec_step(vec_step(end, span, 0.5), vec_perp(span), -wave);
    cairo_move_to(stage->cr, end.x, end.y);
    cairo_curve_to(stage->cr, first.x, first.y, second.x, second.y, ball.x, ball.y);
    paint_stroke(stage->cr, stage->theme->ink, 1.5);
    labels_keep_off_arrow(stage->labels, end, ball);
    labels_add(stage->labels, (Label){g_strdup(C_("apparatus", "string")), vec_step(end, span, 0.15),
                                      vec_scale(impact_side(stage_span(span, 1)), -1),
                                      stage->theme->faint_ink, .clearance = 2, .is_light = TRUE});
}

static void draw_obstacle(const Stage *stage, const CaromImpact *impact, const Plan *plan, gboolean is_after)
{
    CaromVec place = stage_pixel(stage, vec_scale(plan->centres[1], 1 / plan->scale));
    if (blow_of(stage->run).kind == BLOW_STRING)
        draw_string(stage, place, stage_pixel(stage, carom_model_body(stage->model, 0)->position), is_after);
    else if (plan->wheel > 0)
        draw_wheel(stage, place, plan->wheel);
    else
        draw_wall(stage, place, stage_span(impact->normal, 1));
}

static void draw_frame(const Stage *stage, CaromRect frame, const char *title)
{
    paint_rect(stage->cr, frame, 6);
    paint_stroke(stage->cr, paint_mix(stage->theme->card, stage->theme->wall, 0.6), 1);
    paint_text(stage->cr, vec(frame.x + 12, frame.y + TITLE_HEIGHT / 2 + 2),
               (TextStyle){TITLE_TYPE, stage->theme->ink, TRUE, 0}, title);
}

/* One scale serves both panels. A blank has no say in it. */
static double arrow_scale(const Stage *stage, const CaromChosenImpact *chosen, const Plan *plan)
{
    double fastest = SLOWEST_SHARE * carom_run_scales(stage->run).speed;
    for (guint i = 0; i < count_of(chosen); i++) {
        if (!stage_blanks(stage, (Value){VALUE_VELOCITY_BEFORE, carom_body_serial(&chosen->balls[i])}))
            fastest = greater(fastest, vec_length(chosen->impact.before[i].velocity));
        if (!stage_blanks(stage, (Value){VALUE_VELOCITY_AFTER, carom_body_serial(&chosen->balls[i])}))
            fastest = greater(fastest, vec_length(chosen->impact.after[i].velocity));
    }
    gboolean is_level = plan->is_head_on && fabs(chosen->impact.normal.x) > NEARLY_LEVEL;
    return (is_level ? HEAD_ON_ARROW : OBLIQUE_ARROW) / fastest;
}

/* It is left out with a blank velocity, which it would give away. */
static void label_spin(const Stage *stage, const CaromBall *bar, double spin, gboolean is_after)
{
    Value velocity = {is_after ? VALUE_VELOCITY_AFTER : VALUE_VELOCITY_BEFORE, carom_body_serial(bar)};
    if (fabs(spin) * bar->length < SLOWEST_SHARE * carom_run_scales(stage->run).speed ||
        stage_blanks(stage, velocity))
        return;
    labels_add(stage->labels,
               (Label){arrow_reading("ω", spin, _("rad/s")), stage_pixel(stage, carom_bar_line(bar).to),
                       stage_span(vec_polar(1, bar->angle - G_PI / 2), 1), stage->theme->velocity, TRUE,
                       bar->radius * stage->view.scale});
}

static void draw_balls(const Stage *stage, const CaromChosenImpact *chosen, const Plan *plan,
                       gboolean is_after)
{
    const CaromImpact *impact = &chosen->impact;
    stage_paint_bodies(stage);
    for (guint i = 0; i < count_of(chosen); i++) {
        gboolean are_swapped = carom_ball_is_bar(&chosen->balls[0]) && stage->model->balls->len > 0;
        const CaromBall *ball = carom_model_body(stage->model, are_swapped ? 1 - i : i);
        CaromVec outward = vec_scale(blow_of(stage->run).outward, i == 0 ? 1 : -1);
        stage_keep_off_body(stage, ball);
        if (carom_ball_is_bar(ball))
            label_spin(stage, ball, (is_after ? impact->after : impact->before)[i].spin, is_after);
        draw_passage(stage,
                     &(Passage){ball, (is_after ? impact->after : impact->before)[i].velocity, is_after,
                                outward, plan->is_head_on, arrow_scale(stage, chosen, plan)},
                     TRUE);
        label_body(stage, ball,
                   plan->is_head_on ? vec_scale(impact_side(impact->normal), -1) : stage_span(outward, 1),
                   FALSE);
    }
}

static void draw_panel(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromRect frame,
                       gboolean is_after)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(run);
    Plan plan = plan_of(run);
    g_autoptr(CaromModel) model = carom_model_new();
    for (guint i = 0; i < count_of(chosen); i++) {
        CaromBall ball = chosen->balls[i];
        ball.position = vec_scale(plan.centres[i], 1 / plan.scale);
        g_array_append_val(carom_ball_is_bar(&ball) ? model->bars : model->balls, ball);
    }
    CaromRect room = {frame.x + 2, frame.y + TITLE_HEIGHT, frame.width - 4, frame.height - TITLE_HEIGHT - 2};
    CaromView view = {room, {room.x + room.width / 2, room.y + room.height / 2, 0, 0}, plan.scale};
    g_auto(Labels) labels = labels_new();
    Stage whole = stage_of(cr, run, look, view, &labels);
    CaromDisplay display = {.shows = {[CAROM_SHOW_MASSES] = TRUE, [CAROM_SHOW_NAMES] = count_of(chosen) > 1}};
    Stage stage = stage_apart(&whole, model, &display);

    draw_frame(&stage, frame, is_after ? _("After") : _("Before"));
    if (chosen->impact.with_wall)
        draw_obstacle(&stage, &chosen->impact, &plan, is_after);
    draw_balls(&stage, chosen, &plan, is_after);
    stage_letter(&stage);
}

void draw_panels(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size)
{
    double width = (size.x - 3 * MARGIN) / 2;
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    for (int is_after = FALSE; is_after <= TRUE; is_after++)
        draw_panel(cr, run, look,
                   (CaromRect){MARGIN + is_after * (width + MARGIN), MARGIN, width, size.y - 2 * MARGIN},
                   is_after);
    cairo_restore(cr);
}
