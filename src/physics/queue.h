/* A tournament tree: one time for each ball, and the earliest at hand. Ties go to the lower index. */
#pragma once

#include <glib.h>

typedef struct {
    double time;
    guint index;
} QueueEntry;

typedef struct {
    gsize leaves;
    QueueEntry *nodes; /* node n has children 2n and 2n + 1 */
} Queue;

void queue_init(Queue *queue, guint count);
void queue_clear(Queue *queue);
void queue_set(Queue *queue, guint index, double time);

static inline QueueEntry queue_first(const Queue *queue)
{
    return queue->nodes[1];
}
