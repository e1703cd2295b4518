/*
 * Steps a group that has loads or rows, by Dormand and Prince's Runge–Kutta pair of orders
 * five and four. The error estimate shortens steps at kinks, such as a band going slack, without being told.
 */
#include "physics/steps/runge-kutta.h"

#include "physics/steps/dynamics.h"
#include "physics/steps/forces.h"
#include "physics/steps/rows.h"
#include "physics/steps/settle.h"

#include <string.h>

enum { STAGES = RUNGE_KUTTA_STAGES, LAST = STAGES - 1 };

static const double nodes[STAGES] = {0, 1.0 / 5, 3.0 / 10, 4.0 / 5, 8.0 / 9, 1, 1};

/* The last row gives the result of the step. */
static const double weights[STAGES][STAGES] = {
    {0},
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
};

static const double error_weights[STAGES] = {
    71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40,
};

/* Shampine's weights, which raise a cubic interpolation of the step to fourth order. */
static const double bulge_weights[STAGES] = {
    -12715105075.0 / 11282082432,  0,
    87487479700.0 / 32700410799,   -10690763975.0 / 1880347072,
    701980252875.0 / 199316789632, -1453857185.0 / 822651844,
    69997945.0 / 29380423,
};

/* Error allowed in a step, as a share of the group's speed. */
#define SPRING_TOLERANCE 1e-10
#define SOFT_TOLERANCE 1e-8
#define HAND_TOLERANCE 1e-8

/* In a soft heap some contact is always starting or ending, and their errors largely cancel. */
#define SOFT_HEAP_TOLERANCE 5e-5

/* Energy is held to the same share of m·v², with v no less than this share of rate × radius. */
#define SLOWEST_SQUASH 0.01

/* A spring faster than this takes more steps a second, so each must be finer to keep the same drift. */
#define REFERENCE_RATE 30.0 /* rad/s */
#define FINEST_TOLERANCE 1e-13

#define LONGEST_PHASE 0.8 /* step × rate */
#define BAND_PHASE 0.1    /* so that a brief tug does not fall between two stages */
#define LONGEST_STEP 0.25 /* s */

enum { MOST_FAILURES = 3, MODE_SAMPLES = 4 };

/*
 * With friction, forces alone may have no solution (Painlevé's paradox), or one that chatters. After this
 * many steps cut to under a share of √(r/a), impulses take over for a while.
 */
#define SHORT_STEP 1e-4
enum { MOST_STRAIN = 100, RESPITE = 40 };

/* After the books comes the island's stray power. */
typedef double Powers[STAGES][BOOKS + 1];

G_ALWAYS_INLINE static inline Motion stage_increment(const Island *island, guint slot, const double *row,
                                                     int stages, double step)
{
    Motion sum = {0};
    for (int k = 0; k < stages; k++) {
        sum.position = vec_step(sum.position, island->stage_velocities[k][slot].linear, row[k]);
        sum.angle += island->stage_velocities[k][slot].angular * row[k];
        sum.velocity = vec_step(sum.velocity, island->stages[k][slot].linear, row[k]);
        sum.spin += island->stages[k][slot].angular * row[k];
    }
    return (Motion){vec_scale(sum.position, step), vec_scale(sum.velocity, step), sum.spin * step,
                    sum.angle * step};
}

static gboolean evaluate_stage(CaromWorld *world, int stage, double step, Powers powers)
{
    const Island *island = world->island;
    for (guint slot = 0; slot < island->count; slot++) {
        Motion start = island->start[slot];
        Motion change = stage_increment(island, slot, weights[stage], stage, step);
        island->trial[slot] =
            (Motion){vec_add(start.position, change.position), vec_add(start.velocity, change.velocity),
                     start.spin + change.spin, start.angle + change.angle};
        island->stage_velocities[stage][slot] =
            (Velocity){island->trial[slot].velocity, island->trial[slot].spin};
    }
    gboolean solved = dynamics_solve(world, world->now + nodes[stage] * step, island->trial,
                                     island->stages[stage], powers[stage]);
    powers[stage][BOOKS] = island->stray_power;
    return solved;
}

/* The step's error as a multiple of what is allowed. */
static double step_error(const CaromWorld *world, double step, Powers powers)
{
    const Island *island = world->island;
    double tolerance = greater(SPRING_TOLERANCE * lesser(1, REFERENCE_RATE / island->rate), FINEST_TOLERANCE);
    if (island->has_hand)
        tolerance = HAND_TOLERANCE;
    if (island->soft_contacts->len > 0)
        tolerance = island->in_heap ? SOFT_HEAP_TOLERANCE : SOFT_TOLERANCE;

    double error = 0;
    double speed = island->least_speed;
    double rounding = 0;
    double mass = 0;
    for (guint slot = 0; slot < island->count; slot++) {
        double radius = island_body(world, slot)->extent;
        Motion slip = stage_increment(island, slot, error_weights, STAGES, step);
        error = greater(error, vec_bound(slip.velocity) + vec_bound(slip.position) * island->rate +
                                   fabs(slip.spin) * radius);
        double arm = world->has_friction || island_body(world, slot)->is_tied_off_centre ? radius : 0;
        speed =
            greater(speed, vec_bound(island->start[slot].velocity) + fabs(island->start[slot].spin) * arm);
        speed =
            greater(speed, vec_bound(island->trial[slot].velocity) + fabs(island->trial[slot].spin) * arm);
        mass += island_body(world, slot)->mass;
        rounding = greater(rounding, rounding_at(island->start[slot].position, radius));
    }
    /* A band or a soft contact that has let go exerts no force, but makes heat, and stops doing so at a kink.
     */
    for (int book = 0; speed > 0 && book < BOOKS + island->has_lifted; book++) {
        /* A string that goes slack must not pull again before it has been seen to close. */
        const double *shares = book < BOOKS ? error_weights : weights[LAST];
        double energy = 0;
        for (int stage = 0; stage < STAGES; stage++)
            energy += step * shares[stage] * powers[stage][book];
        error =
            greater(error, fabs(energy) / (mass * (speed + SLOWEST_SQUASH * island->rate * island->radius)));
    }
    /* Near rest the forces are mostly the rounding in the positions, which no step can improve on. */
    return error / (tolerance * speed + rounding * island->rate + island->force_noise * step + DBL_MIN);
}

/*
 * The last three terms of the quintic that has a step's position, velocity and acceleration at both ends.
 * `change` is that of the first two over the step.
 */
static void fit_quintic(double step, double speed, CaromVec change, CaromVec accelerations, double terms[3])
{
    static const double hermite[3][3] = {{10, -4, 0.5}, {-15, 7, -1}, {6, -3, 0.5}};
    double rate = 1 / step;
    /* What the end has beyond the start's constant acceleration, each in the units of a cubic term. */
    double place = ((change.x * rate - speed) * rate - accelerations.x / 2) * rate;
    double pace = (change.y * rate - accelerations.x) * rate;
    double jerk = (accelerations.y - accelerations.x) * rate;
    double scale = 1;
    for (int k = 0; k < 3; k++) {
        terms[k] = (place * hermite[k][0] + pace * hermite[k][1] + jerk * hermite[k][2]) * scale;
        scale *= rate;
    }
}

static void fit_path(const CaromWorld *world, guint slot, double step)
{
    const Island *island = world->island;
    Body *body = island_body(world, slot);
    Path *path = &body->path;
    Motion start = island->start[slot];
    Motion change = stage_increment(island, slot, weights[LAST], LAST, step);
    Acceleration first = island->stages[0][slot];
    Acceleration last = island->stages[LAST][slot];
    double x[3], y[3], angle[3] = {0};
    fit_quintic(step, start.velocity.x, vec(change.position.x, change.velocity.x),
                vec(first.linear.x, last.linear.x), x);
    fit_quintic(step, start.velocity.y, vec(change.position.y, change.velocity.y),
                vec(first.linear.y, last.linear.y), y);
    if (change.spin != 0 || first.angular != 0)
        fit_quintic(step, start.spin, vec(change.angle, change.spin), vec(first.angular, last.angular),
                    angle);

    path_launch(path, world->now, start, first.linear);
    path->degree = PATH_MAX_DEGREE;
    path->spin[1] = body->last_spin_rate = first.angular;
    body->last_acceleration = first.linear;
    for (int k = 0; k < 3; k++) {
        path->terms[3 + k] = vec(x[k], y[k]);
        path->spin[2 + k] = (3 + k) * angle[k];
    }
}

static void fit_ledger(double *ledger, Book book, double step, Powers powers)
{
    double total = 0;
    double bulge = 0;
    for (int stage = 0; stage < STAGES; stage++) {
        total += step * weights[LAST][stage] * powers[stage][book];
        bulge += step * bulge_weights[stage] * powers[stage][book];
    }
    double first = step * powers[0][book];
    double last = step * powers[LAST][book];
    /* The cubic through the ends, plus bulge·θ²(1 − θ)². */
    ledger[1] = first;
    ledger[2] = 3 * total - 2 * first - last + bulge;
    ledger[3] = first + last - 2 * total - 2 * bulge;
    ledger[4] = bulge;
}

static gboolean take_step(CaromWorld *world, Group *group, double longest)
{
    const Island *island = world->island;
    double step = lesser((island->goes_slack ? BAND_PHASE : LONGEST_PHASE) / island->rate,
                         lesser(longest, LONGEST_STEP));
    for (guint slot = 0; slot < island->count; slot++)
        step = lesser(step, island_body(world, slot)->step);

    Powers powers;
    double next_step = INFINITY;
    int failures = 0;
    if (!evaluate_stage(world, 0, 0, powers))
        return FALSE;
    for (;;) {
        step = countable_step(world, step);
        gboolean solved = TRUE;
        for (int stage = 1; solved && stage < STAGES; stage++)
            solved = evaluate_stage(world, stage, step, powers);
        /* A step that is far too long can reach states that have no solution. */
        if (!solved && ++failures > MOST_FAILURES)
            return FALSE;
        world->effort += STAGES * (guint64)island->count;

        double error = solved ? step_error(world, step, powers) : INFINITY;
        next_step = step * clamped(0.85 * pow(error, -0.2), 0.1, 4);
        if (error <= 1 || (solved && countable_step(world, next_step) >= step))
            break;
        step = next_step;
    }

    for (guint slot = 0; slot < island->count; slot++) {
        fit_path(world, slot, step);
        island_body(world, slot)->step = next_step;
    }
    for (Book book = 0; book < BOOKS; book++)
        fit_ledger(group->ledger[book], book, step, powers);
    group_last_for(group, step);
    return TRUE;
}

static gboolean modes_have_ended(CaromWorld *world, double time)
{
    const Island *island = world->island;
    for (guint slot = 0; slot < island->count; slot++)
        island->trial[slot] = path_motion(&island_body(world, slot)->path, time);
    return dynamics_modes_have_ended(world, time, island->trial);
}

static double end_of_modes(CaromWorld *world, double end)
{
    double before = world->now;
    for (int sample = 1; sample <= MODE_SAMPLES; sample++) {
        double after = world->now + (end - world->now) * sample / MODE_SAMPLES;
        if (!modes_have_ended(world, after)) {
            before = after;
            continue;
        }
        for (int i = 0; i < DBL_MANT_DIG; i++) {
            double middle = (before + after) / 2;
            *(modes_have_ended(world, middle) ? &after : &before) = middle;
        }
        return greater(after, world->now + countable_step(world, 0));
    }
    return end;
}

static gboolean take_step_with_rows(CaromWorld *world, Group *group, double acceleration)
{
    const Island *island = world->island;
    memcpy(island->spare, island->start, island->count * sizeof(Motion));
    dynamics_freeze_modes(world, world->now, acceleration);
    double work = settle_velocities(world, dynamics_typical_speed(world, acceleration));
    island_recall_forces(world, 1);
    dynamics_break_away(world, world->now);
    if (!take_step(
            world, group,
            lesser(2 * island_longest_step(world, acceleration, TRUE), island->latest_end - world->now))) {
        /* What defeats the solver here, such as a very fine wedge, has spoilt the settling as well. */
        memcpy(island->start, island->spare, island->count * sizeof(Motion));
        return FALSE;
    }
    world->books[BOOK_WORK] += work;
    island_note_forces(world, 1);
    island_keep_forces(world);
    if (dynamics_modes_can_end(world))
        group->end = end_of_modes(world, group->end);
    return TRUE;
}

gboolean runge_kutta_plan(CaromWorld *world, Group *group)
{
    const Island *island = world->island;
    if (island->contacts->len == 0 && island->joints->len == 0)
        return take_step(world, group, island->latest_end - world->now);
    if (island->contacts->len > 0 && (island->in_heap || (island->is_cluster && world->dissipative &&
                                                          island->contacts->len >= island->count)))
        return FALSE;
    /* Below zero, strain counts the steps left to impulses. */
    int least = 0;
    int most = 0;
    double hoped_for = INFINITY;
    for (guint slot = 0; slot < island->count; slot++) {
        const Body *body = island_body(world, slot);
        least = MIN(least, body->strain);
        most = MAX(most, body->strain);
        hoped_for = lesser(hoped_for, body->step);
    }

    double acceleration = forces_typical_acceleration(world);
    gboolean planned = least == 0 && most < MOST_STRAIN && take_step_with_rows(world, group, acceleration);
    int strain = least < 0 ? least + 1 : -RESPITE;
    if (planned) {
        double step = group->end - world->now;
        gboolean is_short = acceleration * squared(step / SHORT_STEP) < island->radius;
        strain = is_short && acceleration > 0
                     ? most + (step < hoped_for / 2 || step <= countable_step(world, 0))
                     : 0;
    }
    for (guint slot = 0; slot < island->count; slot++) {
        Body *body = island_body(world, slot);
        body->strain = strain;
        if (strain == -RESPITE)
            body->step = INFINITY;
    }
    return planned;
}
