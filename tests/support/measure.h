/* Readings that many tests take from a world. */
#pragma once

#include "physics/world/world.h"

/* These advance the world to `time` first. */
CaromBall ball_at(CaromWorld *world, double time, guint index);
CaromTotals totals_at(CaromWorld *world, double time);

/* Follows the energy account through a run. Each reading asserts that all is finite and no heat has gone. */
typedef struct {
    CaromTotals last;
    double peak;        /* of the sum of absolute energies */
    double worst_error; /* J */
} Audit;

void audit_read(Audit *audit, CaromTotals totals);
double audit_share(const Audit *audit);

/* The worst error up to `time`, as a share of the peak sum of absolute energies. */
double account_error_until(CaromWorld *world, double time);

/* The deepest overlap, beyond what soft contact allows, in the smaller radius. It looks at every pair. */
double deepest_overlap(const CaromModel *model);

/* About the origin. */
double angular_momentum(const CaromModel *model);

/* Bit for bit. */
void assert_same_motion(const CaromModel *a, const CaromModel *b);

/* Seeds for a property test: `quick` of them, or with “-m thorough” `thorough`; CAROM_SEED picks out one. */
typedef struct {
    guint32 first, end;
} Seeds;
Seeds seeds_to_try(guint32 quick, guint32 thorough);
