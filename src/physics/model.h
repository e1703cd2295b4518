/* A world at one instant, as plain data. SI units, y up, spin positive anticlockwise. */
#pragma once

#include "physics/vec.h"

/* Soft contact turns hard past an overlap of this share of the smaller radius. */
#define CAROM_SOFT_DEPTH 0.9

typedef enum { CAROM_EDGE_WALLS, CAROM_EDGE_WRAP, CAROM_EDGE_OPEN } CaromEdge;
typedef enum { CAROM_CONTACT_HARD, CAROM_CONTACT_SOFT } CaromContact;
typedef enum { CAROM_GUIDE_NONE, CAROM_GUIDE_X, CAROM_GUIDE_Y } CaromGuide;
typedef enum { CAROM_SPRING_COIL, CAROM_SPRING_BAND } CaromSpringKind;

typedef struct {
    CaromVec size;
    CaromEdge edges[CAROM_AXES];
    CaromContact contact;
    double gravity;
    double elasticity;
    double wall_elasticity; /* NAN: the same as elasticity */
    double friction;
    double drag;
    double quadratic_drag;
    double spring_constant;
    double contact_stiffness;
} CaromSettings;

typedef struct {
    guint serial;   /* stays with the ball while others come and go; they rise along the list */
    guint32 colour; /* 0xRRGGBB; the engine only carries it */
    CaromGuide guide;
    CaromVec position;
    CaromVec velocity;
    CaromVec laps; /* whole crossings of wrapping edges, which springs still count */
    double radius;
    double mass;
    double inertia; /* I / (m·r²) */
    double spin;
    double angle;
} CaromBall;

typedef struct {
    CaromVec position;
    CaromVec amplitude;
    double frequency;
} CaromAnchor;

/* A ball or an anchor, by its place in the model's list. */
typedef struct {
    gboolean is_anchor;
    guint index;
} CaromEnd;

typedef struct {
    CaromEnd ends[2];
    CaromSpringKind kind;
    double stiffness; /* NAN: the settings' spring constant */
    double rest_length;
    double damping;
} CaromSpring;

typedef struct {
    CaromVec from, to;
} CaromWall;

typedef struct {
    CaromSettings settings;
    GArray *balls;
    GArray *anchors;
    GArray *springs;
    GArray *walls;
} CaromModel;

CaromModel *carom_model_new(void);
CaromModel *carom_model_copy(const CaromModel *model);
void carom_model_free(CaromModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromModel, carom_model_free)

/* In bytes. */
gsize carom_model_size(const CaromModel *model);

/* Sets `index` to the place of the ball with this serial, if there is one. */
gboolean carom_model_find_ball(const CaromModel *model, guint serial, guint *index);

/* Its position and velocity; NAN without balls. Laps are counted, so that it moves smoothly. */
typedef struct {
    CaromVec position, velocity;
} CaromCentre;
CaromCentre carom_model_centre_of_mass(const CaromModel *model);

static inline CaromBall *carom_model_ball(const CaromModel *model, guint index)
{
    return &g_array_index(model->balls, CaromBall, index);
}

static inline CaromAnchor *carom_model_anchor(const CaromModel *model, guint index)
{
    return &g_array_index(model->anchors, CaromAnchor, index);
}

static inline CaromSpring *carom_model_spring(const CaromModel *model, guint index)
{
    return &g_array_index(model->springs, CaromSpring, index);
}

static inline CaromWall *carom_model_wall(const CaromModel *model, guint index)
{
    return &g_array_index(model->walls, CaromWall, index);
}

/* Keeps the first `count` balls, and the springs that still have both ends. */
void carom_model_truncate_balls(CaromModel *model, guint count);

/* Where a spring's end is, with laps counted. */
CaromVec carom_model_end_position(const CaromModel *model, CaromEnd end, double time);

double carom_settings_wall_elasticity(const CaromSettings *settings);

/* Brings a position into the box on each wrapping axis, and returns the laps that took. */
CaromVec carom_settings_wrap(const CaromSettings *settings, CaromVec *position);

/* The shortest way to the same place, across wrapping edges if need be. */
CaromVec carom_settings_shortest(const CaromSettings *settings, CaromVec way);

/* How far one ball may sink into another, or into a wall, before a hard impact. */
static inline double carom_settings_give(const CaromSettings *settings, double smaller_radius)
{
    return settings->contact == CAROM_CONTACT_SOFT ? CAROM_SOFT_DEPTH * smaller_radius : 0;
}

/* The whole box lengths by which something within `range` of the box must be moved to meet `position`. */
typedef struct {
    int first[CAROM_AXES], last[CAROM_AXES];
} CaromImages;
CaromImages carom_settings_images(const CaromSettings *settings, CaromVec position, double range);

/* 1 on each axis that the ball is free to move along, 0 across its rail. */
CaromVec carom_ball_freedom(const CaromBall *ball);

static inline double carom_ball_kinetic_energy(const CaromBall *ball)
{
    return ball->mass * vec_dot(ball->velocity, ball->velocity) / 2;
}

static inline double carom_ball_rotational_energy(const CaromBall *ball)
{
    return ball->inertia * ball->mass * squared(ball->radius * ball->spin) / 2;
}

/* Zero for a ball on the floor. */
static inline double carom_ball_gravitational_energy(const CaromBall *ball, const CaromSettings *settings)
{
    return ball->mass * settings->gravity * (ball->position.y - ball->radius);
}

CaromVec carom_anchor_position(const CaromAnchor *anchor, double time);
CaromVec carom_anchor_velocity(const CaromAnchor *anchor, double time);

double carom_spring_stiffness(const CaromSpring *spring, const CaromSettings *settings);

/* Length beyond the rest length. Negative in a compressed spring, but never in a band. */
double carom_spring_extension(const CaromSpring *spring, double length);

double carom_spring_energy(const CaromSpring *spring, const CaromSettings *settings, double length);
double carom_model_spring_length(const CaromModel *model, const CaromSpring *spring, double time);

/* How far along a wall's line a point lies: 0 at one end and 1 at the other. */
double carom_wall_share(const CaromWall *wall, CaromVec point);
CaromVec carom_wall_nearest(const CaromWall *wall, CaromVec point);
