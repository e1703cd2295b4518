/* The balls of one group, gathered side by side while their next step is planned or their forces are read. */
#pragma once

#include "physics/laws/laws.h"
#include "physics/solver/solver.h"
#include "physics/state/contact.h"

/* A ball and something that it touches, or nearly does. */
typedef struct {
    guint ball;
    Side side;
    Neighbour *pair;
    Neighbour before; /* the pair's bond and forces until now */
    guint a, b;       /* slots; a wall's is the one after the last ball's */
    double gap;
    WallPiece piece;
    CaromVec friction; /* sliding in x, static in y */
    gboolean grips;    /* so that the static one holds */
    Dampers dampers;   /* of soft contact */
} Contact;

typedef struct {
    CaromVec linear;
    double angular;
} Velocity;

typedef struct {
    CaromVec linear;
    double angular;
} Acceleration;

enum { RUNGE_KUTTA_STAGES = 7 };

struct Island {
    GArray *members;       /* guint, by slot */
    GArray *loads;         /* guint: ties */
    GArray *joints;        /* guint: ties that have rows, with the limits that are held last */
    GArray *limits;        /* guint: ties, held or not */
    GArray *soft_contacts; /* Contact */
    GArray *contacts;      /* Contact: the hard ones */
    GArray *rows;          /* Row: one for each joint, and then one for each hard contact */
    GArray *shapes;        /* RowShape, likewise */
    GArray *row_starts;    /* RowStart, likewise */
    guint count;
    gboolean in_heap;
    gboolean is_cluster; /* so many balls lean on each other that full precision would cost too much */
    gboolean has_forces; /* other than gravity and those of rows */
    gboolean has_hand;
    gboolean goes_slack;
    gboolean driven;
    gboolean has_lifted; /* a held limit has been without load, at some stage of this step */
    double since;        /* the time at which its step starts */
    double next_switch;  /* the time at which a load next starts or stops */
    double latest_end;   /* of its step: that, or sooner if a limit that is open must be watched */
    double
        stray_power; /* W: what the held limits did when last solved, which is nothing if they stayed shut */
    double least_speed; /* against which a step's error is measured, even at rest */
    double radius;      /* the smallest */
    double force_noise; /* the acceleration to which the rows' forces are uncertain */
    double rate;        /* 1/s: of the fastest change that the forces can cause */

    /* By slot, with a still entry for the fixed world at the end. */
    guint capacity;
    Motion *start;
    Motion *trial;
    Motion *spare;
    SolverBody *solver_bodies;
    CaromVec *couplings;
    Acceleration *guess;
    Acceleration *stages[RUNGE_KUTTA_STAGES];
    Velocity *stage_velocities[RUNGE_KUTTA_STAGES];
};

Island *island_new(void);
void island_free(Island *island);

/* Gathers the group that a pending ball belongs to, and interrupts every ball in it. */
void island_gather(CaromWorld *world, guint seed);

/* Gathers a group in the middle of its step, at the time on display, and disturbs nothing. */
void island_gather_shown(CaromWorld *world, int leader);

/* Gives up the members' slots. */
void island_disband(const CaromWorld *world);

static inline guint island_ball(const Island *island, guint slot)
{
    return g_array_index(island->members, guint, slot);
}

static inline Body *island_body(const CaromWorld *world, guint slot)
{
    return world->bodies[island_ball(world->island, slot)];
}

static inline Contact *contact_at(const GArray *contacts, guint index)
{
    return &g_array_index(contacts, Contact, index);
}

static inline Feature contact_feature(const CaromWorld *world, const Contact *contact, const Motion *motions)
{
    return shape_feature(world, world->bodies[contact->ball], contact->side, &motions[contact->a],
                         &motions[contact->b]);
}

/* Whether it has a line, whose pieces it may pass between. */
static inline gboolean contact_has_pieces(const Contact *contact)
{
    return side_is_wall(contact->side) || (contact->side.feature != FEATURE_NONE &&
                                           (side_is_ball(contact->side) || contact->side.feature < 0));
}

static inline WallPiece contact_first_piece(const CaromWorld *world, const Contact *contact)
{
    if (!contact_has_pieces(contact))
        return PIECE_NEAREST;
    Feature feature = contact_feature(world, contact, world->island->start);
    return feature_piece(&feature);
}

/* A ball keeps to the face of a wall that it started on, even where a step's first guess puts it beyond. */
static inline Touch contact_touch(const CaromWorld *world, const Contact *contact, const Motion *motions)
{
    WallPiece piece = contact->piece;
    if (piece == PIECE_NEAREST) {
        piece = contact_first_piece(world, contact);
        piece = piece == PIECE_LEFT || piece == PIECE_RIGHT ? piece : PIECE_NEAREST;
    }
    return touch_on_piece(world, world->bodies[contact->ball], contact->side, piece, &motions[contact->a],
                          &motions[contact->b]);
}
