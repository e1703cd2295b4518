#include "physics/state/watch.h"

static int leader_of(const CaromWorld *world, int ball)
{
    return ball >= 0 && world->bodies[ball] ? world->bodies[ball]->leader : NO_BALL;
}

static gboolean moves_with(const CaromWorld *world, guint watched, int ball)
{
    int leader = leader_of(world, (int)watched);
    return ball == (int)watched || (leader != NO_BALL && leader_of(world, ball) == leader);
}

static gboolean is_watched(const CaromWorld *world, guint ball, int other)
{
    const GArray *balls = world->watch.balls;
    if (balls && world->bulk)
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

void watch_begin_instant(CaromWorld *world, guint ball, int other)
{
    if (world->watch.instant && !world->in_watched_instant && is_watched(world, ball, other))
        report_instant(world, TRUE);
}

void watch_end_instant(CaromWorld *world)
{
    if (world->in_watched_instant)
        report_instant(world, FALSE);
}

void watch_report(const CaromWorld *world, guint ball, Side side, CaromImpact *impact)
{
    guint other = side_is_ball(side) ? (guint)side.index : ball;
    impact->time = world->now;
    impact->ball = carom_body_serial(carom_model_body(world->model, MIN(ball, other)));
    impact->other = carom_body_serial(carom_model_body(world->model, MAX(ball, other)));
    impact->with_wall = !side_is_ball(side);
    side.index = side_is_ball(side) ? (int)MAX(ball, other) : side.index;
    if (impact->source.type == CAROM_SOURCE_NONE)
        impact->source = side_source(world, side);
    if (other < ball) {
        const CaromImpact was = *impact;
        impact->normal = vec_scale(was.normal, -1);
        impact->push = vec_scale(was.push, -1);
        for (int i = 0; i < 2; i++) {
            impact->before[i] = was.before[1 - i];
            impact->after[i] = was.after[1 - i];
        }
    }
    world->watch.impact(impact, world->watch.data);
}
