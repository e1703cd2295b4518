/* Runs a world's events in order. */
#include "physics/world/advance.h"

#include "physics/bulk/flat-heap.h"
#include "physics/events/impact.h"
#include "physics/events/predict.h"
#include "physics/gas/border.h"
#include "physics/gas/events.h"
#include "physics/gas/gas.h"
#include "physics/gas/review.h"
#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"
#include "physics/state/watch.h"
#include "physics/steps/plan.h"
#include "physics/world/changes.h"
#include "physics/world/world.h"

/* An event within this share of the clock's reading before a time counts as being at that time. */
#define SAME_INSTANT 1e-14

enum { EFFORT_BETWEEN_CLOCK_READINGS = 2000, MOST_EFFORT_AT_AN_INSTANT = 1000000 };

void carom_world_watch(CaromWorld *world, CaromWatch watch)
{
    world->watch = watch;
}

double carom_world_time(const CaromWorld *world)
{
    return world->time;
}

CaromMoment carom_world_moment(const CaromWorld *world)
{
    return (CaromMoment){world->time, world->steps};
}

guint64 carom_world_effort(const CaromWorld *world)
{
    return world->effort;
}

static void handle_event(CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    Event event = body->event;
    switch (event.kind) {
    case EVENT_TOUCH:
        if (side_is_ball(event.side) &&
            (!world->bodies[event.side.index] || world->bodies[event.side.index]->version != event.version)) {
            predict_event(world, ball, FALSE);
            break;
        }
        watch_begin_instant(world, ball, event.side.index);
        impact_handle(world, ball, event.side);
        break;
    case EVENT_SNAP:
        watch_begin_instant(world, ball, NO_BALL);
        impact_snap(world, ball, (guint)event.side.index);
        break;
    case EVENT_LEAVE_SHELL:
        /* A path that wraps for ever would lose its digits if it were never started afresh. */
        if (body->leader == NO_BALL)
            body_relaunch(world, ball, path_motion(&body->path, world->now));
        neighbours_refresh(world, ball);
        predict(world, ball);
        break;
    case EVENT_END_STEP:
        watch_begin_instant(world, ball, NO_BALL);
        group_interrupt(world, ball);
        break;
    }
}

/* Only between instants, since a flat heap would take impacts that coincide one by one. */
static void review(CaromWorld *world)
{
    if (world->pending->len > 0 || queue_first(&world->queue).time <= world->now)
        return;
    Verdict verdict = gas_review(world);
    if (verdict == VERDICT_NEW_CELLS || (verdict == VERDICT_HEAP && flat_heap_suits(world)))
        world_reform(world, verdict == VERDICT_HEAP ? FORM_HEAP : FORM_GAS);
}

/* Returns FALSE if nothing is left to do before `limit`. */
static gboolean take_step(CaromWorld *world, double limit)
{
    QueueEntry first = queue_first(&world->queue);
    if (G_UNLIKELY(world->unplanned > 0)) {
        gas_plan_some(world);
    } else if (first.time > world->now && world->pending->len > 0) {
        group_plan_pending(world);
        if (world->wants_flat_heap && flat_heap_suits(world))
            world_reform(world, FORM_HEAP);
        world->wants_flat_heap = FALSE;
    } else {
        if (world->in_watched_instant && first.time > world->now)
            watch_end_instant(world);
        if (first.time >= limit)
            return FALSE;
        world->now = greater(world->now, first.time);
        if (world->bulk) {
            if (!world->bulk->kind->handle(world, first.index))
                world_reform(world, world_is_flat_heap(world) ? FORM_GAS : FORM_BODIES);
        } else if (!gas_has(world, first.index)) {
            handle_event(world, first.index);
        } else {
            gas_handle(world, first.index);
        }
    }
    if (world->stirred->len > 0)
        border_attend(world);
    if (G_UNLIKELY(world->effort > world->review.last_effort) && world->gas)
        review(world);
    world->steps++;
    world->effort++;
    return TRUE;
}

static gboolean is_overdue(CaromWorld *world, gint64 deadline)
{
    if (world->effort < world->next_clock_reading)
        return FALSE;
    world->next_clock_reading = world->effort + EFFORT_BETWEEN_CLOCK_READINGS;
    return deadline != CAROM_NO_DEADLINE && g_get_monotonic_time() > deadline;
}

gboolean carom_world_reach(CaromWorld *world, CaromMoment moment, gint64 deadline)
{
    double limit = moment.time * (1 - SAME_INSTANT);
    gboolean in_time = TRUE;
    world_forget_display(world);
    while (in_time && (world->now < limit || world->steps < moment.step) &&
           take_step(world, world->steps < moment.step ? INFINITY : limit))
        in_time = !is_overdue(world, deadline);
    world->time = greater(world->time, in_time ? greater(moment.time, world->now) : world->now);
    world_forget_display(world);
    return in_time;
}

gboolean carom_world_advance(CaromWorld *world, double time, gint64 deadline)
{
    return carom_world_reach(world, (CaromMoment){time, 0}, deadline);
}

void world_finish_instant(CaromWorld *world)
{
    guint64 last = world->effort + MOST_EFFORT_AT_AN_INSTANT;
    while (world->effort < last && take_step(world, nextafter(world->now, INFINITY))) {
    }
}
