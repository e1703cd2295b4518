/*
 * A model in motion. Its future depends only on the model it started from and on the changes made to it, with
 * their times: neither looking at it nor the size of each advance alters a single bit.
 */
#pragma once

#include "physics/model.h"

#define CAROM_NO_DEADLINE G_MAXINT64

typedef struct CaromWorld CaromWorld;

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

CaromWorld *carom_world_new(const CaromModel *model);
void carom_world_free(CaromWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromWorld, carom_world_free)

/* The copy has no watch. It takes about carom_world_size() bytes. */
CaromWorld *carom_world_copy(const CaromWorld *world);
gsize carom_world_size(const CaromWorld *world);

void carom_world_watch(CaromWorld *world, CaromWatch watch);

/*
 * Advances to `time`, stopping short of an impact at that very instant. Returns FALSE, having reached some
 * earlier time, if g_get_monotonic_time() passed `deadline` first.
 */
gboolean carom_world_advance(CaromWorld *world, double time, gint64 deadline);

/* The same, and then on through that instant until the moment's step. */
gboolean carom_world_reach(CaromWorld *world, CaromMoment moment, gint64 deadline);

double carom_world_time(const CaromWorld *world);
CaromMoment carom_world_moment(const CaromWorld *world);

/* A count of the work done so far, in units of some tens of nanoseconds. The same on every machine. */
guint64 carom_world_effort(const CaromWorld *world);

/* Describes an impact of the very next step, passing over the first `skip`. FALSE if there is none. */
gboolean carom_world_foresee_impact(const CaromWorld *world, guint skip, CaromImpact *impact);

/* The present state. It belongs to the world, and holds until the world advances or is changed. */
const CaromModel *carom_world_state(CaromWorld *world);

/* The same at no cost, but with the balls' motion out of date. */
const CaromModel *carom_world_parts(const CaromWorld *world);

static inline guint carom_world_ball_count(const CaromWorld *world)
{
    return carom_world_parts(world)->balls->len;
}

CaromTotals carom_world_totals(CaromWorld *world);

/* Carries on from `model` instead of the present state, and books the difference in energy as work. */
void carom_world_replace(CaromWorld *world, const CaromModel *model);

/* The same for a change in the numeric settings alone. */
void carom_world_retune(CaromWorld *world, const CaromSettings *settings);

void carom_world_move_anchor(CaromWorld *world, guint index, CaromVec position);

/* Takes hold of a ball, or goes on holding it, and draws it towards `target`. */
void carom_world_pull(CaromWorld *world, guint index, CaromVec target);
void carom_world_let_go(CaromWorld *world);
