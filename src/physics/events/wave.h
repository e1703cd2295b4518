/* All that is struck together at one instant: the bodies that touch or are joined, and the contacts that are
 * closing. */
#pragma once

#include "physics/events/strike.h"
#include "physics/maths/scratch.h"
#include "physics/state/contact.h"
#include "physics/state/limits.h"

typedef struct {
    Blow blow;
    Neighbour *pair;
    Touch touch;
    gboolean rests;
} Closing;

/* A limit that is reached. */
typedef struct {
    Limit limit;
    LimitState state;
} Catch;

/* Scratch. The motions and the bodies are in the order of the members, and then the fixed world. */
struct Wave {
    Scratch members, motions, bodies;
    Scratch joints;          /* guint: ties, limits among them */
    Scratch closings, holds; /* Closing; the second are of tracks that hold */
    Scratch catches, rows, blows;
};

Wave *wave_new(void);
void wave_free(Wave *wave);

static inline guint member_at(const Wave *wave, guint slot)
{
    return g_array_index(&wave->members, guint, slot);
}

static inline Motion motion_at(const Wave *wave, guint slot)
{
    return g_array_index(&wave->motions, Motion, slot);
}

static inline Closing *closing_at(const Wave *wave, guint index)
{
    return &g_array_index(&wave->closings, Closing, index);
}

static inline Catch *catch_at(const Wave *wave, guint index)
{
    return &g_array_index(&wave->catches, Catch, index);
}

static inline System wave_system(const Wave *wave)
{
    return (System){wave->rows.data, wave->rows.len, wave->bodies.data, wave->bodies.len};
}

/* A heap leaves all but the one impact to its own step, since a search would go through the whole of it. */
void wave_gather(CaromWorld *world, guint seed, const Closing *first);

/* Gives the members their slots, or takes them away. */
void wave_seat(const CaromWorld *world, gboolean are_seated);

Row wave_place_closing(const CaromWorld *world, const Closing *closing);
