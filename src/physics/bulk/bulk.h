/*
 * Some large worlds are all of one kind: a gas, or a heap. Those are kept in flat arrays instead of bodies
 * and groups, for as long as they stay so. The contact law, the books and the event queue remain the world's.
 */
#pragma once

#include "physics/engine.h"
#include "physics/loads.h"

/* Below this many balls, bodies and groups are fast enough. */
enum { SMALLEST_BULK = 150 };

typedef struct {
    /* Takes the event of this index in the queue. Returns FALSE if bodies and groups must take over. */
    gboolean (*handle)(CaromWorld *world, guint index);
    /* These read the time on display. The first sets the motion of the model's balls. */
    void (*read_state)(const CaromWorld *world);
    void (*add_totals)(const CaromWorld *world, CaromTotals *totals, double books[BOOKS]);
    void (*add_forces)(const CaromWorld *world, guint ball, CaromForces *forces); /* after weight; optional */
    double (*force_on_box)(const CaromWorld *world);                              /* optional */
    Bulk *(*copy)(const Bulk *bulk);
    gsize (*size)(const Bulk *bulk);
    void (*free)(Bulk *bulk);
} BulkKind;

struct Bulk {
    const BulkKind *kind;
};

/* Each sets the world's bulk up from its model and fills the queue, or returns FALSE if the model is
 * unsuited. */
gboolean gas_begin(CaromWorld *world);
gboolean pile_begin(CaromWorld *world);

/* Whether it could be a gas under these settings. */
gboolean gas_suits(const CaromWorld *world, const CaromSettings *settings);

/* Whether a world could be a pile, once enough of its balls lie on each other. */
gboolean pile_suits(const CaromWorld *world);

gboolean world_is_pile(const CaromWorld *world);

/* A contact force that a new pile starts from, so that it does not sag while it finds them. */
void pile_load(CaromWorld *world, guint ball, Side side, CaromVec force);

/* Calls `visit` for each loaded contact, with the normal force in x and friction in y. */
typedef void (*LoadVisitor)(guint ball, Side side, CaromVec force, gpointer data);
void pile_visit_loads(const CaromWorld *world, LoadVisitor visit, gpointer data);

/* Wakes a pile for a change in the hand. */
void pile_wake(CaromWorld *world);
