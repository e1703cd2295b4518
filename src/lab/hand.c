/* What the pointer does to a run: picking, dragging, leading and throwing. */
#include "lab/run-private.h"

#include "physics/space.h"

/* A handle keeps this share of the box's smaller side clear of walls. */
#define HANDLE_CLEARANCE 0.01

/* A throw would cross the box's smaller side in between one and two of these. */
#define THROW_TIME 0.35 /* s */

static double smaller_side(const CaromModel *model)
{
    return lesser(model->settings.size.x, model->settings.size.y);
}

void carom_run_throw(CaromRun *run)
{
    g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
    if (model->balls->len == 0)
        return;
    Extras extras = run->player.extras;
    g_autoptr(GRand) rand = g_rand_new_with_seed(++extras.throws);
    g_autoptr(CaromSpace) space = carom_space_new_filled(model, 0, INFINITY);
    CaromBall *ball = carom_model_ball(model, 0);
    carom_space_scatter(space, ball, rand);
    double speed = smaller_side(model) / (THROW_TIME * g_rand_double_range(rand, 1, 2));
    ball->velocity = vec_polar(speed, g_rand_double_range(rand, 0, 2 * G_PI));
    run_replace(run, model, extras);
}

void carom_run_set_following(CaromRun *run, gboolean following)
{
    run->following = following;
}

gboolean carom_run_is_following(const CaromRun *run)
{
    return run->following;
}

static gboolean follows(const CaromRun *run, guint anchor)
{
    return run->following && carom_scene_anchor_role(run->scene, anchor)->can_follow;
}

static void move_anchor(CaromRun *run, guint index, CaromVec target)
{
    const CaromModel *model = carom_run_state(run);
    CaromVec place = carom_model_slide(model, carom_model_anchor(model, index)->position, target,
                                       HANDLE_CLEARANCE * smaller_side(model), vec(1, 1));
    run_input(run, (Input){INPUT_MOVE_ANCHOR, NULL, index, place, run->player.extras});
}

gboolean carom_run_lead(CaromRun *run, CaromVec pointer)
{
    gboolean any = FALSE;
    for (guint i = 0; !run->holding && !carom_run_is_replaying(run) && i < run->scene->anchor_roles->len;
         i++) {
        if (follows(run, i)) {
            move_anchor(run, i, pointer);
            any = TRUE;
        }
    }
    return any;
}

gboolean carom_run_pick(const CaromRun *run, CaromVec point, double slack, CaromEnd *picked)
{
    const CaromModel *model = carom_run_state(run);
    double nearest = slack;
    for (guint i = 0; i < model->anchors->len + model->balls->len; i++) {
        gboolean is_anchor = i < model->anchors->len;
        CaromEnd thing = {is_anchor, is_anchor ? i : i - model->anchors->len};
        double distance = INFINITY;
        if (!is_anchor) {
            const CaromBall *ball = carom_model_ball(model, thing.index);
            distance = vec_distance(point, ball->position) - ball->radius;
        } else if (!follows(run, i)) {
            distance =
                vec_distance(point, carom_model_end_position(model, thing, carom_run_time(run))) - slack / 2;
        }
        if (distance < nearest) {
            nearest = distance;
            *picked = thing;
        }
    }
    return nearest < slack;
}

void carom_run_grab(CaromRun *run, CaromEnd thing)
{
    carom_run_release(run);
    /* The thing might not be there at the time that a seek was heading for. */
    run->errand = ERRAND_NONE;
    run->holding = TRUE;
    run->held = thing;
}

static void pull(CaromRun *run, CaromVec target)
{
    run_input(run, (Input){INPUT_PULL, NULL, run->held.index, target, run->player.extras});
    run->has_pulled = TRUE;
}

void run_catch_held_ball(CaromRun *run)
{
    if (run->holding && !run->held.is_anchor && !run->has_pulled)
        pull(run, carom_model_ball(carom_run_state(run), run->held.index)->position);
}

const CaromEnd *carom_run_held(const CaromRun *run)
{
    return run->holding ? &run->held : NULL;
}

void carom_run_drag(CaromRun *run, CaromVec target, gboolean paused)
{
    if (!run->holding)
        return;
    guint index = run->held.index;
    if (run->held.is_anchor) {
        move_anchor(run, index, target);
        return;
    }
    if (paused) {
        g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
        carom_model_carry(model, index, target);
        run_replace(run, model, run->player.extras);
        target = carom_model_ball(model, index)->position;
    }
    /* Aiming only where the ball could be keeps the hand from crushing it into a wall. */
    const CaromModel *model = carom_run_state(run);
    const CaromBall *ball = carom_model_ball(model, index);
    pull(run, carom_model_slide(model, ball->position, target, ball->radius, carom_ball_freedom(ball)));
}

void carom_run_release(CaromRun *run)
{
    if (run->has_pulled)
        run_input(run, (Input){INPUT_LET_GO, .extras = run->player.extras});
    run->holding = run->has_pulled = FALSE;
}
