#include "physics/queue.h"

#include "physics/memory.h"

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
    const QueueEntry *nodes = queue->nodes;
    queue->nodes = scattered_array_new(2 * queue->leaves, sizeof(QueueEntry));
    for (gsize node = 0; node < 2 * queue->leaves; node++)
        queue->nodes[node] = nodes[node];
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
    for (; node > 1; node /= 2) {
        Key rival = {nodes[node ^ 1].time};
        /* In a tie the lower index wins. */
        guint64 beaten = -(guint64)(rival.bits < first.bits + node % 2);
        first.bits ^= (first.bits ^ rival.bits) & beaten;
        index ^= (index ^ nodes[node ^ 1].index) & (guint)beaten;
        nodes[node / 2] = (QueueEntry){first.time, index};
    }
}
