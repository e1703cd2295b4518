/*
 * Which piece of a track a body touches. One that is on a track has a bond with one piece, and can pass only
 * to the next. One in flight can hit any piece, from the front.
 */
#pragma once

#include "physics/state/shapes.h"

/* A body that is deeper in a piece than this, in radii, came from behind. */
#define TRACK_SINK 1e-3

/* The entry for the piece of this side's track that this feature is on, or NULL. */
Neighbour *track_bond(const CaromWorld *world, const Body *body, Side side);

/* The feature's point, beside the piece. */
static inline CaromVec track_point(const CaromWorld *world, Side side, const Motion *own, const Touch *touch)
{
    return vec_sub(vec_add(own->position, touch->offsets[0]), side_offset(world, side));
}

/* Whether a point in flight is where it could meet the piece. */
gboolean track_is_met(const CaromWorld *world, const Body *body, Side side, CaromVec point, double height);

gboolean track_can_touch(const CaromWorld *world, const Body *body, Side side, const Motion *own,
                         const Touch *touch);

static inline gboolean side_can_touch(const CaromWorld *world, const Body *body, Side side, const Motion *own,
                                      const Touch *touch)
{
    return !side_is_track(side) || track_can_touch(world, body, side, own, touch);
}

/* For a side that can touch: whether it pulls too. */
static inline gboolean side_holds(const CaromWorld *world, const Body *body, Side side)
{
    return body->holder >= 0 && side_is_track(side) &&
           (int)side_track_piece(world, side)->track == body->holder &&
           !carom_track_piece_is_corner(side_track_piece(world, side));
}

/* Puts a ball that starts on a track that holds exactly on it, and moving along it. */
void track_take_hold(const CaromWorld *world, guint ball);
