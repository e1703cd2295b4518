#include "physics/placing/carrying.h"

#include "physics/laws/laws.h"
#include "physics/placing/bars.h"
#include "physics/placing/linkage.h"

enum { CARRY_TRIES = 40, LINKAGE_STRIDES = 400, LINKAGE_REFUSALS = 12 };

#define ROUNDING 1e-10 /* radii */

static gboolean is_jointed(const CaromModel *model, CaromEnd thing, double time)
{
    guint piece_count = 0;
    g_autoptr(GArray) parts = laws_list_parts(model, &piece_count);
    for (guint i = 0; i < parts->len; i++) {
        const TiePart *part = &g_array_index(parts, TiePart, i);
        for (guint k = 0; part->law->joint && !part_is_gone(part, time) && k < part->end_count; k++) {
            CaromEnd end = carom_tie_ends(part->item)[k];
            if (end.is_anchor == thing.is_anchor && !end.is_pulley && !end.is_fixed &&
                end.is_bar == thing.is_bar && end.index == thing.index)
                return TRUE;
        }
    }
    return FALSE;
}

static double least_radius_of(const CaromModel *model)
{
    double least = INFINITY;
    for (guint i = 0; i < carom_model_body_count(model); i++)
        least = lesser(least, carom_model_body(model, i)->radius);
    return least;
}

/* Balls that have not moved may overlap as they did, as in a heap. */
static gboolean has_room_after(CaromModel *model, const CaromModel *before)
{
    gboolean has_bar_moved = FALSE;
    for (guint i = model->balls->len; i < carom_model_body_count(model); i++) {
        const CaromBall *bar = carom_model_body(model, i);
        const CaromBall *was = carom_model_body(before, i);
        if (vec_distance(bar->position, was->position) + fabs(bar->angle - was->angle) * bar->length <=
            ROUNDING * bar->radius)
            continue;
        has_bar_moved = TRUE;
        if (carom_model_bar_clash(model, i - model->balls->len).kind != CAROM_CLASH_NONE)
            return FALSE;
    }
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, INFINITY);
    for (guint i = 0; i < model->balls->len; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        gboolean has_moved =
            vec_distance(ball->position, carom_model_ball(before, i)->position) > ROUNDING * ball->radius;
        CaromClashKind clash =
            has_moved || has_bar_moved ? carom_space_clash(space, ball, TRUE).kind : CAROM_CLASH_NONE;
        if (has_moved ? clash != CAROM_CLASH_NONE : clash == CAROM_CLASH_BAR)
            return FALSE;
    }
    return TRUE;
}

/* Each stride is short enough that no ball can pass through anything, and is halved where it is refused. */
void carom_model_draw_linkage(CaromModel *model, CaromEnd thing, CaromVec target, double time)
{
    double stride = thing.is_bar || is_jointed(model, thing, time) ? least_radius_of(model) : INFINITY;
    for (int i = 0, refusals = 0; i < LINKAGE_STRIDES && refusals < LINKAGE_REFUSALS; i++) {
        CaromVec *place = thing.is_anchor ? &carom_model_anchor(model, thing.index)->position
                                          : &carom_model_body(model, carom_end_body(model, thing))->position;
        CaromVec last = *place;
        g_autoptr(CaromModel) before = carom_model_copy(model);
        CaromVec freedom = thing.is_anchor
                               ? vec(1, 1)
                               : carom_ball_freedom(carom_model_body(model, carom_end_body(model, thing)));
        *place = vec_add(last, vec_limit(vec_times(vec_sub(target, last), freedom), stride));
        if (!carom_model_close_joints(model, time) || !has_room_after(model, before)) {
            carom_model_restore(model, before);
            stride /= 2;
            refusals++;
        } else if (vec_distance(*place, last) <= CAROM_OVERLAP_TOLERANCE * stride) {
            return;
        }
    }
}

void carom_model_carry(CaromModel *model, guint index, CaromVec target, double time)
{
    CaromEnd thing = carom_body_end(model, index);
    if (thing.is_bar || is_jointed(model, thing, time)) {
        carom_model_draw_linkage(model, thing, target, time);
        return;
    }
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, INFINITY);
    CaromBall *ball = carom_model_ball(model, index);
    CaromBall trial = *ball;
    for (int i = 0; i < CARRY_TRIES; i++) {
        trial.position =
            carom_model_slide(model, trial.position, target, ball->radius, carom_ball_freedom(ball));
        CaromClash clash = carom_space_clash(space, &trial, FALSE);
        if (clash.kind == CAROM_CLASH_NONE) {
            ball->position = trial.position;
            return;
        }
        target = vec_add(trial.position, carom_ball_exit(ball, clash.exit));
    }
}
