/* Finds the impulses at a pile's contacts, by projected Gauss–Seidel sweeps that start from the last step's.
 */
#include "physics/bulk/pile.h"
#include "physics/heap.h"

/* The share of an overlap past the slack that one step takes out. */
#define PUSH_OUT 0.3

enum { LEAST_ROUNDS = 2, MOST_ROUNDS = 4, LOCAL_SWEEPS = 4 };
#define OVER_RELAXATION 1.4

/* See scale_pushes(). */
#define SCALING_GAIN 0.15
#define MOST_SCALING 0.5

/* Contacts are swept in blocks. Blocks far apart seldom share a ball, so the processor can take several at
 * once. */
enum { BLOCK = 16, STRANDS = 4 };

/* Marks a block's first index, which is even. */
#define SATISFIED 1U

/* Sets each contact's least speed, and applies the impulse that it had in the last step. See scale_pushes().
 */
static double prepare_pushes(const Pile *pile, double step, double slowest)
{
    double rate = 1 / step;
    double lack = 0;
    for (guint i = 0; i < pile->count; i++)
        pile->grains[i].free_velocity = pile->runners[i].velocity;
    Push *pushes = push_at(pile, 0);
    const PushStart *starts = start_at(pile, 0);
    for (guint i = 0, end = pile->pushes->len; i < end; i++) {
        pushes[i].least_speed = heap_least_speed(starts[i].gap * rate, starts[i].first_speeds.x, slowest) +
                                starts[i].excess * PUSH_OUT * rate;
        push_by(&pushes[i], pile->runners, pushes[i].impulse);
        lack += pushes[i].impulse.x * (pushes[i].least_speed - starts[i].first_speeds.x);
    }
    return lack;
}

/*
 * A few sweeps carry news only a few balls far, so a deep heap would bob like a jelly. The slowest of those
 * modes is damped by scaling all the impulses together, towards the factor that leaves the contacts closing
 * least. `lack` is the sum of each normal impulse times the speed that its contact lacked at the start.
 */
static void scale_pushes(const Pile *pile, double lack)
{
    double stiffness = DBL_MIN;
    for (guint i = 0; i < pile->count; i++) {
        const Grain *grain = &pile->grains[i];
        const Runner *runner = &pile->runners[i];
        CaromVec gain = vec_sub(runner->velocity, grain->free_velocity);
        double rim_energy = squared(runner->rim_speed - grain->rim_speed) / runner->rim_mobility;
        lack -= vec_dot(gain, vec_sub(runner->velocity, grain->velocity)) / runner->inverse_mass + rim_energy;
        stiffness += vec_dot(gain, gain) / runner->inverse_mass + rim_energy;
    }
    double growth = clamped(SCALING_GAIN * lack / stiffness, -MOST_SCALING, MOST_SCALING);
    for (guint i = 0; i < pile->count; i++) {
        Runner *runner = &pile->runners[i];
        runner->velocity =
            vec_step(runner->velocity, vec_sub(runner->velocity, pile->grains[i].free_velocity), growth);
        runner->rim_speed += (runner->rim_speed - pile->grains[i].rim_speed) * growth;
    }
    for (guint i = 0; i < pile->pushes->len; i++)
        push_at(pile, i)->impulse = vec_scale(push_at(pile, i)->impulse, 1 + growth);
}

/* Returns by how much the normal speed changed. */
static inline double satisfy(Push *push, Runner *runners, double friction, double over)
{
    CaromVec speeds = push_speeds(push, runners);
    double normal =
        positive_part(push->impulse.x + (push->least_speed - speeds.x) * (over * push->normal_mass));
    double grip = friction * normal;
    CaromVec impulse = vec(normal, clamped(push->impulse.y - speeds.y * push->tangent_mass, -grip, grip));
    push_by(push, runners, vec_sub(impulse, push->impulse));
    double change = fabs(impulse.x - push->impulse.x);
    push->impulse = impulse;
    return change * (runners[push->a].inverse_mass + runners[push->b].inverse_mass);
}

/* Sweeps the listed blocks, keeps those that still fall short by `threshold`, and returns the worst
 * shortfall. */
static double sweep_blocks(CaromWorld *world, guint *blocks, guint *count, double threshold, double over)
{
    const Pile *pile = pile_of(world);
    double friction = world_settings(world)->friction;
    Runner *runners = pile->runners;
    guint strand = (*count + STRANDS - 1) / STRANDS;
    double worst = 0;
    for (guint i = 0; i < strand; i++) {
        Push *firsts[STRANDS];
        double shortfalls[STRANDS] = {0};
        for (guint k = 0; k < STRANDS; k++)
            firsts[k] = push_at(pile, blocks[MIN(i + k * strand, *count - 1)] & ~SATISFIED);
        for (guint place = 0; place < BLOCK; place++)
            for (guint k = 0; k < STRANDS; k++)
                shortfalls[k] = greater(shortfalls[k], satisfy(firsts[k] + place, runners, friction, over));
        for (guint k = 0; k < STRANDS && i + k * strand < *count; k++) {
            blocks[i + k * strand] |= shortfalls[k] <= over * threshold ? SATISFIED : 0;
            worst = greater(worst, shortfalls[k] / over);
        }
    }
    world->effort += *count * BLOCK / 4;

    guint kept = 0;
    for (guint i = 0; i < *count; i++)
        if (!(blocks[i] & SATISFIED))
            blocks[kept++] = blocks[i];
    *count = kept;
    return worst;
}

/* Each round sweeps every contact, and then again those blocks that fall short. */
static void solve(CaromWorld *world, double tolerance)
{
    const Pile *pile = pile_of(world);
    guint push_count = pile->pushes->len;
    guint block_count = (push_count + BLOCK - 1) / BLOCK;
    g_autofree guint *blocks = g_new(guint, block_count);
    while (pile->pushes->len % BLOCK != 0)
        g_array_append_vals(pile->pushes, &(Push){pile->count, pile->count}, 1);

    for (int round = 0; round * pile->coarseness < MOST_ROUNDS; round++) {
        guint count = block_count;
        for (guint i = 0; i < count; i++)
            blocks[i] = i * BLOCK;
        double threshold = tolerance / 2;
        if (sweep_blocks(world, blocks, &count, threshold, round > 0 ? OVER_RELAXATION : 1) <= tolerance &&
            round + 1 >= LEAST_ROUNDS)
            break;
        for (int i = 0; i < LOCAL_SWEEPS && count > 0; i++)
            sweep_blocks(world, blocks, &count, threshold, OVER_RELAXATION);
    }
    g_array_set_size(pile->pushes, push_count);
}

void pile_solve(CaromWorld *world, double slowest, double tolerance)
{
    const Pile *pile = pile_of(world);
    scale_pushes(pile, prepare_pushes(pile, pile->group.length, slowest));
    solve(world, tolerance);
}
