/*
 * Bodies and fixtures claim the cells around them, and only the flights in those cells watch them. A flight
 * that is about to touch one is admitted as a body, so that there is one engine for every contact but the
 * plainest. It is released as soon as it is free again.
 */
#include "physics/gas/border.h"

#include "physics/events/predict.h"
#include "physics/gas/lookout.h"
#include "physics/gas/nearing.h"
#include "physics/state/bodies.h"
#include "physics/state/geometry.h"
#include "physics/state/interrupt.h"
#include "physics/state/neighbours.h"

gboolean border_is_plain(const CaromBall *ball)
{
    return !carom_ball_is_bar(ball) && ball->guide == CAROM_GUIDE_NONE && isnan(ball->drag) &&
           isnan(ball->quadratic_drag);
}

/* `image` is the box lengths to add to the zone to bring it beside the cell. */
typedef void (*ZoneVisitor)(const CaromWorld *world, Cell cell, const int image[CAROM_AXES], gpointer data);

static int cell_at(double place, double side)
{
    return (int)floor(clamped(place / side, -1e9, 1e9));
}

/* Visits the cells in which a flight could be within the heap margin of the zone, row by row. */
G_ALWAYS_INLINE static inline void visit_zone(const CaromWorld *world, Zone zone, ZoneVisitor visit,
                                              gpointer data)
{
    const Cells *cells = &world->gas->cells;
    CaromVec way = vec_sub(zone.to, zone.from);
    for (int level = 0; level < cells->level_count; level++) {
        const CellLevel *grid = &cells->levels[level];
        double reach =
            zone.half + (1 + HEAP_MARGIN) * grid->largest_radius + cells->slack * vec_bound(grid->side);
        CellSpan rows = {{0, cell_at(lesser(zone.from.y, zone.to.y) - reach, grid->side.y)},
                         {0, cell_at(greater(zone.from.y, zone.to.y) + reach, grid->side.y)}};
        rows = cells_clip(cells, level, rows);
        for (int y = rows.first[CAROM_Y]; y <= rows.last[CAROM_Y]; y++) {
            double low = way.y != 0 ? clamped((y * grid->side.y - reach - zone.from.y) / way.y, 0, 1) : 0;
            double high =
                way.y != 0 ? clamped(((y + 1) * grid->side.y + reach - zone.from.y) / way.y, 0, 1) : 1;
            CellSpan row = {
                {cell_at(zone.from.x + lesser(low * way.x, high * way.x) - reach, grid->side.x), y},
                {cell_at(zone.from.x + greater(low * way.x, high * way.x) + reach, grid->side.x), y}};
            row = cells_clip(cells, level, row);
            for (int x = row.first[CAROM_X]; x <= row.last[CAROM_X]; x++) {
                Cell cell = {{x, y}, level};
                const int image[] = {-cells_wrap(&cell.at[CAROM_X], grid->count[CAROM_X]),
                                     -cells_wrap(&cell.at[CAROM_Y], grid->count[CAROM_Y])};
                visit(world, cell, image, data);
            }
        }
    }
}

/* A count that has once been full stays so, which is safe. */
static void count_claim(const CaromWorld *world, Cell cell, const int image[CAROM_AXES], gpointer change)
{
    Bin *bin = cells_bin(&world->gas->cells, cell);
    if (bin->claims < G_MAXUINT16)
        bin->claims = (guint16)(bin->claims + *(const int *)change);
}

static void claim(const CaromWorld *world, Zone zone, int change)
{
    if (zone.half >= 0)
        visit_zone(world, zone, count_claim, &change);
}

void border_claim_fixtures(const CaromWorld *world)
{
    const CaromModel *model = world->model;
    for (guint i = 0; i < model->walls->len; i++)
        claim(world, (Zone){carom_model_wall(model, i)->from, carom_model_wall(model, i)->to, 0}, 1);
    for (guint i = 0; i < model->pulleys->len; i++) {
        const CaromPulley *pulley = carom_model_pulley(model, i);
        claim(world, (Zone){pulley->position, pulley->position, pulley->radius}, 1);
    }
    for (guint i = 0; i < model->track_pieces->len; i++) {
        const CaromTrackPiece *piece = carom_model_track_piece(model, i);
        claim(world, (Zone){piece->ends[0], piece->ends[1], carom_track_piece_bulge(piece)}, 1);
    }
}

/* A bar's ends may move by the room in its shell twice over: with its centre, and round it. */
static Zone zone_of(const Body *body)
{
    if (!body->is_bar)
        return (Zone){body->shell.centre, body->shell.centre, body->radius + neighbours_room(body)};
    CaromWall line = body_line(body, body->shell.centre, body->shell_angle);
    return (Zone){line.from, line.to,
                  body->radius + (body->inverse_inertia > 0 ? 2 : 1) * neighbours_room(body)};
}

void border_launch(const CaromWorld *world, guint ball, Motion motion)
{
    Gas *gas = world->gas;
    Flight *flight = &gas->flights[ball];
    flight->position = motion.position;
    flight->velocity = motion.velocity;
    flight->start = world->now;
    flight->is_aloft = TRUE;
    if (gas->air.series)
        flight_expand(&gas->air, gas->flights, ball);
    gas->rotations[ball].spin = motion.spin;
    gas->rotations[ball].angle = motion.angle - motion.spin * world->now;
    gas->spins |= motion.spin != 0;
    gas->plans[ball].cell = cells_locate(&gas->cells, motion.position, flight->radius);
    cells_enter(&gas->cells, ball, gas->plans[ball].cell);
}

void border_admit(CaromWorld *world, guint ball)
{
    Gas *gas = world->gas;
    if (world->bodies[ball])
        return;
    gas_restart(world, ball, vec(0, 0));
    cells_leave(&gas->cells, ball, gas->plans[ball].cell);
    gas->flights[ball].is_aloft = FALSE;
    gas->flights[ball].version++;
    Body *body = body_add(world, ball, gas_motion(gas, ball, world->now));
    body->version = gas->flights[ball].version;
    body->streak = gas->plans[ball].streak;
    body->admission = (Admission){world->now, world->impacts};
    neighbours_refresh(world, ball);
    group_interrupt(world, ball);
    predict(world, ball);
    world->effort += 4 * (guint64)EFFORT_OF_AN_EVENT;
}

gboolean border_is_in_box(const CaromWorld *world, CaromVec position)
{
    const Cells *cells = &world->gas->cells;
    gboolean is_inside = TRUE;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++)
        is_inside &= cells->edges[axis] != CAROM_EDGE_OPEN ||
                     (vec_on(position, axis) > 0 && vec_on(position, axis) < vec_on(cells->size, axis));
    return is_inside;
}

static gboolean is_free(const CaromWorld *world, guint ball)
{
    const Body *body = world->bodies[ball];
    const Gas *gas = world->gas;
    /* One that has just been admitted stays until something has happened, or the two could pass it back and
     * forth. */
    if (ball >= gas->count || body->radius != gas->flights[ball].radius || body->tie_count > 0 ||
        body->holder >= 0 || body->may_be_in_heap || world->hand.ball == (int)ball ||
        (body->leader != NO_BALL && (body->leader != (int)ball || body->next_member != NO_BALL)) ||
        (body->admission.time == world->now && body->admission.impacts == world->impacts))
        return FALSE;
    Motion motion = path_motion(&body->path, world->now);
    double rate = (body->drag.x + body->drag.y * vec_length(motion.velocity)) / body->mass;
    Course course = {motion.position, motion.velocity,
                     vec_step(vec(0, -gas->air.gravity), motion.velocity, -rate), rate};
    for (guint i = 0; i < body->neighbours->len; i++) {
        Neighbour *neighbour = body_neighbour(body, i);
        Side side = neighbour->side;
        double end = side_is_ball(side) ? world->bodies[side.index]->horizon : INFINITY;
        Nearing nearing = nearing_of(world, &course, body->radius, side, world->now, end);
        if (nearing_has_arrived(nearing, 2 * ARRIVAL) ||
            (nearing.gap < ARRIVAL * nearing.radius &&
             neighbours_pair(world, ball, neighbour)->bond != BOND_NONE))
            return FALSE;
    }
    return border_is_in_box(world, motion.position);
}

static void release(CaromWorld *world, guint ball)
{
    Gas *gas = world->gas;
    const Body *body = world->bodies[ball];
    group_interrupt(world, ball);
    body_relaunch(world, ball, path_motion(&body->path, world->now));
    Motion motion = path_motion(&body->path, world->now);
    world_count_laps(world, ball, carom_settings_wrap(world_settings(world), &motion.position));
    gas->flights[ball].version = body->version + 1;
    gas->plans[ball].streak = body->streak;
    claim(world, body->zone, -1);
    body_remove(world, ball);
    border_launch(world, ball, motion);
    lookout_plan(world, ball);
}

/* A body, for a quick first look at the flights round it. */
typedef struct {
    CaromVec from, way; /* its line */
    double per_square_length;
    double radius; /* with a margin */
    double speed;  /* the most that any of it reaches on its present path */
    double horizon;
    GArray *flights; /* Side */
} Alarm;

static Alarm alarm_for(const CaromWorld *world, const Body *body)
{
    CaromVec terms[PATH_MAX_DEGREE + 1];
    path_expand(&body->path, world->now, terms);
    CaromWall line = body->is_bar ? body_line(body, terms[0], path_angle(&body->path, world->now))
                                  : (CaromWall){terms[0], terms[0]};
    CaromVec way = vec_sub(line.to, line.from);
    double gain = 0;
    for (int k = body->path.degree; k > 1; k--)
        gain = gain + vec_bound(terms[k]) > 0
                   ? (gain + k * vec_bound(terms[k])) * (body->horizon - world->now)
                   : 0;
    double turning = body->is_bar ? path_most_turning(&body->path, body->horizon).x * body->extent : 0;
    return (Alarm){line.from,
                   way,
                   1 / (vec_dot(way, way) + DBL_MIN),
                   body->radius * (1 + (body->may_be_in_heap ? HEAP_MARGIN : ARRIVAL)),
                   vec_length(terms[1]) + gain + turning,
                   body->horizon,
                   g_array_set_size(world->near_flights, 0)};
}

G_ALWAYS_INLINE static inline void list_if_near(const CaromWorld *world, const Alarm *alarm, Side side)
{
    const Plan *plan = &world->gas->plans[side.index];
    Course course = gas_course_in(world->gas, (guint)side.index, world->now, world->gas->air.medium);
    CaromVec apart = vec_sub(vec_sub(course.position, side_offset(world, side)), alarm->from);
    apart =
        vec_step(apart, alarm->way, -clamped(vec_dot(apart, alarm->way) * alarm->per_square_length, 0, 1));
    double distance = vec_length(apart);
    double span = lesser(lesser(plan->exit_time, plan->impact_time), alarm->horizon) - world->now;
    double speed = positive_part(alarm->speed - vec_dot(course.velocity, apart) / distance) +
                   vec_bound(course.acceleration) * span / 2;
    if (!(distance - alarm->radius - world->gas->flights[side.index].radius > speed * span))
        g_array_append_val(alarm->flights, side);
}

G_ALWAYS_INLINE static inline void list_flights(const CaromWorld *world, Cell cell,
                                                const int image[CAROM_AXES], gpointer alarm)
{
    const Gas *gas = world->gas;
    const Bin *bin = cells_bin(&gas->cells, cell);
    Side side = {0, {(gint8)image[CAROM_X], (gint8)image[CAROM_Y]}};
    for (guint i = 0; i < bin->count; i++) {
        side.index = (int)bin->balls[i];
        list_if_near(world, alarm, side);
    }
    for (side.index = cells_overflow(&gas->cells, cells_index(&gas->cells, cell)); side.index != NO_ENTRY;
         side.index = gas->cells.next[side.index])
        list_if_near(world, alarm, side);
}

/* A heap takes in all that lies near it. */
static gboolean joins_heap(const CaromWorld *world, guint ball, Side side)
{
    Course course = gas_course(world->gas, ball, world->now);
    Nearing nearing =
        nearing_of(world, &course, world->gas->flights[ball].radius, side, world->now, world->now);
    return nearing.gap < HEAP_MARGIN * nearing.radius;
}

static void alert_flights(CaromWorld *world, guint index)
{
    Body *body = world->bodies[index];
    Zone zone = zone_of(body);
    if (zone.half != body->zone.half || vec_bound(vec_sub(zone.from, body->zone.from)) > 0 ||
        vec_bound(vec_sub(zone.to, body->zone.to)) > 0) {
        claim(world, body->zone, -1);
        claim(world, body->zone = zone, 1);
    }
    Alarm alarm = alarm_for(world, body);
    visit_zone(world, zone, list_flights, &alarm);
    const GArray *flights = alarm.flights;
    for (guint i = 0; i < flights->len; i++) {
        Side side = g_array_index(flights, Side, i);
        guint ball = (guint)side.index;
        Plan *plan = &world->gas->plans[ball];
        side.index = (int)index;
        if (world->bodies[ball])
            continue;
        gboolean is_heaped = body->may_be_in_heap && body->pending && joins_heap(world, ball, side);
        double limit = greater(plan->exit_time, nextafter(world->now, INFINITY));
        double time = is_heaped ? world->now : nearing_time(world, ball, side, limit);
        if (time == world->now) {
            border_admit(world, ball);
            world->bodies[ball]->may_be_in_heap = is_heaped;
        } else if (time < plan->exit_time) {
            plan->exit_time = time;
            plan->exit = NO_EXIT;
            queue_set(&world->queue, ball, lesser(plan->impact_time, time));
        }
    }
    world->effort += EFFORT_OF_AN_EVENT * (1 + (guint64)flights->len) +
                     (guint64)(vec_bound(alarm.way) / world->widest_skin / 4);
}

void border_attend(CaromWorld *world)
{
    /* The list grows as flights are admitted. */
    for (guint i = 0; i < world->stirred->len; i++) {
        guint index = g_array_index(world->stirred, guint, i);
        if (world->bodies[index] && is_free(world, index))
            release(world, index);
        else if (world->bodies[index])
            alert_flights(world, index);
    }
    g_array_set_size(world->stirred, 0);
}
