/* The geometry of a ball and whatever it may meet. */
#pragma once

#include "physics/model/track.h"
#include "physics/state/state.h"

#include <float.h>

typedef enum { FACE_NEITHER, FACE_OWN, FACE_OTHER } Face;

/* Between the nearest points of two cores: a ball's centre, a bar's line, a wall. */
typedef struct {
    CaromVec normal; /* towards the ball */
    double distance;
    double curvature;     /* of the line on which the distance stays the same */
    CaromVec offsets[2];  /* of those points, from their bodies' centres */
    Face face;            /* the bar whose flat side it is, so that the normal turns with it */
    gboolean is_abutting; /* two blocks, face to face */
} Touch;

static inline CaromVec side_offset(const CaromWorld *world, Side side)
{
    return vec_times(vec(side.image[CAROM_X], side.image[CAROM_Y]), world_settings(world)->size);
}

static inline const CaromWall *side_wall(const CaromWorld *world, Side side)
{
    return carom_model_wall(world->model, side_fixture_index(side));
}

static inline const CaromPulley *side_pulley(const CaromWorld *world, Side side)
{
    return carom_model_pulley(world->model, side_fixture_index(side));
}

static inline const CaromTrackPiece *side_track_piece(const CaromWorld *world, Side side)
{
    return carom_model_track_piece(world->model, side_fixture_index(side));
}

static inline double side_radius(const CaromWorld *world, Side side)
{
    return side_is_ball(side)     ? world->bodies[side.index]->radius
           : side_is_pulley(side) ? side_pulley(world, side)->radius
                                  : 0;
}

static inline CaromWall body_line(const Body *bar, CaromVec position, double angle)
{
    CaromVec axis = angle == bar->shell_angle ? bar->shell_axis : vec_polar(1, angle);
    return (CaromWall){vec_step(position, axis, bar->reaches[0]), vec_step(position, axis, bar->reaches[1])};
}

static inline Motion side_motion(const CaromWorld *world, Side side)
{
    return side_is_ball(side) ? path_motion(&world->bodies[side.index]->path, world->now)
                              : (Motion){.spin = 0};
}

static inline Motion shown_motion(const CaromWorld *world, Side side)
{
    return side_is_ball(side) ? path_motion(&world->bodies[side.index]->path, world->time)
                              : (Motion){.spin = 0};
}

static inline double smaller_radius(const CaromWorld *world, const Body *body, Side side)
{
    return side_is_ball(side) ? lesser(body->radius, side_radius(world, side)) : body->radius;
}

/* The distance at which the surfaces meet. */
static inline double surface_reach(const CaromWorld *world, const Body *body, Side side)
{
    return body->radius + side_radius(world, side);
}

/* The distance at which a hard impact happens. */
static inline double hard_reach(const CaromWorld *world, const Body *body, Side side)
{
    return surface_reach(world, body, side) -
           (side_is_soft(world, body, side)
                ? carom_settings_give(world_settings(world), smaller_radius(world, body, side))
                : 0);
}

static inline Touch touch_point(CaromVec apart)
{
    double distance = vec_length(apart);
    return distance > 0 ? (Touch){vec(apart.x / distance, apart.y / distance), distance, 1 / distance}
                        : (Touch){vec(0, 1)};
}

/* A wall, or a bar, has two faces and two round ends. */
typedef enum { PIECE_NEAREST, PIECE_LEFT, PIECE_RIGHT, PIECE_FROM, PIECE_TO } WallPiece;

static inline WallPiece wall_piece_at(const CaromWall *wall, CaromVec point)
{
    double share = carom_wall_share(wall, point);
    if (share < 0 || share > 1)
        return share < 0 ? PIECE_FROM : PIECE_TO;
    return vec_cross(vec_sub(wall->to, wall->from), vec_sub(point, wall->from)) > 0 ? PIECE_LEFT
                                                                                    : PIECE_RIGHT;
}

/* As if that piece went on for ever. */
static inline Touch touch_piece(const CaromWall *wall, CaromVec point, WallPiece piece)
{
    piece = piece == PIECE_NEAREST ? wall_piece_at(wall, point) : piece;
    CaromVec apart = vec_sub(point, piece == PIECE_TO ? wall->to : wall->from);
    if (piece == PIECE_FROM || piece == PIECE_TO)
        return touch_point(apart);
    CaromVec across = vec_perp(vec_sub(wall->to, wall->from));
    double length = piece == PIECE_LEFT ? vec_length(across) : -vec_length(across);
    CaromVec normal = vec(across.x / length, across.y / length);
    return (Touch){normal, vec_dot(apart, normal)};
}

/* For a point, against anything but a bar. `other` is the other ball's position, if it is a ball. */
static inline Touch touch_at(const CaromWorld *world, CaromVec position, Side side, CaromVec other)
{
    if (side_is_box(side)) {
        int number = -1 - side.index;
        CaromAxis axis = (CaromAxis)(number / 2);
        double place = vec_on(position, axis);
        if (number % 2 == 0)
            return (Touch){vec_along(axis, 1), place};
        return (Touch){vec_along(axis, -1), vec_on(world_settings(world)->size, axis) - place};
    }
    CaromVec here = vec_sub(position, side_offset(world, side));
    if (side_is_ball(side))
        return touch_point(vec_sub(here, other));
    if (side_is_wall(side)) {
        const CaromWall *wall = side_wall(world, side);
        Touch touch = touch_point(vec_sub(here, carom_wall_nearest(wall, here)));
        touch.curvature = wall_piece_at(wall, here) >= PIECE_FROM ? touch.curvature : 0;
        return touch;
    }
    if (side_is_pulley(side))
        return touch_point(vec_sub(here, side_pulley(world, side)->position));
    CaromTrackView view = carom_track_view(side_track_piece(world, side), here);
    return (Touch){view.normal, view.height, view.curvature};
}

/* Of the first point, less that of the second. */
static inline CaromVec touch_velocity(const Touch *touch, const Motion *own, const Motion *other)
{
    return vec_sub(vec_step(own->velocity, vec_perp(touch->offsets[0]), own->spin),
                   vec_step(other->velocity, vec_perp(touch->offsets[1]), other->spin));
}

/*
 * J̇·v, for the gap in x and the slip in y. With w the velocity between the two points, the normal turns at
 * φ′ = κ·(n × w), or with the bar whose face it is. Passing over a curve opens the gap by v²/R, and a point
 * at r from its centre adds n·(−ω²·r). The slip of discs has no such part.
 */
static inline CaromVec touch_opening(const Touch *touch, const Motion *own, const Motion *other)
{
    CaromVec normal = touch->normal;
    double across = vec_cross(normal, touch_velocity(touch, own, other));
    if (vec_bound(touch->offsets[0]) + vec_bound(touch->offsets[1]) == 0 && touch->face == FACE_NEITHER)
        return vec(touch->curvature * squared(across), 0);
    double turning = touch->face == FACE_NEITHER ? touch->curvature * across
                     : touch->face == FACE_OWN   ? own->spin
                                                 : other->spin;
    double gap = turning * (touch->face == FACE_NEITHER ? across : 2 * across - turning * touch->distance) -
                 squared(own->spin) * vec_dot(normal, touch->offsets[0]) +
                 squared(other->spin) * vec_dot(normal, touch->offsets[1]);
    double slip = -turning * vec_dot(normal, vec_sub(own->velocity, other->velocity)) +
                  own->spin * (own->spin - turning) * vec_cross(touch->offsets[0], normal) -
                  other->spin * (other->spin - turning) * vec_cross(touch->offsets[1], normal);
    return vec(gap, slip);
}

/* How far rounding alone can misplace a ball. */
static inline double rounding_at(CaromVec position, double radius)
{
    return 4 * DBL_EPSILON * (vec_bound(position) + radius);
}

/* The widest gap that counts as touching: rounding in the time of an event misplaces a moving ball too. */
static inline double touch_tolerance(const CaromWorld *world, double radius, Motion a, Motion b)
{
    double travel = DBL_EPSILON * world->now * vec_bound(vec_sub(a.velocity, b.velocity));
    return TOUCH_TOLERANCE * radius + rounding_at(a.position, radius) + 2 * travel;
}

/* Faster than can be put down to rounding. */
static inline gboolean is_closing(Touch touch, Motion own, Motion other)
{
    return -vec_dot(touch_velocity(&touch, &own, &other), touch.normal) >
           SPEED_NOISE * (vec_bound(own.velocity) + vec_bound(other.velocity) +
                          fabs(own.spin) * vec_bound(touch.offsets[0]) +
                          fabs(other.spin) * vec_bound(touch.offsets[1]));
}

/* The nearest length to `step` that the clock can count exactly. */
static inline double countable_step(const CaromWorld *world, double step)
{
    return (world->now + greater(step, 8 * DBL_EPSILON * world->now)) - world->now;
}
