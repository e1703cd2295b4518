/* Finds each ball's next event from the polynomials of its own path and its neighbours'. */
#include "physics/events/predict.h"

#include "physics/events/search.h"
#include "physics/state/neighbours.h"
#include "physics/state/ties.h"
#include "physics/state/tracks.h"

/* An overlap under this share of a radius is a graze. The ends of walls get more, since walls meet there. */
#define GRAZE 1e-13
#define WALL_END_GRAZE 1e-9

/* One path seen from another, or from a fixed point, starting now. */
typedef struct {
    CaromVec terms[PATH_MAX_DEGREE + 1];
    int degree;
    double span; /* how long it holds */
    double slop;
    double sunk; /* into what the ball rests on, so that the end of a wall flush with that seems higher */
} Approach;

/* The most that a path can move in `span`. */
static double travel_bound(const CaromVec *terms, int degree, double span)
{
    double travel = 0;
    for (int k = degree; k >= 1; k--)
        travel = (travel + vec_bound(terms[k])) * span;
    return travel;
}

static double time_in_shell(const Body *body, double now, double span)
{
    CaromVec terms[PATH_MAX_DEGREE + 1];
    int degree = body->path.degree;
    path_expand(&body->path, now, terms);
    terms[0] = vec_sub(terms[0], body->shell.centre);
    double room = neighbours_room(body);
    if (span < INFINITY &&
        greater(fabs(terms[0].x), fabs(terms[0].y)) + travel_bound(terms, degree, span) < room)
        return INFINITY;

    double first = INFINITY;
    for (int i = 0; i < BOX_SIDES; i++) {
        CaromVec outwards = vec_along((CaromAxis)(i / 2), i % 2 ? 1 : -1);
        double left = room - vec_dot(terms[0], outwards);
        if (degree == 2 || left < 0) {
            first = lesser(
                first, poly_time_to_use_up(left, vec_dot(terms[1], outwards), vec_dot(terms[2], outwards)));
            continue;
        }
        double gap[PATH_MAX_DEGREE + 1] = {left};
        double times[POLY_MAX_DEGREE];
        for (int k = 1; k <= degree; k++)
            gap[k] = -vec_dot(terms[k], outwards);
        if (poly_closings(gap, degree, span, 0, times) > 0)
            first = lesser(first, times[0]);
    }
    return first;
}

/* Before which a bar's ends cannot have gone further round its centre than the room in its shell. */
static double time_to_turn(const Body *bar, double now, double end)
{
    double left = neighbours_room(bar) / bar->extent - fabs(path_angle(&bar->path, now) - bar->shell_angle);
    return lesser(positive_part(left) / path_most_turning(&bar->path, end).x, INFINITY);
}

static double step_end(const CaromWorld *world, const Body *body)
{
    return body->leader == NO_BALL ? INFINITY : group_led_by(world, body->leader)->end;
}

void predict_horizon(CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    world_stir(world, ball);
    if (body->pending) {
        body->horizon = world->now;
        return;
    }
    double end = step_end(world, body);
    double in_shell = time_in_shell(body, world->now, end - world->now);
    if (world->gas && body->is_bar)
        in_shell = lesser(in_shell, time_to_turn(body, world->now, end));
    /* However fast the ball, the clock must move on. */
    body->horizon = lesser(end, world->now + greater(in_shell, 2 * DBL_EPSILON * world->now));
}

/* The times at which |d(t)| falls to `reach`, or with a negative `sign` rises to it. */
static int times_to_circle(const Approach *approach, double reach, double sign, double *times)
{
    const CaromVec *d = approach->terms;
    double gap[POLY_MAX_DEGREE + 1] = {0};
    for (int i = 0; i <= approach->degree; i++)
        for (int k = 0; k <= approach->degree; k++)
            gap[i + k] += sign * vec_dot(d[i], d[k]);
    gap[0] = sign * (vec_dot(d[0], d[0]) - squared(reach));
    return poly_closings(gap, 2 * approach->degree, approach->span, 2 * reach * approach->slop, times);
}

/* When |d(t)| falls to `reach`. Gravity cancels between balls in flight, which leaves a quadratic. */
static double time_to_circle(const Approach *approach, double reach)
{
    const CaromVec *d = approach->terms;
    double excess = vec_dot(d[0], d[0]) - squared(reach);
    double slop = 2 * reach * approach->slop;
    if (approach->degree == 2 && d[2].x == 0 && d[2].y == 0) {
        double closing = -vec_dot(d[0], d[1]);
        if (closing <= 0)
            return INFINITY;
        double speed2 = vec_dot(d[1], d[1]);
        double nearest = lesser(closing / speed2, approach->span);
        if (nearest * (2 * closing - speed2 * nearest) <= greater(excess, 0) + slop)
            return INFINITY;
        return greater(excess, 0) / (closing + sqrt(greater(squared(closing) - speed2 * excess, 0)));
    }

    if (vec_dot(d[0], d[0]) > squared(reach + travel_bound(d, approach->degree, approach->span)))
        return INFINITY;
    double times[POLY_MAX_DEGREE];
    return times_to_circle(approach, reach, 1, times) > 0 ? times[0] : INFINITY;
}

/* The times at which a gap measured along `normal` closes. */
static int times_to_line(const Approach *approach, CaromVec normal, double first_gap, double *times)
{
    double gap[PATH_MAX_DEGREE + 1] = {first_gap};
    for (int k = 1; k <= approach->degree; k++)
        gap[k] = vec_dot(approach->terms[k], normal);
    return poly_closings(gap, approach->degree, approach->span, approach->slop, times);
}

static CaromVec approach_at(const Approach *approach, double time)
{
    CaromVec position = approach->terms[approach->degree];
    for (int k = approach->degree - 1; k >= 0; k--)
        position = vec_step(approach->terms[k], position, time);
    return position;
}

/* A wall has two faces and two round ends. */
static double time_to_wall(Approach approach, const CaromWall *wall, double reach)
{
    CaromVec start = approach.terms[0];
    CaromVec span = vec_sub(wall->to, wall->from);
    double length = vec_length(span);
    CaromVec along = vec_scale(span, 1 / length);
    double first = INFINITY;

    approach.slop += rounding_at(wall->from, length);
    approach.terms[0] = vec_sub(start, wall->from);
    for (int face = -1; face <= 1; face += 2) {
        CaromVec normal = vec_scale(vec_perp(along), face);
        double times[POLY_MAX_DEGREE];
        int count = times_to_line(&approach, normal, vec_dot(approach.terms[0], normal) - reach, times);
        for (int i = 0; i < count; i++) {
            CaromVec place = approach_at(&approach, times[i]);
            double distance = vec_dot(place, along);
            if (distance >= 0 && distance <= length && vec_dot(place, normal) > 0)
                first = lesser(first, times[i]);
        }
    }

    approach.slop += WALL_END_GRAZE * reach + approach.sunk;
    for (int end = 0; end < 2; end++) {
        approach.terms[0] = vec_sub(start, end == 0 ? wall->from : wall->to);
        double time = time_to_circle(&approach, reach);
        /* A ball that slides along a face, a trace too deep, is already within reach of the end ahead. */
        if (time < first && (time > 0 || vec_dot(approach.terms[0], along) * (end == 0 ? -1 : 1) >= 0))
            first = time;
    }
    return first;
}

static double time_to_track(const CaromWorld *world, const Body *body, Approach approach, Side side)
{
    const CaromTrackPiece *piece = side_track_piece(world, side);
    CaromVec origin = piece->turn == 0 ? piece->ends[0] : piece->centre;
    approach.terms[0] = vec_sub(approach.terms[0], origin);
    approach.slop += WALL_END_GRAZE * body->radius + approach.sunk + rounding_at(origin, piece->radius);
    CaromVec normal = vec_perp(piece->headings[0]);
    double sign = piece->turn < 0 ? 1 : -1;
    double times[POLY_MAX_DEGREE];
    int count =
        piece->turn == 0
            ? times_to_line(&approach, normal, vec_dot(approach.terms[0], normal) - body->radius, times)
            : times_to_circle(&approach, positive_part(piece->radius + sign * body->radius), sign, times);
    for (int i = 0; i < count; i++) {
        CaromVec place = vec_add(origin, approach_at(&approach, times[i]));
        if (track_is_met(world, body, side, place, carom_track_view(piece, place).height))
            return times[i];
    }
    return INFINITY;
}

static double time_to_side(const CaromWorld *world, const Body *body, const Approach *own, Side side,
                           double reach)
{
    if (side_is_box(side)) {
        double times[POLY_MAX_DEGREE];
        Touch touch = touch_at(world, own->terms[0], side, vec(0, 0));
        return times_to_line(own, touch.normal, touch.distance - reach, times) > 0 ? times[0] : INFINITY;
    }

    Approach approach = *own;
    approach.terms[0] = vec_sub(approach.terms[0], side_offset(world, side));
    if (side_is_wall(side))
        return time_to_wall(approach, side_wall(world, side), reach);
    if (side_is_track(side))
        return time_to_track(world, body, approach, side);
    if (side_is_pulley(side)) {
        approach.terms[0] = vec_sub(approach.terms[0], side_pulley(world, side)->position);
        approach.slop += WALL_END_GRAZE * reach + approach.sunk;
        return time_to_circle(&approach, reach);
    }

    const Body *other = world->bodies[side.index];
    CaromVec terms[PATH_MAX_DEGREE + 1];
    path_expand(&other->path, world->now, terms);
    for (int k = 0; k <= other->path.degree; k++)
        approach.terms[k] = vec_sub(approach.terms[k], terms[k]);
    approach.degree = MAX(approach.degree, other->path.degree);
    approach.span = lesser(approach.span, other->horizon - world->now);
    if (approach.span == INFINITY)
        return INFINITY;
    CaromVec way = body->is_block ? shape_abutment(world, body, side, own->terms[0], terms[0]) : vec(0, 0);
    if (vec_bound(way) == 0)
        return time_to_circle(&approach, reach);
    double times[POLY_MAX_DEGREE];
    return times_to_line(&approach, way, vec_dot(way, approach.terms[0]) - reach, times) > 0 ? times[0]
                                                                                             : INFINITY;
}

/* For a ball that has no path yet, only impacts at this very instant count. */
static gboolean strikes_now(const CaromWorld *world, const Body *body, Side side, const Neighbour *pair)
{
    Motion own = path_motion(&body->path, world->now);
    Motion other = side_motion(world, side);
    Touch touch = touch_of(world, body, side, &own, &other);
    double gap = touch.distance - hard_reach(world, body, side);
    double radius = smaller_radius(world, body, side);
    double hover = pair->normal_force > 0 ? HOVER * radius : 0;
    return pair->bond != BOND_SETTLING && gap <= touch_tolerance(world, radius, own, other) + hover &&
           is_closing(touch, own, other) && side_can_touch(world, body, side, &own, &touch) &&
           !side_holds(world, body, side);
}

static double time_to_neighbour(CaromWorld *world, guint ball, const Approach *own, Neighbour *neighbour,
                                gboolean *is_touch)
{
    const Body *body = world->bodies[ball];
    Side side = neighbour->side;
    const Body *other = side_is_ball(side) ? world->bodies[side.index] : NULL;
    if (body->pending || (other && other->pending))
        return strikes_now(world, body, side, neighbours_pair(world, ball, neighbour)) ? 0 : INFINITY;

    gboolean may_be_bonded = body->leader != NO_BALL && (!other || other->leader == body->leader);
    Bond bond = may_be_bonded ? neighbours_pair(world, ball, neighbour)->bond : BOND_NONE;
    if (bond == BOND_RESTING || (side_is_track(side) && track_bond(world, body, side)))
        return INFINITY;
    if (side.feature != FEATURE_NONE)
        return search_touch(world, ball, side,
                            own->slop + WALL_END_GRAZE * body->radius + own->sunk +
                                rounding_at(own->terms[0], body->extent),
                            is_touch);
    if (!other && own->span == INFINITY)
        return INFINITY;
    double reach = bond == BOND_SQUASHED ? hard_reach(world, body, side) : surface_reach(world, body, side);
    return time_to_side(world, body, own, side, reach);
}

void predict_event(CaromWorld *world, guint ball, gboolean whole_group)
{
    Body *body = world->bodies[ball];
    Approach own = {.degree = body->path.degree,
                    .span = body->horizon - world->now,
                    .sunk = body->leader == NO_BALL ? 0 : body->sunk};
    path_expand(&body->path, world->now, own.terms);
    own.slop = GRAZE * body->radius + rounding_at(own.terms[0], body->radius);

    double first = INFINITY;
    if (!body->pending && body->horizon < step_end(world, body)) {
        first = body->horizon;
        body->event.kind = EVENT_LEAVE_SHELL;
    } else if (body->leader == (int)ball) {
        first = body->horizon;
        body->event.kind = EVENT_END_STEP;
    }

    for (guint i = 0; body->has_limits && i < body->tie_count; i++) {
        double time = world->ties[body_tie(world, body, i)].closes_at;
        if (time <= (body->pending ? world->now : first) && time < INFINITY) {
            first = time;
            body->event = (Event){EVENT_SNAP, {(int)body_tie(world, body, i)}};
        }
    }

    for (guint i = 0; i < body->neighbours->len; i++) {
        Neighbour *neighbour = body_neighbour(body, i);
        Side side = neighbour->side;
        if (whole_group && !neighbour->owner && body->leader != NO_BALL &&
            world->bodies[side.index]->leader == body->leader)
            continue;
        gboolean is_touch = TRUE;
        double time = world->now + time_to_neighbour(world, ball, &own, neighbour, &is_touch);
        if (time < first ||
            (time == first && body->event.kind != EVENT_TOUCH && is_touch && time < INFINITY)) {
            first = time;
            body->event = (Event){is_touch ? EVENT_TOUCH : EVENT_LEAVE_SHELL, side,
                                  side_is_ball(side) ? world->bodies[side.index]->version : 0};
        }
    }
    queue_set(&world->queue, ball, first);
    world->effort += 1 + body->neighbours->len;
}

void predict(CaromWorld *world, guint ball)
{
    predict_horizon(world, ball);
    predict_event(world, ball, FALSE);
}
