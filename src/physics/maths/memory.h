#pragma once

#include <glib.h>

/* Zeros, on a cache line, for an array that is read in no order. Free it with g_aligned_free(). */
gpointer scattered_array_new(gsize count, gsize item_size);
gpointer scattered_array_copy(gconstpointer array, gsize count, gsize item_size);
