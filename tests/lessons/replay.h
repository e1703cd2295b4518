/* Trying a step again and again, and reading where it stops. */
#pragma once

#include "student.h"

/* Moves one of the step's sliders, which starts it afresh, and plays up to its pause. */
static inline void replay_with(CaromRun *run, guint slider, double value)
{
    restart_with(run, carom_run_scene(run)->controls.sliders[slider].setting, value);
    const CaromScene *scene = carom_run_scene(run);
    play_to(run, scene->lesson->steps[scene->step - 1].pause_time);
}

/* What the first graph says of a curve, at the time on the clock. */
static inline double read_legend(const CaromRun *run, guint curve)
{
    return point_at(run, 0, curve, carom_run_time(run));
}
