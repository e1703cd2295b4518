#include "physics/events/sticking.h"

#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"
#include "physics/state/ties.h"

/* Who can hit whom changes for all that is welded to either body. */
static void regroup(CaromWorld *world, guint first, guint second)
{
    group_interrupt(world, first);
    group_interrupt(world, second);
    ties_index(world);
    for (guint i = 0; i < world->count; i++)
        if (world->bodies[i] && world->bodies[i]->pending && world->bodies[i]->is_jointed)
            neighbours_refresh(world, i);
    world->effort += world->tie_count;
}

void sticking_weld(CaromWorld *world, guint ball, Side side, const Touch *touch)
{
    const guint bodies[] = {ball, (guint)side.index};
    CaromJoint weld = {.kind = CAROM_JOINT_WELD, .serial = world->model->sticks->len};
    for (int i = 0; i < 2; i++) {
        world_show_body(world, bodies[i], path_motion(&world->bodies[bodies[i]]->path, world->now),
                        world->laps[bodies[i]]);
        weld.ends[i] = carom_body_end(world->model, bodies[i]);
    }
    weld.ends[0].point = vec_turn(vec_step(touch->offsets[0], touch->normal, -world->bodies[ball]->radius),
                                  -carom_model_body(world->model, ball)->angle);
    carom_joint_lay(world->model, &weld, TRUE);
    g_array_append_val(world->model->sticks, weld);
    guint first = world->tie_count;
    regroup(world, bodies[0], bodies[1]);
    for (Tie *tie = world->ties + first; tie < world->ties + world->tie_count; tie++) {
        tie->bond = BOND_ENTERING;
        tie->normal = touch->normal;
    }
}

CaromVec sticking_release(CaromWorld *world, guint tie)
{
    guint ball = (guint)tie_body(world, tie, 0);
    Side side = {tie_body(world, tie, 1)};
    CaromVec own = with_laps(world, ball, side_motion(world, (Side){(int)ball})).position;
    CaromVec other = with_laps(world, (guint)side.index, side_motion(world, side)).position;
    CaromVec way = shape_abutment(world, world->bodies[ball], side, own, other);
    ((CaromExplosion *)world->ties[tie].part.item)->has_gone_off = TRUE;
    regroup(world, ball, (guint)side.index);
    return vec_bound(way) > 0 ? way : touch_point(vec_sub(own, other)).normal;
}
