/*
 * A model in motion. Its future depends only on the model it started from and on the changes made to it, with
 * their times: neither looking at it nor the size of each advance alters a single bit.
 */
#pragma once

#include "physics/model/model.h"
#include "physics/model/readings.h"

#define CAROM_NO_DEADLINE G_MAXINT64

typedef struct CaromWorld CaromWorld;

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

/* The present state. It belongs to the world, and holds until the world advances or is changed. */
const CaromModel *carom_world_state(CaromWorld *world);

/* The same at no cost, but with the balls' motion out of date. */
const CaromModel *carom_world_parts(const CaromWorld *world);

/* The parts, with just this body's motion brought up to date. */
const CaromModel *carom_world_state_of(CaromWorld *world, guint body);

static inline guint carom_world_ball_count(const CaromWorld *world)
{
    return carom_world_parts(world)->balls->len;
}

CaromTotals carom_world_totals(CaromWorld *world);

/* How far a ball's centre has travelled. NAN for all but the first CAROM_MOST_ODOMETERS. */
double carom_world_distance(const CaromWorld *world, guint ball);

/* Carries on from `model` instead of the present state, and books the difference in energy as work. */
void carom_world_replace(CaromWorld *world, const CaromModel *model);

/* The same for a change in the numeric settings alone. */
void carom_world_retune(CaromWorld *world, const CaromSettings *settings);

void carom_world_move_anchor(CaromWorld *world, guint index, CaromVec position);

/* Takes hold of a body, or goes on holding it, and draws a point of it towards `target`. The point is as a
 * CaromEnd's, and must be zero for a ball. */
void carom_world_pull_at(CaromWorld *world, guint index, CaromVec point, CaromVec target);

static inline void carom_world_pull(CaromWorld *world, guint index, CaromVec target)
{
    carom_world_pull_at(world, index, vec(0, 0), target);
}

void carom_world_let_go(CaromWorld *world);
