/*
 * The impulse step, for rows that are too many, or too ill-behaved, for their forces to be followed.
 * Velocities change by the loads and by the rows' impulses, and positions move at the mean of the first and
 * last velocities. The work of an impulse is then exactly the impulse times the mean speed, however far the
 * solver got, so a contact that does not slip makes no heat.
 *
 * A fine step leaves impacts to the queue of events. A coarse one would be cut by them too often, so it takes
 * those that fall within it at its start.
 */
#pragma once

#include "physics/solver/row.h"
#include "physics/state/state.h"

typedef struct {
    guint ball; /* these two are a contact's */
    Side side;
    double gap;
    CaromVec speeds;
    double demand; /* last speed asked beyond keeping the gap: to ease an overlap, or to follow an anchor */
    gboolean is_jointed; /* either body is, so that its impacts are solved with the joints */
} RowStart;

typedef struct ImpulseStep ImpulseStep;
struct ImpulseStep {
    System system;     /* with the rows placed at the step's middle */
    guint joint_count; /* they come first */
    RowStart *starts;
    double length;
    double acceleration; /* typical, of the loads alone */
    double radius;       /* the smallest */
    double top_speed;
    double slowest_impact; /* a contact that closes more slowly has none; infinite in a fine step */
    double energy_scale;   /* Σ m·(v² + g·r) */

    /* Applies and improves the rows' impulses. Returns FALSE if they may be far out. */
    gboolean (*solve)(CaromWorld *world, const ImpulseStep *step);
    double tolerance; /* for that */
};

double impulse_slowest_impact(double acceleration, double radius, double top_speed);

/* Goes through the contacts at most this often, and leaves the starts with the speeds that result. */
void impulse_take_impacts(CaromWorld *world, const ImpulseStep *step, int most_rounds);

/* Takes the bodies from the velocities that the loads alone would end the step with to the true ones. */
void impulse_solve(CaromWorld *world, const ImpulseStep *step);

void impulse_book(CaromWorld *world, const ImpulseStep *step, Group *group);

/* The rest are the parts of those three, for a flat heap, which has only a few of its contacts as rows. */

/* How fast, in radii a step, an elastic contact may close unawares. */
#define STRAYING 0.1

/*
 * It is a tremor if it is slower than a third of a step's acceleration, and this share of its load, would
 * make it. A speed that was reversed at every step would never meet any drag or friction. And so is
 * everything, once no ball is fast enough for an impact.
 */
#define TREMOR 0.15

gboolean impulse_take_round(CaromWorld *world, const ImpulseStep *step, gboolean may_strike);

/* In a violent jam it is the impacts that take out the energy that earlier steps made. */
void impulse_repay(CaromWorld *world, double heat_before);

/* Where a step may make no heat: at walls, and between balls. */
typedef struct {
    gboolean sides[2];
} Elastic;
Elastic impulse_find_elastic(const CaromWorld *world);

/* Sets the rows' least speeds. A limit that is among the contacts just stops, without an impact. */
void impulse_aim(const CaromWorld *world, const ImpulseStep *step);

/* What the contacts' impulses take at the step's first and last speeds: along normals in x, across them in y.
 */
typedef struct {
    CaromVec first, last;
    double uncalled_for; /* at elastic contacts, where it is error */
    double demanded;
} Losses;

Losses impulse_sum_losses(const CaromWorld *world, const ImpulseStep *step);
void impulse_book_losses(CaromWorld *world, Group *group, Losses losses);

/* Just after a jam the last step's forces are far too great, and the solver may not undo them in time. It
 * must then start again from none. */
gboolean impulse_gains_too_much(const ImpulseStep *step, Losses losses);
enum { SWEEPS_AFTER_A_JAM = 100 };
