#include "draw/stage/impact.h"

#include "draw/stage/arrows.h"
#include "draw/stage/blow.h"
#include "draw/stage/bodies.h"
#include "scene/text/numbers.h"

#include "lab/analysis/impacts.h"

#include <glib/gi18n.h>

#define OVERSHOOT 70.0   /* pixels that the line of centres runs on */
#define STAND_OFF 13.0   /* of an arrow from the ball that it lies beside */
#define LABEL_REACH 68.0 /* half the width of a usual label */
#define ARC_RADIUS 26.0
#define NARROW 0.6    /* radians: such an angle has no room for its label */
#define STRAIGHT 1e-3 /* radians that count as none */

gboolean impact_is_head_on(const CaromImpact *impact)
{
    double across = 0;
    double speed = 0;
    for (int i = 0; i < (impact->with_wall ? 1 : 2); i++) {
        across += fabs(vec_cross(impact->normal, impact->before[i].velocity)) +
                  fabs(vec_cross(impact->normal, impact->after[i].velocity));
        speed += vec_length(impact->before[i].velocity);
    }
    return across <= STRAIGHT * speed;
}

CaromVec impact_side(CaromVec normal)
{
    CaromVec side = vec_perp(stage_span(normal, 1));
    return vec_scale(side, copysign(1, fabs(side.y) > STRAIGHT ? -side.y : side.x));
}

gboolean impact_is_split(const Stage *stage)
{
    return carom_run_is_at_chosen_impact(stage->run) && stage->display->shows[CAROM_SHOW_COMPONENTS] &&
           !impact_is_head_on(&carom_run_chosen_impact(stage->run)->impact);
}

static Value value_of(const Passage *passage)
{
    return (Value){passage->is_after ? VALUE_VELOCITY_AFTER : VALUE_VELOCITY_BEFORE,
                   carom_body_serial(passage->ball)};
}

/* The acute angle between an arrow and the x axis, at its tail. */
static void draw_direction(const Stage *stage, const Passage *passage, CaromVec tail, CaromVec span)
{
    double angle = atan2(fabs(span.y), fabs(span.x));
    if (angle < STRAIGHT || angle > G_PI_2 - STRAIGHT)
        return;
    CaromVec level = vec(copysign(1, span.x), 0);
    double zero = span.x < 0 ? G_PI : 0;
    double turn = copysign(angle, vec_cross(level, span));
    double radius = clamped(0.55 * vec_length(span), ARC_RADIUS / 2, ARC_RADIUS);
    CaromVec end = vec_step(tail, level, 1.4 * radius);
    paint_line(stage->cr, tail, end);
    cairo_new_sub_path(stage->cr);
    cairo_arc(stage->cr, tail.x, tail.y, radius, zero + lesser(turn, 0), zero + greater(turn, 0));
    paint_stroke(stage->cr, stage->theme->ink, 0.75);
    labels_keep_off_arrow(stage->labels, tail, end);

    Value value = {passage->is_after ? VALUE_DIRECTION_AFTER : VALUE_DIRECTION_BEFORE,
                   carom_body_serial(passage->ball)};
    g_autofree char *degrees = g_strdup_printf(_("%s°"), carom_number_rounded(angle * 180 / G_PI, 3).text);
    Label label = {stage_blanks(stage, value) ? stage_unknown("θ") : g_steal_pointer(&degrees),
                   tail,
                   vec_polar(1, zero + turn / 2),
                   stage->theme->ink,
                   TRUE,
                   1.4 * radius};
    if (angle < NARROW) {
        label.point = vec_step(tail, level, radius / 2);
        label.away = vec(0, -span.y);
        label.clearance = 0;
    }
    stage_label_value(stage, value, label);
}

static char *passage_text(const Stage *stage, const Passage *passage, gboolean is_alone)
{
    gboolean is_blank = stage_blanks(stage, value_of(passage));
    g_autofree char *speed = is_blank ? g_strdup(CAROM_BLANK) : body_speed_text(stage, passage->velocity);
    if (!is_alone)
        return g_strdup_printf(passage->is_after ? _("after: %s") : _("before: %s"), speed);
    return is_blank ? stage_unknown(C_("velocity", "v")) : g_steal_pointer(&speed);
}

/*
 * Head on, the arrow lies beside the ball. Otherwise it leaves the rim, or arrives there if it would run into
 * what the ball meets. A blank has no arrow, since even its direction is part of the answer.
 */
void draw_passage(const Stage *stage, const Passage *passage, gboolean is_alone)
{
    CaromVec centre = stage_wrapped_pixel(stage, passage->ball->position);
    double radius = passage->ball->radius * stage->view.scale;
    CaromVec outward = stage_span(passage->outward, 1);
    CaromVec span =
        stage_blanks(stage, value_of(passage)) ? vec(0, 0) : stage_span(passage->velocity, passage->scale);
    double length = vec_length(span);
    Label label = {
        passage_text(stage, passage, is_alone), centre, outward, stage->theme->velocity, TRUE, radius};
    CaromVec tail = centre;
    if (passage->is_head_on) {
        label.away = vec_scale(impact_side(passage->outward), passage->is_after && !is_alone ? -1 : 1);
        label.point = vec_step(centre, label.away, radius + STAND_OFF);
        label.clearance = 3;
        /* Balls that touch would share the room for their arrows and labels. */
        if (!is_alone)
            label.point = vec_step(label.point, outward, greater(length / 2 + 4 - radius, 0));
        tail = vec_step(label.point, span, -0.5);
        if (!is_alone && fabs(outward.x) > fabs(outward.y))
            label.point =
                vec_step(label.point, outward, greater(LABEL_REACH - greater(length / 2, radius), 0));
    } else if (length >= 1) {
        gboolean arrives = vec_dot(span, outward) < -STRAIGHT * length || (!is_alone && !passage->is_after);
        tail = vec_step(centre, span, arrives ? -1 - radius / length : radius / length);
        label.point = arrives ? tail : vec_add(tail, span);
        label.away = vec_scale(span, arrives ? -1 : 1);
        label.clearance = 0;
    }
    gboolean is_hollow = !is_alone && !passage->is_after;
    ArrowStyle style = {stage->theme->velocity, stage->theme->table, is_hollow ? 6 : 2.5, is_hollow};
    if (length >= 1)
        labels_keep_off_arrow(stage->labels, tail, draw_arrow_on_stage(stage, tail, span, style));
    if (is_alone && !passage->is_head_on && length >= 1)
        draw_direction(stage, passage, tail, span);
    stage_label_value(stage, value_of(passage), label);
}

/* One side of a triangle of velocities. Its label lies outside, away from the triangle's third corner. */
static void draw_leg(const Stage *stage, const Passage *passage, CaromVec from, CaromVec part,
                     const char *name, CaromVec away)
{
    CaromVec span = stage_span(part, passage->scale);
    if (vec_bound(part) == 0)
        return;
    guint32 colour = stage->theme->velocity;
    paint_arrow(stage->cr, from, vec_add(from, span), (ArrowStyle){colour, stage->theme->table, 1.25});
    labels_keep_off_arrow(stage->labels, from, vec_add(from, span));
    char *text = stage->display->shows[CAROM_SHOW_VALUES] ? arrow_reading(name, vec_length(part), _("m/s"))
                                                          : g_strdup(name);
    stage_label_value(
        stage, value_of(passage),
        (Label){text, vec_step(from, span, 0.5), vec_bound(away) > 0 ? away : vec_perp(span), colour, TRUE});
}

/* The velocity before is hollow, and arrives at the centre. The one after leaves from it. */
static void draw_split(const Stage *stage, const Passage *passage, CaromSplit split)
{
    CaromVec normal = stage_span(split.normal, passage->scale);
    CaromVec across = stage_span(split.tangential, passage->scale);
    CaromVec span = vec_add(normal, across);
    CaromVec tail =
        vec_step(stage_wrapped_pixel(stage, passage->ball->position), span, passage->is_after ? 0 : -1);
    ArrowStyle style = {stage->theme->velocity, stage->theme->table, passage->is_after ? 2.5 : 6,
                        !passage->is_after};
    labels_keep_off_arrow(stage->labels, tail, draw_arrow_on_stage(stage, tail, span, style));
    if (passage->is_after) {
        draw_leg(stage, passage, tail, split.tangential, _("v(t)"), vec_scale(normal, -1));
        draw_leg(stage, passage, vec_add(tail, across), split.normal, _("v(n)"), across);
    } else {
        /* Translators: u is a velocity before an impact and v one after; n is normal and t tangential. */
        draw_leg(stage, passage, tail, split.normal, _("u(n)"), vec_scale(across, -1));
        draw_leg(stage, passage, vec_add(tail, normal), split.tangential, _("u(t)"), normal);
    }
}

static void draw_rebound(const Stage *stage, const CaromChosenImpact *chosen, int which)
{
    CaromRebound rebound = carom_run_rebound(stage->run, which);
    for (int is_after = FALSE; is_after <= TRUE; is_after++) {
        CaromSplit split = is_after ? rebound.after : rebound.before;
        Passage passage = {&chosen->balls[which],
                           vec_add(split.normal, split.tangential),
                           is_after,
                           vec_scale(blow_of(stage->run).outward, which == 0 ? 1 : -1),
                           impact_is_head_on(&chosen->impact),
                           arrow_family(stage, FAMILY_VELOCITY).scale};
        if (impact_is_split(stage) && !stage_blanks(stage, value_of(&passage)))
            draw_split(stage, &passage, split);
        else
            draw_passage(stage, &passage, FALSE);
    }
}

static void draw_wall_impulse(const Stage *stage, const CaromImpact *impact, CaromVec contact)
{
    Family family = arrow_family(stage, FAMILY_MOMENTUM);
    Value value = {VALUE_IMPULSE, impact->ball};
    const char *name = blow_of(stage->run).kind == BLOW_STRING   ? _("impulse from the string")
                       : blow_of(stage->run).kind == BLOW_PULLEY ? _("impulse from the pulley")
                                                                 : C_("value", "impulse from the wall");
    gboolean is_blank = stage_blanks(stage, value);
    CaromVec span =
        is_blank ? stage_span(impact->normal, BLANK_ARROW) : stage_span(impact->push, family.scale);
    stage_label_value(
        stage, value,
        (Label){is_blank ? stage_unknown(name) : arrow_reading(name, vec_length(impact->push), _("N·s")),
                draw_arrow_on_stage(stage, contact, span, family.style), span, family.style.colour, TRUE});
}

static void draw_line_of_centres(const Stage *stage, const CaromChosenImpact *chosen, CaromVec contact)
{
    CaromVec normal = stage_span(blow_of(stage->run).outward, 1);
    CaromVec end = vec_step(contact, normal, 2 * chosen->balls[0].radius * stage->view.scale + OVERSHOOT);
    double beyond =
        chosen->impact.with_wall ? 0 : 2 * chosen->balls[1].radius * stage->view.scale + OVERSHOOT;
    stage_pixel_line(stage, end, vec_step(contact, normal, -beyond));
    stage_pixel_line(stage, vec_step(contact, vec_perp(normal), OVERSHOOT / 2),
                     vec_step(contact, vec_perp(normal), -OVERSHOOT / 2));
    paint_stroke(stage->cr, stage->theme->ink, 0.75);
    if (!chosen->impact.with_wall && chosen->balls[0].length + chosen->balls[1].length == 0)
        labels_add(stage->labels,
                   (Label){g_strdup(_("line of centres")), end, normal, stage->theme->faint_ink});
}

void draw_impact(const Stage *stage)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(stage->run);
    const CaromImpact *impact = &chosen->impact;
    CaromVec arm = blow_of(stage->run).kind == BLOW_PULLEY && !carom_ball_is_bar(&chosen->balls[0])
                       ? vec_scale(impact->normal, -chosen->balls[0].radius)
                       : vec_sub(carom_impact_point(chosen), chosen->balls[0].position);
    CaromVec contact =
        vec_add(stage_wrapped_pixel(stage, chosen->balls[0].position), stage_span(arm, stage->view.scale));
    if (!carom_rect_holds(carom_rect_grown(stage->view.stage, OVERSHOOT), contact))
        return;
    if (impact_is_split(stage))
        draw_line_of_centres(stage, chosen, contact);
    if (impact->with_wall && stage->display->shows[CAROM_SHOW_MOMENTUM])
        draw_wall_impulse(stage, impact, contact);
    for (int which = 0; which < (impact->with_wall ? 1 : 2); which++)
        draw_rebound(stage, chosen, which);
}
