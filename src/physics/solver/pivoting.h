/* Solves rows exactly, by guessing the mode of each and changing those that prove wrong. */
#pragma once

#include "physics/solver/row.h"

typedef struct Pivoting Pivoting;

/* It holds only scratch. */
Pivoting *pivoting_new(void);
void pivoting_free(Pivoting *self);

/*
 * The rows' impulses suggest the first modes. Returns FALSE, with the system as it was, if it is too large or
 * no modes are found. `effort` is added to.
 */
gboolean pivoting_solve(Pivoting *self, System system, double tolerance, guint64 *effort);
