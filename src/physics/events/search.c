/*
 * The distance from a point to a convex shape is convex, so g(t + h) ≥ g + g′·h − A·h²/2, where A bounds the
 * point's acceleration as seen from the shape. Each stride is the h at which that would have gone a trace
 * below zero.
 */
#include "physics/events/search.h"

#include "physics/state/tracks.h"

#define TRACE 1e-6       /* radii */
#define LONGEST_TURN 0.5 /* rad, over which one bound is used */
enum { MOST_STRIDES = 60 };

/* The most that each can be. */
typedef struct {
    double spin, whirl; /* ω, and |α| + ω² */
} Turning;

static Turning turning_of(const Body *body, double time)
{
    CaromVec most = body->is_bar ? path_most_turning(&body->path, time) : vec(0, 0);
    return (Turning){most.x, most.y + squared(most.x)};
}

typedef struct {
    const CaromWorld *world;
    const Body *body, *other; /* the second is NULL for a fixture */
    Side side;
} Pairing;

static double acceleration_bound(const Pairing *pairing, double span)
{
    const CaromWorld *world = pairing->world;
    CaromVec terms[2][PATH_MAX_DEGREE + 1] = {{{0, 0}}};
    Turning turnings[2] = {{0, 0}};
    double extents[2] = {0, 0};
    const Body *const bodies[] = {pairing->body, pairing->other};
    for (int i = 0; i < 2 && bodies[i]; i++) {
        path_expand(&bodies[i]->path, world->now, terms[i]);
        turnings[i] = turning_of(bodies[i], world->now + span);
        extents[i] = bodies[i]->extent;
    }
    double linear = 0;
    for (int k = PATH_MAX_DEGREE; k >= 2; k--)
        linear = linear * span + k * (k - 1) * vec_distance(terms[0][k], terms[1][k]);
    int point = pairing->side.feature < 0;
    double speed =
        vec_distance(terms[0][1], terms[1][1]) + linear * span + turnings[point].spin * extents[point];
    Motion own = path_motion(&bodies[0]->path, world->now);
    Motion other = side_motion(world, pairing->side);
    Feature feature = shape_feature(world, bodies[0], pairing->side, &own, &other);
    double range = feature.has_line
                       ? vec_distance(feature.point, feature.line.from) + extents[1 - point] + speed * span
                       : 0;
    double bound = linear + turnings[point].whirl * extents[point] + turnings[1 - point].whirl * range +
                   2 * turnings[1 - point].spin * speed;
    /* The inside of an arc is not convex. */
    if (side_is_track(pairing->side) && side_track_piece(world, pairing->side)->radius > 0)
        bound += squared(speed) / greater(side_track_piece(world, pairing->side)->radius - bodies[0]->radius,
                                          bodies[0]->radius);
    return bound;
}

typedef struct {
    double gap, speed;
    gboolean can_touch;
} Sample;

static Sample sample_at(const Pairing *pairing, double elapsed)
{
    const CaromWorld *world = pairing->world;
    Side side = pairing->side;
    Motion own = path_motion(&pairing->body->path, world->now + elapsed);
    Motion other =
        pairing->other ? path_motion(&pairing->other->path, world->now + elapsed) : (Motion){.spin = 0};
    Touch touch = touch_of(world, pairing->body, side, &own, &other);
    return (Sample){
        touch.distance - surface_reach(world, pairing->body, side),
        vec_dot(touch_velocity(&touch, &own, &other), touch.normal),
        !side_is_track(side) ||
            track_is_met(world, pairing->body, side, track_point(world, side, &own, &touch), touch.distance)};
}

static gboolean has_closed(Sample sample)
{
    return sample.gap <= 0 && sample.speed < 0 && sample.can_touch;
}

static double closing_time(const Pairing *pairing, double before, double after)
{
    if (has_closed(sample_at(pairing, before)))
        return before;
    for (int i = 0; i < DBL_MANT_DIG && after - before > DBL_EPSILON * pairing->world->now; i++) {
        double middle = (before + after) / 2;
        *(has_closed(sample_at(pairing, middle)) ? &after : &before) = middle;
    }
    return after;
}

double search_touch(CaromWorld *world, guint ball, Side side, double slop, gboolean *is_touch)
{
    const Pairing pairing = {world, world->bodies[ball],
                             side_is_ball(side) ? world->bodies[side.index] : NULL, side};
    double whole =
        lesser(pairing.body->horizon, pairing.other ? pairing.other->horizon : INFINITY) - world->now;
    double spin = pairing.body->is_bar ? fabs(path_motion(&pairing.body->path, world->now).spin) : 0;
    if (pairing.other && pairing.other->is_bar)
        spin += fabs(side_motion(world, side).spin);
    double span = lesser(whole, LONGEST_TURN / spin);
    if (span == INFINITY)
        return INFINITY;

    double bound = acceleration_bound(&pairing, span);
    double trace = TRACE * smaller_radius(world, pairing.body, side) + 2 * slop;
    double before = 0;
    double time = 0;
    for (int i = 0; i < MOST_STRIDES; i++) {
        Sample sample = sample_at(&pairing, time);
        world->effort += 2;
        if (has_closed(sample) && sample.gap < -slop)
            return closing_time(&pairing, before, time);
        gboolean is_behind = !sample.can_touch && sample.gap < -trace;
        double stride =
            is_behind ? poly_time_to_use_up(trace - sample.gap, sample.speed, bound / 2)
                      : poly_time_to_use_up(positive_part(sample.gap) + trace, -sample.speed, bound / 2);
        if (time == span || (time + stride > span &&
                             sample.gap + (span - time) * (sample.speed - bound * (span - time) / 2) > 0)) {
            time = span < whole ? span : INFINITY;
            break;
        }
        before = time;
        time = lesser(time + stride, span);
    }
    *is_touch = FALSE;
    return greater(time, countable_step(world, 0));
}
