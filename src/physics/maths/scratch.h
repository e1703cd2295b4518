/*
 * A list that is emptied and refilled at every impact, where a GArray's calls would take a tenth of the time.
 * g_array_index() reads it. All zeros is an empty one.
 */
#pragma once

#include <glib.h>

typedef struct {
    gpointer data;
    guint len, capacity;
} Scratch;

/* New items are not set. */
static inline void scratch_resize(Scratch *scratch, guint len, gsize item_size)
{
    if (len >= scratch->capacity) {
        scratch->capacity = 2 * len + 1;
        scratch->data = g_realloc_n(scratch->data, scratch->capacity, item_size);
    }
    scratch->len = len;
}

/* Appends an item, and gives its place. */
static inline gpointer scratch_grow(Scratch *scratch, gsize item_size)
{
    scratch_resize(scratch, scratch->len + 1, item_size);
    return (char *)scratch->data + (scratch->len - 1) * item_size;
}

#define scratch_push(scratch, Type) (*(Type *)scratch_grow(scratch, sizeof(Type)))
