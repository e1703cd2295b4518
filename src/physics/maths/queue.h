/* A tournament tree: one time for each ball, and the earliest at hand. Ties go to the lower index. */
#pragma once

#include <glib.h>

typedef struct {
    double time;
    guint index;
} QueueEntry;

typedef struct {
    guint depth;
    gsize leaves;
    QueueEntry *nodes; /* node n has children 2n and 2n + 1 */
} Queue;

void queue_init(Queue *queue, guint count);
void queue_unshare(Queue *queue); /* after the struct was copied */
void queue_clear(Queue *queue);
void queue_set(Queue *queue, guint index, double time);

static inline QueueEntry queue_first(const Queue *queue)
{
    return queue->nodes[1];
}

/* The earliest of the entries in the same one of `parts` equal ranges as `index`: one that is due soon. */
static inline guint queue_first_near(const Queue *queue, guint index, gsize parts)
{
    return queue->nodes[parts + (index * parts >> queue->depth)].index;
}
