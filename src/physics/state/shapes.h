/* How bodies of any shape touch: balls, blocks and bars. */
#pragma once

#include "physics/state/geometry.h"

/* One feature of a pair: a point, and the line that it can touch if there is one. Both are beside the ball.
 */
typedef struct {
    CaromVec point;
    CaromWall line;
    gboolean has_line;
} Feature;

Feature shape_feature(const CaromWorld *world, const Body *body, Side side, const Motion *own,
                      const Motion *other);

/* Of the feature's line, or PIECE_NEAREST if it has none. */
static inline WallPiece feature_piece(const Feature *feature)
{
    return feature->has_line ? wall_piece_at(&feature->line, feature->point) : PIECE_NEAREST;
}

/* By more than `slack`, so that a ball on the border does not cross it at every step. */
gboolean feature_has_left(const Feature *feature, WallPiece piece, double slack);

/* The way along their surface from the other to this one, if they are two blocks on one; and otherwise zero.
 */
CaromVec shape_abutment(const CaromWorld *world, const Body *body, Side side, CaromVec position,
                        CaromVec other);

Touch shape_touch(const CaromWorld *world, const Body *body, Side side, WallPiece piece, const Motion *own,
                  const Motion *other);

/* `piece` is of the feature's line, which is then taken to go on for ever. */
static inline Touch touch_on_piece(const CaromWorld *world, const Body *body, Side side, WallPiece piece,
                                   const Motion *own, const Motion *other)
{
    return side.feature == FEATURE_NONE && piece == PIECE_NEAREST && !body->is_block
               ? touch_at(world, own->position, side, other->position)
               : shape_touch(world, body, side, piece, own, other);
}

static inline Touch touch_of(const CaromWorld *world, const Body *body, Side side, const Motion *own,
                             const Motion *other)
{
    return touch_on_piece(world, body, side, PIECE_NEAREST, own, other);
}
