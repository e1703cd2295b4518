#include "draw/stage/free-body.h"

#include "draw/stage/arrows.h"
#include "draw/stage/equations.h"
#include "draw/stage/forces.h"
#include "draw/stage/painter.h"
#include "lab/analysis/names.h"

#include <glib/gi18n.h>

#define PADDING 8.0
#define HEADING 26.0
#define TITLE_TYPE 15.0
#define WIDEST_EQUATIONS 300.0
#define LABEL_ROOM_BESIDE 62.0
#define LABEL_ROOM_ABOVE 12.0
#define RADIUS_SHARE 0.07 /* of the plot's height */
#define SMALLEST_RADIUS 11.0
#define BAR_WIDTH_SHARE 0.42 /* these two are for half of a bar */
#define BAR_HEIGHT_SHARE 0.3
#define LEEWAY 0.05 /* of a step of the scale, so that a force that just fits does not flip it */

enum { LONGEST_NAME = 16 };

const char *why_no_free_body(const CaromRun *run)
{
    if (carom_secrets_hide_switch(&carom_run_scene(run)->secrets, CAROM_SHOW_FORCES))
        return _("The lesson hides the forces");
    return carom_model_body_count(carom_run_state(run)) == 0 ? _("The scene has no ball") : NULL;
}

/*
 * A still figure is filled by its longest arrow. In motion the scale allows for a swing's tension, and gives
 * way only in steps of √2, so that a steady force keeps its length. A blank has no say in it.
 */
static double scale_of(const Stage *stage, const CaromFreeBody *body, CaromVec reach)
{
    double needed = 0;
    for (guint i = 0; i < body->forces->len; i++) {
        CaromVec force = g_array_index(body->forces, CaromForce, i).force;
        if (!stage_blanks(stage, force_value(body, i)))
            needed = greater(needed, vec_length(vec(force.x / reach.x, force.y / reach.y)));
    }
    if (stage->look->still && stage->look->paused && needed > 0)
        return 1 / needed;
    double gravity = fabs(carom_run_state(stage->run)->settings.gravity);
    double usual = body->ball->mass *
                   (body->peak > 0 && gravity > 0 ? gravity : carom_run_scales(stage->run).acceleration) /
                   reach.y;
    needed = greater(needed, body->peak / reach.y);
    return 1 / (usual * exp2(ceil(2 * log2(greater(needed / usual, 1)) - LEEWAY) / 2));
}

static void draw_axes(const Stage *stage, const CaromFreeBody *body, CaromVec centre)
{
    CaromRect room = carom_rect_grown(stage->view.stage, -PADDING);
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        CaromVec span = stage_span(body->axes[axis], 0.6 * room.height);
        paint_line(stage->cr, carom_rect_exit(room, centre, span),
                   carom_rect_exit(room, centre, vec_scale(span, -1)));
    }
    paint_stroke(stage->cr, paint_mix(stage->theme->card, stage->theme->wall, 0.3), 1);
}

static void draw_plot(const Stage *whole, const CaromFreeBody *body, CaromRect plot)
{
    CaromVec centre = vec(plot.x + plot.width / 2, plot.y + plot.height / 2);
    double radius = greater(RADIUS_SHARE * plot.height, SMALLEST_RADIUS);
    CaromVec half = vec_polar(body->ball->length / 2, body->ball->angle);
    if (carom_ball_is_bar(body->ball)) {
        double scale = lesser(BAR_WIDTH_SHARE * plot.width / (fabs(half.x) + body->ball->radius),
                              BAR_HEIGHT_SHARE * plot.height / (fabs(half.y) + body->ball->radius));
        radius = body->ball->radius * scale;
        half = vec_scale(half, scale);
        centre = vec_add(centre, stage_span(half, 2 * body->ball->centre - 1));
    }
    g_autoptr(CaromModel) model = carom_model_new();
    g_array_append_val(carom_ball_is_bar(body->ball) ? model->bars : model->balls, *body->ball);
    carom_model_body(model, 0)->position = vec(0, 0);
    /* It is pale, for the sake of the arrows that cross it. */
    carom_model_body(model, 0)->colour = paint_mix(body->ball->colour, whole->theme->card, 0.45);
    CaromDisplay display = {.shows[CAROM_SHOW_COMPONENTS] = whole->display->shows[CAROM_SHOW_COMPONENTS]};
    Stage stage = stage_apart(whole, model, &display);
    stage.view = (CaromView){plot, {centre.x, centre.y, 0, 0}, radius / body->ball->radius};

    if (body->is_tilted)
        draw_axes(&stage, body, centre);
    stage_paint_bodies(&stage);
    stage_keep_off_body(&stage, carom_model_body(model, 0));
    CaromVec reach =
        vec(plot.width / 2 - LABEL_ROOM_BESIDE, greater(plot.height / 2 - LABEL_ROOM_ABOVE, radius));
    if (carom_ball_is_bar(body->ball))
        reach = vec(greater(reach.x - fabs(half.x), reach.x / 2),
                    greater(reach.y - fabs(half.y) - LABEL_ROOM_ABOVE, reach.y / 2));
    reach.x = lesser(reach.x, 1.5 * reach.y);
    draw_forces_on(&stage, body, (ForcePlan){centre, radius, scale_of(&stage, body, reach), TRUE});
    if (body->forces->len == 0)
        labels_add(stage.labels, (Label){g_strdup(_("no force acts")), centre, vec(0, 1),
                                         stage.theme->faint_ink, TRUE, radius});
    stage.labels->size = LABEL_SIZE_ON_PAPER;
    labels_draw(stage.labels, stage.cr, plot, stage.theme->card);
    quiz_mark_labels(&stage.look->quiz, stage.cr, stage.labels);
}

static char *title_of(const Stage *stage, const CaromFreeBody *body)
{
    g_autofree char *name = carom_body_name(carom_run_scene(stage->run), carom_body_serial(body->ball));
    g_autofree char *brief = stage_brief(name, LONGEST_NAME);
    return g_strdup_printf(_("Forces on %s"), brief);
}

static void tell_vector(GString *text, const char *name, CaromVec value, const char *unit)
{
    g_string_append_printf(text, " %s = %s %s.", name,
                           carom_number_rounded(vec_length(value), DIAGRAM_DIGITS).text, unit);
    if (vec_bound(value) > 0)
        g_string_append_printf(
            text, _(" Direction: %s°."),
            carom_number_fixed(fmod(round(atan2(value.y, value.x) / CAROM_DEGREE) + 360, 360), 0).text);
}

void tell_free_body(const Stage *stage, GString *text)
{
    if (why_no_free_body(stage->run))
        return;
    guint index = carom_run_featured(stage->run, 1).balls[0];
    g_auto(CaromFreeBody) body = carom_run_free_body(stage->run, index);
    g_autofree char *title = title_of(stage, &body);
    g_string_append_printf(text, " %s.", title);
    for (guint i = 0; i < body.forces->len; i++) {
        g_autofree char *name = force_name(stage, &body, i);
        tell_vector(text, name, g_array_index(body.forces, CaromForce, i).force, _("N"));
    }
    tell_vector(text, value_name(VALUE_FORCE + CAROM_FORCE_NET),
                carom_run_forces(stage->run, index).of[CAROM_FORCE_NET], _("N"));
    CaromThing thing = carom_thing_of_body(carom_body_serial(body.ball));
    double torque = carom_run_measure(stage->run, (CaromProbe){CAROM_TORQUE, thing.kind, thing.index});
    if (force_has_moments(&body))
        g_string_append_printf(
            text, " %s = %s %s.", _("Torque"),
            carom_number_rounded(force_moment_rounded(stage, &body, torque), DIAGRAM_DIGITS).text, _("N·m"));
}

void draw_free_body(const Stage *stage)
{
    if (why_no_free_body(stage->run))
        return;
    guint index = carom_run_featured(stage->run, 1).balls[0];
    g_auto(CaromFreeBody) body = carom_run_free_body(stage->run, index);
    CaromRect card = stage->view.stage;
    g_autofree char *title = title_of(stage, &body);
    paint_text(stage->cr, vec(card.x + PADDING + 2, card.y + HEADING / 2 + 3),
               (TextStyle){TITLE_TYPE, stage->theme->ink, TRUE, 0}, title);

    double width = lesser(card.width - 2 * PADDING, WIDEST_EQUATIONS);
    double foot = PADDING / 2 + draw_equations(stage, &body, index,
                                               (CaromRect){card.x + (card.width - width) / 2, card.y, width,
                                                           card.height - PADDING / 2});
    double rule = round(card.y + card.height - foot) + 0.5;
    paint_line(stage->cr, vec(card.x + PADDING, rule), vec(card.x + card.width - PADDING, rule));
    paint_stroke(stage->cr, stage->theme->rule, 1);
    draw_plot(stage, &body,
              (CaromRect){card.x + 2, card.y + HEADING, card.width - 4,
                          greater(card.height - HEADING - foot - 2, 2 * HEADING)});
}
