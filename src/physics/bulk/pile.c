/* A pile from step to step: its beginning, its sleep, and what it shows. */
#include "physics/bulk/pile.h"

#include "physics/heap.h"
#include "physics/laws.h"

#define CELLS_PER_BALL 16.0

/* Of the margin, less what two balls may use up within a step. */
#define LISTED_TRAVEL (PILE_MARGIN - 0.08)

/* In √(g·r). Nothing resists rolling, so in a large heap some ball is always creeping along the floor. */
#define STRAGGLER_SPEED 5e-3

/* A smaller pile can afford finer steps. */
#define COARSEST_COUNT 3000.0
#define LEAST_COARSENESS 0.2

/* Ends the step now, and leaves each runner with its ball's motion. */
static void finish_step(CaromWorld *world)
{
    Pile *pile = pile_of(world);
    double elapsed = world->now - pile->group.start;
    double share = pile->group.length < INFINITY ? elapsed / pile->group.length : 0;
    ledger_close(world, &pile->group);
    double top_speed = 0;
    double sum = 0;
    double stray = -INFINITY;
    for (guint i = 0; i < pile->count; i++) {
        Grain *grain = &pile->grains[i];
        Runner *runner = &pile->runners[i];
        runner->velocity = vec_step(grain->velocity, vec_sub(runner->velocity, grain->velocity), share);
        runner->rim_speed = grain->rim_speed + (runner->rim_speed - grain->rim_speed) * share;
        grain->position = vec_step(grain->position, vec_add(grain->velocity, runner->velocity), elapsed / 2);
        grain->angle += (grain->rim_speed + runner->rim_speed) * elapsed / (2 * grain->radius);
        CaromVec travel = vec_sub(grain->position, grain->listed_at);
        stray = greater(stray, vec_dot(travel, travel) - squared(LISTED_TRAVEL * grain->radius));
        top_speed = greater(top_speed, vec_dot(runner->velocity, runner->velocity));
        sum += vec_dot(runner->velocity, runner->velocity);
    }
    pile->top_speed = sqrt(top_speed);
    pile->typical_speed = sqrt(sum / pile->count);
    pile->is_list_stale |= stray > 0;
}

static gboolean has_settled(const CaromWorld *world)
{
    Pile *pile = pile_of(world);
    double gravity = fabs(world_settings(world)->gravity);
    gboolean is_calm = pile->typical_speed <= CALM_SPEED * sqrt(gravity * pile->least_radius) &&
                       pile->top_speed <= STRAGGLER_SPEED * sqrt(gravity * pile->least_radius);
    pile->calm_time =
        is_calm && world->hand.ball == NO_BALL ? pile->calm_time + (world->now - pile->group.start) : 0;
    return squared(pile->calm_time) * gravity > squared(CALM_TIME) * pile->least_radius;
}

/* Until the next step is planned, or for good, the balls keep their motion. */
static void coast(CaromWorld *world, double end)
{
    Pile *pile = pile_of(world);
    for (guint i = 0; i < pile->count; i++) {
        pile->grains[i].velocity = pile->runners[i].velocity;
        pile->grains[i].rim_speed = pile->runners[i].rim_speed;
    }
    pile->group = (Group){.start = world->now, .end = end, .length = INFINITY};
    queue_set(&world->queue, 0, end);
}

static void fall_asleep(CaromWorld *world)
{
    const Pile *pile = pile_of(world);
    double calm_speed = STRAGGLER_SPEED * sqrt(fabs(world_settings(world)->gravity) * pile->least_radius);
    for (Runner *runner = pile->runners; runner < pile->runners + pile->count; runner++) {
        runner->velocity = vec(0, 0);
        runner->rim_speed = fabs(runner->rim_speed) < 2 * calm_speed ? 0 : runner->rim_speed;
    }
    coast(world, INFINITY);
}

void pile_wake(CaromWorld *world)
{
    finish_step(world);
    pile_of(world)->calm_time = 0;
    coast(world, world->now);
}

static gboolean pile_handle(CaromWorld *world, guint index)
{
    const Pile *pile = pile_of(world);
    world_begin_instant(world, 0, NO_BALL);
    finish_step(world);
    if (has_settled(world)) {
        fall_asleep(world);
    } else if (pile->is_list_stale && !pile_list_pairs(world)) {
        coast(world, world->now);
        return FALSE;
    } else {
        pile_plan(world);
        queue_set(&world->queue, 0, pile->group.end);
    }
    return TRUE;
}

static void pile_read_state(const CaromWorld *world)
{
    const Pile *pile = pile_of(world);
    double elapsed = world->time - pile->group.start;
    double share = elapsed / pile->group.length;
    for (guint i = 0; i < pile->count; i++) {
        const Grain *grain = &pile->grains[i];
        CaromVec gain = vec_scale(vec_sub(pile->runners[i].velocity, grain->velocity), share);
        double rim_gain = (pile->runners[i].rim_speed - grain->rim_speed) * share;
        Motion motion = {vec_step(grain->position, vec_step(grain->velocity, gain, 0.5), elapsed),
                         vec_add(grain->velocity, gain), (grain->rim_speed + rim_gain) / grain->radius};
        world_show_ball(world, i, motion,
                        grain->angle + (grain->rim_speed + rim_gain / 2) * elapsed / grain->radius,
                        grain->laps);
    }
}

static void pile_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    pile_read_state(world);
    for (guint i = 0; i < world->count; i++)
        totals_add_ball(totals, world_settings(world), carom_model_ball(world->model, i));
    for (Book book = 0; book < BOOKS; book++)
        books[book] += ledger_so_far(&pile_of(world)->group, book, world->time);
}

static void pile_add_forces(const CaromWorld *world, guint ball, CaromForces *forces)
{
    const Pile *pile = pile_of(world);
    const Grain *grain = &pile->grains[ball];
    forces->of[CAROM_FORCE_DRAG] =
        vec_scale(grain->velocity, -drag_coefficient(world_settings(world), grain->velocity));
    if (world->hand.ball == (int)ball)
        forces->of[CAROM_FORCE_HAND] = pile->hand_force;
    forces->of[CAROM_FORCE_NET] = vec_scale(vec_sub(pile->runners[ball].velocity, grain->velocity),
                                            1 / (pile->runners[ball].inverse_mass * pile->group.length));
    forces->of[CAROM_FORCE_FRICTION] = pile_friction_on(world, ball);
    CaromVec normal = forces->of[CAROM_FORCE_NET];
    for (CaromForceKind kind = 0; kind < CAROM_FORCE_NET; kind++)
        normal = vec_sub(normal, forces->of[kind]);
    forces->of[CAROM_FORCE_NORMAL] = normal;
}

static double pile_force_on_box(const CaromWorld *world)
{
    const Pile *pile = pile_of(world);
    double sum = 0;
    for (guint i = 0; i < pile->pairs->len; i++)
        sum += side_is_box(pile_pair(pile, i)->side) ? pile_pair(pile, i)->force.x : 0;
    return sum;
}

void pile_visit_loads(const CaromWorld *world, LoadVisitor visit, gpointer data)
{
    const Pile *pile = pile_of(world);
    for (guint i = 0; i < pile->pairs->len; i++)
        if (pile_pair(pile, i)->force.x > 0)
            visit(pile_pair(pile, i)->ball, pile_pair(pile, i)->side, pile_pair(pile, i)->force, data);
}

void pile_load(CaromWorld *world, guint ball, Side side, CaromVec force)
{
    gboolean is_reversed = side_is_ball(side) && side.index < (int)ball;
    Side own = {(int)ball};
    Pair *pair =
        pile_find_pair(pile_of(world), is_reversed ? (guint)side.index : ball, is_reversed ? own : side);
    if (pair)
        pair->force = force;
}

static void add_scratch(Pile *pile)
{
    pile->pushes = g_array_new(FALSE, FALSE, sizeof(Push));
    pile->starts = g_array_new(FALSE, FALSE, sizeof(PushStart));
}

static Bulk *pile_copy(const Bulk *bulk)
{
    const Pile *pile = (const Pile *)bulk;
    Pile *copy = g_memdup2(pile, sizeof *pile);
    copy->grains = g_memdup2(pile->grains, (pile->count + 1) * sizeof(Grain));
    copy->runners = g_memdup2(pile->runners, (pile->count + 1) * sizeof(Runner));
    copy->pairs = g_array_copy(pile->pairs);
    cells_unshare(&copy->cells);
    add_scratch(copy);
    return &copy->bulk;
}

static gsize pile_size(const Bulk *bulk)
{
    const Pile *pile = (const Pile *)bulk;
    return pile->count * (sizeof(Grain) + sizeof(Runner)) + pile->pairs->len * sizeof(Pair) +
           cells_size(&pile->cells);
}

static void pile_free(Bulk *bulk)
{
    Pile *pile = (Pile *)bulk;
    g_free(pile->grains);
    g_free(pile->runners);
    g_array_unref(pile->pairs);
    g_array_unref(pile->pushes);
    g_array_unref(pile->starts);
    cells_clear(&pile->cells);
    g_free(pile);
}

static const BulkKind pile_kind = {
    pile_handle,       pile_read_state, pile_add_totals, pile_add_forces,
    pile_force_on_box, pile_copy,       pile_size,       pile_free,
};

gboolean world_is_pile(const CaromWorld *world)
{
    return world->bulk && world->bulk->kind == &pile_kind;
}

gboolean pile_suits(const CaromWorld *world)
{
    return world_is_loose(world) && world->dissipative;
}

gboolean pile_begin(CaromWorld *world)
{
    Cells cells;
    if (!pile_suits(world) || !cells_init(&cells, world->model, PILE_MARGIN, CELLS_PER_BALL))
        return FALSE;
    Pile *pile = g_new(Pile, 1);
    *pile = (Pile){{&pile_kind},
                   world->count,
                   g_new0(Grain, world->count + 1),
                   g_new0(Runner, world->count + 1),
                   cells,
                   g_array_new(FALSE, FALSE, sizeof(Pair)),
                   .least_radius = INFINITY,
                   .coarseness = clamped(world->count / COARSEST_COUNT, LEAST_COARSENESS, 1)};
    add_scratch(pile);
    for (guint i = 0; i < pile->count; i++) {
        const CaromBall *ball = carom_model_ball(world->model, i);
        pile->grains[i] = (Grain){
            .position = ball->position, .radius = ball->radius, .laps = ball->laps, .angle = ball->angle};
        pile->runners[i] = (Runner){ball->velocity, ball->spin * ball->radius, 1 / ball->mass,
                                    1 / (ball->inertia * ball->mass)};
        pile->least_radius = lesser(pile->least_radius, ball->radius);
    }
    world->bulk = &pile->bulk;
    if (pile_list_pairs(world))
        coast(world, world->now);
    else
        g_clear_pointer(&world->bulk, pile_free);
    return world->bulk != NULL;
}
