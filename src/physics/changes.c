/* Changes from outside. Each happens at the time on display, and what it does to the energy is work. */
#include "physics/touch.h"

static void begin_change(CaromWorld *world)
{
    world->now = world->time;
    g_clear_pointer(&world->preview, carom_world_free);
}

static void book_as_work(CaromWorld *world, CaromTotals before)
{
    world->books[BOOK_WORK] += carom_world_totals(world).error - before.error;
}

/* For each ball of the old world, its index in the new one or NO_BALL. */
static int *match_balls(const CaromModel *old, const CaromModel *new)
{
    g_autoptr(GHashTable) by_serial = g_hash_table_new(g_int_hash, g_int_equal);
    for (guint i = 0; i < new->balls->len; i++)
        g_hash_table_add(by_serial, carom_model_ball(new, i));
    G_STATIC_ASSERT(G_STRUCT_OFFSET(CaromBall, serial) == 0);

    int *matches = g_new0(int, old->balls->len);
    for (guint i = 0; i < old->balls->len; i++) {
        const CaromBall *match = g_hash_table_lookup(by_serial, carom_model_ball(old, i));
        matches[i] = match ? (int)(match - carom_model_ball(new, 0)) : NO_BALL;
    }
    return matches;
}

/* A heap keeps the forces that it had found, or it would sag while they were found again. */
static void carry_over(CaromWorld *world, const CaromWorld *old)
{
    g_autofree int *matches = match_balls(old->model, world->model);
    for (guint i = 0; i < old->count; i++) {
        if (matches[i] == NO_BALL || !old->bodies[i].packed)
            continue;
        Body *body = &world->bodies[matches[i]];
        body->packed = body->crowded = TRUE;
        queue_set(&world->queue, (guint)matches[i], INFINITY);
        for (guint k = 0; k < old->bodies[i].neighbours->len; k++) {
            Neighbour was = *body_neighbour(&old->bodies[i], k);
            if (was.normal_force == 0 || (side_is_ball(was.side) && matches[was.side.index] == NO_BALL))
                continue;
            if (side_is_ball(was.side))
                was.side.index = matches[was.side.index];
            Neighbour *pair = neighbours_find(body, was.side);
            if (pair && pair->owner) {
                pair->normal_force = was.normal_force;
                pair->friction_force = was.friction_force;
            }
        }
    }
    if (world->hand.ball != NO_BALL)
        world->hand.ball = matches[world->hand.ball];
}

void carom_world_replace(CaromWorld *world, const CaromModel *model)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    for (guint i = 0; i < world->count; i++)
        group_interrupt(world, i);
    CaromWorld old = *world;
    world_build(world, model);
    carry_over(world, &old);
    world_dismantle(&old);
    book_as_work(world, before);
}

void carom_world_move_anchor(CaromWorld *world, guint index, CaromVec position)
{
    begin_change(world);
    CaromTotals before = carom_world_totals(world);
    for (guint i = 0; i < world->model->springs->len; i++) {
        const CaromEnd *ends = carom_model_spring(world->model, i)->ends;
        for (int k = 0; k < 2; k++)
            if (ends[k].is_anchor && ends[k].index == index)
                group_interrupt(world, ends[1 - k].index);
    }
    carom_model_anchor(world->model, index)->position = position;
    book_as_work(world, before);
}

void carom_world_pull(CaromWorld *world, guint index, CaromVec target)
{
    if (world->hand.ball != (int)index) {
        carom_world_let_go(world);
        world->hand.ball = (int)index;
        world->hand.laps = carom_model_ball(carom_world_state(world), index)->laps;
    }
    begin_change(world);
    group_interrupt(world, index);
    world->hand.target = vec_add(target, vec_times(world->hand.laps, world_settings(world)->size));
}

void carom_world_let_go(CaromWorld *world)
{
    if (world->hand.ball == NO_BALL)
        return;
    begin_change(world);
    group_interrupt(world, (guint)world->hand.ball);
    world->hand.ball = NO_BALL;
}
