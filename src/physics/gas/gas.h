/* The flights of a crowd, as the rest of the world sees them. A ball is a flight while it has no body. */
#pragma once

#include "physics/gas/arrays.h"

/* Launches the balls that need no body, or leaves world->gas NULL if the model is unsuited. */
void gas_begin(CaromWorld *world);

static inline gboolean gas_has(const CaromWorld *world, guint ball)
{
    return world->gas && ball < world->gas->count && world->gas->flights[ball].is_aloft;
}

/* Plans a portion of those that are still unplanned, so that a deadline can fall between two. */
void gas_plan_some(CaromWorld *world);

Gas *gas_copy(const Gas *gas);
gsize gas_size(const Gas *gas);
void gas_free(Gas *gas);

/* These read the time on display. */
Motion gas_shown_motion(const CaromWorld *world, guint ball);
double gas_distance(const CaromWorld *world, guint ball); /* since its odometer was last set */
/* Returns the number of flights. */
guint gas_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS]);

/* Books what the flights have done until now, before the gas is given up. */
void gas_close_books(CaromWorld *world);
