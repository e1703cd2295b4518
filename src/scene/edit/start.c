#include "scene/edit/start.h"

#include "physics/placing/linkage.h"
#include "physics/placing/space.h"
#include "scene/draft/state.h"
#include "scene/draft/values.h"
#include "scene/edit/references.h"

#include <glib/gi18n.h>

#define SHAKE 3.0 /* radii, before the share is taken */

/* Stretches the heap away from the floor, and shakes it so that a row jammed between the walls can buckle. */
static void loosen(CaromModel *model, double share)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double ground = model->settings.gravity < 0 ? model->settings.size.y : 0;
    for (guint i = 0; i < model->balls->len; i++) {
        CaromBall *ball = carom_model_ball(model, i);
        double shake = copysign(ball->radius * g_rand_double_range(rand, 0, SHAKE), model->settings.gravity);
        ball->position.y += share * (ball->position.y - ground + shake) * carom_ball_freedom(ball).y;
    }
}

/* Rods follow both the loosening and a driven anchor, which starts its cycle afresh. */
static gboolean separate(CaromEdit *edit, CaromModel *model)
{
    static const double loosenings[] = {0, 0.002, 0.005, 0.015, 0.05};
    g_autoptr(GArray) balls = g_array_copy(model->balls);
    for (gsize i = 0; i < G_N_ELEMENTS(loosenings); i++) {
        g_array_append_vals(g_array_set_size(model->balls, 0), balls->data, balls->len);
        loosen(model, loosenings[i]);
        if (carom_model_close_joints(model, 0) && carom_model_separate(model))
            return TRUE;
    }
    edit_refuse(edit, _("The balls overlap, and there is no room to move them apart"));
    return FALSE;
}

static gboolean has_links(const CaromModel *model)
{
    gboolean any = FALSE;
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        any |= carom_kind_has_ends(kind) && carom_model_count(model, kind) > 0;
    return any;
}

static gboolean can_be_said(CaromEdit *edit, const CaromModel *state, double time)
{
    for (CaromThing thing = {CAROM_FIRST_LISTED}; thing.kind < CAROM_KINDS; thing.kind++) {
        const CaromKind *kind = carom_kind(thing.kind);
        for (thing.index = 0; kind->why_no_start && thing.index < carom_model_count(state, thing.kind);
             thing.index++) {
            const char *cause = kind->why_no_start(state, thing.index, time);
            if (!cause)
                continue;
            g_autofree char *name =
                carom_scene_name(edit->scene, (CaromThing){thing.kind, carom_model_serial(state, thing)});
            g_autofree char *sentence = g_strdup_printf(_("%s: %s"), name, cause);
            edit_refuse(edit, sentence);
            return FALSE;
        }
    }
    return TRUE;
}

/* Each is found by its serial, so the last goes first. */
static void drop_spent_explosions(CaromEdit *edit, CaromModel *model)
{
    for (guint i = model->explosions->len; i-- > 0;) {
        const CaromExplosion *explosion = carom_model_tie(model, CAROM_TIE_EXPLOSION, i);
        if (explosion->has_gone_off) {
            edit_remove(edit, (CaromThing){CAROM_KIND_EXPLOSION, explosion->weld.serial}, 1);
            g_array_remove_index(model->explosions, i);
        }
    }
}

void carom_edit_start_from(CaromEdit *edit, const CaromModel *state, double time)
{
    const CaromModel *first = edit->scene->model;
    g_autoptr(CaromModel) model = carom_model_copy(state);
    /* What has stuck together stays so. */
    g_array_append_vals(model->joints, model->sticks->data, model->sticks->len);
    g_array_set_size(model->sticks, 0);
    /* What is tied to the balls keeps the new clock while they are moved, so that a cut string stays cut. */
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        for (guint i = 0;
             carom_kind_has_ends(kind) && carom_kind(kind)->rebase && i < carom_model_count(model, kind); i++)
            carom_kind(kind)->rebase(model, i, time);
    /* The balls of a heap sink into each other a little more than a file allows. */
    if (!can_be_said(edit, state, time) || !separate(edit, model))
        return;
    drop_spent_explosions(edit, model);
    guint count = model->balls->len;
    if (count < first->balls->len)
        edit_remove(edit, (CaromThing){CAROM_KIND_BALL, count}, first->balls->len - count);
    /* Only under a link do a ball's laps of wrapping edges matter. */
    for (guint i = has_links(model) ? 0 : count; i-- > 0;)
        carom_model_ball(model, i)->laps = vec(0, 0);
    carom_draft_set_settings(edit->draft, &model->settings, &first->settings);
    g_ptr_array_unref(carom_draft_set_state(edit->draft, edit->scene, model, 0));
    carom_draft_bring_all_balls(edit->draft);
    carom_draft_set_on_rails(edit->draft, TRUE);
    edit->thing = CAROM_WHOLE_SCENE;
}
