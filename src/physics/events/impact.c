/*
 * What happens when a ball touches something: an impact, the start of soft contact, or of resting contact.
 * All the contacts that are closing among balls that touch are struck together, as one wave, and the next
 * wave takes those that this one has closed. That keeps a symmetric scene symmetric, and passes a blow down a
 * cradle.
 */
#include "physics/events/impact.h"

#include "physics/events/jerks.h"
#include "physics/events/predict.h"
#include "physics/events/resting.h"
#include "physics/events/sticking.h"
#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"
#include "physics/state/play.h"
#include "physics/state/watch.h"

static void begin_bond(CaromWorld *world, guint ball, Side side, Neighbour *pair, Bond bond)
{
    pair->bond = bond;
    group_interrupt(world, ball);
    if (side_is_ball(side))
        group_interrupt(world, (guint)side.index);
}

/* Puts a ball on its new course. One in free flight stays so, unless a heap may be forming round it. */
static void deflect(CaromWorld *world, guint slot)
{
    guint ball = member_at(world->wave, slot);
    Body *body = world->bodies[ball];
    const SolverBody *struck = &g_array_index(&world->wave->bodies, SolverBody, slot);
    if (streak_is_crowded(&body->streak)) {
        body->streak.crowding = 0;
        body->may_be_in_heap = TRUE;
    }
    if (body->leader != NO_BALL || body->may_be_in_heap)
        group_interrupt(world, ball);
    Motion motion = motion_at(world->wave, slot);
    body_relaunch(world, ball, (Motion){motion.position, struck->velocity, struck->spin, motion.angle});
    body->version++;
    predict_horizon(world, ball);
}

/* Lists the joints' rows, and then those of all that rebounds. */
static void list_rows(CaromWorld *world)
{
    Wave *wave = world->wave;
    wave_list_joints(world);
    System joints = wave_system(wave);
    wave_list_catches(world, LIMIT_CLOSING);
    wave_list_new_welds(world);
    for (guint i = 0; i < wave->closings.len; i++) {
        Closing *closing = closing_at(wave, i);
        Row row = wave_place_closing(world, closing);
        joints.rows = wave->rows.data;
        if (play_give_at_dead_centre(world, closing->blow.ball, joints, &row)) {
            *closing = *closing_at(wave, --wave->closings.len);
            i--;
            continue;
        }
        closing->rests = closing_comes_to_rest(world, closing, &row);
        if (closing->rests)
            continue;
        scratch_push(&wave->rows, Row) = row;
        scratch_push(&wave->blows, Blow) = closing->blow;
    }
}

/* A contact that would come to rest is left to the next wave, which may find it struck after all. */
static void strike(CaromWorld *world)
{
    const Wave *wave = world->wave;
    for (guint i = 0; i < wave->closings.len; i++) {
        const Closing *closing = closing_at(wave, i);
        if (!closing->rests && !world->bodies[closing->blow.ball]->in_heap)
            *closing->pair = (Neighbour){.side = closing->pair->side, .owner = TRUE};
    }
    System system = wave_system(wave);
    Blow *blows = &g_array_index(&wave->blows, Blow, 0);
    if (system.count == 1 && row_is_central(system.rows))
        strike_pair(world, blows->ball, blows->side, system.rows, system.bodies);
    else
        strike_together(world, system, system.count - wave->blows.len, blows);
}

static void play_wave(CaromWorld *world)
{
    const Wave *wave = world->wave;
    list_rows(world);
    /* A slot of NO_BALL now marks a ball that takes part. */
    for (guint i = 0; i < wave->closings.len; i++) {
        const Closing *closing = closing_at(wave, i);
        Side side = closing->blow.side;
        if (wave->blows.len == 0)
            begin_bond(world, closing->blow.ball, side, closing->pair, BOND_SETTLING);
        else if (closing->rests)
            continue;
        world->bodies[closing->blow.ball]->slot = NO_BALL;
        if (side_is_ball(side))
            world->bodies[side.index]->slot = NO_BALL;
    }
    if (wave->blows.len > 0)
        strike(world);
}

/* Gives up the slots, and finds afresh the next event of each body that took part. */
static void finish_wave(CaromWorld *world, guint seed)
{
    Wave *wave = world->wave;
    guint count = wave->members.len;
    wave_note_catches(world);
    guint kept = 0;
    for (guint slot = 0; slot < count; slot++) {
        guint ball = member_at(wave, slot);
        Body *body = world->bodies[ball];
        gboolean takes_part = body->slot == NO_BALL || body->is_jointed;
        body->slot = NO_BALL;
        if (takes_part && wave->blows.len > 0)
            deflect(world, slot);
        else if (body->has_limits)
            group_interrupt(world, ball);
        if (takes_part || slot == 0)
            g_array_index(&wave->members, guint, kept++) = ball;
    }
    queue_set(&world->queue, seed, INFINITY);
    for (guint i = 0; i < kept; i++)
        if (!world->bodies[member_at(wave, i)]->in_heap)
            predict_event(world, member_at(wave, i), FALSE);
}

static gboolean will_stick(const CaromWorld *world, const Closing *closing)
{
    const Body *body = world->bodies[closing->blow.ball];
    Side side = closing->blow.side;
    return side_sticks(world, body, side) && !ties_join(world, closing->blow.ball, (guint)side.index) &&
           is_closing(closing->touch, path_motion(&body->path, world->now), side_motion(world, side));
}

static void play(CaromWorld *world, guint seed, const Closing *first)
{
    const Wave *wave = world->wave;
    wave_gather(world, seed, first);
    /* The watch may read the world, which it cannot once the members have their slots. */
    if (wave->members.len > 2 && !world->in_watched_instant) {
        wave_seat(world, FALSE);
        for (guint slot = 0; slot < wave->members.len; slot++)
            watch_begin_instant(world, member_at(wave, slot), NO_BALL);
        wave_seat(world, TRUE);
    }
    guint tie_count = world->tie_count;
    for (guint i = 0; world->is_sticky && i < wave->closings.len; i++) {
        const Closing *closing = closing_at(wave, i);
        if (will_stick(world, closing))
            sticking_weld(world, closing->blow.ball, closing->blow.side, &closing->touch);
    }
    if (world->tie_count > tie_count) {
        wave_seat(world, FALSE);
        wave_gather(world, seed, NULL);
    }
    play_wave(world);
    finish_wave(world, seed);
}

/* Whatever else closes at this instant is left to the next wave. */
static void explode(CaromWorld *world, guint tie)
{
    Wave *wave = world->wave;
    double energy = tie_law(world, tie)->energy(tie_item(world, tie), world_settings(world), NULL);
    Closing burst = {
        {(guint)tie_body(world, tie, 0), {tie_body(world, tie, 1)}, .source = tie_source(world, tie)}};
    CaromVec way = sticking_release(world, tie);
    wave_gather(world, burst.blow.ball, &burst);
    wave_list_joints(world);
    for (guint i = 0; i < wave->catches.len; i++)
        if (catch_at(wave, i)->state == LIMIT_CLOSING)
            catch_at(wave, i)->state = LIMIT_OPEN;
    Row row = {(guint)world->bodies[burst.blow.ball]->slot, (guint)world->bodies[burst.blow.side.index]->slot,
               way};
    row_weigh(&row, wave_system(wave).bodies);
    scratch_push(&wave->rows, Row) = row;
    scratch_push(&wave->blows, Blow) = burst.blow;
    strike_apart(world, wave_system(wave), &burst.blow, energy);
    finish_wave(world, burst.blow.ball);
}

void impact_snap(CaromWorld *world, guint body, guint tie)
{
    if (world->ties[tie].closes_at > world->now || part_is_gone(&world->ties[tie].part, world->now)) {
        world->ties[tie].closes_at = INFINITY;
        group_interrupt(world, body);
    } else if (tie_law(world, tie)->fuse) {
        explode(world, tie);
    } else {
        play(world, body, NULL);
    }
}

void impact_handle(CaromWorld *world, guint ball, Side side)
{
    const Body *body = world->bodies[ball];
    Neighbour *neighbour = neighbours_find(body, side);
    if (!neighbour) {
        predict(world, ball);
        return;
    }
    Neighbour *pair = neighbours_pair(world, ball, neighbour);
    Motion own = path_motion(&body->path, world->now);
    Motion other = side_motion(world, side);
    Touch touch = touch_of(world, body, side, &own, &other);
    if (side_is_soft(world, body, side) && !side_sticks(world, body, side) &&
        touch.distance >
            hard_reach(world, body, side) + smaller_radius(world, body, side) * CAROM_SOFT_DEPTH / 2) {
        CaromImpact impact = {.soft = TRUE,
                              .normal = touch.normal,
                              .before = {{own.velocity, own.spin}, {other.velocity, other.spin}}};
        if (world->watch.impact)
            watch_report(world, ball, side, &impact);
        begin_bond(world, ball, side, pair, BOND_ENTERING);
        return;
    }

    play(world, ball, &(Closing){{ball, side, side_elasticity(world, ball, side)}, pair, touch});
}
