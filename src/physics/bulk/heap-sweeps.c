/* Finds the impulses at a flat heap's contacts, by projected Gauss–Seidel sweeps that start from the last
 * step's.
 */
#include "physics/bulk/heap-arrays.h"
#include "physics/solver/sweeps.h"

#include <string.h>

/* What is left unsolved between elastic balls is error rather than heat, so they get more rounds. */
enum { LEAST_ROUNDS = 2, MOST_ROUNDS = 4, MOST_ELASTIC_ROUNDS = 10, LOCAL_SWEEPS = 8 };

/* The over-relaxation. A small heap has less far to carry news, and more rounds to do it in. */
#define SMALL_HEAP_RELAXATION 1.3
#define LARGE_HEAP_RELAXATION 1.7

/* Of the tolerance: a batch that falls short by this is swept again within the round. */
#define LOCAL_SHARE 0.5

/* So few rounds often end a little short of the tolerance. This many times short is a jam. */
#define FAR_OUT 10

/* A jam, as when a heavy body lands on light balls, gets this many rounds more; a small heap can afford many
 * more. */
#define JAM_ROUNDS 2.0

/* See scale_impulses(). */
#define SMALL_HEAP_GAIN 0.3
#define LARGE_HEAP_GAIN 0.1
#define MOST_SCALING 0.5

/* Adds this share of every impulse to it. */
WIDE static void grow_impulses(const FlatHeap *heap, const ImpulseStep *step, double share)
{
    const Lanes factor = 1 + lanes_of(share);
    const float growth = factor[0] - 1;
    Quad *last = heap->last;
    const Quad *loaded = heap->shifts;
    for (guint i = 0, end = heap->count; i < end; i++)
        last[i] += (last[i] - loaded[i]) * growth;
    const guint *active = heap->rooms[ROOM_ACTIVE].items;
    for (guint i = 0; i < heap->active_count; i++) {
        heap->batches[active[i]].push *= factor;
        heap->batches[active[i]].rub *= factor;
    }
    for (guint i = 0; i < step->system.count; i++)
        step->system.rows[i].impulse = vec_scale(step->system.rows[i].impulse, factor[0]);
}

/*
 * A few sweeps carry news only a few balls far, so a deep heap would bob like a jelly. The slowest of those
 * modes is damped by scaling all the impulses together, towards the factor that leaves the contacts closing
 * least. `lack` is the sum of each normal impulse times the speed that its contact lacked at the start.
 */
WIDE static void scale_impulses(const FlatHeap *heap, const ImpulseStep *step, double lack)
{
    Lanes supplied = {0};
    Lanes stiffness = {0};
    for (guint i = 0; i < heap->octet_count; i++) {
        const Octet *octet = &heap->octets[i];
        Quads first = quads_load(heap->first, i);
        Quads last = quads_load(heap->last, i);
        Quads loaded = quads_load(heap->shifts, i);
        Lanes x = last.x - loaded.x;
        Lanes y = last.y - loaded.y;
        Lanes rim = last.z - loaded.z;
        Lanes mass = 1 / last.w;
        supplied += (x * (last.x - first.x) + y * (last.y - first.y)) * mass +
                    rim * (last.z - first.z) * octet->rim_mass;
        stiffness += (x * x + y * y) * mass + rim * rim * octet->rim_mass;
    }
    double gain = SMALL_HEAP_GAIN + (LARGE_HEAP_GAIN - SMALL_HEAP_GAIN) * sqrt(heap->coarseness);
    double growth = gain * (lack - lanes_sum(supplied)) / (lanes_sum(stiffness) + DBL_MIN);
    grow_impulses(heap, step, clamped(growth, -MOST_SCALING, MOST_SCALING));
}

/* Sweeps the listed batches, lists in `kept` those that fell short by `threshold`, and returns the worst
 * shortfall. */
WIDE static double sweep_batches(const FlatHeap *heap, const guint *listed, guint *kept, guint *count,
                                 double threshold, double over)
{
    const Lanes boost = lanes_of(over);
    const Lanes least = lanes_of(over * threshold);
    Quad *last = heap->last;
    Batch *batches = heap->batches;
    Lanes worst = {0};
    guint short_count = 0;
    for (guint i = 0, end = *count; i < end; i++) {
        guint index = listed[i];
        Batch *batch = &batches[index];
        Ends ends = ends_gather(batch, last);
        Lanes mobility = ends_mobility(&ends);
        Lanes push = lanes_positive(batch->push +
                                    (batch->least_speed - ends_parting(batch, &ends)) * (boost / mobility));
        Lanes rub =
            lanes_within(batch->rub - ends_slip(batch, &ends) / (mobility + batch->turn_a + batch->turn_b),
                         batch->friction * push);
        Lanes shortfall = lanes_size(push - batch->push) * mobility;
        ends_push(batch, &ends, push - batch->push, rub - batch->rub);
        batch->push = push;
        batch->rub = rub;
        ends_scatter(batch, last, &ends);
        worst = lanes_greater(worst, shortfall);
        kept[short_count] = index;
        short_count += (guint)lanes_any(shortfall > least);
    }
    *count = short_count;
    return lanes_top(worst) / over;
}

static double sweep_rig(CaromWorld *world, const ImpulseStep *step)
{
    if (step->system.count == 0)
        return 0;
    heap_read_rig(world, step, heap_of(world)->last);
    double worst = sweeps_take_one(step->system);
    heap_write_rig(heap_of(world), step, heap_of(world)->last);
    world->effort += step->system.count / 2;
    return worst;
}

/* Each round sweeps every contact, and then again those that fall short. Returns the last round's shortfall.
 */
static double sweep(CaromWorld *world, const ImpulseStep *step, double most_rounds)
{
    FlatHeap *heap = heap_of(world);
    guint *kept = heap_room(heap, ROOM_SWEPT, heap->active_count, sizeof *kept);
    double threshold = step->tolerance * LOCAL_SHARE;
    double over = SMALL_HEAP_RELAXATION + (LARGE_HEAP_RELAXATION - SMALL_HEAP_RELAXATION) * heap->coarseness;
    double worst = 0;
    double jam_rounds = most_rounds + JAM_ROUNDS / squared(heap->coarseness);
    for (int round = 0; round < (worst > FAR_OUT * step->tolerance ? jam_rounds : most_rounds); round++) {
        guint count = heap->active_count;
        world->effort += count;
        worst = sweep_batches(heap, heap->rooms[ROOM_ACTIVE].items, kept, &count, threshold,
                              round > 0 ? over : 1);
        double rig_worst = sweep_rig(world, step);
        worst = greater(worst, rig_worst);
        if (worst <= step->tolerance && round + 1 >= LEAST_ROUNDS)
            break;
        for (int i = 0; i < LOCAL_SWEEPS && (count > 0 || rig_worst > threshold); i++) {
            world->effort += count;
            sweep_batches(heap, kept, kept, &count, threshold, over);
            rig_worst = rig_worst > threshold ? sweep_rig(world, step) : 0;
        }
    }
    return worst;
}

static Losses finish(CaromWorld *world, const ImpulseStep *step)
{
    heap_close_joints(world, step);
    heap_read_rig(world, step, heap_of(world)->last);
    Losses losses = impulse_sum_losses(world, step);
    heap_add_losses(world, step, &losses);
    return losses;
}

Losses heap_solve(CaromWorld *world, const ImpulseStep *step)
{
    const FlatHeap *heap = heap_of(world);
    /* The shifts have been used, and now hold what the loads alone would end the step with. */
    memcpy(heap->shifts, heap->last, heap->fixed * sizeof(Quad));
    double lack = heap_aim_contacts(world, step);
    scale_impulses(heap, step, lack + heap_aim_rig(world, step));
    double most_rounds = impulse_find_elastic(world).sides[1] ? MOST_ELASTIC_ROUNDS : MOST_ROUNDS;
    double worst = sweep(world, step, most_rounds / sqrt(heap->coarseness));
    Losses losses = finish(world, step);
    if (worst <= FAR_OUT * step->tolerance || !impulse_gains_too_much(step, losses))
        return losses;
    grow_impulses(heap, step, -1);
    sweep(world, step, SWEEPS_AFTER_A_JAM / (1.0 + LOCAL_SWEEPS));
    return finish(world, step);
}
