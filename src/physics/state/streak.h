/* A ball's run of impacts with almost no travel between them, which tells when they are about to end in
 * contact. */
#pragma once

#include "physics/maths/vec.h"

/*
 * Each impact takes about the share 1 − e of a pair's relative speed. A streak whose shares add up to
 * hundreds would have left nothing of it, so the balls are being driven together: the impacts are collapsing
 * into resting contact. Elastic impacts count for a trace, which ends the endless streak of a ball jammed
 * between two walls.
 */
#define COLLAPSE_TRAVEL 1e-7 /* radii */
#define COLLAPSE_LOSS 300
#define ELASTIC_LOSS 3e-3

/* A looser streak suggests that a heap is forming round the ball. */
#define CROWDING_TRAVEL 0.03 /* radii */
#define CROWDING_LOSS 3
#define MOST_FRICTION_LOSS 0.1

typedef struct {
    double last_time;
    float collapse; /* loss summed over impacts with no travel to speak of */
    float crowding; /* loss summed over impacts with little travel */
} Streak;

/* `pace` is the impact's speed in radii a second, and `drag_rate` in 1/s. Returns FALSE if the streak was
 * broken. */
static inline gboolean streak_extend(Streak *streak, double now, double pace, double elasticity,
                                     double friction, double drag_rate)
{
    double wait = now - streak->last_time;
    double travel = pace * wait;
    streak->last_time = now;
    if (travel >= CROWDING_TRAVEL) {
        streak->collapse = streak->crowding = 0;
        return FALSE;
    }
    streak->crowding += (float)(1 - elasticity + lesser(friction, MOST_FRICTION_LOSS) + wait * drag_rate);
    streak->collapse =
        travel < COLLAPSE_TRAVEL ? streak->collapse + (float)greater(1 - elasticity, ELASTIC_LOSS) : 0;
    return TRUE;
}

static inline gboolean streak_has_collapsed(const Streak *streak)
{
    return streak->collapse > COLLAPSE_LOSS;
}

static inline gboolean streak_is_crowded(const Streak *streak)
{
    return streak->crowding > CROWDING_LOSS;
}
