/* An island's joints and hard contacts, as rows for the solver. */
#pragma once

#include "physics/steps/island.h"

static inline Row *island_row(const Island *island, guint index)
{
    return &g_array_index(island->rows, Row, index);
}

static inline Row *island_contact_row(const Island *island, guint index)
{
    return island_row(island, island->joints->len + index);
}

static inline RowShape *island_shape(const Island *island, guint index)
{
    return &g_array_index(island->shapes, RowShape, index);
}

static inline System island_system(const Island *island)
{
    return (System){island_row(island, 0), island->rows->len, island->solver_bodies, island->count + 1};
}

static inline gboolean island_solve(CaromWorld *world, Precision precision)
{
    return solver_solve(world->solver, island_system(world->island), precision, &world->effort);
}

/* How fast the two bodies of any of a row's pieces move past each other. */
static inline double row_top_speed(const Row *row, const Motion *motions)
{
    double top = 0;
    for (; row; row = row->next)
        top = greater(top, vec_distance(motions[row->a].velocity, motions[row->b].velocity));
    return top;
}

/* Fresh rows at the start of the step, each aimed at keeping its gap, and the solver's bodies to match. */
void island_begin_rows(const CaromWorld *world, double time);

/* Moves the rows to other motions. They keep their impulses and their modes. */
void island_place_rows(const CaromWorld *world, double time, const Motion *motions);

/* Whether a step's error is to be taken out of it both ways: it is an equality, or a limit under load. */
gboolean island_joint_is_firm(const CaromWorld *world, guint index);

/* Takes the solver's velocities as those at the start. */
void island_adopt_velocities(const Island *island);

/* Sets the rows' impulses to what the forces last found would give in this time. */
void island_recall_forces(const CaromWorld *world, double duration);

/* The reverse; and then making them the forces that the world remembers. */
void island_note_forces(const CaromWorld *world, double rate);
void island_keep_forces(const CaromWorld *world);

double island_top_speed(const Island *island);
double island_energy_scale(const CaromWorld *world); /* Σ m·(v² + g·r) */

/* A step must not carry a row far round a curve, nor off the end of a wall unawares, nor past a switch. */
double island_longest_step(const CaromWorld *world, double acceleration, gboolean is_frozen);
