#include "physics/state/shapes.h"

/* Two blocks are on one surface if their footings agree to this angle, and their heights to this many radii.
 */
#define SAME_SLOPE 1e-6
#define SAME_LEVEL 0.5

/* Blocks whose faces would already overlap by more than this many radii stay circles to each other. */
#define DEEPEST 4e-5

static CaromVec point_of(const CaromWall *line, int feature, CaromVec centre)
{
    return feature == FEATURE_FIRST_END ? line->from : feature == FEATURE_SECOND_END ? line->to : centre;
}

Feature shape_feature(const CaromWorld *world, const Body *body, Side side, const Motion *own,
                      const Motion *other)
{
    CaromVec shift = side_offset(world, side);
    CaromVec centre =
        vec_add(side_is_pulley(side) ? side_pulley(world, side)->position : other->position, shift);
    CaromWall lines[2] = {{.from = {0, 0}}};
    gboolean faces_a_bar = side_is_ball(side) && world->bodies[side.index]->is_bar;
    if (body->is_bar)
        lines[0] = body_line(body, own->position, own->angle);
    if (faces_a_bar)
        lines[1] = body_line(world->bodies[side.index], centre, other->angle);
    if (side_is_wall(side))
        lines[1] = (CaromWall){vec_add(side_wall(world, side)->from, shift),
                               vec_add(side_wall(world, side)->to, shift)};
    if (side.feature < 0)
        return (Feature){point_of(&lines[1], -side.feature, centre), lines[0], TRUE};
    return (Feature){point_of(&lines[0], side.feature, own->position), lines[1],
                     faces_a_bar || side_is_wall(side)};
}

gboolean feature_has_left(const Feature *feature, WallPiece piece, double slack)
{
    double share = carom_wall_share(&feature->line, feature->point);
    double beyond = piece == PIECE_FROM ? share : piece == PIECE_TO ? 1 - share : greater(-share, share - 1);
    return beyond * vec_distance(feature->line.from, feature->line.to) > slack;
}

CaromVec shape_abutment(const CaromWorld *world, const Body *body, Side side, CaromVec position,
                        CaromVec other)
{
    CaromVec none = {0, 0};
    if (!side_is_ball(side) || vec_bound(body->footing) == 0 ||
        vec_distance(body->footing, world->bodies[side.index]->footing) > SAME_SLOPE)
        return none;
    CaromVec apart = vec_sub(vec_sub(position, side_offset(world, side)), other);
    double rise = vec_dot(apart, body->footing) - (body->radius - side_radius(world, side));
    double along = vec_cross(body->footing, apart);
    if (fabs(rise) > SAME_LEVEL * smaller_radius(world, body, side) ||
        fabs(along) < hard_reach(world, body, side) - DEEPEST * smaller_radius(world, body, side))
        return none;
    return vec_scale(vec_perp(body->footing), along > 0 ? 1 : -1);
}

Touch shape_touch(const CaromWorld *world, const Body *body, Side side, WallPiece piece, const Motion *own,
                  const Motion *other)
{
    CaromVec way = shape_abutment(world, body, side, own->position, other->position);
    CaromVec centre = vec_add(other->position, side_offset(world, side));
    if (vec_bound(way) > 0)
        return (Touch){way, vec_dot(way, vec_sub(own->position, centre)), .is_abutting = TRUE};

    Feature feature = shape_feature(world, body, side, own, other);
    Touch touch = feature.has_line ? touch_piece(&feature.line, feature.point, piece)
                                   : touch_at(world, feature.point, side, other->position);
    if (side.feature == FEATURE_NONE)
        return touch;
    CaromVec points[2] = {feature.point, vec_step(feature.point, touch.normal, -touch.distance)};
    int own_point = side.feature < 0;
    touch.offsets[0] = vec_sub(points[own_point], own->position);
    touch.offsets[1] = side_is_ball(side) ? vec_sub(points[1 - own_point], centre) : vec(0, 0);
    if (touch.curvature == 0 && (own_point || side_is_ball(side)))
        touch.face = own_point ? FACE_OWN : FACE_OTHER;
    touch.normal = vec_scale(touch.normal, own_point ? -1 : 1);
    return touch;
}
