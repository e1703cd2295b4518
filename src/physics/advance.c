/* Runs a world's events in order. */
#include "physics/assembly.h"
#include "physics/bulk/bulk.h"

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

static gboolean moves_with(const CaromWorld *world, guint watched, int ball)
{
    int leader = world->bodies ? world->bodies[watched].leader : NO_BALL;
    return ball == (int)watched || (ball >= 0 && leader != NO_BALL && world->bodies[ball].leader == leader);
}

static gboolean is_watched(const CaromWorld *world, guint ball, int other)
{
    const GArray *balls = world->watch.balls;
    if (balls && world_is_pile(world))
        return balls->len > 0;
    for (guint i = 0; balls && i < balls->len; i++) {
        guint watched = g_array_index(balls, guint, i);
        if (watched < world->count &&
            (moves_with(world, watched, (int)ball) || moves_with(world, watched, other)))
            return TRUE;
    }
    return !balls;
}

static void report_instant(CaromWorld *world, gboolean beginning)
{
    world->in_watched_instant = beginning;
    if (!world->watch.instant)
        return;
    world->time = greater(world->time, world->now);
    world_forget_display(world);
    world->watch.instant(world->watch.data);
    world_forget_display(world);
}

void world_begin_instant(CaromWorld *world, guint ball, int other)
{
    if (world->watch.instant && !world->in_watched_instant && is_watched(world, ball, other))
        report_instant(world, TRUE);
}

static void handle_event(CaromWorld *world, guint ball)
{
    Body *body = &world->bodies[ball];
    Event event = body->event;
    switch (event.kind) {
    case EVENT_TOUCH:
        if (side_is_ball(event.side) && world->bodies[event.side.index].version != event.version) {
            predict_event(world, ball, FALSE);
            break;
        }
        world_begin_instant(world, ball, event.side.index);
        impact_handle(world, ball, event.side);
        break;
    case EVENT_LEAVE_SHELL:
        /* A path that wraps for ever would lose its digits if it were never started afresh. */
        if (body->leader == NO_BALL)
            path_launch(&body->path, world->now, path_motion(&body->path, world->now),
                        body_gravity(world, body));
        neighbours_refresh(world, ball);
        predict(world, ball);
        break;
    case EVENT_END_STEP:
        world_begin_instant(world, ball, NO_BALL);
        group_interrupt(world, ball);
        break;
    }
}

/* Returns FALSE if nothing is left to do before `limit`. */
static gboolean take_step(CaromWorld *world, double limit)
{
    QueueEntry first = queue_first(&world->queue);
    if (first.time > world->now && world->pending->len > 0) {
        group_plan_pending(world);
        if (world->wants_pile)
            world_reform(world, FORM_PILE);
    } else {
        if (first.time > world->now && world->in_watched_instant)
            report_instant(world, FALSE);
        if (first.time >= limit)
            return FALSE;
        world->now = greater(world->now, first.time);
        if (!world->bulk)
            handle_event(world, first.index);
        else if (!world->bulk->kind->handle(world, first.index))
            world_reform(world, FORM_BODIES);
    }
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
