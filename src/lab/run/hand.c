/* What the pointer does to a run: picking, dragging, leading and throwing. */
#include "lab/run/run-private.h"

#include "lab/run/timeline.h"
#include "physics/placing/bars.h"
#include "physics/placing/carrying.h"
#include "physics/placing/linkage.h"
#include "physics/placing/space.h"

/* A handle keeps this share of the box's smaller side clear of walls. */
#define HANDLE_CLEARANCE 0.01

/* A throw would cross the box's smaller side in between one and two of these. */
#define THROW_TIME 0.35 /* s */

enum { MOST_STRIDES = 400 };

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
    if (!carom_model_has_joints(model))
        carom_space_scatter(space, ball, rand);
    double speed = smaller_side(model) / (THROW_TIME * g_rand_double_range(rand, 1, 2));
    ball->velocity = vec_polar(speed, g_rand_double_range(rand, 0, 2 * G_PI));
    run_replace(run, model, extras);
}

void carom_run_launch(CaromRun *run, guint ball, CaromVec velocity)
{
    g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
    carom_model_body(model, ball)->velocity =
        vec_times(velocity, carom_ball_freedom(carom_model_body(model, ball)));
    carom_model_close_joints(model, carom_run_time(run));
    run_replace(run, model, run->player.extras);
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
    return run->following && carom_scene_anchor_role(run->scene, anchor)->follows != CAROM_FOLLOWS_NEVER;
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
    for (guint i = 0; !run->holding && !carom_run_is_replaying(run) && i < run->scene->model->anchors->len;
         i++) {
        if (follows(run, i)) {
            move_anchor(run, i, pointer);
            any = TRUE;
        }
    }
    return any;
}

static gboolean can_be_held(CaromThing thing, gconstpointer run)
{
    return carom_kind(thing.kind)->is_end && !(thing.kind == CAROM_KIND_ANCHOR && follows(run, thing.index));
}

gboolean carom_run_pick(const CaromRun *run, CaromVec point, double slack, double scale, CaromEnd *picked)
{
    CaromSight sight = {carom_run_state(run), carom_run_time(run), scale};
    CaromThing thing = carom_sight_pick(&sight, point, slack, can_be_held, run);
    *picked = carom_thing_as_end(thing);
    if (picked->is_bar) {
        const CaromBall *bar = carom_model_end_ball(sight.model, *picked);
        picked->point = vec_turn(vec_sub(carom_body_nearest(bar, point), bar->position), -bar->angle);
    }
    return thing.kind != CAROM_KIND_SCENE;
}

static CaromEnd with_leverage(const CaromRun *run, CaromEnd thing)
{
    const CaromModel *model = carom_run_state(run);
    CaromVec pivot = {0, 0};
    if (thing.is_bar && vec_bound(thing.point) == 0 &&
        carom_model_pivot(model, carom_end_body(model, thing), carom_run_time(run), &pivot)) {
        const CaromBall *bar = carom_model_end_ball(model, thing);
        if (vec_distance(pivot, bar->position) < bar->radius)
            thing.point.x = carom_bar_reach(bar, bar->centre <= 0.5 ? 1 : 0);
    }
    return thing;
}

static CaromVec grip_in(const CaromModel *model, CaromEnd thing)
{
    if (thing.is_anchor)
        return carom_model_anchor(model, thing.index)->position;
    const CaromBall *body = carom_model_end_ball(model, thing);
    return vec_add(body->position, vec_turn(thing.point, body->angle));
}

CaromVec carom_run_grip(const CaromRun *run, CaromEnd thing)
{
    return grip_in(carom_run_state(run), with_leverage(run, thing));
}

void carom_run_grab(CaromRun *run, CaromEnd thing)
{
    carom_run_release(run);
    /* The thing might not be there at the time that a seek was heading for. */
    run->errand = ERRAND_NONE;
    run->holding = TRUE;
    run->held = with_leverage(run, thing);
}

static void pull(CaromRun *run, CaromVec target)
{
    run_input(run, (Input){INPUT_PULL, NULL, carom_end_body(carom_run_state(run), run->held), target,
                           run->player.extras, .grip = run->held.point});
    run->has_pulled = TRUE;
}

gboolean run_catch_held_ball(CaromRun *run)
{
    gboolean is_loose = run->holding && !run->held.is_anchor && !run->has_pulled;
    if (is_loose)
        pull(run, carom_run_grip(run, run->held));
    return is_loose;
}

const CaromEnd *carom_run_held(const CaromRun *run)
{
    return run->holding ? &run->held : NULL;
}

static gboolean has_room_for_bars(CaromModel *model)
{
    g_autoptr(CaromSpace) space = carom_space_new(model, 0, INFINITY);
    for (guint i = 0; i < model->bars->len; i++)
        if (carom_model_bar_clash(model, i).kind != CAROM_CLASH_NONE)
            return FALSE;
    for (guint i = 0; i < model->balls->len; i++)
        if (carom_space_clash(space, carom_model_ball(model, i), TRUE).kind == CAROM_CLASH_BAR)
            return FALSE;
    return TRUE;
}

/* In strides that take its tip no farther than its own radius, until something is in the way. */
static void swing(CaromModel *model, guint index, CaromVec pivot, double turn, double time)
{
    CaromBall *bar = carom_model_body(model, index);
    int strides = (int)clamped(ceil(fabs(turn) * bar->length / bar->radius), 1, MOST_STRIDES);
    for (int i = 0; i < strides; i++) {
        g_autoptr(CaromModel) before = carom_model_copy(model);
        bar->position = vec_add(pivot, vec_turn(vec_sub(bar->position, pivot), turn / strides));
        bar->angle += turn / strides;
        if (!carom_model_close_joints(model, time) || !has_room_for_bars(model)) {
            carom_model_restore(model, before);
            return;
        }
    }
}

/* A pivoted bar turns, and any other body is carried. */
static void put(CaromModel *model, CaromEnd held, CaromVec target, double time)
{
    guint index = carom_end_body(model, held);
    const CaromBall *body = carom_model_body(model, index);
    CaromVec grip = grip_in(model, held);
    CaromVec pivot = {0, 0};
    if (held.is_bar && carom_ball_can_turn(body) && carom_model_pivot(model, index, time, &pivot)) {
        CaromVec from = vec_sub(grip, pivot);
        CaromVec to = vec_sub(target, pivot);
        swing(model, index, pivot, atan2(vec_cross(from, to), vec_dot(from, to)), time);
    } else {
        carom_model_carry(model, index, vec_sub(target, vec_sub(grip, body->position)), time);
    }
}

void carom_run_drag(CaromRun *run, CaromVec target, gboolean paused)
{
    if (!run->holding)
        return;
    guint index = carom_end_body(carom_run_state(run), run->held);
    if (run->held.is_anchor) {
        move_anchor(run, index, target);
        return;
    }
    if (paused) {
        g_autoptr(CaromModel) model = carom_model_copy(carom_run_state(run));
        put(model, run->held, target, carom_run_time(run));
        run_replace(run, model, run->player.extras);
        target = grip_in(model, run->held);
    }
    /* Aiming only where the ball could be keeps the hand from crushing it into a wall. */
    const CaromModel *model = carom_run_state(run);
    const CaromBall *ball = carom_model_body(model, index);
    pull(run,
         carom_model_slide(model, grip_in(model, run->held), target, ball->radius, carom_ball_freedom(ball)));
}

void carom_run_release(CaromRun *run)
{
    if (run->has_pulled)
        run_input(run, (Input){INPUT_LET_GO, .extras = run->player.extras});
    run->holding = run->has_pulled = FALSE;
}
