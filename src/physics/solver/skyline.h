/*
 * A square matrix whose row i, and whose column i, are zero before a place `first[i]`. Elimination without
 * pivoting fills in nothing outside that outline, so a chain of n rows costs n and not n³. It is ours because
 * a system's BLAS need not give the same bits from one run to the next.
 */
#pragma once

#include <glib.h>

typedef struct {
    guint size;
    guint *first;
    gsize *start;          /* of each row in `lower`, and of each column in `upper`, less its `first` */
    double *lower, *upper; /* the diagonal is in `upper` */
    guint size_capacity;
    gsize entry_capacity;
} Skyline;

void skyline_clear(Skyline *matrix);

/* The caller then sets `first`. */
void skyline_resize(Skyline *matrix, guint size);

/* About how many multiplications factorising will take. */
double skyline_cost(const Skyline *matrix);

/* Makes room for the entries, which the caller then sets. */
void skyline_lay_out(Skyline *matrix);

static inline double *skyline_entry(const Skyline *matrix, guint row, guint column)
{
    return row > column ? &matrix->lower[matrix->start[row] + column]
                        : &matrix->upper[matrix->start[column] + row];
}

/* Into L·U, in place. Returns FALSE at a pivot that is not positive. */
gboolean skyline_factorise(const Skyline *matrix);

/* Replaces the right-hand side by the solution. */
void skyline_solve(const Skyline *matrix, double *values);
