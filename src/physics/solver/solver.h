/*
 * Finds impulses that keep each row at its least speed, without pulling unless it is an equality, and that
 * stop each slip as far as Coulomb's law allows. The rows' own impulses, which have not been applied, are the
 * guess.
 */
#pragma once

#include "physics/solver/row.h"

typedef struct Solver Solver;

/* It holds only scratch, so it has no bearing on any result. */
Solver *solver_new(void);
void solver_free(Solver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

typedef struct {
    double tolerance; /* a speed */
    guint most_sweeps;
    gboolean is_rough; /* so that pivoting would be effort wasted */
} Precision;

/* Returns FALSE if the sweeps ran out first. `effort` is added to. */
gboolean solver_solve(Solver *self, System system, Precision precision, guint64 *effort);
