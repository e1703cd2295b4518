/* Predicts and takes the events of a gas. */
#include "physics/bulk/gas.h"
#include "physics/contact.h"

enum { CACHED_BALLS = 4000 }; /* about what fits in a processor's own cache */

typedef struct {
    const Flight *flights;
    Motion motion;
    double radius, now, gravity;
    CaromVec box;
    double soonest; /* from now */
    int partner;
} Lookout;

/* Gravity cancels, which leaves |d + u·t| = reach. A pair that rounding has left overlapping meets at once.
 */
static inline void look_at(int ball, CaromVec image, gpointer data)
{
    Lookout *lookout = data;
    const Flight *other = &lookout->flights[ball];
    Motion motion = flight_motion(other, lookout->now, lookout->gravity);
    CaromVec apart =
        vec_sub(lookout->motion.position, vec_add(motion.position, vec_times(image, lookout->box)));
    CaromVec velocity = vec_sub(lookout->motion.velocity, motion.velocity);
    double closing = -vec_dot(apart, velocity);
    double excess = vec_dot(apart, apart) - squared(lookout->radius + other->radius);
    double discriminant = squared(closing) - vec_dot(velocity, velocity) * excess;
    if (lesser(closing, discriminant) <= 0)
        return;
    double time = positive_part(excess) / (closing + sqrt(discriminant));
    if (time < lookout->soonest) {
        lookout->soonest = time;
        lookout->partner = ball;
    }
}

/* In a cell at a wall, the way out is an impact with the wall. */
static void plan_exit(const Gas *gas, Plan *plan, const Lookout *lookout)
{
    const CellLevel *level = &gas->cells.levels[plan->cell.level];
    double first = INFINITY;
    for (CaromAxis axis = CAROM_X; axis < CAROM_AXES; axis++) {
        int at = plan->cell.at[axis];
        double clearance = gas->cells.wraps[axis] ? 0 : lookout->radius;
        double side = vec_on(level->side, axis);
        double place = vec_on(lookout->motion.position, axis);
        double speed = vec_on(lookout->motion.velocity, axis);
        double low = at == 0 ? clearance : at * side;
        double high = at == level->count[axis] - 1 ? vec_on(lookout->box, axis) - clearance : (at + 1) * side;
        double time;
        int far = speed > 0;
        if (axis == CAROM_X || lookout->gravity == 0) {
            const double rooms[] = {place - low, high - place};
            time = speed != 0 ? positive_part(rooms[far]) / fabs(speed) : INFINITY;
        } else {
            double down = poly_time_to_use_up(greater(place - low, 0), -speed, lookout->gravity / 2);
            double up = poly_time_to_use_up(greater(high - place, 0), speed, -lookout->gravity / 2);
            time = lesser(down, up);
            far = up < down;
        }
        plan->exit = time < first ? 2 * (int)axis + far : plan->exit;
        first = lesser(time, first);
    }
    plan->exit_time = lookout->now + first;
}

/* Looks for an impact sooner than the planned one: on the ball's own level only in `span`. */
static void look_ahead(CaromWorld *world, int own, CellSpan span)
{
    const Gas *gas = gas_of(world);
    const CaromSettings *settings = world_settings(world);
    Plan *plan = &gas->plans[own];
    Lookout lookout = {
        gas->flights,
        flight_motion(&gas->flights[own], world->now, settings->gravity),
        gas->flights[own].radius,
        world->now,
        settings->gravity,
        settings->size,
        plan->impact_time - world->now,
        NO_BALL,
    };
    for (int level = 0; level < gas->cells.level_count; level++)
        cells_visit(&gas->cells, level,
                    level == plan->cell.level
                        ? span
                        : cells_within_reach(&gas->cells, plan->cell, lookout.radius, level),
                    look_at, &lookout);
    if (lookout.partner != NO_BALL) {
        plan->impact_time = world->now + lookout.soonest;
        plan->partner = lookout.partner;
        plan->partner_version = gas->flights[lookout.partner].version;
    }
    plan_exit(gas, plan, &lookout);
    queue_set(&world->queue, (guint)own, lesser(plan->impact_time, plan->exit_time));
}

void gas_plan_afresh(CaromWorld *world, int own)
{
    Plan *plan = &gas_of(world)->plans[own];
    plan->impact_time = INFINITY;
    look_ahead(world, own, cells_around(plan->cell));
}

static void cross_over(CaromWorld *world, int own, CaromAxis axis, int direction)
{
    Gas *gas = gas_of(world);
    Plan *plan = &gas->plans[own];
    cells_leave(&gas->cells, own, plan->cell);
    plan->cell.at[axis] += direction;
    int laps = cells_wrap(&plan->cell.at[axis], gas->cells.levels[plan->cell.level].count[axis]);
    cells_enter(&gas->cells, own, plan->cell);
    if (laps != 0) {
        Flight *flight = &gas->flights[own];
        Motion motion = flight_motion(flight, world->now, world_settings(world)->gravity);
        gas->turnings[own].laps[axis] += laps;
        flight->position =
            vec_sub(motion.position, vec_along(axis, laps * vec_on(world_settings(world)->size, axis)));
        flight->velocity = motion.velocity;
        flight->start = world->now;
    }
    CellSpan span = cells_around(plan->cell);
    span.first[axis] = span.last[axis] = plan->cell.at[axis] + direction;
    look_ahead(world, own, span);
}

static Mover bring_to_now(const CaromWorld *world, int own)
{
    Flight *flight = &gas_of(world)->flights[own];
    Motion motion = flight_motion(flight, world->now, world_settings(world)->gravity);
    flight->position = motion.position;
    flight->velocity = motion.velocity;
    flight->start = world->now;
    double inverse_mass = 1 / flight->mass;
    Mover mover = {motion.velocity, 0, {inverse_mass, inverse_mass}, 0};
    if (gas_of(world)->spins) {
        mover.spin = gas_of(world)->turnings[own].spin;
        mover.inverse_inertia = 1 / gas_of(world)->turnings[own].inertia;
    }
    return mover;
}

/* `side` is a place in the gas, or a side of the box. Returns FALSE, having done nothing, if the contact may
 * last.
 */
static gboolean strike(CaromWorld *world, int own, Side side)
{
    const Gas *gas = gas_of(world);
    const CaromSettings *settings = world_settings(world);
    const int parties[] = {own, side.index};
    int count = side_is_ball(side) ? 2 : 1;
    const Flight *flight = &gas->flights[own];
    const Flight *other = &gas->flights[parties[count - 1]];
    side.index = count == 2 ? (int)other->ball : side.index;
    world_begin_instant(world, flight->ball, side.index);

    Mover movers[] = {bring_to_now(world, own),
                      count == 2 ? bring_to_now(world, parties[1]) : (Mover){.spin = 0}};
    Contact contact = {.a = 0, .b = 1, .arm_a = flight->radius, .friction = settings->friction};
    if (count == 2) {
        CaromVec apart = vec_sub(flight->position, other->position);
        if (vec_bound(apart) > 1.5 * (flight->radius + other->radius))
            apart = carom_settings_shortest(settings, apart);
        contact.normal = vec_scale(apart, 1 / vec_length(apart));
        contact.arm_b = other->radius;
    } else {
        contact.normal = touch_at(world, flight->position, side, vec(0, 0)).normal;
    }
    contact_weigh(&contact, movers);

    double approach = -contact_separation_speed(&contact, movers);
    double radius = lesser(flight->radius, other->radius);
    double pressing = count == 2 ? 0 : fabs(settings->gravity * contact.normal.y);
    const Motion motions[] = {{.velocity = movers[0].velocity}, {.velocity = movers[1].velocity}};
    if (approach <= speed_noise(motions[0], motions[1]) ||
        squared(approach) <= 2 * NEGLIGIBLE_BOUNCE * pressing * radius)
        return FALSE;
    for (int i = 0; i < count; i++) {
        Streak *streak = &gas->plans[parties[i]].streak;
        streak_extend(streak, world->now, approach / radius, side_elasticity(world, side), contact.friction);
        if (streak_has_collapsed(streak) || streak_is_crowded(streak))
            return FALSE;
    }

    impact_strike(world, flight->ball, side, &contact, movers);
    for (int i = 0; i < count; i++) {
        gas->flights[parties[i]].velocity = movers[i].velocity;
        gas->flights[parties[i]].version++;
        if (gas->spins) {
            Turning *turning = &gas->turnings[parties[i]];
            turning->angle += (turning->spin - movers[i].spin) * world->now;
            turning->spin = movers[i].spin;
        }
    }
    for (int i = 0; i < count; i++)
        gas_plan_afresh(world, parties[i]);
    return TRUE;
}

/*
 * Events come in the order of time, which is no order of place, so a large gas waits mostly on memory. This
 * asks for what two events will read: for one some way off its own records, and for a nearer one what those
 * point to.
 */
static void prefetch_upcoming(const CaromWorld *world, guint index)
{
    const Gas *gas = gas_of(world);
    const Queue *queue = &world->queue;
    guint later = queue_first_near(queue, index, 32);
    __builtin_prefetch(&gas->flights[later]);
    __builtin_prefetch(&gas->plans[later]);

    for (gsize node = queue->leaves + later, i = 0; i < 4; i++, node /= 2)
        __builtin_prefetch(&queue->nodes[node]);

    const Plan *sooner = &gas->plans[queue_first_near(queue, index, 4)];
    guint partner = (guint)sooner->partner;
    __builtin_prefetch(&gas->plans[partner]);

    for (gsize node = queue->leaves + partner, i = 0; i < 4; i++, node /= 2)
        __builtin_prefetch(&queue->nodes[node]);
    int columns = gas->cells.levels[sooner->cell.level].count[CAROM_X];
    int middle = (int)(cells_head(&gas->cells, sooner->cell) - gas->cells.heads);
    if (middle <= columns || middle + columns + 1 >= (int)gas->cells.cell_count)
        return;
    for (int row = middle - columns; row <= middle + columns; row += columns)
        for (int cell = row - 1; cell <= row + 1; cell++)
            __builtin_prefetch(&gas->flights[MAX(gas->cells.heads[cell], 0)]);
}

static gboolean take_event(CaromWorld *world, guint index)
{
    Gas *gas = gas_of(world);
    const Plan *plan = &gas->plans[index];
    int own = (int)index;
    world->effort += EFFORT_OF_AN_EVENT;
    if (gas->events_to_sort-- == 0)
        return gas_sort_by_cell(world);
    if (plan->impact_time <= plan->exit_time) {
        if (gas->flights[plan->partner].version == plan->partner_version)
            return strike(world, own, (Side){plan->partner});
        gas_plan_afresh(world, own);
        return TRUE;
    }
    CaromAxis axis = (CaromAxis)(plan->exit / 2);
    gboolean far = plan->exit % 2;
    if (!gas->cells.wraps[axis] &&
        plan->cell.at[axis] == (far ? gas->cells.levels[plan->cell.level].count[axis] - 1 : 0))
        return strike(world, own, side_of_box(axis, far));
    cross_over(world, own, axis, far ? 1 : -1);
    return TRUE;
}

gboolean gas_handle(CaromWorld *world, guint index)
{
    gboolean taken = take_event(world, index);
    if (world->count > CACHED_BALLS)
        prefetch_upcoming(world, index);
    return taken;
}
