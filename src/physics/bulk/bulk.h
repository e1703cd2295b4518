/*
 * A large heap, or a large crowd of soft balls, takes steps all together, in flat arrays instead of bodies
 * and groups. The contact law, the books and the event queue remain the world's.
 */
#pragma once

#include "physics/state/forces.h"

typedef struct {
    /* Takes the event of this index in the queue. Returns FALSE if bodies and groups must take over. */
    gboolean (*handle)(CaromWorld *world, guint index);
    /* These read the time on display. The first sets the motion of a body in the model. */
    void (*show_body)(const CaromWorld *world, guint index);
    void (*add_totals)(const CaromWorld *world, CaromTotals *totals, double books[BOOKS]);
    double (*distance)(const CaromWorld *world, guint ball); /* since its odometer was last set */
    /* Lists those other than its weight, and returns m·a. */
    CaromVec (*add_forces)(const CaromWorld *world, guint ball, GArray *forces);
    double (*force_on_box)(const CaromWorld *world);
    Bulk *(*copy)(const Bulk *bulk);
    gsize (*size)(const Bulk *bulk);
    void (*free)(Bulk *bulk);
    /* Ends the step in hand now, closing its books, before a change from outside. */
    void (*wake)(CaromWorld *world);
    /* What carom_world_tie_force() gives. */
    double (*tie_force)(const CaromWorld *world, CaromTieKind kind, guint index);
    /* For a form that takes soft balls: the strongest contact between the two, at the time on display. */
    Squash (*squash)(const CaromWorld *world, guint ball, CaromSource other);
} BulkKind;

struct Bulk {
    const BulkKind *kind;
};
