/*
 * Steps a group that has forces, by Dormand and Prince's Runge–Kutta pair of orders
 * five and four. The error estimate shortens steps at kinks, such as a band going slack, without being told.
 */
#include "physics/assembly.h"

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

enum { MOST_FAILURES = 3 };

typedef double Powers[STAGES][BOOKS];

static Motion stage_increment(const Assembly *assembly, guint slot, const double *row, int stages,
                              double step)
{
    Motion sum = {0};
    for (int k = 0; k < stages; k++) {
        sum.position = vec_step(sum.position, assembly->stage_velocities[k][slot], row[k]);
        sum.velocity = vec_step(sum.velocity, assembly->stages[k][slot].linear, row[k]);
        sum.spin += assembly->stages[k][slot].angular * row[k];
    }
    return (Motion){vec_scale(sum.position, step), vec_scale(sum.velocity, step), sum.spin * step};
}

static gboolean evaluate_stage(CaromWorld *world, int stage, double step, Powers powers, Reaction react)
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++) {
        Motion start = assembly->start[slot];
        Motion change = stage_increment(assembly, slot, weights[stage], stage, step);
        assembly->trial[slot] = (Motion){vec_add(start.position, change.position),
                                         vec_add(start.velocity, change.velocity), start.spin + change.spin};
        assembly->stage_velocities[stage][slot] = assembly->trial[slot].velocity;
    }
    forces_evaluate(world, world->now + nodes[stage] * step, assembly->trial, assembly->stages[stage],
                    powers[stage]);
    return !react || react(world, assembly->trial, assembly->stages[stage], powers[stage]);
}

/* The step's error as a multiple of what is allowed. */
static double step_error(const CaromWorld *world, double step, Powers powers)
{
    const Assembly *assembly = world->assembly;
    double tolerance =
        greater(SPRING_TOLERANCE * lesser(1, REFERENCE_RATE / assembly->rate), FINEST_TOLERANCE);
    if (assembly->has_hand)
        tolerance = HAND_TOLERANCE;
    if (assembly->soft_links->len > 0)
        tolerance = assembly->packed ? SOFT_HEAP_TOLERANCE : SOFT_TOLERANCE;

    double error = 0;
    double speed = 0;
    double rounding = 0;
    double mass = 0;
    for (guint slot = 0; slot < assembly->count; slot++) {
        double radius = assembly_body(world, slot)->radius;
        Motion slip = stage_increment(assembly, slot, error_weights, STAGES, step);
        error = greater(error, vec_bound(slip.velocity) + vec_bound(slip.position) * assembly->rate +
                                   fabs(slip.spin) * radius);
        speed = greater(
            speed, vec_bound(assembly->start[slot].velocity) +
                       (world_settings(world)->friction > 0 ? fabs(assembly->start[slot].spin) * radius : 0));
        speed = greater(speed, vec_bound(assembly->trial[slot].velocity));
        mass += carom_model_ball(world->model, assembly_ball(assembly, slot))->mass;
        rounding = greater(rounding, rounding_at(assembly->start[slot].position, radius));
    }
    /* A band or a soft contact that has let go exerts no force, but makes heat, and stops doing so at a kink.
     */
    for (Book book = 0; speed > 0 && book < BOOKS; book++) {
        double energy = 0;
        for (int stage = 0; stage < STAGES; stage++)
            energy += step * error_weights[stage] * powers[stage][book];
        error = greater(error,
                        fabs(energy) / (mass * (speed + SLOWEST_SQUASH * assembly->rate * assembly->radius)));
    }
    /* Near rest the forces are mostly the rounding in the positions, which no step can improve on. */
    return error / (tolerance * speed + rounding * assembly->rate + assembly->force_noise * step + DBL_MIN);
}

/* The quintic that has the step's position, velocity and acceleration at both ends, and the cubic for spin.
 */
static void fit_path(const CaromWorld *world, guint slot, double step)
{
    const Assembly *assembly = world->assembly;
    Body *body = assembly_body(world, slot);
    Path *path = &body->path;
    Motion start = assembly->start[slot];
    Motion change = stage_increment(assembly, slot, weights[LAST], LAST, step);
    Acceleration first = assembly->stages[0][slot];
    Acceleration last = assembly->stages[LAST][slot];
    double rate = 1 / step;

    /* What the end has beyond the start's constant acceleration, each in the units of a cubic term. */
    CaromVec mean_gain = vec_sub(vec_scale(change.position, rate), start.velocity);
    CaromVec place = vec_scale(vec_step(vec_scale(mean_gain, rate), first.linear, -0.5), rate);
    CaromVec pace = vec_scale(vec_sub(vec_scale(change.velocity, rate), first.linear), rate);
    CaromVec jerk = vec_scale(vec_sub(last.linear, first.linear), rate);
    static const double hermite[3][3] = {{10, -4, 0.5}, {-15, 7, -1}, {6, -3, 0.5}};

    path_launch(path, world->now, start, first.linear);
    path->degree = PATH_MAX_DEGREE;
    double scale = 1;
    for (int k = 0; k < 3; k++) {
        CaromVec term =
            vec_step(vec_step(vec_scale(place, hermite[k][0]), pace, hermite[k][1]), jerk, hermite[k][2]);
        path->terms[3 + k] = vec_scale(term, scale);
        scale *= rate;
    }
    path->spin[1] = body->last_spin_rate = first.angular;
    body->last_acceleration = first.linear;
    path->spin[2] = (3 * change.spin * rate - 2 * first.angular - last.angular) * rate;
    path->spin[3] = (first.angular + last.angular - 2 * change.spin * rate) * rate * rate;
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

gboolean smooth_plan(CaromWorld *world, Group *group, Reaction react)
{
    const Assembly *assembly = world->assembly;
    double step = lesser((assembly->has_band ? BAND_PHASE : LONGEST_PHASE) / assembly->rate, LONGEST_STEP);
    for (guint slot = 0; slot < assembly->count; slot++)
        step = lesser(step, assembly_body(world, slot)->step);

    Powers powers;
    double next_step = INFINITY;
    int failures = 0;
    if (!evaluate_stage(world, 0, 0, powers, react))
        return FALSE;
    for (;;) {
        step = countable_step(world, step);
        gboolean solved = TRUE;
        for (int stage = 1; solved && stage < STAGES; stage++)
            solved = evaluate_stage(world, stage, step, powers, react);
        /* A step that is far too long can reach states that have no solution. */
        if (!solved && ++failures > MOST_FAILURES)
            return FALSE;
        world->effort += STAGES * (guint64)assembly->count;

        double error = solved ? step_error(world, step, powers) : INFINITY;
        next_step = step * clamped(0.85 * pow(error, -0.2), 0.1, 4);
        if (error <= 1 || (solved && countable_step(world, next_step) >= step))
            break;
        step = next_step;
    }

    for (guint slot = 0; slot < assembly->count; slot++) {
        fit_path(world, slot, step);
        assembly_body(world, slot)->step = next_step;
    }
    for (Book book = 0; book < BOOKS; book++)
        fit_ledger(group->ledger[book], book, step, powers);
    group_last_for(group, step);
    return TRUE;
}
