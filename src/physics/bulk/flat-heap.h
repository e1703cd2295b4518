#pragma once

#include "physics/bulk/bulk.h"

/* Sets the world's bulk up from its model and fills the queue, or returns FALSE if the model is unsuited. */
gboolean flat_heap_begin(CaromWorld *world);

/* Whether a world could be a flat heap, once enough of its balls lie on each other. */
gboolean flat_heap_suits(const CaromWorld *world);

/* A contact force that a new heap starts from, so that it does not sag while it finds them. */
void flat_heap_load(CaromWorld *world, guint ball, Side side, CaromVec force);

/* Calls `visit` for each loaded contact, with the normal force in x and friction in y. */
typedef void (*LoadVisitor)(guint ball, Side side, CaromVec force, gpointer data);
void flat_heap_visit_loads(const CaromWorld *world, LoadVisitor visit, gpointer data);
