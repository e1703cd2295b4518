#include "physics/queue.h"

#include <math.h>

void queue_init(Queue *queue, guint count)
{
    queue->leaves = (gsize)1 << g_bit_storage(count);
    queue->nodes = g_new(QueueEntry, 2 * queue->leaves);
    for (gsize node = 0; node < 2 * queue->leaves; node++)
        queue->nodes[node] = (QueueEntry){INFINITY, 0};
}

void queue_clear(Queue *queue)
{
    g_clear_pointer(&queue->nodes, g_free);
}

void queue_set(Queue *queue, guint index, double time)
{
    QueueEntry *nodes = queue->nodes;
    gsize node = queue->leaves + index;
    if (nodes[node].time == time)
        return;
    nodes[node] = (QueueEntry){time, index};
    for (node /= 2; node >= 1; node /= 2) {
        QueueEntry winner = nodes[2 * node + (nodes[2 * node + 1].time < nodes[2 * node].time)];
        if (winner.time == nodes[node].time && winner.index == nodes[node].index)
            break;
        nodes[node] = winner;
    }
}
