/* The geometry of a ball and whatever it may meet. */
#pragma once

#include "physics/engine.h"

#include <float.h>

/* Gaps under this share of the smaller radius count as touching. */
#define TOUCH_TOLERANCE 1e-9

/* A loaded contact survives a gap of this share of the smaller radius. */
#define HOVER 1e-6

/* A bounce lower than this share of the smaller radius is negligible; less so with nothing to dissipate
 * energy. */
#define NEGLIGIBLE_BOUNCE 1e-8
#define NEGLIGIBLE_ELASTIC_BOUNCE 1e-12

typedef struct {
    CaromVec normal; /* towards the ball */
    double distance; /* from the ball's centre to the other's, or to the wall */
} Touch;

static inline CaromVec side_offset(const CaromWorld *world, Side side)
{
    return vec_times(vec(side.image[CAROM_X], side.image[CAROM_Y]), world_settings(world)->size);
}

static inline const CaromWall *side_wall(const CaromWorld *world, Side side)
{
    return carom_model_wall(world->model, (guint)(-1 - BOX_SIDES - side.index));
}

static inline double side_radius(const CaromWorld *world, Side side)
{
    return side_is_ball(side) ? world->bodies[side.index].radius : 0;
}

static inline Motion side_motion(const CaromWorld *world, Side side)
{
    return side_is_ball(side) ? path_motion(&world->bodies[side.index].path, world->now)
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
           carom_settings_give(world_settings(world), smaller_radius(world, body, side));
}

/* `other` is the other ball's position, if it is a ball. */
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
    CaromVec apart =
        vec_sub(here, side_is_ball(side) ? other : carom_wall_nearest(side_wall(world, side), here));
    double distance = vec_length(apart);
    return (Touch){distance > 0 ? vec(apart.x / distance, apart.y / distance) : vec(0, 1), distance};
}

/* Passing over a curve, that of a ball or of a wall's end, opens the gap with an acceleration of v²/R. */
static inline double touch_opening(const CaromWorld *world, Side side, Touch touch, Motion own, Motion other)
{
    gboolean is_round = side_is_ball(side);
    if (side_is_wall(side)) {
        double share =
            carom_wall_share(side_wall(world, side), vec_sub(own.position, side_offset(world, side)));
        is_round = share <= 0 || share >= 1;
    }
    return is_round ? squared(vec_cross(touch.normal, vec_sub(own.velocity, other.velocity))) / touch.distance
                    : 0;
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

/* A normal speed below this cannot be told from zero. */
static inline double speed_noise(Motion a, Motion b)
{
    return 1e-13 * (vec_bound(a.velocity) + vec_bound(b.velocity));
}
