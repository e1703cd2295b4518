/* Arithmetic on four doubles at once. */
#pragma once

#include "physics/maths/wide.h"

#include <math.h>

typedef double Four __attribute__((vector_size(4 * sizeof(double))));
typedef gint64 FourMasks __attribute__((vector_size(4 * sizeof(gint64))));

typedef struct {
    Four x, y;
} FourVectors;

/* One member of four items of an array. */
#define FOUR_OF(items, places, member)                                                                       \
    ((Four){(items)[(places)[0]].member, (items)[(places)[1]].member, (items)[(places)[2]].member,           \
            (items)[(places)[3]].member})

G_ALWAYS_INLINE static inline Four four_size(Four value)
{
    return (Four)((FourMasks)value & G_MAXINT64);
}

G_ALWAYS_INLINE static inline Four four_pick(FourMasks masks, Four yes, Four no)
{
    return (Four)((masks & (FourMasks)yes) | (~masks & (FourMasks)no));
}

G_ALWAYS_INLINE static inline Four four_lesser(Four a, Four b)
{
    Four least = {0};
    for (int i = 0; i < 4; i++)
        least[i] = a[i] < b[i] ? a[i] : b[i];
    return least;
}

G_ALWAYS_INLINE static inline Four four_greater(Four a, Four b)
{
    Four most = {0};
    for (int i = 0; i < 4; i++)
        most[i] = a[i] > b[i] ? a[i] : b[i];
    return most;
}

G_ALWAYS_INLINE static inline Four four_root(Four value)
{
    Four root = {0};
    for (int i = 0; i < 4; i++)
        root[i] = sqrt(value[i]);
    return root;
}

G_ALWAYS_INLINE static inline Four four_dot(FourVectors a, FourVectors b)
{
    return a.x * b.x + a.y * b.y;
}
