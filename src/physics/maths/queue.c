#include "physics/maths/queue.h"

#include "physics/maths/memory.h"

#include <math.h>

void queue_init(Queue *queue, guint count)
{
    queue->depth = g_bit_storage(count);
    queue->leaves = (gsize)1 << queue->depth;
    queue->nodes = scattered_array_new(2 * queue->leaves, sizeof(QueueEntry));
    for (gsize node = 0; node < 2 * queue->leaves; node++)
        queue->nodes[node] = (QueueEntry){INFINITY, 0};
}

void queue_unshare(Queue *queue)
{
    queue->nodes = scattered_array_copy(queue->nodes, 2 * queue->leaves, sizeof(QueueEntry));
}

void queue_clear(Queue *queue)
{
    g_clear_pointer(&queue->nodes, g_aligned_free);
}

/* Times are never negative, so their bits are in the same order, and whole numbers can be chosen without a
 * branch. */
typedef union {
    double time;
    guint64 bits;
} Key;

void queue_set(Queue *queue, guint index, double time)
{
    QueueEntry *nodes = queue->nodes;
    gsize node = queue->leaves + index;
    if (nodes[node].time == time)
        return;
    nodes[node] = (QueueEntry){time, index};
    Key first = {time};
#pragma GCC unroll 4
    for (guint level = queue->depth; level > 0; level--) {
        const QueueEntry *rival = &nodes[node ^ 1];
        Key key = {rival->time};
        /* In a tie the lower index wins. */
        guint other = rival->index;
        index = key.bits < first.bits + node % 2 ? other : index;
        first.bits = MIN(first.bits, key.bits);
        node /= 2;
        nodes[node] = (QueueEntry){first.time, index};
    }
}
