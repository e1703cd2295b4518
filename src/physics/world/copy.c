/* Copies of a world, which carry on exactly as it would. */
#include "physics/bulk/bulk.h"
#include "physics/gas/gas.h"
#include "physics/state/ties.h"
#include "physics/world/build.h"
#include "physics/world/world.h"

static gpointer duplicate(gconstpointer items, gsize count, gsize size)
{
    return g_memdup2(items, count * size);
}

static void copy_bodies(CaromWorld *copy, const CaromWorld *world)
{
    copy->bodies = duplicate(world->bodies, world->body_count, sizeof(Body *));
    for (guint i = 0; i < world->body_count; i++) {
        if (!world->bodies[i])
            continue;
        copy->bodies[i] = duplicate(world->bodies[i], 1, sizeof(Body));
        const Neighbours *list = world->bodies[i]->neighbours;
        copy->bodies[i]->neighbours = g_memdup2(list, neighbours_size(list->len));
        copy->bodies[i]->neighbours->capacity = list->len;
    }
    copy->laps = duplicate(world->laps, world->body_count, sizeof(CaromVec));
    copy->groups = g_array_copy(world->groups);
    copy->vacant_groups = g_array_copy(world->vacant_groups);
    copy->ties = duplicate(world->ties, world->tie_count, sizeof(Tie));
    copy->ties_by_ball = duplicate(world->ties_by_ball, world->tie_listings, sizeof(guint));
    copy->pieces = g_new(Row, world->piece_count);
    ties_follow_model(copy);
    copy->gas = world->gas ? gas_copy(world->gas) : NULL;
    copy->grid = grid_copy(world->grid);
}

CaromWorld *carom_world_copy(const CaromWorld *world)
{
    CaromWorld *copy = duplicate(world, 1, sizeof *world);
    copy->model = carom_model_copy(world->model);
    copy->odometers = duplicate(world->odometers, world_odometer_count(world), sizeof(double));
    if (world->bulk)
        copy->bulk = world->bulk->kind->copy(world->bulk);
    else
        copy_bodies(copy, world);
    queue_unshare(&copy->queue);
    world_add_scratch(copy);
    g_array_append_vals(copy->pending, world->pending->data, world->pending->len);
    copy->preview = NULL;
    copy->preview_is_current = FALSE;
    copy->shown_leader = NO_BALL;
    copy->watch = (CaromWatch){.data = NULL};
    return copy;
}

/* What the allocator adds to a block; and the empty scratch arrays. */
enum { BLOCK_OVERHEAD = 16, SCRATCH_SIZE = 2048 };

gsize carom_world_size(const CaromWorld *world)
{
    gsize size = sizeof *world + SCRATCH_SIZE + carom_model_size(world->model) +
                 2 * world->queue.leaves * sizeof(QueueEntry);
    if (world->bulk)
        return size + world->bulk->kind->size(world->bulk);
    size += grid_size(world->grid) + world->groups->len * sizeof(Group) + world->tie_count * sizeof(Tie) +
            world->body_count * (sizeof(Body *) + sizeof(CaromVec)) + (world->gas ? gas_size(world->gas) : 0);
    for (guint i = 0; i < world->body_count; i++)
        if (world->bodies[i])
            size +=
                sizeof(Body) + 2 * (gsize)BLOCK_OVERHEAD + neighbours_size(world->bodies[i]->neighbours->len);
    return size;
}
