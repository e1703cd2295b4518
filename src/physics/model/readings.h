/* What a world tells of itself. */
#pragma once

#include "physics/model/model.h"

/* To follow the distance that every ball of a crowd goes would slow the crowd down. */
#define CAROM_MOST_ODOMETERS 64U

typedef struct {
    double kinetic; /* translational */
    double rotational;
    double gravitational;
    double elastic;
    double thermal; /* the sum of the next three */
    double impact_heat;
    double friction_heat;
    double drag_heat; /* air and dampers */
    double total;     /* the five energies */
    double work;      /* put in from outside */
    double error;     /* total − work − the total at the start */
    CaromVec momentum;
    guint64 impacts;
} CaromTotals;

typedef struct {
    CaromVec velocity;
    double spin;
} CaromMovement;

typedef enum {
    CAROM_SOURCE_NONE, /* the Earth, the air, the hand or a rail */
    CAROM_SOURCE_BOX,
    CAROM_SOURCE_WALL,
    CAROM_SOURCE_BALL,
    CAROM_SOURCE_BAR,
    CAROM_SOURCE_TRACK,
    CAROM_SOURCE_PULLEY,
    CAROM_SOURCE_TIE,
} CaromSourceType;

/* What a force or a blow comes from. */
typedef struct {
    CaromSourceType type;
    guint index; /* in the world's model */
    CaromTieKind tie;
} CaromSource;

/* An impact tells a bar from a ball by adding this to its serial. */
#define CAROM_FIRST_BAR_SERIAL 0x40000000U

static inline guint carom_body_serial(const CaromBall *body)
{
    return body->serial + (carom_ball_is_bar(body) ? CAROM_FIRST_BAR_SERIAL : 0);
}

/* A string that snaps taut is told as a wall's blow on the ball that it jerks, with the string as source. */
typedef struct {
    double time;
    guint ball;  /* serial */
    guint other; /* serial, unless it is with a wall */
    gboolean with_wall;
    gboolean soft;   /* a watch hears of these as they begin, with nothing after `before` known */
    CaromVec normal; /* towards `ball` */
    CaromMovement before[2], after[2];
    CaromVec push;  /* the whole impulse on `ball` */
    double impulse; /* along the normal */
    double lost;    /* energy */
    double duration;
    CaromSource source; /* of the blow on `ball`; for an explosion, that explosion */
} CaromImpact;

/* Many things may happen at one time, so a place in a run is also told by the count of the engine's steps. */
typedef struct {
    double time;
    guint64 step;
} CaromMoment;

/* Each function is optional. They may read the world, but not change or advance it. */
typedef struct {
    void (*impact)(const CaromImpact *impact, gpointer data);
    /* Called before and after each instant at which a motion may have a jump or a kink. */
    void (*instant)(gpointer data);
    const GArray *balls; /* guint: only the instants of the balls at these indices; NULL for all */
    gpointer data;
} CaromWatch;

typedef enum {
    CAROM_FORCE_WEIGHT,
    CAROM_FORCE_SPRING,  /* with its damper */
    CAROM_FORCE_TENSION, /* of rods and strings */
    CAROM_FORCE_NORMAL,  /* from balls, walls and rails */
    CAROM_FORCE_FRICTION,
    CAROM_FORCE_DRAG,
    CAROM_FORCE_HAND,
    CAROM_FORCE_APPLIED,
    CAROM_FORCE_JOINT,
    CAROM_FORCE_NET,
    CAROM_FORCES
} CaromForceKind;

typedef struct {
    CaromVec of[CAROM_FORCES];
} CaromForces;

/* One force on one body. */
typedef struct {
    CaromForceKind kind;
    CaromSource source; /* a normal force without one is a rail's */
    CaromVec at;        /* where it acts, beside the ball as the model has it */
    CaromVec force;
    double couple; /* N·m: any torque besides */
} CaromForce;
