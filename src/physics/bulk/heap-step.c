/* Gives a flat heap to the impulse step: its length, its contacts and its loads. */
#include "physics/bulk/heap-arrays.h"
#include "physics/state/forces.h"

/*
 * The radii that the fastest ball may go in a step. That grows a little with each step in which nothing sinks
 * too far, as when a few balls fly about, and is cut back as soon as something does.
 */
#define SHORTEST_STRIDE 0.09
#define LONGEST_STRIDE 0.33
#define SAFE_SINKING 0.016
#define LENGTHENING 1.03
#define SHORTENING 0.8

/* A long stride may meet a blow unprepared. So it is for heaps larger than this, and in full from twice this.
 */
#define UNHURRIED_COUNT 500.0

#define FORCE_PHASE 0.04 /* step × rate, for ties and the hand */

/* Step / √(r/g). It grows once the balls' typical speed, in √(g·r), is under the last of these. */
#define MOVING_PHASE 0.04
#define STILL_PHASE 0.08
#define STILL_UNREST 0.04

/*
 * An overlap past the slack, in radii, is pushed out. Pushing out keeps a heap trembling, so
 * the slack is small only while the typical speed is high enough to deepen overlaps quickly.
 */
#define VIOLENT_SLACK 0.01
#define VIOLENT_UNREST 0.3

/* The solver stops once no contact would close by more than this, in radii a step, or its rounds run out. */
#define CREEP 0.002
enum { MOST_IMPACT_ROUNDS = 3 };

/* A list that is older than this many steps may have skins that are far too thick. */
enum { OLDEST_LIST = 100 };

/* What a float can add to the fastest fall without rounding: this many binary places below it. */
enum { EXACT_PLACES = 22 };

double heap_acceleration(const CaromWorld *world)
{
    const FlatHeap *heap = heap_of(world);
    return greater(fabs(world_settings(world)->gravity - heap->frame.fall), heap->load_acceleration);
}

/* Rounding would add to every falling ball alike. So the step is cut to one whose gain in speed has none. */
static double exact_step(const CaromWorld *world, double step)
{
    const FlatHeap *heap = heap_of(world);
    double gravity = fabs(world_settings(world)->gravity - heap->frame.fall);
    int exponent = 0;
    frexp(heap->top_fall + gravity * step, &exponent);
    double unit = ldexp(1, exponent - EXACT_PLACES);
    return gravity * step >= unit ? floor(gravity * step / unit) * unit / gravity : step;
}

static double choose_step(CaromWorld *world, double acceleration, double unrest)
{
    FlatHeap *heap = heap_of(world);
    heap->stride *= heap->sinking > sqrt(heap->coarseness) * SAFE_SINKING ? SHORTENING : LENGTHENING;
    double shortest = sqrt(heap->coarseness) * SHORTEST_STRIDE;
    double haste = clamped((heap->count - UNHURRIED_COUNT) / UNHURRIED_COUNT, 0, 1);
    heap->stride = clamped(heap->stride, shortest, shortest + (LONGEST_STRIDE - shortest) * haste);
    double rate = 0;
    Pace pace = heap_pace_ties(world, &rate);
    world->hand.rival = pace.stiffness;
    if (world->hand.ball != NO_BALL)
        rate = greater(rate, sqrt(hand_coupling(world).stiffness /
                                  carom_model_body(world->model, (guint)world->hand.ball)->mass));
    double phase = STILL_PHASE + (MOVING_PHASE - STILL_PHASE) * lesser(unrest / STILL_UNREST, 1);
    double step = lesser(phase * sqrt(heap->least_radius / acceleration), LONGEST_HEAP_STEP);
    step = lesser(lesser(sqrt(heap->coarseness) * step, heap->stride / heap->pace), FORCE_PHASE / rate);
    return countable_step(world, lesser(exact_step(world, step), pace.next_switch - world->now));
}

static void take_impacts(CaromWorld *world, const ImpulseStep *step)
{
    const FlatHeap *heap = heap_of(world);
    double heat_before = world->books[BOOK_IMPACTS];
    gboolean has_struck = TRUE;
    for (int round = 0; has_struck && round * heap->coarseness < MOST_IMPACT_ROUNDS; round++) {
        has_struck = heap_strike_contacts(world, step);
        heap_read_rig(world, step, heap->first);
        has_struck |= impulse_take_round(world, step, TRUE);
        heap_write_rig(heap, step, heap->first);
    }
    impulse_repay(world, heat_before);
}

gboolean heap_plan(CaromWorld *world)
{
    FlatHeap *heap = heap_of(world);
    double acceleration = heap_acceleration(world);
    double unrest =
        acceleration > 0 ? heap->typical_speed / sqrt(acceleration * heap->least_radius) : INFINITY;
    double length = choose_step(world, acceleration, unrest);
    if (!heap->is_listed || heap->steps_since_listing++ >= OLDEST_LIST || !heap_look_ahead(world, length)) {
        if (!heap_list_pairs(world, length))
            return FALSE;
        heap_look_ahead(world, length);
    }
    ImpulseStep step = {
        .length = length,
        .acceleration = acceleration,
        .radius = heap->least_radius,
        .slowest_impact = impulse_slowest_impact(acceleration, heap->least_radius, heap->top_speed),
        .top_speed = heap->top_speed,
        .energy_scale = heap->energy_scale,
        .tolerance = heap->coarseness * CREEP * heap->least_radius / length,
    };
    double slack =
        heap->coarseness * (STILL_SLACK + (VIOLENT_SLACK - STILL_SLACK) * lesser(unrest / VIOLENT_UNREST, 1));
    heap_place_rig(world, &step, slack);
    heap_place_contacts(world, &step, slack);
    take_impacts(world, &step);
    heap_apply_fields(world, length);
    heap_apply_ties(world, length);
    Losses losses = heap_solve(world, &step);

    group_last_for(&heap->group, length);
    impulse_book_losses(world, &heap->group, losses);
    heap_book_drag(world, length);
    heap_book_ties(world, length);
    heap_keep_rig_forces(world, &step);
    world->effort += heap->count / 4;
    return TRUE;
}
