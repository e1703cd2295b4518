#include "physics/steps/slack.h"

#include "physics/state/limits.h"
#include "physics/steps/forces.h"
#include "physics/steps/rows.h"

/* A step turns no stretch by much, so a gap has at most one dip between two of these. */
enum { SAMPLES = 4 };
#define LONGEST_TURN 0.3 /* rad */

/* A gap that dips by less than this share of its length has only been grazed. */
#define GRAZE 1e-13

static guint limit_at(const Island *island, guint index)
{
    return g_array_index(island->limits, guint, index);
}

static System bodies_of(const Island *island)
{
    return (System){NULL, 0, island->solver_bodies, island->count + 1};
}

void slack_sort(const CaromWorld *world)
{
    Island *island = world->island;
    if (island->limits->len == 0)
        return;
    while (island->joints->len > 0 &&
           tie_is_limit(world, g_array_index(island->joints, guint, island->joints->len - 1)))
        g_array_set_size(island->joints, island->joints->len - 1);
    double acceleration = forces_typical_acceleration(world);
    for (guint slot = 0; slot < island->count; slot++)
        island->solver_bodies[slot] = solver_body(island_body(world, slot), island->start[slot]);
    for (guint i = 0; i < island->limits->len; i++) {
        Tie *tie = &world->ties[limit_at(island, i)];
        if (!tie->part.law->follow || tie->part.part > 0)
            continue;
        Point points[CAROM_MOST_ENDS];
        tie_points(world, limit_at(island, i), world->now, island->start, points);
        tie->part.law->follow(world->model, tie->part.item, points);
    }
    for (guint i = 0; i < island->limits->len; i++) {
        Limit limit = limit_place(world, limit_at(island, i), island->start, bodies_of(island));
        Tie *tie = &world->ties[limit.tie];
        tie->closes_at = INFINITY;
        if (limit_is_reached(world, &limit, island->solver_bodies) &&
            limit_state(world, &limit, island->solver_bodies, FALSE) == LIMIT_HELD) {
            tie->bond = tie->bond == BOND_SETTLING ? BOND_SETTLING : BOND_RESTING;
            g_array_append_val(island->joints, limit.tie);
            continue;
        }
        tie->bond = BOND_NONE;
        tie->force = 0;
        double room = LONGEST_TURN * limit.shape.length;
        double speed = row_top_speed(&limit.row, island->start) + fabs(limit.shape.drive);
        island->latest_end =
            lesser(island->latest_end, world->now + room / (speed + sqrt(acceleration * room)));
    }
}

typedef struct {
    double gap, speed, slop;
} Sample;

static Sample sample_at(const CaromWorld *world, guint tie, double time)
{
    const Island *island = world->island;
    for (guint i = 0; i < tie_end_count(world, tie); i++) {
        int body = tie_body(world, tie, i);
        if (body != NO_BALL)
            island->trial[world->bodies[body]->slot] = path_motion(&world->bodies[body]->path, time);
    }
    Row row = {0};
    RowShape shape = tie_place_joint(world, tie, time, island->trial,
                                     (System){&row, 1, island->solver_bodies, island->count + 1});
    return (Sample){shape.gap, row_motion_speeds(&row, island->trial).x + shape.drive,
                    GRAZE * shape.length + shape.rounding};
}

static gboolean is_opening(Sample sample)
{
    return sample.speed > 0;
}

static gboolean has_closed(Sample sample)
{
    return sample.gap <= 0 && sample.speed < 0;
}

/* The first time after `before` at which something is so, given that it is at `after`. */
static double first_time(CaromWorld *world, guint tie, double before, double after, gboolean (*is_so)(Sample))
{
    for (int i = 0; i < DBL_MANT_DIG; i++) {
        double middle = (before + after) / 2;
        *(is_so(sample_at(world, tie, middle)) ? &after : &before) = middle;
    }
    world->effort += DBL_MANT_DIG;
    return after;
}

static double closing_time(CaromWorld *world, guint tie, double end)
{
    double before = world->now;
    const Sample first = sample_at(world, tie, before);
    Sample last = first;
    for (int i = 1; i <= SAMPLES; i++) {
        double after = world->now + (end - world->now) * i / SAMPLES;
        Sample next = sample_at(world, tie, after);
        /* Only a dip that could reach zero is looked into. */
        gboolean dips =
            last.speed < 0 && is_opening(next) && last.gap + 2 * last.speed * (after - before) < 0;
        double lowest = dips ? first_time(world, tie, before, after, is_opening) : after;
        Sample low = dips ? sample_at(world, tie, lowest) : next;
        if (low.gap < -low.slop && (dips || low.speed < 0))
            return has_closed(last) ? before : first_time(world, tie, before, lowest, has_closed);
        before = after;
        last = next;
    }
    return INFINITY;
}

void slack_watch(CaromWorld *world, double end)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->limits->len; i++) {
        Tie *tie = &world->ties[limit_at(island, i)];
        if (tie->bond != BOND_NONE)
            tie->bond = BOND_RESTING;
        else if (end < INFINITY)
            tie->closes_at = closing_time(world, limit_at(island, i), end);
    }
    world->effort += SAMPLES * (guint64)island->limits->len;
}
