/* The balls of one group, gathered side by side while their next step is planned. */
#pragma once

#include "physics/contact.h"

/* A ball and something that it touches, or nearly does. */
typedef struct {
    guint ball;
    Side side;
    Neighbour *pair;
    Neighbour before; /* the pair's bond and forces until now */
    guint a, b;       /* slots; a wall's is the one after the last ball's */
    double gap;
    double damping; /* kg/s, for soft contact: along the normal and across it */
    double shear_damping;
    gboolean is_guided; /* so that its mass, and its damping, change as its normal turns */
    double sliding;     /* in a steady step: the sign of the slip, or 0 while it may grip */
} Link;

/* Linear and angular acceleration. */
typedef struct {
    CaromVec linear;
    double angular;
} Acceleration;

enum { RUNGE_KUTTA_STAGES = 7 };

struct Assembly {
    GArray *members;    /* guint, by slot */
    GArray *springs;    /* guint */
    GArray *soft_links; /* Link */
    GArray *hard_links; /* Link */
    GArray *contacts;   /* Contact, one for each hard link */
    guint count;
    gboolean packed;
    gboolean is_huddle;  /* so many balls lean on each other that full precision would cost too much */
    gboolean has_forces; /* other than gravity and hard contact */
    gboolean has_hand;
    gboolean has_band;
    gboolean driven;
    double radius;      /* the smallest */
    double force_noise; /* the acceleration to which contact forces are uncertain */
    double rate;        /* 1/s: of the fastest change that the forces can cause */

    /* By slot, with a still entry for walls at the end. */
    guint capacity;
    Motion *start;
    Motion *trial;
    Mover *movers;
    Acceleration *guess;
    Acceleration *stages[RUNGE_KUTTA_STAGES];
    CaromVec *stage_velocities[RUNGE_KUTTA_STAGES];
};

Assembly *assembly_new(void);
void assembly_free(Assembly *assembly);

/* Gathers the group that a pending ball belongs to, and interrupts every ball in it. */
void assembly_gather(CaromWorld *world, guint seed);

static inline guint assembly_ball(const Assembly *assembly, guint slot)
{
    return g_array_index(assembly->members, guint, slot);
}

static inline Body *assembly_body(const CaromWorld *world, guint slot)
{
    return &world->bodies[assembly_ball(world->assembly, slot)];
}

static inline Link *link_at(const GArray *links, guint index)
{
    return &g_array_index(links, Link, index);
}

static inline Contact *assembly_contact(const Assembly *assembly, guint index)
{
    return &g_array_index(assembly->contacts, Contact, index);
}

static inline Touch link_touch(const CaromWorld *world, const Link *link, const Motion *motions)
{
    return touch_at(world, motions[link->a].position, link->side, motions[link->b].position);
}

/* The nearest length to `step` that the clock can count exactly. */
static inline double countable_step(const CaromWorld *world, double step)
{
    return (world->now + greater(step, 8 * DBL_EPSILON * world->now)) - world->now;
}

/* forces.c */
double soft_damping_ratio(double elasticity);
void forces_prepare(CaromWorld *world);
void forces_evaluate(const CaromWorld *world, double time, const Motion *motions, Acceleration *accelerations,
                     double powers[BOOKS]);

/* Adds the forces of lasting contact to the others, or returns FALSE if they cannot be found. */
typedef gboolean (*Reaction)(CaromWorld *world, const Motion *motions, Acceleration *accelerations,
                             double powers[BOOKS]);

/*
 * Each planner sets the members' paths, and the group's end and ledger. An end of infinity means sleep.
 * The first two return FALSE if they cannot; without a reaction, smooth_plan() always can.
 */
gboolean smooth_plan(CaromWorld *world, Group *group, Reaction react);
gboolean steady_plan(CaromWorld *world, Group *group);
void heap_plan(CaromWorld *world, Group *group);
void lasting_plan(CaromWorld *world, Group *group);

/* Stops hard links from closing, and drops those that are opening. */
void lasting_settle(CaromWorld *world);
