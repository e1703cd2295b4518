/*
 * Arithmetic on eight numbers at once. Each lane is rounded as a lone float would be, so the bits are the
 * same whatever instructions the processor has.
 */
#pragma once

#include "physics/maths/wide.h"

#include <glib.h>
#include <math.h>

/* Whether the copy of a WIDE function that runs is the wide one. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define HAS_WIDE_REGISTERS G_LIKELY(__builtin_cpu_supports("avx2"))
#else
#define HAS_WIDE_REGISTERS FALSE
#endif

#define LANEWISE __attribute__((always_inline)) static inline

enum { LANES = 8 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Whole __attribute__((vector_size(LANES * sizeof(gint32)))); /* a comparison gives −1 or 0 */

/* Four numbers of one ball, and the same of eight. */
typedef float Quad __attribute__((vector_size(4 * sizeof(float))));
typedef struct {
    Lanes x, y, z, w;
} Quads;

LANEWISE Lanes lanes_of(double value)
{
    float own = (float)value;
    return (Lanes){own, own, own, own, own, own, own, own};
}

/* Zero in the other lanes. */
LANEWISE Lanes lanes_if(Whole mask, Lanes value)
{
    return (Lanes)(mask & (Whole)value);
}

LANEWISE Lanes lanes_pick(Whole mask, Lanes yes, Lanes no)
{
    return (Lanes)((mask & (Whole)yes) | (~mask & (Whole)no));
}

LANEWISE Lanes lanes_lesser(Lanes a, Lanes b)
{
    Lanes least = {0};
    for (int i = 0; i < LANES; i++)
        least[i] = a[i] < b[i] ? a[i] : b[i];
    return least;
}

LANEWISE Lanes lanes_greater(Lanes a, Lanes b)
{
    Lanes most = {0};
    for (int i = 0; i < LANES; i++)
        most[i] = a[i] > b[i] ? a[i] : b[i];
    return most;
}

LANEWISE Lanes lanes_positive(Lanes value)
{
    return lanes_if(value > 0, value);
}

LANEWISE Lanes lanes_within(Lanes value, Lanes limit)
{
    return lanes_lesser(lanes_greater(value, -limit), limit);
}

LANEWISE Lanes lanes_size(Lanes value)
{
    return (Lanes)((Whole)value & G_MAXINT32);
}

LANEWISE Lanes lanes_length(Lanes x, Lanes y)
{
    Lanes square = x * x + y * y;
    Lanes root = {0};
    for (int i = 0; i < LANES; i++)
        root[i] = sqrtf(square[i]);
    return root;
}

/* Zero for zero. */
LANEWISE Lanes lanes_inverse(Lanes value)
{
    return lanes_if(value > 0, 1 / value);
}

LANEWISE gboolean lanes_any(Whole mask)
{
    typedef gint64 Pairs __attribute__((vector_size(2 * sizeof(gint64))));
    Pairs half = (Pairs)(__builtin_shufflevector(mask, mask, 0, 1, 2, 3) |
                         __builtin_shufflevector(mask, mask, 4, 5, 6, 7));
    return (half[0] | half[1]) != 0;
}

LANEWISE double lanes_sum(Lanes value)
{
    double sum = 0;
    for (int i = 0; i < LANES; i++)
        sum += value[i];
    return sum;
}

LANEWISE double lanes_top(Lanes value)
{
    float top = value[0];
    for (int i = 1; i < LANES; i++)
        top = value[i] > top ? value[i] : top;
    return top;
}

/* With narrow registers, compilers would shuffle whole vectors number by number. There they go by halves. */
typedef union {
    Lanes whole;
    Quad halves[2];
} Halves;

typedef struct {
    Quad rows[4];
} Tile;

LANEWISE Tile tile_transpose(Quad a, Quad b, Quad c, Quad d)
{
    Quad low_ab = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    Quad high_ab = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    Quad low_cd = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    Quad high_cd = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return (Tile){{__builtin_shufflevector(low_ab, low_cd, 0, 1, 4, 5),
                   __builtin_shufflevector(low_ab, low_cd, 2, 3, 6, 7),
                   __builtin_shufflevector(high_ab, high_cd, 0, 1, 4, 5),
                   __builtin_shufflevector(high_ab, high_cd, 2, 3, 6, 7)}};
}

LANEWISE Lanes halves_join(Quad low, Quad high)
{
    return (Halves){.halves = {low, high}}.whole;
}

LANEWISE Quads halves_gather(const Quad *all, const guint *at)
{
    Tile low = tile_transpose(all[at[0]], all[at[1]], all[at[2]], all[at[3]]);
    Tile high = tile_transpose(all[at[4]], all[at[5]], all[at[6]], all[at[7]]);
    return (Quads){halves_join(low.rows[0], high.rows[0]), halves_join(low.rows[1], high.rows[1]),
                   halves_join(low.rows[2], high.rows[2]), halves_join(low.rows[3], high.rows[3])};
}

LANEWISE void halves_scatter(Quad *all, const guint *at, Quads values, int half)
{
    Tile tile = tile_transpose((Halves){values.x}.halves[half], (Halves){values.y}.halves[half],
                               (Halves){values.z}.halves[half], (Halves){values.w}.halves[half]);
    all[at[0]] = tile.rows[0];
    all[at[1]] = tile.rows[1];
    all[at[2]] = tile.rows[2];
    all[at[3]] = tile.rows[3];
}

/* Exchanges rows and columns, in each half. */
LANEWISE Quads quads_transpose(Quads in)
{
    Lanes low_xy = __builtin_shufflevector(in.x, in.y, 0, 8, 1, 9, 4, 12, 5, 13);
    Lanes high_xy = __builtin_shufflevector(in.x, in.y, 2, 10, 3, 11, 6, 14, 7, 15);
    Lanes low_zw = __builtin_shufflevector(in.z, in.w, 0, 8, 1, 9, 4, 12, 5, 13);
    Lanes high_zw = __builtin_shufflevector(in.z, in.w, 2, 10, 3, 11, 6, 14, 7, 15);
    return (Quads){__builtin_shufflevector(low_xy, low_zw, 0, 1, 8, 9, 4, 5, 12, 13),
                   __builtin_shufflevector(low_xy, low_zw, 2, 3, 10, 11, 6, 7, 14, 15),
                   __builtin_shufflevector(high_xy, high_zw, 0, 1, 8, 9, 4, 5, 12, 13),
                   __builtin_shufflevector(high_xy, high_zw, 2, 3, 10, 11, 6, 7, 14, 15)};
}

LANEWISE Lanes quads_join(Quad low, Quad high)
{
    return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
}

LANEWISE void quads_split(Lanes both, Quad *low, Quad *high)
{
    *low = (Halves){both}.halves[0];
    *high = (Halves){both}.halves[1];
}

LANEWISE Quads quads_gather(const Quad *all, const guint *at)
{
    if (!HAS_WIDE_REGISTERS)
        return halves_gather(all, at);
    return quads_transpose((Quads){quads_join(all[at[0]], all[at[4]]), quads_join(all[at[1]], all[at[5]]),
                                   quads_join(all[at[2]], all[at[6]]), quads_join(all[at[3]], all[at[7]])});
}

LANEWISE void quads_scatter(Quad *all, const guint *at, Quads values)
{
    if (!HAS_WIDE_REGISTERS) {
        halves_scatter(all, at, values, 0);
        halves_scatter(all, at + 4, values, 1);
        return;
    }
    Quads rows = quads_transpose(values);
    quads_split(rows.x, &all[at[0]], &all[at[4]]);
    quads_split(rows.y, &all[at[1]], &all[at[5]]);
    quads_split(rows.z, &all[at[2]], &all[at[6]]);
    quads_split(rows.w, &all[at[3]], &all[at[7]]);
}

/* These two are for the eight from 8 × `octet` on. */
LANEWISE Quads quads_load(const Quad *all, gsize octet)
{
    return quads_gather(all + octet * LANES, (const guint[]){0, 1, 2, 3, 4, 5, 6, 7});
}

LANEWISE void quads_store(Quad *all, gsize octet, Quads values)
{
    quads_scatter(all + octet * LANES, (const guint[]){0, 1, 2, 3, 4, 5, 6, 7}, values);
}

/* Zeroed. Free it with g_aligned_free(). */
#define lanes_new(type, count) ((type *)g_aligned_alloc0(MAX(count, 1), sizeof(type), sizeof(Lanes)))
