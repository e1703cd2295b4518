/* When a flight leaves its cell. */
#pragma once

#include "physics/gas/sighting.h"

/*
 * In a cell at a wall, the way out is an impact with the wall. In air the time is only one before which the
 * ball cannot leave: drag never speeds it up sideways, or against gravity.
 */
G_ALWAYS_INLINE static inline void plan_exit(const Lookout *lookout, Plan *plan)
{
    const Gas *gas = lookout->gas;
    const CellLevel *level = &gas->cells.levels[plan->cell.level];
    double gravity = lookout->medium == MEDIUM_WEIGHTLESS ? 0 : gas->air.gravity;
    gboolean drags = medium_drags(lookout->medium);
    double times[CAROM_AXES];
    int fars[CAROM_AXES];
#pragma GCC unroll 2
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        int at = plan->cell.at[axis];
        double side = vec_on(level->side, axis);
        double place = vec_on(lookout->course.position, axis);
        double speed = vec_on(lookout->course.velocity, axis);
        double slack = drags ? CELL_SLACK * side : 0;
        double rooms[] = {place - at * side + slack, (at + 1) * side - place + slack};
        if (G_UNLIKELY(at == 0 || at == level->count[axis] - 1) &&
            gas->cells.edges[axis] == CAROM_EDGE_WALLS) {
            rooms[0] = at == 0 ? place - lookout->radius : rooms[0];
            rooms[1] = at == level->count[axis] - 1 ? vec_on(gas->cells.size, axis) - lookout->radius - place
                                                    : rooms[1];
        }
        if (axis == CAROM_X || gravity == 0) {
            fars[axis] = speed > 0;
            times[axis] = lesser(positive_part(rooms[fars[axis]]) / fabs(speed), INFINITY);
        } else {
            double pull = drags ? vec_length(lookout->course.acceleration) : 0;
            double down = drags ? (gravity > 0 ? pull : 0) : gravity;
            double up = drags ? (gravity < 0 ? pull : 0) : -gravity;
            down = poly_time_to_use_up(positive_part(rooms[0]), -speed, down / 2);
            up = poly_time_to_use_up(positive_part(rooms[1]), speed, up / 2);
            times[axis] = lesser(down, up);
            fars[axis] = up < down;
        }
    }
    int axis = times[CAROM_Y] < times[CAROM_X];
    plan->exit = (guint8)(2 * axis + fars[axis]);
    plan->exit_time = lookout->now + times[axis];
}
