/*
 * One step of a pile. The method is that of heap.c: impacts first, pair by pair; then the forces; then
 * impulses that keep the contacts from closing. Positions move at the mean of the first and last velocities,
 * so the work of each impulse is known exactly, however far the solver got.
 */
#include "physics/bulk/pile.h"
#include "physics/heap.h"
#include "physics/laws.h"

#define LONGEST_TRAVEL 0.11 /* radii a step */
#define FORCE_PHASE 0.04    /* step × rate, for drag and the hand */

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
enum { MOST_IMPACT_ROUNDS = 4 };

static double choose_step(const CaromWorld *world, double acceleration, double unrest)
{
    const Pile *pile = pile_of(world);
    const CaromSettings *settings = world_settings(world);

    double phase = STILL_PHASE + (MOVING_PHASE - STILL_PHASE) * lesser(unrest / STILL_UNREST, 1);
    double step = lesser(phase * sqrt(pile->least_radius / acceleration), LONGEST_HEAP_STEP);
    double pace = 0; /* radii a second, squared */
    double drag_rate = 0;
    for (guint i = 0; i < pile->count; i++) {
        CaromVec velocity = pile->runners[i].velocity;
        pace = greater(pace, vec_dot(velocity, velocity) / squared(pile->grains[i].radius));
        drag_rate = greater(drag_rate, drag_coefficient(settings, velocity) * pile->runners[i].inverse_mass);
    }
    step =
        lesser(sqrt(pile->coarseness) * lesser(step, LONGEST_TRAVEL / sqrt(pace)), FORCE_PHASE / drag_rate);
    return countable_step(world, world->hand.ball != NO_BALL ? lesser(step, FORCE_PHASE / HAND_RATE) : step);
}

/*
 * Takes the pairs that the step could close, with their normals at its middle. Any ball may be given a speed
 * of about `stray_speed` on the way. Returns the fastest approach.
 */
static double gather_pushes(const CaromWorld *world, double step, double stray_speed, double slack)
{
    const Pile *pile = pile_of(world);
    const Grain *grains = pile->grains;
    const Runner *runners = pile->runners;
    CaromVec box = world_settings(world)->size;
    Push *pushes = &g_array_index(g_array_set_size(pile->pushes, pile->pairs->len + 1), Push, 0);
    PushStart *starts = &g_array_index(g_array_set_size(pile->starts, pile->pairs->len + 1), PushStart, 0);
    Pair *pairs = pile_pair(pile, 0);
    guint count = 0;
    double fastest = 0;
    for (guint i = 0, end = pile->pairs->len; i < end; i++) {
        Pair *pair = &pairs[i];
        guint other = pile_place(pile, pair->side);
        CaromVec velocity = vec_sub(runners[pair->ball].velocity, runners[other].velocity);
        CaromVec middle = vec_step(grains[pair->ball].position, velocity, step / 2);
        Touch touch;
        if (side_is_ball(pair->side)) {
            CaromVec apart = vec_sub(middle, grains[other].position);
            if (world->wraps)
                apart =
                    vec_sub(apart, vec_times(vec(pair->side.image[CAROM_X], pair->side.image[CAROM_Y]), box));
            touch.distance = vec_length(apart) + DBL_MIN;
            touch.normal = vec_scale(apart, 1 / touch.distance);
        } else {
            touch = touch_at(world, middle, pair->side, vec(0, 0));
        }
        pushes[count] = (Push){pair->ball,
                               other,
                               touch.normal,
                               pair->normal_mass,
                               pair->tangent_mass,
                               0,
                               vec_scale(pair->force, step)};
        CaromVec speeds = push_speeds(&pushes[count], runners);
        double gap = touch.distance - pair->reach - speeds.x * step / 2;
        /* Overlap that was once allowed stays so, or a settled heap would swell when it was stirred. */
        pair->allowance =
            greater(lesser(pair->allowance, -gap), slack * pile_smaller_radius(pile, pair->ball, other));
        starts[count] = (PushStart){i, gap, speeds, positive_part(-gap - pair->allowance)};
        pair->force = vec(0, 0);
        fastest = greater(fastest, -speeds.x);
        count += gap < (stray_speed - 1.5 * -positive_part(-speeds.x)) * step;
    }
    g_array_set_size(pile->pushes, count);
    return fastest;
}

static void strike(CaromWorld *world, const Push *push, const Pair *pair)
{
    const Pile *pile = pile_of(world);
    Runner *runners[] = {&pile->runners[push->a], &pile->runners[push->b]};

    const double radii[] = {pile->grains[push->a].radius,
                            side_is_ball(pair->side) ? pile->grains[push->b].radius : 1};
    Contact contact = {0,
                       1,
                       push->normal,
                       radii[0],
                       radii[1],
                       push->normal_mass,
                       push->tangent_mass,
                       world_settings(world)->friction};
    Mover movers[2];
    for (int i = 0; i < 2; i++)
        movers[i] = (Mover){runners[i]->velocity,
                            runners[i]->rim_speed / radii[i],
                            {runners[i]->inverse_mass, runners[i]->inverse_mass},
                            runners[i]->rim_mobility / squared(radii[i])};
    impact_strike(world, pair->ball, pair->side, &contact, movers);
    for (int i = 0; i < 2; i++) {
        runners[i]->velocity = movers[i].velocity;
        runners[i]->rim_speed = movers[i].spin * radii[i];
    }
}

static gboolean play_round_of_impacts(CaromWorld *world, double step, double slowest)
{
    const Pile *pile = pile_of(world);
    gboolean struck = FALSE;
    for (guint i = 0; i < pile->pushes->len; i++) {
        const Push *push = push_at(pile, i);
        PushStart *start = start_at(pile, i);
        start->first_speeds = push_speeds(push, pile->runners);
        double approach = -start->first_speeds.x;
        /* A loaded contact that closes is only the solver's slack. */
        if (lesser((approach - slowest) * push->normal_mass - push->impulse.x, approach * step - start->gap) >
            0) {
            strike(world, push, pile_pair(pile, start->pair));
            struck = TRUE;
        }
    }
    return struck;
}

static void play_out_impacts(CaromWorld *world, double step, double slowest)
{
    const Pile *pile = pile_of(world);
    for (int round = 0; round < MOST_IMPACT_ROUNDS; round++)
        if (!play_round_of_impacts(world, step, slowest))
            return;
    for (guint i = 0; i < pile->pushes->len; i++)
        start_at(pile, i)->first_speeds = push_speeds(push_at(pile, i), pile->runners);
}

/* Drag and the hand are taken at the velocity that the last step's acceleration gives the middle of this one.
 */
static void apply_forces(CaromWorld *world, double step)
{
    Pile *pile = pile_of(world);
    const CaromSettings *settings = world_settings(world);
    for (guint i = 0; i < pile->count; i++) {
        Grain *grain = &pile->grains[i];
        Runner *runner = &pile->runners[i];
        grain->velocity = runner->velocity;
        grain->rim_speed = runner->rim_speed;
        runner->velocity =
            vec_step(runner->velocity, grain->velocity,
                     -drag_coefficient(settings, grain->velocity) * runner->inverse_mass * step);
        runner->velocity.y -= settings->gravity * step;
    }
    if (world->hand.ball == NO_BALL)
        return;
    const Grain *held = &pile->grains[world->hand.ball];
    Runner *runner = &pile->runners[world->hand.ball];
    CaromVec middle =
        vec_add(vec_step(held->position, held->velocity, step / 2), vec_times(held->laps, settings->size));
    pile->hand_force = hand_force(world, (Motion){middle, held->velocity, 0});
    runner->velocity = vec_step(runner->velocity, pile->hand_force, runner->inverse_mass * step);
}

static void book_contacts(CaromWorld *world, double step)
{
    Pile *pile = pile_of(world);
    CaromVec first = {0, 0};
    CaromVec last = {0, 0};
    double rate = 1 / step;
    for (guint i = 0; i < pile->pushes->len; i++) {
        const Push *push = push_at(pile, i);
        first = vec_sub(first, vec_times(push->impulse, start_at(pile, i)->first_speeds));
        last = vec_sub(last, vec_times(push->impulse, push_speeds(push, pile->runners)));
        pile_pair(pile, start_at(pile, i)->pair)->force = vec_scale(push->impulse, rate);
    }
    heap_book_heat(world, &pile->group, first, last);
}

static void book_forces(CaromWorld *world, double step)
{
    Pile *pile = pile_of(world);
    const CaromSettings *settings = world_settings(world);
    double first = 0;
    double last = 0;
    for (guint i = 0; settings->drag + settings->quadratic_drag > 0 && i < pile->count; i++) {
        CaromVec velocity = pile->grains[i].velocity;
        CaromVec impulse = vec_scale(velocity, drag_coefficient(settings, velocity) * step);
        first += vec_dot(impulse, velocity);
        last += vec_dot(impulse, pile->runners[i].velocity);
    }
    kick_book_heat(&pile->group, BOOK_DRAG, first, last);
    if (world->hand.ball == NO_BALL)
        return;
    first = step * vec_dot(pile->hand_force, pile->grains[world->hand.ball].velocity);
    last = step * vec_dot(pile->hand_force, pile->runners[world->hand.ball].velocity);
    pile->group.ledger[BOOK_WORK][1] = first;
    pile->group.ledger[BOOK_WORK][2] = (last - first) / 2;
}

void pile_plan(CaromWorld *world)
{
    Pile *pile = pile_of(world);
    double acceleration = fabs(world_settings(world)->gravity);
    double unrest = pile->typical_speed / sqrt(acceleration * pile->least_radius);
    double step = choose_step(world, acceleration, unrest);
    double slowest = heap_slowest_impact(acceleration, pile->least_radius, pile->top_speed);
    pile->group = (Group){.start = world->now};
    group_last_for(&pile->group, step);

    double slack = STILL_SLACK + (VIOLENT_SLACK - STILL_SLACK) * lesser(unrest / VIOLENT_UNREST, 1);
    if (gather_pushes(world, step, pile->top_speed / 2 + 4 * acceleration * step, pile->coarseness * slack) >
        slowest)
        play_out_impacts(world, step, slowest);
    apply_forces(world, step);
    pile_solve(world, slowest, pile->coarseness * CREEP * pile->least_radius / step);
    book_contacts(world, step);
    book_forces(world, step);
    world->effort += pile->pairs->len + pile->count;
}
