/* The chosen impact: its line of centres, and each velocity split along it and across it. */
#include "draw/layers.h"

#include <glib/gi18n.h>

#define OVERSHOOT 70.0 /* pixels that the line of centres runs on */

gboolean is_in_shown_impact(const Stage *stage, const CaromBall *ball)
{
    if (!carom_run_is_at_chosen_impact(stage->run))
        return FALSE;
    const CaromImpact *impact = &carom_run_chosen_impact(stage->run)->impact;
    return ball->serial == impact->ball || (!impact->with_wall && ball->serial == impact->other);
}

/* One side of a triangle of velocities. Its label lies outside, away from the triangle's third corner. */
static void draw_leg(const Stage *stage, CaromVec from, CaromVec value, const char *name, CaromVec away)
{
    Family family = arrow_family(stage, FAMILY_VELOCITY);
    CaromVec span = stage_span(value, family.scale);
    if (vec_bound(value) == 0)
        return;
    family.style.width = 1.25;
    paint_arrow(stage->cr, from, vec_add(from, span), family.style);
    labels_keep_off_arrow(stage->labels, from, vec_add(from, span));
    char *text = stage->display->shows[CAROM_SHOW_VALUES]
                     ? arrow_reading(name, vec_length(value), family.unit)
                     : g_strdup(name);
    labels_add(stage->labels,
               (Label){text, vec_step(from, span, 0.5), vec_bound(away) > 0 ? away : vec_perp(span),
                       family.style.colour, TRUE});
}

/* The velocity before is hollow, and arrives at the centre. The one after leaves from it. */
static void draw_rebound(const Stage *stage, CaromVec centre, CaromRebound rebound)
{
    Family family = arrow_family(stage, FAMILY_VELOCITY);
    CaromVec normal = stage_span(rebound.before.normal, family.scale);
    CaromVec across = stage_span(rebound.before.tangential, family.scale);
    CaromVec tail = vec_sub(centre, vec_add(normal, across));
    paint_arrow(stage->cr, tail, centre, (ArrowStyle){family.style.colour, family.style.halo, 6, TRUE});
    labels_keep_off_arrow(stage->labels, tail, centre);
    /* Translators: u is a velocity before an impact and v one after; n is normal and t tangential. */
    draw_leg(stage, tail, rebound.before.normal, _("u(n)"), vec_scale(across, -1));
    draw_leg(stage, vec_add(tail, normal), rebound.before.tangential, _("u(t)"), normal);

    normal = stage_span(rebound.after.normal, family.scale);
    across = stage_span(rebound.after.tangential, family.scale);
    draw_leg(stage, centre, rebound.after.tangential, _("v(t)"), vec_scale(normal, -1));
    draw_leg(stage, vec_add(centre, across), rebound.after.normal, _("v(n)"), across);
    paint_arrow(stage->cr, centre, vec_add(centre, vec_add(normal, across)), family.style);
    labels_keep_off_arrow(stage->labels, centre, vec_add(centre, vec_add(normal, across)));
}

static void draw_wall_impulse(const Stage *stage, CaromVec contact, CaromVec push)
{
    Family family = arrow_family(stage, FAMILY_MOMENTUM);
    CaromVec span = stage_span(push, family.scale);
    paint_arrow(stage->cr, contact, vec_add(contact, span), family.style);
    labels_add(stage->labels,
               (Label){arrow_reading(_("impulse from the wall"), vec_length(push), _("N·s")),
                       carom_rect_exit(stage->view.stage, contact, span), span, family.style.colour, TRUE});
}

void draw_impact(const Stage *stage)
{
    const CaromChosenImpact *chosen = carom_run_chosen_impact(stage->run);
    const CaromBall *balls = chosen->balls;
    gboolean with_wall = chosen->impact.with_wall;
    CaromVec normal = stage_span(chosen->impact.normal, 1);
    CaromVec centre = stage_wrapped_pixel(stage, balls[0].position);
    CaromVec other =
        vec_add(centre, stage_span(vec_sub(balls[1].position, balls[0].position), stage->view.scale));
    CaromVec contact = vec_step(centre, normal, -balls[0].radius * stage->view.scale);
    if (!carom_rect_holds(carom_rect_grown(stage->view.stage, OVERSHOOT), contact))
        return;

    CaromVec end = vec_step(centre, normal, balls[0].radius * stage->view.scale + OVERSHOOT);
    stage_pixel_line(stage, end,
                     with_wall ? contact
                               : vec_step(other, normal, -balls[1].radius * stage->view.scale - OVERSHOOT));
    stage_pixel_line(stage, vec_step(contact, vec_perp(normal), OVERSHOOT / 2),
                     vec_step(contact, vec_perp(normal), -OVERSHOOT / 2));
    paint_dashes(stage->cr, stage->theme->ink, 1.25);
    if (with_wall && !carom_secrets_hide_mass(&carom_run_scene(stage->run)->secrets, chosen->impact.ball))
        draw_wall_impulse(stage, contact, chosen->impact.push);
    labels_keep_off_ball(stage->labels, centre, balls[0].radius * stage->view.scale);
    draw_rebound(stage, centre, carom_run_rebound(stage->run, 0));
    if (with_wall)
        return;
    labels_keep_off_ball(stage->labels, other, balls[1].radius * stage->view.scale);
    draw_rebound(stage, other, carom_run_rebound(stage->run, 1));
    labels_add(stage->labels, (Label){g_strdup(_("line of centres")), end, normal, stage->theme->faint_ink});
}
