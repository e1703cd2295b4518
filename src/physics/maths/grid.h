/* Finds which squares overlap a given one, among squares of any mix of sizes anywhere in the plane. */
#pragma once

#include "physics/maths/vec.h"

typedef struct {
    CaromVec centre;
    double half; /* half the side */
} Square;

static inline gboolean squares_overlap(Square a, Square b)
{
    double range = a.half + b.half;
    return fabs(a.centre.x - b.centre.x) <= range && fabs(a.centre.y - b.centre.y) <= range;
}

typedef struct Grid Grid;

/* For squares numbered below `capacity`, of which the smallest has a half side near `least_half`. */
Grid *grid_new(guint capacity, double least_half);
Grid *grid_copy(const Grid *grid);
void grid_free(Grid *grid);

/* In bytes. */
gsize grid_size(const Grid *grid);

/* Adds a square, or moves it. */
void grid_put(Grid *grid, guint index, Square square);

void grid_remove(Grid *grid, guint index);

/* No square in the grid has a larger half side. */
double grid_largest_half(const Grid *grid);

/* Sets `found`, an array of guint, to the squares that overlap `square`. */
void grid_find(const Grid *grid, Square square, GArray *found);
