/* Changes from outside. Each happens at the time on display, and what it does to the energy is work. */
#include "physics/world/changes.h"

#include "physics/bulk/flat-heap.h"
#include "physics/bulk/soft-crowd.h"
#include "physics/events/predict.h"
#include "physics/gas/border.h"
#include "physics/gas/gas.h"
#include "physics/placing/carrying.h"
#include "physics/placing/linkage.h"
#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"
#include "physics/state/surfaces.h"
#include "physics/state/ties.h"
#include "physics/world/build.h"
#include "physics/world/world.h"

static void begin_change(CaromWorld *world)
{
    world->now = world->time;
    world_forget_display(world);
}

static void book_as_work(CaromWorld *world, CaromTotals before)
{
    world->totals_are_current = FALSE;
    world->books[BOOK_WORK] += carom_world_totals(world).error - before.error;
    world->totals_are_current = FALSE;
}

/* For each ball of the old world, its index in the new one or NO_BALL. */
static int *match_balls(const CaromModel *old, const CaromModel *new)
{
    int *matches = g_new0(int, carom_model_body_count(old));
    for (guint i = 0; i < old->bars->len; i++)
        matches[old->balls->len + i] = i < new->bars->len ? (int)(new->balls->len + i) : NO_BALL;
    for (guint i = 0, next = 0; i < old->balls->len; i++) {
        guint serial = carom_model_ball(old, i)->serial;
        while (next < new->balls->len && carom_model_ball(new, next)->serial < serial)
            next++;
        matches[i] =
            next < new->balls->len &&carom_model_ball(new, next)->serial == serial ? (int)next : NO_BALL;
    }
    return matches;
}

typedef struct {
    CaromWorld *world;
    const int *matches;
    double scale;
} Heir;

/* Of the new weights to the old. */
static double load_scale(const CaromSettings *old, const CaromSettings *new)
{
    return old->gravity != 0 ? greater(new->gravity / old->gravity, 0) : 1;
}

static void join_heap(CaromWorld *world, guint ball)
{
    if (world->gas)
        border_admit(world, ball);
    world->bodies[ball]->in_heap = world->bodies[ball]->may_be_in_heap = TRUE;
    queue_set(&world->queue, ball, INFINITY);
}

static void inherit_load(guint ball, Side side, CaromVec force, gpointer data)
{
    const Heir *heir = data;
    if (heir->matches[ball] == NO_BALL || (side_is_ball(side) && heir->matches[side.index] == NO_BALL))
        return;
    ball = (guint)heir->matches[ball];
    side.index = side_is_ball(side) ? heir->matches[side.index] : side.index;
    force = vec_scale(force, heir->scale);
    if (world_is_flat_heap(heir->world)) {
        flat_heap_load(heir->world, ball, side, force);
        return;
    }
    if (!heir->world->bodies)
        return;
    join_heap(heir->world, ball);
    if (side_is_ball(side))
        join_heap(heir->world, (guint)side.index);
    Neighbour *neighbour = neighbours_find(heir->world->bodies[ball], side);
    if (neighbour) {
        Neighbour *pair = neighbours_pair(heir->world, ball, neighbour);
        pair->normal_force = force.x;
        pair->friction_force = force.y;
    }
}

/* A heap keeps the forces that it had found, or it would sag while they were found again. */
static void carry_over(CaromWorld *world, const CaromWorld *old, const int *matches)
{
    Heir heir = {world, matches, load_scale(world_settings(old), world_settings(world))};
    if (world_is_flat_heap(old))
        flat_heap_visit_loads(old, inherit_load, &heir);
    for (guint i = 0; old->bodies && i < old->count; i++) {
        if (matches[i] == NO_BALL || !old->bodies[i] || !old->bodies[i]->in_heap)
            continue;
        if (world->bodies)
            join_heap(world, (guint)matches[i]);
        for (guint k = 0; k < old->bodies[i]->neighbours->len; k++) {
            const Neighbour *was = body_neighbour(old->bodies[i], k);
            if (was->normal_force > 0)
                inherit_load(i, was->side, vec(was->normal_force, was->friction_force), &heir);
        }
    }
}

/* Closes the books of every step in hand. */
static void interrupt_all(CaromWorld *world)
{
    if (world->bulk)
        world->bulk->kind->wake(world);
    for (guint i = 0; world->bodies && i < world->body_count; i++)
        if (world->bodies[i])
            group_interrupt(world, i);
}

static void rebuild(CaromWorld *world, const CaromModel *model, Form form)
{
    interrupt_all(world);
    if (world->gas)
        gas_close_books(world);
    g_autofree int *matches = match_balls(world->model, model);
    if (world->hand.ball != NO_BALL)
        world->hand.ball = matches[world->hand.ball];
    CaromWorld old = *world;
    world_build(world, model, form);
    carry_over(world, &old, matches);
    for (guint i = 0; i < world_odometer_count(&old); i++)
        if (matches[i] != NO_BALL && (guint)matches[i] < world_odometer_count(world))
            world->odometers[matches[i]] = carom_world_distance(&old, i);
    world_dismantle(&old);
    border_attend(world);
}

void world_reform(CaromWorld *world, Form form)
{
    double shown = world->time;
    world->time = world->now;
    world_forget_display(world);
    const CaromModel *state = carom_world_state(world);
    for (guint i = 0; world->wraps && !world->bulk && i < world->count; i++)
        world->books[BOOK_WORK] += world_unbooked_laps(world, i);
    rebuild(world, state, form);
    world->time = shown;
}

static Form next_form(const CaromWorld *world)
{
    return world_is_flat_heap(world) ? FORM_HEAP : FORM_GAS;
}

void carom_world_replace(CaromWorld *world, const CaromModel *model)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    const CaromEdge *edges = world_settings(world)->edges;
    /* Impacts of balls that have gone, or on walls that have, say nothing of the present force. */
    if (carom_model_body_count(model) != world->count || model->settings.edges[CAROM_X] != edges[CAROM_X] ||
        model->settings.edges[CAROM_Y] != edges[CAROM_Y]) {
        world->wall_impulse = 0;
        world->wall_impulse_since = world->now;
    }
    rebuild(world, model, next_form(world));
    world->next_review = 0;
    book_as_work(world, before);
}

/* Bodies keep their shells and neighbours, which for thousands of balls is most of the cost of a change. */
static void retune_bodies(CaromWorld *world, const CaromSettings *settings)
{
    double scale = load_scale(world_settings(world), settings);
    world->model->settings = *settings;
    surfaces_survey(world);
    ties_weigh(world);
    interrupt_all(world);
    for (guint i = 0; i < world->tie_count; i++)
        world->ties[i].force *= scale;
    for (guint i = 0; i < world->count; i++) {
        Body *body = world->bodies[i];
        body->step = INFINITY;
        surfaces_coat(world, i);
        for (guint k = 0; k < body->neighbours->len; k++) {
            body_neighbour(body, k)->normal_force *= scale;
            body_neighbour(body, k)->friction_force *= scale;
        }
    }
    for (guint i = 0; i < world->count; i++)
        if (!world->bodies[i]->in_heap)
            predict_event(world, i, FALSE);
}

void carom_world_retune(CaromWorld *world, const CaromSettings *settings)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    gboolean keeps_bodies = world->bodies && !world->wraps && world->count >= SMALLEST_BULK &&
                            world_is_soft(world) && !soft_crowd_suits(world);
    if (keeps_bodies) {
        retune_bodies(world, settings);
    } else {
        g_autoptr(CaromModel) model = carom_model_copy(carom_world_state(world));
        model->settings = *settings;
        rebuild(world, model, next_form(world));
    }
    book_as_work(world, before);
}

void carom_world_move_anchor(CaromWorld *world, guint index, CaromVec position)
{
    begin_change(world);
    if (carom_model_has_joints(world->model)) {
        g_autoptr(CaromModel) model = carom_model_copy(carom_world_state(world));
        carom_model_draw_linkage(model, (CaromEnd){TRUE, index}, position, world->now);
        carom_world_replace(world, model);
        return;
    }
    CaromTotals before = carom_world_totals(world);
    if (world->bulk)
        world->bulk->kind->wake(world);
    for (guint i = 0; world->bodies && i < world->tie_count; i++) {
        const CaromEnd *ends = carom_tie_ends(tie_item(world, i));
        for (guint k = 0; k < tie_end_count(world, i); k++)
            if (ends[k].is_anchor && ends[k].index == index)
                group_interrupt(world, carom_end_body(world->model, ends[1 - k]));
    }
    carom_model_anchor(world->model, index)->position = position;
    border_attend(world);
    book_as_work(world, before);
}

static void disturb_held_ball(CaromWorld *world, guint index)
{
    begin_change(world);
    if (world->bulk) {
        world->bulk->kind->wake(world);
        return;
    }
    if (world->gas)
        border_admit(world, index);
    group_interrupt(world, index);
    border_attend(world);
}

void carom_world_pull_at(CaromWorld *world, guint index, CaromVec point, CaromVec target)
{
    if (world->hand.ball != (int)index) {
        carom_world_let_go(world);
        world->hand.ball = (int)index;
        world->hand.laps = carom_model_body(carom_world_state(world), index)->laps;
    }
    disturb_held_ball(world, index);
    world->hand.point = point;
    world->hand.target = vec_add(target, vec_times(world->hand.laps, world_settings(world)->size));
}

void carom_world_let_go(CaromWorld *world)
{
    if (world->hand.ball == NO_BALL)
        return;
    disturb_held_ball(world, (guint)world->hand.ball);
    world->hand.ball = NO_BALL;
}
