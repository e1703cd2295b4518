/*
 * One kind of constraint. A row limits the speed at which two bodies part along a normal, and by friction the
 * speed at which they slip across it. With J its Jacobian and λ its multiplier, the speeds are J·v and the
 * bodies' momenta change by Jᵀ·λ. The same rows serve for forces, with accelerations in place of velocities,
 * and for correcting positions, with displacements.
 */
#pragma once

#include "physics/maths/vec.h"

/* The fixed world is one that is all zeros. */
typedef struct {
    CaromVec velocity;
    double spin;
    CaromVec inverse_mass; /* zero across a rail, whose row is thereby eliminated in advance */
    double inverse_inertia;
} SolverBody;

typedef struct Row Row;
struct Row {
    guint a, b;
    CaromVec normal;     /* from b to a; the tangent is a quarter turn anticlockwise of it */
    double arm_a, arm_b; /* of friction, about each centre */
    double normal_mass;  /* zero if rails leave no way to move along the normal */
    double tangent_mass; /* zero without friction */
    double friction;
    double least_speed;      /* along the normal; for an equality, the very speed */
    double slip_bias;        /* J̇·v across the normal, when the speeds stand for accelerations */
    CaromVec impulse;        /* λ, along the normal in x and the tangent in y */
    double lever_a, lever_b; /* of the normal force: r × n, which is zero where discs touch */
    guint is_equality : 1;   /* it may pull */
    guint is_joint : 1;
    int sliding; /* the sign of a slip that is taken to go on, or 0 */
    /* A row between more than two bodies, as a string's, is the sum of pieces that share its multiplier. Only
     * their bodies, normals and levers count, and it has no friction. */
    const Row *next;
};

/* As all between discs are. A push along its normal then leaves its slip alone, and the reverse. */
static inline gboolean row_is_central(const Row *row)
{
    return row->lever_a == 0 && row->lever_b == 0 && !row->is_joint;
}

/* These two are for central rows. */
static inline CaromVec disc_speeds(const Row *row, const SolverBody *bodies)
{
    const SolverBody *a = &bodies[row->a];
    const SolverBody *b = &bodies[row->b];
    CaromVec velocity = vec_sub(a->velocity, b->velocity);
    return vec(vec_dot(row->normal, velocity),
               vec_cross(row->normal, velocity) - a->spin * row->arm_a - b->spin * row->arm_b);
}

static inline void disc_push(const Row *row, SolverBody *bodies, CaromVec impulse)
{
    SolverBody *a = &bodies[row->a];
    SolverBody *b = &bodies[row->b];
    CaromVec whole = vec_step(vec_scale(row->normal, impulse.x), vec_perp(row->normal), impulse.y);
    a->velocity = vec_add(a->velocity, vec_times(whole, a->inverse_mass));
    a->spin -= impulse.y * row->arm_a * a->inverse_inertia;
    b->velocity = vec_sub(b->velocity, vec_times(whole, b->inverse_mass));
    b->spin -= impulse.y * row->arm_b * b->inverse_inertia;
}

/* J·v: the speed of parting in x, and in y how fast a's surface slides over b's. */
static inline CaromVec row_speeds(const Row *row, const SolverBody *bodies)
{
    CaromVec speeds = {0, row->slip_bias};
    for (; row; row = row->next) {
        speeds = vec_add(speeds, disc_speeds(row, bodies));
        speeds.x += bodies[row->a].spin * row->lever_a - bodies[row->b].spin * row->lever_b;
    }
    return speeds;
}

static inline void row_push(const Row *row, SolverBody *bodies, CaromVec impulse)
{
    for (; row; row = row->next) {
        disc_push(row, bodies, impulse);
        bodies[row->a].spin += impulse.x * row->lever_a * bodies[row->a].inverse_inertia;
        bodies[row->b].spin -= impulse.x * row->lever_b * bodies[row->b].inverse_inertia;
    }
}

/* A piece's part of a row of J or a column of B: the direction for a, whose opposite is b's, and the turn for
 * each. */
typedef struct {
    CaromVec direction;
    double turn_a, turn_b;
} Screw;

/* `parts` are along its normal and its tangent. */
static inline Screw screw_of(const Row *row, CaromVec parts)
{
    return (Screw){vec_step(vec_scale(row->normal, parts.x), vec_perp(row->normal), parts.y),
                   parts.x * row->lever_a - parts.y * row->arm_a,
                   -parts.x * row->lever_b - parts.y * row->arm_b};
}

static inline double body_coupling(const SolverBody *body, double sign, CaromVec directions, double turns)
{
    return sign * vec_dot(body->inverse_mass, directions) + body->inverse_inertia * turns;
}

/* The speed that a unit impulse on one piece gives another. */
static inline double piece_coupling(const Row *at, const Screw *measured, const Row *from,
                                    const Screw *applied, const SolverBody *bodies)
{
    CaromVec directions = vec_times(measured->direction, applied->direction);
    double sum = 0;
    if (at->a == from->a)
        sum += body_coupling(&bodies[at->a], 1, directions, measured->turn_a * applied->turn_a);
    if (at->a == from->b)
        sum += body_coupling(&bodies[at->a], -1, directions, measured->turn_a * applied->turn_b);
    if (at->b == from->a)
        sum += body_coupling(&bodies[at->b], -1, directions, measured->turn_b * applied->turn_a);
    if (at->b == from->b)
        sum += body_coupling(&bodies[at->b], 1, directions, measured->turn_b * applied->turn_b);
    return sum;
}

/* The same for whole rows. */
static inline double row_coupling(const Row *at, CaromVec measured, const Row *from, CaromVec applied,
                                  const SolverBody *bodies)
{
    double sum = 0;
    for (; at; at = at->next) {
        Screw first = screw_of(at, measured);
        for (const Row *piece = from; piece; piece = piece->next) {
            Screw second = screw_of(piece, applied);
            sum += piece_coupling(at, &first, piece, &second, bodies);
        }
    }
    return sum;
}

/* A normal this close to square with a rail cannot move the ball. */
#define LEAST_MOBILITY 1e-16

/* The same for pieces that cancel, as where a string runs straight through a ring. */
#define LEAST_SHARED_MOBILITY 1e-14

static inline double chain_mass(const Row *row, const SolverBody *bodies)
{
    double scale = 0;
    for (const Row *piece = row; piece; piece = piece->next)
        scale += vec_bound(bodies[piece->a].inverse_mass) + vec_bound(bodies[piece->b].inverse_mass);
    double mobility = row_coupling(row, vec(1, 0), row, vec(1, 0), bodies);
    return mobility > LEAST_SHARED_MOBILITY * scale ? 1 / mobility : 0;
}

/* Fills in the masses, 1 / (J·M⁻¹·Jᵀ), once the rest of a row of one piece is set. */
static inline void row_weigh(Row *row, const SolverBody *bodies)
{
    const SolverBody *a = &bodies[row->a];
    const SolverBody *b = &bodies[row->b];
    CaromVec inverse_mass = vec_add(a->inverse_mass, b->inverse_mass);
    /* Without rails the normal drops out, and with it the rounding in its length. */
    double mobility = inverse_mass.x == inverse_mass.y
                          ? inverse_mass.x
                          : vec_dot(inverse_mass, vec_times(row->normal, row->normal));
    double turning = squared(row->lever_a) * a->inverse_inertia + squared(row->lever_b) * b->inverse_inertia;
    row->normal_mass =
        mobility + turning > LEAST_MOBILITY * vec_bound(inverse_mass) ? 1 / (mobility + turning) : 0;
    row->tangent_mass = 0;
    if (row->friction > 0)
        row->tangent_mass = 1 / (mobility + squared(row->arm_a) * a->inverse_inertia +
                                 squared(row->arm_b) * b->inverse_inertia);
}

/* Friction this near its limit is at it. */
#define FULL_GRIP (1 - 1e-9)

/* Rows, and the bodies that they name. */
typedef struct {
    Row *rows; /* joints first */
    guint count;
    SolverBody *bodies;
    guint body_count;
} System;
