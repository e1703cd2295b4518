/* Impulses at contacts: one impact at a time, or many contacts at once. */
#pragma once

#include "physics/vec.h"

/* A ball as impulses see it. A wall is a mover that is all zeros. */
typedef struct {
    CaromVec velocity;
    double spin;
    CaromVec inverse_mass;
    double inverse_inertia;
} Mover;

typedef struct {
    guint a, b;      /* movers */
    CaromVec normal; /* from b to a; the tangent is a quarter turn anticlockwise of it */
    double arm_a, arm_b;
    double normal_mass; /* zero if rails leave no way to move along the normal */
    double tangent_mass;
    double friction;
    double least_speed; /* the solver keeps the speed of separation at or above this */
    double slip_bias;   /* is added to the slip that the solver tries to stop */
    double normal_impulse, tangent_impulse;
    double normal_change, tangent_change; /* in the last sweep */
    double normal_trend, tangent_trend;
} Contact;

typedef struct {
    double impulse;  /* along the normal */
    double friction; /* along the tangent */
    double impact_heat, friction_heat;
} Rebound;

/* Fills in the masses, once the movers, the normal, the arms and the friction are set. */
void contact_weigh(Contact *contact, const Mover *movers);

static inline double contact_separation_speed(const Contact *contact, const Mover *movers)
{
    return vec_dot(vec_sub(movers[contact->a].velocity, movers[contact->b].velocity), contact->normal);
}

/* How fast a's surface slides over b's, along the tangent. */
static inline double contact_slip(const Contact *contact, const Mover *movers)
{
    const Mover *a = &movers[contact->a];
    const Mover *b = &movers[contact->b];
    return vec_cross(contact->normal, vec_sub(a->velocity, b->velocity)) - a->spin * contact->arm_a -
           b->spin * contact->arm_b;
}

static inline void contact_push(const Contact *contact, Mover *movers, double normal, double tangent)
{
    Mover *a = &movers[contact->a];
    Mover *b = &movers[contact->b];
    CaromVec impulse = vec_step(vec_scale(contact->normal, normal), vec_perp(contact->normal), tangent);
    a->velocity = vec_add(a->velocity, vec_times(impulse, a->inverse_mass));
    b->velocity = vec_sub(b->velocity, vec_times(impulse, b->inverse_mass));
    a->spin -= tangent * contact->arm_a * a->inverse_inertia;
    b->spin -= tangent * contact->arm_b * b->inverse_inertia;
}

/* One impact of an approaching pair. */
Rebound contact_rebound(const Contact *contact, Mover *movers, double elasticity);

/*
 * Finds impulses that keep each contact at its least speed without pulling, and stop each slip as far as
 * Coulomb's law allows. It applies the impulses that the contacts hold, as a first guess, and stops when a
 * sweep changes no speed by more than `tolerance`. Returns the number of sweeps.
 */
guint contacts_solve(Contact *contacts, guint count, Mover *movers, double tolerance, guint most_sweeps);
