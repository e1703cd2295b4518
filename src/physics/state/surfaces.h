/* What the things of a world are made of, and what follows for the whole. */
#pragma once

#include "physics/state/geometry.h"

/* It meets no friction. */
static inline gboolean ball_is_smooth(const CaromBall *ball)
{
    return ball->guide != CAROM_GUIDE_NONE || ball->shape == CAROM_SHAPE_CART;
}

/* Works out again what depends on the settings: for the world, and then for each of its bodies. */
void surfaces_survey(CaromWorld *world);
void surfaces_coat(const CaromWorld *world, guint body);

CaromSurface surfaces_of_pair(const CaromWorld *world, CaromSurface own, Side side);

/* For a world whose things have no surfaces of their own. */
static inline double plain_elasticity(const CaromWorld *world, Side side)
{
    const CaromSettings *settings = world_settings(world);
    return side_is_ball(side) ? settings->elasticity : carom_settings_wall_elasticity(settings);
}

static inline double side_elasticity(const CaromWorld *world, guint ball, Side side)
{
    return world->has_own_surfaces
               ? surfaces_of_pair(world, carom_model_body(world->model, ball)->surface, side).elasticity
               : plain_elasticity(world, side);
}

/* The sliding coefficient in x, and the static one in y. */
static inline CaromVec side_friction(const CaromWorld *world, const Body *body, Side side)
{
    if (!world->has_friction || body->is_smooth ||
        (side_is_ball(side) ? world->bodies[side.index]->is_smooth : side_is_pulley(side)))
        return vec(0, 0);
    const CaromSettings *settings = world_settings(world);
    if (!world->has_own_surfaces)
        return vec(settings->friction, greater(settings->friction, settings->static_friction));
    CaromSurface surface = surfaces_of_pair(world, body->surface, side);
    return vec(surface.friction, surface.static_friction);
}

static inline gboolean side_sticks(const CaromWorld *world, const Body *body, Side side)
{
    return world->is_sticky && side_is_ball(side) &&
           (body->is_sticky || world->bodies[side.index]->is_sticky);
}

/* Of the damper that gives a soft contact this elasticity, to a critical one. */
double soft_damping_ratio(double elasticity);
