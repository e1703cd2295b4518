#include "physics/state/interrupt.h"

#include "physics/state/ledger.h"

#define CUT_RATIO 4.0

static void make_pending(CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    body_relaunch(world, ball, path_motion(&body->path, world->now));
    body->leader = NO_BALL;
    body->pending = TRUE;
    body->horizon = world->now;
    body->version++;
    queue_set(&world->queue, ball, INFINITY);
    g_array_append_val(world->pending, ball);
    /* A heap is about to take in all that lies near it. */
    if (body->may_be_in_heap)
        world_stir(world, ball);
}

void group_interrupt(CaromWorld *world, guint ball)
{
    const Body *body = world->bodies[ball];
    if (body->pending)
        return;
    int leader = body->leader;
    if (leader == NO_BALL) {
        make_pending(world, ball);
        return;
    }
    const Group *group = group_led_by(world, leader);
    g_array_append_val(world->vacant_groups, world->bodies[leader]->group);
    ledger_close(world, group);
    /* A step's error is relative to the whole of it, so steps that keep being cut early must get shorter. */
    double longest = greater(CUT_RATIO * (world->now - group->start), group->length / CUT_RATIO);
    for (int member = leader; member != NO_BALL; member = world->bodies[member]->next_member) {
        world->bodies[member]->step = lesser(world->bodies[member]->step, longest);
        make_pending(world, (guint)member);
    }
}
