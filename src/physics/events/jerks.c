#include "physics/events/jerks.h"

/* A snap is told of the ball at the string's second end, or else of the first other that it jerks. */
static Blow snap_blow(const CaromWorld *world, const Limit *limit)
{
    Blow blow = {.side = side_of_box(CAROM_X, FALSE),
                 .elasticity = tie_law(world, limit->tie)->elasticity(tie_item(world, limit->tie)),
                 .source = tie_source(world, limit->tie),
                 .drive = limit->shape.drive};
    for (guint i = 0; i < tie_end_count(world, limit->tie) && vec_bound(blow.pull) == 0; i++) {
        CaromEnd end = carom_tie_ends(tie_item(world, limit->tie))[i < 2 ? 1 - i : i];
        if (!carom_end_is_body(end))
            continue;
        blow.ball = carom_end_body(world->model, end);
        blow.slot = (guint)world->bodies[blow.ball]->slot;
        for (const Row *piece = &limit->row; piece; piece = piece->next)
            blow.pull = vec_step(blow.pull, piece->normal, (piece->a == blow.slot) - (piece->b == blow.slot));
    }
    return blow;
}

static LimitState judge_limit(const CaromWorld *world, const Limit *limit)
{
    const SolverBody *bodies = wave_system(world->wave).bodies;
    Tie *tie = &world->ties[limit->tie];
    LimitState state = limit_state(world, limit, bodies, TRUE);
    if (state != LIMIT_CLOSING)
        return state;
    streak_extend(&tie->streak, world->now, -limit_speed(limit, bodies) / limit->shape.length,
                  tie->part.law->elasticity(tie->part.item), 0, 0);
    return streak_has_collapsed(&tie->streak) ? LIMIT_HELD : LIMIT_CLOSING;
}

void wave_list_catches(const CaromWorld *world, LimitState state)
{
    Wave *wave = world->wave;
    for (guint i = 0; i < wave->catches.len; i++) {
        const Catch *caught = catch_at(wave, i);
        if (caught->state != state)
            continue;
        scratch_push(&wave->rows, Row) = caught->limit.row;
        if (state == LIMIT_CLOSING)
            scratch_push(&wave->blows, Blow) = snap_blow(world, &caught->limit);
    }
}

void wave_list_new_welds(const CaromWorld *world)
{
    Wave *wave = world->wave;
    for (guint i = 0; world->is_sticky && i < wave->joints.len; i++) {
        guint tie = g_array_index(&wave->joints, guint, i);
        if (world->ties[tie].bond != BOND_ENTERING)
            continue;
        world->ties[tie].bond = BOND_NONE;
        scratch_push(&wave->rows, Row) = limit_place(world, tie, wave->motions.data, wave_system(wave)).row;
        scratch_push(&wave->blows, Blow) = (Blow){(guint)tie_body(world, tie, 0),
                                                  {tie_body(world, tie, 1)},
                                                  .pull = world->ties[tie].normal,
                                                  .is_sticking = TRUE};
    }
}

void wave_list_joints(const CaromWorld *world)
{
    Wave *wave = world->wave;
    wave->rows.len = wave->blows.len = wave->catches.len = 0;
    for (guint i = 0; i < wave->joints.len; i++) {
        Limit limit =
            limit_place(world, g_array_index(&wave->joints, guint, i), wave->motions.data, wave_system(wave));
        if (world->ties[limit.tie].bond == BOND_ENTERING)
            continue;
        if (limit.row.is_equality)
            scratch_push(&wave->rows, Row) = limit.row;
        else if (limit_is_reached(world, &limit, wave_system(wave).bodies))
            scratch_push(&wave->catches, Catch) = (Catch){limit, judge_limit(world, &limit)};
    }
    wave_list_catches(world, LIMIT_HELD);
    for (guint i = 0; i < wave->holds.len; i++)
        scratch_push(&wave->rows, Row) = wave_place_closing(world, &g_array_index(&wave->holds, Closing, i));
}

void wave_note_catches(CaromWorld *world)
{
    const Wave *wave = world->wave;
    System system = wave_system(wave);
    for (guint i = 0; i < wave->catches.len; i++) {
        const Catch *caught = catch_at(wave, i);
        Tie *tie = &world->ties[caught->limit.tie];
        if (caught->state == LIMIT_OPEN) {
            tie->bond = BOND_NONE;
            tie->closes_at = limit_state(world, &caught->limit, system.bodies, TRUE) == LIMIT_CLOSING
                                 ? world->now
                                 : INFINITY;
        } else {
            limit_note_blow(world, &caught->limit, system.bodies);
        }
    }
}
