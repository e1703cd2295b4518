/* Gathers the balls in the cells round a flight, and plans its next event. */
#include "physics/gas/lookout.h"

#include "physics/gas/air.h"
#include "physics/gas/exit.h"
#include "physics/gas/nearing.h"
#include "physics/gas/vacuum.h"

#include <string.h>

/* In air it looks ahead while a·t² is under this many radii, for beyond that it could meet almost any ball.
 */
#define FURTHEST_BEND 2.0

G_ALWAYS_INLINE static inline void look_at(const Lookout *lookout, Sighting *seen, guint *balls, guint count,
                                           CaromVec shift)
{
    /* The list is filled up with the flight itself, which it never meets. */
    for (guint k = 0; k < 4; k++)
        balls[count + k] = lookout->ball;
    if (medium_drags(lookout->medium))
        look_in_air(lookout, seen, balls, count, shift);
    else
        look_in_vacuum(lookout, seen, balls, count, vec_sub(lookout->course.position, shift));
}

G_ALWAYS_INLINE static inline void look_at_list_in(const CaromWorld *world, guint ball, Sighting *seen,
                                                   guint *balls, guint count, CaromVec shift, Medium medium)
{
    const Lookout lookout = lookout_for(world, ball, medium);
    look_at(&lookout, seen, balls, count, shift);
}

WIDE static void look_at_list(const CaromWorld *world, guint ball, Sighting *seen, guint *balls, guint count,
                              CaromVec shift)
{
    FOR_MEDIUM(world->gas, look_at_list_in, world, ball, seen, balls, count, shift);
}

/* Balls that are yet to be looked at, all from the same image of the box. */
typedef struct {
    const CaromWorld *world;
    guint ball;
    Sighting *seen;
    CaromVec shift;
    guint count;
    guint *balls; /* with room for BATCH and a bin */
} Batch;

static inline void flush(Batch *batch)
{
    if (batch->count > 0)
        look_at_list(batch->world, batch->ball, batch->seen, batch->balls, batch->count, batch->shift);
    batch->count = 0;
}

G_ALWAYS_INLINE static inline void gather_cell(Batch *batch, const Cells *cells, int cell)
{
    const Bin *bin = &cells->bins[cell];
    memcpy(batch->balls + batch->count, bin, sizeof *bin);
    batch->count += bin->count;
    for (int more = cells_overflow(cells, cell); more != NO_ENTRY; more = cells->next[more]) {
        if (batch->count == BATCH)
            flush(batch);
        batch->balls[batch->count++] = (guint)more;
    }
    if (batch->count > BATCH - BIN_PLACES)
        flush(batch);
}

/* Takes any span, in parts that do not wrap. */
G_ALWAYS_INLINE static inline void gather_span(Batch *batch, int level, CellSpan span)
{
    const Cells *cells = &batch->world->gas->cells;
    const int *counts = cells->levels[level].count;
    span = cells_clip(cells, level, span);
    Cell first = {.level = level};
    for (int y = span.first[CAROM_Y], rows = 0; y <= span.last[CAROM_Y]; y += rows) {
        first.at[CAROM_Y] = y;
        int laps_y = cells_wrap(&first.at[CAROM_Y], counts[CAROM_Y]);
        rows = MIN(span.last[CAROM_Y] - y + 1, counts[CAROM_Y] - first.at[CAROM_Y]);
        for (int x = span.first[CAROM_X], columns = 0; x <= span.last[CAROM_X]; x += columns) {
            first.at[CAROM_X] = x;
            CaromVec shift =
                vec_times(vec(cells_wrap(&first.at[CAROM_X], counts[CAROM_X]), laps_y), cells->size);
            columns = MIN(span.last[CAROM_X] - x + 1, counts[CAROM_X] - first.at[CAROM_X]);
            if (shift.x != batch->shift.x || shift.y != batch->shift.y)
                flush(batch);
            batch->shift = shift;
            for (int row = 0, start = cells_index(cells, first); row < rows; row++, start += counts[CAROM_X])
                for (int cell = start; cell < start + columns; cell++)
                    gather_cell(batch, cells, cell);
        }
    }
}

static void look_in_span(const CaromWorld *world, guint ball, Sighting *seen, int level, CellSpan span)
{
    guint balls[BATCH + 4];
    Batch batch = {world, ball, seen, .balls = balls};
    gather_span(&batch, level, span);
    flush(&batch);
}

/* The usual case has no branch for each cell: a block of this size, away from the edges, with no long lists.
 */
G_ALWAYS_INLINE static inline void look_in_block(const CaromWorld *world, const Lookout *lookout,
                                                 Sighting *seen, Cell first, int columns, int rows)
{
    const Gas *gas = lookout->gas;
    const int *counts = gas->cells.levels[first.level].count;
    gboolean is_usual =
        (first.at[CAROM_X] | first.at[CAROM_Y] | (counts[CAROM_X] - columns - first.at[CAROM_X]) |
         (counts[CAROM_Y] - rows - first.at[CAROM_Y])) >= 0;
    guint balls[9 * BIN_PLACES + 4];
    guint count = 0;
    if (G_LIKELY(is_usual)) {
        const Bin *bins = cells_bin(&gas->cells, first);
        guint overflows = 0;
#pragma GCC unroll 3
        for (int row = 0; row < rows; row++, bins += counts[CAROM_X]) {
#pragma GCC unroll 3
            for (int column = 0; column < columns; column++) {
                memcpy(balls + count, &bins[column], sizeof *bins);
                count += bins[column].count;
                overflows |= bins[column].overflows;
            }
        }
        is_usual = !overflows;
    }
    if (G_LIKELY(is_usual)) {
        look_at(lookout, seen, balls, count, vec(0, 0));
        return;
    }
    /* A copy, so that the other can stay in registers. */
    Sighting wider = *seen;
    look_in_span(world, lookout->ball, &wider, first.level,
                 (CellSpan){{first.at[CAROM_X], first.at[CAROM_Y]},
                            {first.at[CAROM_X] + columns - 1, first.at[CAROM_Y] + rows - 1}});
    *seen = wider;
}

G_ALWAYS_INLINE static inline Lookout begin_looking(CaromWorld *world, guint ball, Medium medium)
{
    const Gas *gas = world->gas;
    Plan *plan = &gas->plans[ball];
    Lookout lookout = lookout_for(world, ball, medium);
    plan_exit(&lookout, plan);
    double stray = medium_drags(medium) ? vec_bound(lookout.course.acceleration) : 0;
    gboolean is_bent = medium_drags(medium) &&
                       stray * squared(plan->exit_time - world->now) > FURTHEST_BEND * lookout.radius;
    if (G_UNLIKELY(cells_bin(&gas->cells, plan->cell)->claims > 0 || is_bent || medium == MEDIUM_DENSE_AIR)) {
        double look = lesser(plan->exit_time, flight_end(&gas->air, ball));
        if (is_bent)
            look =
                lesser(look, nextafter(world->now + sqrt(FURTHEST_BEND * lookout.radius / stray), INFINITY));
        if (cells_bin(&gas->cells, plan->cell)->claims > 0)
            look = nearing_first_time(world, ball, look);
        plan->exit = look < plan->exit_time ? NO_EXIT : plan->exit;
        plan->exit_time = look;
    }
    lookout.reach = plan->exit_time - world->now;
    return lookout;
}

static void look_on_other_levels(const CaromWorld *world, guint ball, Sighting *seen)
{
    const Gas *gas = world->gas;
    Cell cell = gas->plans[ball].cell;
    guint balls[BATCH + 4];
    Batch batch = {world, ball, seen, .balls = balls};
    for (int level = 0; level < gas->cells.level_count; level++)
        if (level != cell.level)
            gather_span(&batch, level,
                        cells_within_reach(&gas->cells, cell, gas->flights[ball].radius, level));
    flush(&batch);
}

/* `planned` is the wait for the impact that the plan has, if it keeps one. */
G_ALWAYS_INLINE static inline void finish_looking(CaromWorld *world, guint ball, Sighting seen,
                                                  double planned)
{
    const Gas *gas = world->gas;
    Plan *plan = &gas->plans[ball];
    if (G_UNLIKELY(gas->cells.level_count > 1)) {
        Sighting wider = seen;
        look_on_other_levels(world, ball, &wider);
        seen = wider;
    }
    plan->is_tied = coincide(seen.soonest, seen.next_soonest, world->now) != FALSE;
    double time = seen.soonest == planned ? plan->impact_time : world->now + seen.soonest;
    plan->impact_time = time;
    plan->partner = seen.partner;
    plan->partner_version = gas->flights[seen.partner].version;
    time = lesser(time, plan->exit_time);
    queue_set(&world->queue, ball, time < NEVER ? time : INFINITY);
}

static inline Cell corner_of(Cell cell)
{
    return (Cell){{cell.at[CAROM_X] - 1, cell.at[CAROM_Y] - 1}, cell.level};
}

G_ALWAYS_INLINE static inline void plan_in(CaromWorld *world, guint ball, Medium medium)
{
    const Lookout lookout = begin_looking(world, ball, medium);
    Sighting seen = {NEVER, INFINITY, (int)ball};
    look_in_block(world, &lookout, &seen, corner_of(world->gas->plans[ball].cell), 3, 3);
    finish_looking(world, ball, seen, -1);
}

WIDE void lookout_plan(CaromWorld *world, guint ball)
{
    FOR_MEDIUM(world->gas, plan_in, world, ball);
}

G_ALWAYS_INLINE static inline void extend_in(CaromWorld *world, guint ball, CaromAxis axis, int direction,
                                             Medium medium)
{
    const Gas *gas = world->gas;
    const Plan *plan = &gas->plans[ball];
    /* In air it has looked no further ahead than its exit. */
    if (medium_drags(medium) || gas->flights[plan->partner].version != plan->partner_version) {
        lookout_plan(world, ball);
        return;
    }
    const Lookout lookout = begin_looking(world, ball, medium);
    double planned = plan->impact_time - world->now;
    Sighting seen = {planned, plan->is_tied ? planned : INFINITY, plan->partner};
    Cell first = corner_of(plan->cell);
    if (axis == CAROM_X) {
        first.at[CAROM_X] += 1 + direction;
        look_in_block(world, &lookout, &seen, first, 1, 3);
    } else {
        first.at[CAROM_Y] += 1 + direction;
        look_in_block(world, &lookout, &seen, first, 3, 1);
    }
    finish_looking(world, ball, seen, planned);
}

WIDE void lookout_extend(CaromWorld *world, guint ball, CaromAxis axis, int direction)
{
    FOR_MEDIUM(world->gas, extend_in, world, ball, axis, direction);
}
