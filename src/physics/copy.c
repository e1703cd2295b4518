/* Copies of a world, which carry on exactly as it would. */
#include "physics/assembly.h"
#include "physics/bulk/bulk.h"

static gpointer duplicate(gconstpointer items, gsize count, gsize size)
{
    return g_memdup2(items, count * size);
}

static void copy_bodies(CaromWorld *copy, const CaromWorld *world)
{
    copy->bodies = duplicate(world->bodies, world->count, sizeof(Body));
    for (guint i = 0; i < world->count; i++) {
        const Neighbours *list = world->bodies[i].neighbours;
        copy->bodies[i].neighbours = g_memdup2(list, neighbours_size(list->len));
        copy->bodies[i].neighbours->capacity = list->len;
    }
    copy->laps = duplicate(world->laps, world->count, sizeof(CaromVec));
    copy->groups = g_array_copy(world->groups);
    copy->vacant_groups = g_array_copy(world->vacant_groups);
    copy->springs_by_ball =
        duplicate(world->springs_by_ball, 2 * (gsize)world->model->springs->len, sizeof(guint));
    copy->grid = grid_copy(world->grid);
}

CaromWorld *carom_world_copy(const CaromWorld *world)
{
    CaromWorld *copy = duplicate(world, 1, sizeof *world);
    copy->model = carom_model_copy(world->model);
    if (world->bulk)
        copy->bulk = world->bulk->kind->copy(world->bulk);
    else
        copy_bodies(copy, world);
    queue_unshare(&copy->queue);
    world_add_scratch(copy);
    g_array_append_vals(copy->pending, world->pending->data, world->pending->len);
    copy->preview = NULL;
    copy->watch = (CaromWatch){.data = NULL};
    return copy;
}

/* What the allocator adds to a list; and the empty scratch arrays. */
enum { LIST_OVERHEAD = 16, SCRATCH_SIZE = 2048 };

gsize carom_world_size(const CaromWorld *world)
{
    gsize size = sizeof *world + SCRATCH_SIZE + carom_model_size(world->model) +
                 2 * world->queue.leaves * sizeof(QueueEntry);
    if (world->bulk)
        return size + world->bulk->kind->size(world->bulk);
    size += grid_size(world->grid) + world->groups->len * sizeof(Group) +
            world->count * (sizeof(Body) + sizeof(CaromVec) + LIST_OVERHEAD);
    for (guint i = 0; i < world->count; i++)
        size += neighbours_size(world->bodies[i].neighbours->len);
    return size;
}
