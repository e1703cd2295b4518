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
    double time;
    guint ball;  /* serial */
    guint other; /* serial, unless it is with a wall */
    gboolean with_wall;
    double impulse; /* along the normal */
    double lost;    /* energy */
} CaromImpact;

typedef void (*CaromImpactFunc)(const CaromImpact *impact, gpointer data);

CaromWorld *carom_world_new(const CaromModel *model);
void carom_world_free(CaromWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromWorld, carom_world_free)

void carom_world_watch_impacts(CaromWorld *world, CaromImpactFunc func, gpointer data);

/*
 * Advances to `time`, stopping short of an impact at that very instant. Returns FALSE, having reached some
 * earlier time, if g_get_monotonic_time() passed `deadline` first.
 */
gboolean carom_world_advance(CaromWorld *world, double time, gint64 deadline);

double carom_world_time(const CaromWorld *world);

/* The present state. It belongs to the world, and holds until the world advances or is changed. */
const CaromModel *carom_world_state(CaromWorld *world);

CaromTotals carom_world_totals(CaromWorld *world);

/* Carries on from `model` instead of the present state, and books the difference in energy as work. */
void carom_world_replace(CaromWorld *world, const CaromModel *model);

void carom_world_move_anchor(CaromWorld *world, guint index, CaromVec position);

/* Takes hold of a ball, or goes on holding it, and draws it towards `target`. */
void carom_world_pull(CaromWorld *world, guint index, CaromVec target);
void carom_world_let_go(CaromWorld *world);
