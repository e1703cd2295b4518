/*
 * The distance from a convex shape lies above its tangent, so a gap g that closes at u, under an acceleration
 * of at most a, lasts until g − u·t − a·t²/2 = 0. Strides of that length close in on a touch quadratically.
 */
#include "physics/gas/nearing.h"

#include "physics/state/geometry.h"
#include "physics/state/neighbours.h"

enum { MOST_STRIDES = 8 };

static Nearing against(CaromVec point, CaromVec velocity, CaromVec nearest)
{
    Touch touch = touch_point(vec_sub(point, nearest));
    return (Nearing){.gap = touch.distance, .closing = -vec_dot(velocity, touch.normal)};
}

static Nearing against_track(const CaromTrackPiece *piece, CaromVec point, CaromVec velocity)
{
    if (carom_track_piece_is_corner(piece))
        return against(point, velocity, piece->ends[0]);
    if (piece->turn == 0)
        return against(point, velocity,
                       carom_wall_nearest(&(CaromWall){piece->ends[0], piece->ends[1]}, point));
    /* An arc is not convex, so any motion may close the gap. */
    double gap = carom_track_is_beside(piece, point, 0)
                     ? fabs(carom_track_view(piece, point).height)
                     : lesser(vec_distance(point, piece->ends[0]), vec_distance(point, piece->ends[1]));
    return (Nearing){.gap = gap, .closing = vec_length(velocity)};
}

static Nearing against_body(const Body *body, CaromVec point, const Course *course, double time, double end)
{
    CaromVec terms[PATH_MAX_DEGREE + 1];
    path_expand(&body->path, time, terms);
    CaromVec nearest = terms[0];
    if (body->is_bar) {
        CaromWall line = body_line(body, terms[0], path_angle(&body->path, time));
        nearest = carom_wall_nearest(&line, point);
    }
    Nearing nearing = against(point, vec_sub(course->velocity, terms[1]), nearest);
    if (body->is_bar)
        nearing.closing += path_most_turning(&body->path, end).x * body->extent;
    nearing.stray = course_stray(course, &(Course){.acceleration = vec_scale(terms[2], 2)}, end - time);
    double change = 0;
    for (int k = body->path.degree; k > 2; k--)
        change = (change + k * (k - 1) * vec_bound(terms[k])) * (end - time);
    nearing.stray += change;
    return nearing;
}

Nearing nearing_of(const CaromWorld *world, const Course *course, double radius, Side side, double time,
                   double end)
{
    CaromVec point = vec_sub(course->position, side_offset(world, side));
    Nearing nearing;
    if (side_is_ball(side)) {
        nearing = against_body(world->bodies[side.index], point, course, time, end);
    } else if (side_is_track(side)) {
        nearing = against_track(side_track_piece(world, side), point, course->velocity);
        nearing.stray = vec_length(course->acceleration);
    } else {
        Touch touch = touch_at(world, course->position, side, vec(0, 0));
        nearing = (Nearing){.gap = touch.distance,
                            .closing = -vec_dot(course->velocity, touch.normal),
                            .stray = course->rate > 0 || !side_is_box(side)
                                         ? vec_length(course->acceleration)
                                         : positive_part(-vec_dot(course->acceleration, touch.normal))};
    }
    nearing.gap -= radius + side_radius(world, side);
    nearing.radius = side_is_ball(side) ? lesser(radius, side_radius(world, side)) : radius;
    return nearing;
}

gboolean nearing_has_arrived(Nearing nearing, double margin)
{
    return nearing.gap < margin * nearing.radius &&
           (nearing.closing > 0 || nearing.gap < -ARRIVAL * nearing.radius ||
            squared(nearing.closing) < 2 * nearing.stray * HOVER * nearing.radius);
}

double nearing_time(const CaromWorld *world, guint ball, Side side, double limit)
{
    const Gas *gas = world->gas;
    /* A body has the flights near it look again when it gets a new path. */
    double end = side_is_ball(side) ? lesser(limit, world->bodies[side.index]->horizon) : limit;
    double time = world->now;
    for (int stride = 0; stride < MOST_STRIDES; stride++) {
        Course course = gas_course(gas, ball, time);
        Nearing nearing = nearing_of(world, &course, gas->flights[ball].radius, side, time, end);
        if (nearing_has_arrived(nearing, ARRIVAL))
            break;
        double room =
            nearing.gap - (nearing.gap < ARRIVAL * nearing.radius ? 0 : ARRIVAL * nearing.radius / 2);
        time += greater(poly_time_to_use_up(positive_part(room), nearing.closing, nearing.stray / 2),
                        2 * DBL_EPSILON * time + DBL_MIN);
        if (time >= end)
            return limit;
    }
    return time;
}

double nearing_first_time(CaromWorld *world, guint ball, double limit)
{
    const Gas *gas = world->gas;
    Cell cell = gas->plans[ball].cell;
    CaromVec side = gas->cells.levels[cell.level].side;
    CaromVec centre = vec_times(vec(cell.at[CAROM_X] + 0.5, cell.at[CAROM_Y] + 0.5), side);
    neighbours_survey(world, ball,
                      (Square){centre, (0.5 + gas->cells.slack) * greater(side.x, side.y) +
                                           (1 + ARRIVAL) * gas->flights[ball].radius});
    for (guint i = 0; i < world->sides->len && limit > world->now; i++)
        if (!side_is_box(g_array_index(world->sides, Side, i)))
            limit = nearing_time(world, ball, g_array_index(world->sides, Side, i), limit);
    world->effort += EFFORT_OF_AN_EVENT * (1 + (guint64)world->sides->len);
    return limit;
}
