/* Gives an island to the impulse step: its length, its rows and its loads. */
#include "physics/steps/island-impulse.h"

#include "physics/state/forces.h"
#include "physics/state/ledger.h"
#include "physics/steps/forces.h"
#include "physics/steps/impulse.h"
#include "physics/steps/rows.h"
#include "physics/steps/settle.h"

/* A coarse step is at most these: a share of √(r/g), a travel in radii, and a share of 1 / rate. */
#define FALL_PHASE 0.02
#define LONGEST_TRAVEL 0.1
#define LONGEST_PHASE 0.15
#define COARSE_PRECISION 1e-3 /* of the speed that the loads add in a step */
enum { MOST_IMPACT_ROUNDS = 60 };

/* In a fine step, the change in acceleration times the square of the step, in radii. */
#define TOLERANCE 1e-7

/* Step × rate. The energy inside a fine step is off by about a quarter of its square. */
#define FINEST_PHASE 0.002
#define COARSEST_PHASE 0.05
#define LONGEST_FINE_STEP 0.05 /* s */

#define LEAST_SLIP 1e-6 /* √(a·r), in a fine step */

/* Islands larger than this get proportionally longer steps. */
#define SMALL_ISLAND 4.0

/* Of the speeds concerned. */
#define FINE_PRECISION 1e-11

static guint coarse_sweeps(const Island *island)
{
    return CLAMP(12000 / (island->contacts->len + island->joints->len), 10, 100);
}

static gboolean solve(CaromWorld *world, const ImpulseStep *step)
{
    const Island *island = world->island;
    return island_solve(world, isinf(step->slowest_impact)
                                   ? settle_precision(island, step->tolerance)
                                   : (Precision){step->tolerance, coarse_sweeps(island), TRUE});
}

static gboolean is_jointed(const CaromWorld *world, const Contact *contact)
{
    return world->bodies[contact->ball]->is_jointed ||
           (side_is_ball(contact->side) && world->bodies[contact->side.index]->is_jointed);
}

/* For the rows as they are placed, and the velocities at the start. */
static void fill_starts(const CaromWorld *world, ImpulseStep *step)
{
    const Island *island = world->island;
    step->system = island_system(island);
    step->joint_count = island->joints->len;
    step->starts = &g_array_index(g_array_set_size(island->row_starts, island->rows->len), RowStart, 0);
    for (guint i = 0; i < island->rows->len; i++) {
        const Row *row = island_row(island, i);
        RowStart *start = &step->starts[i];
        *start = (RowStart){.speeds = row_motion_speeds(row, island->start),
                            .demand = -2 * island_shape(island, i)->drive};
        if (i < step->joint_count)
            continue;
        const Contact *contact = contact_at(island->contacts, i - step->joint_count);
        start->ball = contact->ball;
        start->side = contact->side;
        start->gap = contact->gap;
        start->is_jointed = step->joint_count > 0 && is_jointed(world, contact);
        if (isinf(step->slowest_impact))
            start->gap -=
                touch_tolerance(world, smaller_radius(world, world->bodies[contact->ball], contact->side),
                                island->start[row->a], island->start[row->b]);
    }
}

/* The step's middle is found from the guessed accelerations, which are then replaced by the step's own. */
static void take_step(CaromWorld *world, ImpulseStep *step, double powers[BOOKS])
{
    const Island *island = world->island;
    double length = step->length;
    for (guint slot = 0; slot < island->count; slot++) {
        Motion start = island->start[slot];
        CaromVec mean_velocity = vec_step(start.velocity, island->guess[slot].linear, length / 2);
        double mean_spin = start.spin + island->guess[slot].angular * length / 2;
        island->trial[slot] = (Motion){vec_step(start.position, mean_velocity, length / 2), mean_velocity,
                                       mean_spin, start.angle + mean_spin * length / 2};
    }
    Acceleration *accelerations = island->stages[0];
    forces_evaluate(world, world->now + length / 2, island->trial, accelerations, powers);
    for (guint slot = 0; slot < island->count; slot++) {
        SolverBody *body = &island->solver_bodies[slot];
        body->velocity = vec_step(island->start[slot].velocity, accelerations[slot].linear, length);
        body->spin = island->start[slot].spin + accelerations[slot].angular * length;
    }
    island_place_rows(world, world->now + length / 2, island->trial);
    island_recall_forces(world, length);
    fill_starts(world, step);
    impulse_solve(world, step);
    island_note_forces(world, 1 / length);
    for (guint slot = 0; slot < island->count; slot++) {
        const SolverBody *body = &island->solver_bodies[slot];
        island->guess[slot] =
            (Acceleration){vec_scale(vec_sub(body->velocity, island->start[slot].velocity), 1 / length),
                           (body->spin - island->start[slot].spin) / length};
    }
}

static void guess_as_before(const CaromWorld *world)
{
    for (guint slot = 0; slot < world->island->count; slot++) {
        const Body *body = island_body(world, slot);
        world->island->guess[slot] = (Acceleration){body->last_acceleration, body->last_spin_rate};
    }
}

/* How far, in radii, the new accelerations put any ball from where the last step's would have. */
static double departure(const CaromWorld *world, double step)
{
    const Island *island = world->island;
    double largest = 0;
    for (guint slot = 0; slot < island->count; slot++) {
        const Body *body = island_body(world, slot);
        double linear =
            vec_bound(vec_sub(island->guess[slot].linear, body->last_acceleration)) / body->radius;
        largest = greater(largest, greater(linear, fabs(island->guess[slot].angular - body->last_spin_rate)));
    }
    return largest * squared(step);
}

static void set_fine_length(const CaromWorld *world, ImpulseStep *step, double length)
{
    const Island *island = world->island;
    double top_speed = island_top_speed(island);
    step->length = countable_step(world, length);
    double gain = step->acceleration * step->length;
    step->tolerance = FINE_PRECISION * gain + 8 * DBL_EPSILON * top_speed +
                      (island->is_cluster ? CLUSTER_PRECISION * lesser(top_speed, gain) : 0);
}

/* Returns the length that it suggests for the next. */
static double take_fine_step(CaromWorld *world, ImpulseStep *step, double powers[BOOKS])
{
    const Island *island = world->island;
    double coarseness = squared(greater(island->count / SMALL_ISLAND, 1));
    double tolerance = TOLERANCE * lesser(squared(coarseness), 1000);
    double phase =
        island->has_hand || island->soft_contacts->len > 0 ? COARSEST_PHASE : FINEST_PHASE * coarseness;
    island_begin_rows(world, world->now);
    double length = lesser(lesser(LONGEST_FINE_STEP, lesser(phase, COARSEST_PHASE) / island->rate),
                           island_longest_step(world, step->acceleration, FALSE));
    for (guint slot = 0; slot < island->count; slot++)
        length = lesser(length, island_body(world, slot)->step);

    double error = 0;
    do {
        guess_as_before(world);
        set_fine_length(world, step, length);
        take_step(world, step, powers);
        error = departure(world, step->length) / tolerance;
        length = step->length * greater(0.8 / sqrt(error), 0.01);
    } while (error > 1 && countable_step(world, length) < step->length);
    /* The middle was only guessed; find it again from the accelerations just solved for. */
    if (error > DBL_EPSILON)
        take_step(world, step, powers);
    return step->length * lesser(0.85 / cbrt(error), 3);
}

static double take_coarse_step(CaromWorld *world, ImpulseStep *step, double powers[BOOKS])
{
    const Island *island = world->island;
    double top_speed = island_top_speed(island);
    double length = lesser(lesser(FALL_PHASE * sqrt(step->radius / step->acceleration),
                                  LONGEST_TRAVEL * step->radius / top_speed),
                           lesser(LONGEST_PHASE / island->rate, LONGEST_HEAP_STEP));
    /* What it loses among elastic balls is error rather than heat. */
    length /= world_settings(world)->elasticity == 1 ? 2 : 1;
    step->length = countable_step(world, lesser(length, island->latest_end - world->now));
    step->top_speed = top_speed;
    step->slowest_impact = impulse_slowest_impact(step->acceleration, step->radius, top_speed);
    step->tolerance =
        COARSE_PRECISION * greater(step->acceleration * step->length, step->slowest_impact / 100);

    island_begin_rows(world, world->now);
    fill_starts(world, step);
    impulse_take_impacts(world, step, MOST_IMPACT_ROUNDS);
    island_adopt_velocities(island);
    guess_as_before(world);
    take_step(world, step, powers);
    return step->length;
}

/* The hand's power was found at a guessed velocity, which a contact may have made far from true. */
static void correct_hand_work(const CaromWorld *world, Group *group, double step)
{
    const Island *island = world->island;
    int slot = world->bodies[world->hand.ball]->slot;
    CaromVec guessed = island->trial[slot].velocity;
    CaromVec impulse =
        vec_scale(hand_force(world, with_laps(world, (guint)world->hand.ball, island->trial[slot])), step);
    double turn = vec_cross(hand_point(world, island->trial[slot]).offset, impulse);
    double guessed_spin = island->trial[slot].spin;
    ledger_add_work(group,
                    vec_dot(impulse, vec_sub(island->start[slot].velocity, guessed)) +
                        turn * (island->start[slot].spin - guessed_spin),
                    vec_dot(impulse, vec_sub(island->solver_bodies[slot].velocity, guessed)) +
                        turn * (island->solver_bodies[slot].spin - guessed_spin));
}

/* Likewise drag's. */
static void correct_drag_heat(const CaromWorld *world, Group *group, double step)
{
    const Island *island = world->island;
    for (guint slot = 0; slot < island->count; slot++) {
        CaromVec guessed = island->trial[slot].velocity;
        CaromVec mean =
            vec_scale(vec_add(island->start[slot].velocity, island->solver_bodies[slot].velocity), 0.5);
        group->ledger[BOOK_DRAG][1] += drag_coefficient(island_body(world, slot)->drag, guessed) * step *
                                       vec_dot(guessed, vec_sub(mean, guessed));
    }
}

static gboolean has_settled(const CaromWorld *world, const ImpulseStep *step)
{
    const Island *island = world->island;
    double calm_speed = CALM_SPEED * sqrt(step->acceleration * step->radius);
    double shortest = INFINITY;
    for (guint slot = 0; slot < island->count; slot++) {
        Body *body = island_body(world, slot);
        const SolverBody *last = &island->solver_bodies[slot];
        double stir = vec_bound(island->start[slot].velocity) + vec_bound(last->velocity) +
                      fabs(last->spin - island->start[slot].spin) * body->extent;
        body->calm_time = stir < 2 * calm_speed ? body->calm_time + step->length : 0;
        shortest = lesser(shortest, body->calm_time);
    }
    if (island->driven || shortest <= CALM_TIME * sqrt(step->radius / step->acceleration))
        return FALSE;

    for (guint slot = 0; slot < island->count; slot++) {
        Body *body = island_body(world, slot);
        body->calm_time = 0;
        if (fabs(body->path.spin[0]) * body->radius < 4 * calm_speed)
            body->path.spin[0] = 0;
    }
    return TRUE;
}

/* Static friction holds through a step that starts with no slip to speak of. */
static void find_grips(const CaromWorld *world, const ImpulseStep *step, gboolean is_coarse)
{
    const Island *island = world->island;
    double least = (is_coarse ? CALM_SPEED : LEAST_SLIP) * sqrt(step->acceleration * step->radius);
    gboolean is_placed = FALSE;
    for (guint i = 0; i < island->contacts->len; i++) {
        Contact *contact = contact_at(island->contacts, i);
        if (contact->friction.y == contact->friction.x)
            continue;
        if (!is_placed)
            island_begin_rows(world, world->now);
        is_placed = TRUE;
        contact->grips = fabs(row_motion_speeds(island_contact_row(island, i), island->start).y) <= least;
    }
}

void island_impulse_plan(CaromWorld *world, Group *group, gboolean is_coarse)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->contacts->len; i++)
        contact_at(island->contacts, i)->piece = PIECE_NEAREST;
    if (is_coarse)
        settle_positions(world, HEAP_OVERLAP, coarse_sweeps(island));
    settle_joints(world);
    ImpulseStep step = {.acceleration = forces_typical_acceleration(world),
                        .radius = island->radius,
                        .slowest_impact = INFINITY,
                        .energy_scale = island_energy_scale(world),
                        .solve = solve};
    find_grips(world, &step, is_coarse);
    double powers[BOOKS];
    double next_length =
        is_coarse ? take_coarse_step(world, &step, powers) : take_fine_step(world, &step, powers);

    for (guint slot = 0; slot < island->count; slot++) {
        Body *body = island_body(world, slot);
        body->last_acceleration = island->guess[slot].linear;
        body->last_spin_rate = island->guess[slot].angular;
        body->step = next_length;
        path_launch(&body->path, world->now, island->start[slot], body->last_acceleration);
        body->path.spin[1] = body->last_spin_rate;
    }
    island_keep_forces(world);
    for (Book book = 0; book < BOOKS; book++)
        group->ledger[book][1] = powers[book] * step.length;
    if (island->has_hand)
        correct_hand_work(world, group, step.length);
    correct_drag_heat(world, group, step.length);
    impulse_book(world, &step, group);
    group_last_for(group, step.length);
    group->is_by_impulses = TRUE;
    if (is_coarse && has_settled(world, &step))
        group->end = INFINITY;
}
