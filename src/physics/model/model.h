/* A world at one instant, as plain data. SI units, y up, spin positive anticlockwise. */
#pragma once

#include "physics/maths/vec.h"

/* Soft contact turns hard past an overlap of this share of the smaller radius. */
#define CAROM_SOFT_DEPTH 0.9

typedef enum { CAROM_EDGE_WALLS, CAROM_EDGE_WRAP, CAROM_EDGE_OPEN } CaromEdge;
typedef enum { CAROM_CONTACT_HARD, CAROM_CONTACT_SOFT } CaromContact;
typedef enum { CAROM_GUIDE_NONE, CAROM_GUIDE_X, CAROM_GUIDE_Y } CaromGuide;
typedef enum {
    CAROM_SHAPE_SPHERE,
    CAROM_SHAPE_DISC,
    CAROM_SHAPE_RING,
    CAROM_SHAPE_BLOCK,
    CAROM_SHAPE_CART,
    CAROM_SHAPE_BAR
} CaromShape;
typedef enum { CAROM_STICKY_AS_SCENE, CAROM_STICKY_NO, CAROM_STICKY_YES } CaromSticky;
typedef enum { CAROM_JOINT_PIVOT, CAROM_JOINT_WELD } CaromJointKind;
typedef enum { CAROM_SPRING_COIL, CAROM_SPRING_BAND, CAROM_SPRING_BUFFER } CaromSpringKind;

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
    double static_friction; /* or the sliding value, if that is more */
    gboolean sticky;
} CaromSettings;

/* A thing's own values. Each is NAN if it gives none. */
typedef struct {
    double elasticity, friction, static_friction;
} CaromSurface;

#define CAROM_PLAIN_SURFACE                                                                                  \
    {                                                                                                        \
        NAN, NAN, NAN                                                                                        \
    }

/* For an initialiser of a ball that has nothing of its own. */
#define CAROM_PLAIN_BALL                                                                                     \
    .surface = CAROM_PLAIN_SURFACE, .drag = NAN, .quadratic_drag = NAN, .about = {NAN, NAN}

/* A body: a disc, or for a bar all that is within `radius` of a line along its `angle`. */
typedef struct {
    guint serial;   /* stays with the ball while others come and go; they rise along the list */
    guint32 colour; /* 0xRRGGBB; the engine only carries it */
    CaromShape shape;
    CaromGuide guide;
    CaromVec position;
    CaromVec velocity;
    CaromVec laps; /* whole crossings of wrapping edges, which springs still count */
    double radius;
    double mass;
    double inertia; /* I / (m·r²), or for a bar I / (m·L²) */
    double spin;
    double angle;
    CaromSurface surface;
    double drag, quadratic_drag; /* NAN: the scene's */
    CaromSticky sticky;
    double length;  /* of a bar */
    double centre;  /* of a bar's mass, as a share of the way from its first end */
    CaromVec about; /* the point for its torque; NAN for its pivot, or else its centre. The engine only
                       carries it */
} CaromBall;

typedef struct {
    CaromVec position;
    CaromVec amplitude;
    double frequency;
} CaromAnchor;

/* A wheel on a fixed axle. One without mass never turns, as far as the engine is concerned. */
typedef struct {
    CaromVec position;
    double radius;
    double mass;
    double inertia; /* I / (m·r²) */
    double spin;
    double angle;
} CaromPulley;

/* A ball, or what one of the flags says, by its place in the model's list. */
typedef struct {
    gboolean is_anchor;
    guint index;
    CaromVec point;     /* on a ball: from its centre, while its angle is 0 */
    gboolean is_pulley; /* only where a string runs over it */
    gboolean is_bar;
    gboolean is_fixed; /* the world itself, at `point` */
} CaromEnd;

static inline gboolean carom_end_is_body(CaromEnd end)
{
    return !end.is_anchor && !end.is_pulley && !end.is_fixed;
}

static inline gboolean carom_end_is_ball(CaromEnd end)
{
    return carom_end_is_body(end) && !end.is_bar;
}

typedef struct {
    CaromEnd ends[2];
    CaromSpringKind kind;
    double stiffness; /* NAN: the settings' spring constant */
    double rest_length;
    double damping;
    guint serial; /* as for a ball */
} CaromSpring;

typedef struct {
    CaromEnd ends[2];
    double length;
    guint serial;
} CaromRod;

enum { CAROM_MOST_BENDS = 8, CAROM_MOST_ENDS = 2 + CAROM_MOST_BENDS };

/* It runs in straight stretches from its first end, round each bend in turn, to its second. */
typedef struct {
    CaromEnd ends[CAROM_MOST_ENDS]; /* the two ends, and then the bends */
    guint bend_count;
    double slack; /* when it was laid */
    double elasticity;
    double cut_at;
    guint serial;

    /* Set by carom_string_lay(); see model/string.h. */
    int senses[CAROM_MOST_BENDS];          /* 1 where it turns anticlockwise, and otherwise −1 */
    double headings[CAROM_MOST_BENDS + 1]; /* of each stretch a moment ago, with whole turns counted */
    double shares[CAROM_MOST_BENDS + 1];   /* of its length, that each stretch had */
    double stops[2];                       /* the least that the first and the last stretch can take up */
} CaromString;

typedef struct {
    CaromEnd on;
    double size, growth, direction;
    double start, stop;
    gboolean turns; /* with its ball */
    guint serial;
} CaromAppliedForce;

/* Its two ends are one point. See carom_joint_lay(). */
typedef struct {
    CaromEnd ends[2];
    CaromJointKind kind;
    double turn;    /* the first body's angle less the second's, which a weld keeps */
    CaromVec shift; /* the laps between the two */
    guint serial;
} CaromJoint;

typedef struct {
    CaromJoint weld;
    double time, energy;
    gboolean has_gone_off;
} CaromExplosion;

/* The kinds of thing that are tied to bodies. The struct of each starts with its ends. */
typedef enum {
    CAROM_TIE_SPRING,
    CAROM_TIE_ROD,
    CAROM_TIE_FORCE,
    CAROM_TIE_STRING,
    CAROM_TIE_JOINT,
    CAROM_TIE_EXPLOSION,
    CAROM_TIE_STICK, /* last, since these are added in a run */
    CAROM_TIE_KINDS
} CaromTieKind;

typedef struct {
    CaromVec from, to;
    CaromSurface surface;
} CaromWall;

/* A wall on its left-hand side only. See model/track.h. */
typedef struct {
    CaromVec start;
    double direction;
    gboolean holds;
    CaromSurface surface;
    guint first_piece, piece_count;
    gboolean is_closed;
} CaromTrack;

/* A straight piece, or an arc of at most a quarter turn. */
typedef struct {
    CaromVec ends[2];
    CaromVec headings[2]; /* unit vectors, at the ends */
    double turn;          /* positive to the left; 0 if it is straight */
    double radius;        /* 0 for the corner at each end of an open track */
    CaromVec centre;
    guint track;
    int next[2]; /* the piece beyond each end, or −1 */
} CaromTrackPiece;

/* A light gate, which nothing in the engine feels. */
typedef struct {
    CaromVec from, to;
} CaromGate;

typedef struct {
    CaromSettings settings;
    GArray *balls;
    GArray *anchors;
    GArray *springs;
    GArray *walls;
    GArray *rods;
    GArray *forces;
    GArray *strings;
    GArray *pulleys;
    GArray *gates;
    GArray *bars; /* CaromBall */
    GArray *joints;
    GArray *explosions;
    GArray *sticks; /* CaromJoint: the welds that sticking has made */
    GArray *tracks;
    GArray *track_pieces;
} CaromModel;

CaromModel *carom_model_new(void);
CaromModel *carom_model_copy(const CaromModel *model);
/* Makes a model like a copy of it again. No list may have changed its length since. */
void carom_model_restore(CaromModel *model, const CaromModel *copy);

void carom_model_free(CaromModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromModel, carom_model_free)

/* In bytes. */
gsize carom_model_size(const CaromModel *model);

/* Its position and velocity; NAN without balls. Laps are counted, so that it moves smoothly. */
typedef struct {
    CaromVec position, velocity;
} CaromCentre;
CaromCentre carom_model_centre_of_mass(const CaromModel *model);

static inline CaromBall *carom_model_ball(const CaromModel *model, guint index)
{
    return &g_array_index(model->balls, CaromBall, index);
}

/* The bodies are the balls, and then the bars. */
static inline guint carom_model_body_count(const CaromModel *model)
{
    return model->balls->len + model->bars->len;
}

static inline CaromBall *carom_model_body(const CaromModel *model, guint index)
{
    return index < model->balls->len ? carom_model_ball(model, index)
                                     : &g_array_index(model->bars, CaromBall, index - model->balls->len);
}

/* For an end that is a body; and the reverse. */
static inline guint carom_end_body(const CaromModel *model, CaromEnd end)
{
    return end.is_bar ? model->balls->len + end.index : end.index;
}

static inline CaromEnd carom_body_end(const CaromModel *model, guint body)
{
    gboolean is_bar = body >= model->balls->len;
    return (CaromEnd){.index = is_bar ? body - model->balls->len : body, .is_bar = is_bar};
}

static inline CaromTrack *carom_model_track(const CaromModel *model, guint index)
{
    return &g_array_index(model->tracks, CaromTrack, index);
}

static inline CaromTrackPiece *carom_model_track_piece(const CaromModel *model, guint index)
{
    return &g_array_index(model->track_pieces, CaromTrackPiece, index);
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

static inline CaromRod *carom_model_rod(const CaromModel *model, guint index)
{
    return &g_array_index(model->rods, CaromRod, index);
}

static inline CaromString *carom_model_string(const CaromModel *model, guint index)
{
    return &g_array_index(model->strings, CaromString, index);
}

static inline CaromPulley *carom_model_pulley(const CaromModel *model, guint index)
{
    return &g_array_index(model->pulleys, CaromPulley, index);
}

static inline CaromGate *carom_model_gate(const CaromModel *model, guint index)
{
    return &g_array_index(model->gates, CaromGate, index);
}

GArray *carom_model_ties(const CaromModel *model, CaromTieKind kind);
void *carom_model_tie(const CaromModel *model, CaromTieKind kind, guint index);
guint carom_model_tie_count(const CaromModel *model); /* of all kinds */
guint carom_tie_end_count(CaromTieKind kind);

/* Its ends, and the bends that follow them in carom_tie_ends(). */
guint carom_tie_point_count(CaromTieKind kind, const void *tie);

static inline const CaromEnd *carom_tie_ends(const void *tie)
{
    return tie;
}

/* Keeps the first `count` balls, and the ties that still have all their ends. */
void carom_model_truncate_balls(CaromModel *model, guint count);

/* Where a tie's end is, with laps counted. */
CaromVec carom_model_end_position(const CaromModel *model, CaromEnd end, double time);

/* Puts a joint's second end where its first is, and notes the turn between the bodies. With `is_near`, it is
 * measured from the nearest image of the second body, across wrapping edges. */
void carom_joint_lay(const CaromModel *model, CaromJoint *joint, gboolean is_near);

/* Whether a joint, sticking or an explosion that is still to go off joins these two directly. */
gboolean carom_model_joins(const CaromModel *model, guint first, guint second);

/* Of two things that touch: one that only one gives, the smaller of two, or else the scene's. None is NAN. */
CaromSurface carom_surfaces_meet(const CaromSettings *settings, CaromSurface first, CaromSurface second,
                                 gboolean is_at_a_wall);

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

static inline gboolean carom_ball_is_bar(const CaromBall *ball)
{
    return ball->shape == CAROM_SHAPE_BAR;
}

/* Carts are too. */
static inline gboolean carom_ball_is_block(const CaromBall *ball)
{
    return ball->shape == CAROM_SHAPE_BLOCK || ball->shape == CAROM_SHAPE_CART;
}

static inline gboolean carom_ball_can_turn(const CaromBall *ball)
{
    return !carom_ball_is_block(ball) && !(carom_ball_is_bar(ball) && ball->guide != CAROM_GUIDE_NONE);
}

static inline gboolean carom_ball_is_sticky(const CaromBall *ball, const CaromSettings *settings)
{
    return ball->sticky == CAROM_STICKY_AS_SCENE ? settings->sticky : ball->sticky == CAROM_STICKY_YES;
}

/* How far an end of a bar is from its centre of mass, along its angle. */
static inline double carom_bar_reach(const CaromBall *bar, guint end)
{
    return (end - bar->centre) * bar->length;
}

/* Its centre line. */
static inline CaromWall carom_bar_line(const CaromBall *bar)
{
    CaromVec axis = vec_polar(1, bar->angle);
    return (CaromWall){vec_step(bar->position, axis, carom_bar_reach(bar, 0)),
                       vec_step(bar->position, axis, carom_bar_reach(bar, 1))};
}

/* Of the circle about its centre that holds all of it. */
static inline double carom_ball_extent(const CaromBall *ball)
{
    return ball->radius + ball->length * greater(ball->centre, 1 - ball->centre);
}

static inline double carom_ball_moment_of_inertia(const CaromBall *ball)
{
    return ball->inertia * ball->mass * squared(carom_ball_is_bar(ball) ? ball->length : ball->radius);
}

static inline double carom_ball_rotational_energy(const CaromBall *ball)
{
    return carom_ball_moment_of_inertia(ball) * squared(ball->spin) / 2;
}

/* Zero for a ball on the floor. */
static inline double carom_ball_gravitational_energy(const CaromBall *ball, const CaromSettings *settings)
{
    return ball->mass * settings->gravity * (ball->position.y - ball->radius);
}

static inline double carom_pulley_moment_of_inertia(const CaromPulley *pulley)
{
    return pulley->inertia * pulley->mass * squared(pulley->radius);
}

CaromVec carom_anchor_position(const CaromAnchor *anchor, double time);
CaromVec carom_anchor_velocity(const CaromAnchor *anchor, double time);

static inline double carom_spring_stiffness(const CaromSpring *spring, const CaromSettings *settings)
{
    return isnan(spring->stiffness) ? settings->spring_constant : spring->stiffness;
}

/* Length beyond the rest length. Negative in a compressed spring; but never in a band, and always in a
 * buffer. */
double carom_spring_extension(const CaromSpring *spring, double length);

double carom_spring_energy(const CaromSpring *spring, const CaromSettings *settings, double length);
double carom_model_spring_length(const CaromModel *model, const CaromSpring *spring, double time);

/* How far along a wall's line a point lies: 0 at one end and 1 at the other. */
double carom_wall_share(const CaromWall *wall, CaromVec point);
CaromVec carom_wall_nearest(const CaromWall *wall, CaromVec point);
