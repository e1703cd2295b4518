/* Solves rows by iteration, which suits any number of them and any precision. */
#pragma once

#include "physics/solver/row.h"

/*
 * Applies the rows' impulses as a first guess, and stops when a sweep changes no speed by more than
 * `tolerance`. `trends` is scratch, of two vectors for each row. Returns the number of sweeps.
 */
guint sweeps_solve(System system, CaromVec *trends, double tolerance, guint most_sweeps);

/* For rows whose impulses have been applied. Returns the largest change of speed. */
double sweeps_take_one(System system);
