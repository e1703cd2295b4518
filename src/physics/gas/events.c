/* Takes the events of a gas. */
#include "physics/gas/events.h"

#include "physics/events/strike.h"
#include "physics/gas/border.h"
#include "physics/gas/lookout.h"
#include "physics/gas/nearing.h"
#include "physics/state/contact.h"
#include "physics/state/watch.h"

enum { CACHED_BALLS = 4000 }; /* about what fits in a processor's own cache */

static void cross_over(CaromWorld *world, guint ball, CaromAxis axis, int direction)
{
    Gas *gas = world->gas;
    Plan *plan = &gas->plans[ball];
    cells_leave(&gas->cells, ball, plan->cell);
    plan->cell.at[axis] += direction;
    int laps = cells_wrap(&plan->cell.at[axis], gas->cells.levels[plan->cell.level].count[axis]);
    cells_enter(&gas->cells, ball, plan->cell);
    if (laps != 0) {
        gas_restart(world, ball, vec_along(axis, laps));
        world_count_laps(world, ball, vec_along(axis, laps));
    }
    lookout_extend(world, ball, axis, direction);
}

static inline SolverBody solver_body_of(const Gas *gas, guint ball, CaromVec velocity)
{
    double inverse_mass = gas->flights[ball].inverse_mass;
    SolverBody body = {velocity, 0, {inverse_mass, inverse_mass}, 0};
    if (gas->spins) {
        body.spin = gas->rotations[ball].spin;
        body.inverse_inertia = gas->rotations[ball].inverse_inertia;
    }
    return body;
}

static inline gboolean has_rival(const CaromWorld *world, guint ball, int partner)
{
    const Plan *plan = &world->gas->plans[ball];
    return (plan->is_tied || plan->partner != partner) &&
           coincide(0, plan->impact_time - world->now, world->now) &&
           world->gas->flights[plan->partner].version == plan->partner_version;
}

/* NAN if they would stick. */
static double mixed_friction(const CaromWorld *world, guint ball, Side side)
{
    const CaromBall *own = carom_model_ball(world->model, ball);
    const CaromBall *other = side_is_ball(side) ? carom_model_ball(world->model, (guint)side.index) : own;
    if (side_is_ball(side) && (carom_ball_is_sticky(own, world_settings(world)) ||
                               carom_ball_is_sticky(other, world_settings(world))))
        return NAN;
    return ball_is_smooth(own) || ball_is_smooth(other)
               ? 0
               : surfaces_of_pair(world, own->surface, side).friction;
}

typedef enum { STRUCK, NOT_YET, FOR_BODIES } Outcome;

/* `side` is a flight, or a side of the box. Bodies take impacts that coincide, and contacts that may last. */
G_ALWAYS_INLINE static inline Outcome strike(CaromWorld *world, guint ball, Side side, int count,
                                             Medium medium)
{
    const Gas *gas = world->gas;
    const CaromSettings *settings = world_settings(world);
    const guint parties[] = {ball, count == 2 ? (guint)side.index : ball};
    const Flight *flights[] = {&gas->flights[parties[0]], &gas->flights[parties[1]]};
    Course courses[2];
    courses[0] = gas_course_in(gas, ball, world->now, medium);
    courses[1] = count == 2 ? gas_course_in(gas, parties[1], world->now, medium) : (Course){.rate = 0};
    Row *contact = &world->gas->contact;
    contact->arm_a = flights[0]->radius;
    contact->arm_b = count == 2 ? flights[1]->radius : 0;
    contact->friction = settings->friction;
    double distance = 0;
    if (count == 2) {
        CaromVec apart = vec_sub(courses[0].position, courses[1].position);
        if (world->wraps && vec_bound(apart) > 1.5 * (flights[0]->radius + flights[1]->radius))
            apart = carom_settings_shortest(settings, apart);
        distance = vec_length(apart);
        contact->normal = vec_scale(apart, 1 / distance);
    } else {
        Touch touch = touch_at(world, courses[0].position, side, vec(0, 0));
        distance = touch.distance;
        contact->normal = touch.normal;
    }
    const Motion motions[] = {{courses[0].position, courses[0].velocity},
                              {courses[1].position, courses[1].velocity}};
    double radius = lesser(flights[0]->radius, flights[1]->radius);
    double approach = vec_dot(vec_sub(courses[1].velocity, courses[0].velocity), contact->normal);
    double pressing =
        fabs(vec_dot(vec_sub(courses[1].acceleration, courses[0].acceleration), contact->normal));
    gboolean may_last = !is_closing((Touch){contact->normal}, motions[0], motions[1]) ||
                        squared(approach) <= 2 * NEGLIGIBLE_BOUNCE * pressing * radius;
    double gap = distance - contact->arm_a - contact->arm_b;
    if (medium_drags(medium) && gap > touch_tolerance(world, radius / 100, motions[0], motions[1]))
        return gap > ARRIVAL * radius || (count == 1 && !may_last) ? NOT_YET : FOR_BODIES;
    if (G_UNLIKELY(gas->is_mixed))
        contact->friction = mixed_friction(world, ball, side);
    if (may_last || isnan(contact->friction) || has_rival(world, ball, side.index) ||
        (count == 2 && has_rival(world, parties[1], (int)ball)))
        return FOR_BODIES;

    Streak streaks[2];
    double elasticity = side_elasticity(world, ball, side);
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        streaks[i] = gas->plans[parties[i]].streak;
        if (streak_extend(&streaks[i], world->now, approach / radius, elasticity, contact->friction,
                          2 * gas->air.drag.x * flights[i]->inverse_mass) &&
            (streak_has_collapsed(&streaks[i]) || streak_is_crowded(&streaks[i])))
            return FOR_BODIES;
    }

    watch_begin_instant(world, ball, side.index);
    SolverBody bodies[2];
    bodies[1] = (SolverBody){.spin = 0};
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        bodies[i] = solver_body_of(gas, parties[i], courses[i].velocity);
        gas->plans[parties[i]].streak = streaks[i];
    }
    row_weigh(contact, bodies);
    strike_pair(world, ball, side, contact, bodies);
#pragma GCC unroll 2
    for (int i = 0; i < count; i++) {
        gas_redirect(world, parties[i], courses[i].position, bodies[i].velocity, medium);
        gas->flights[parties[i]].version++;
        if (gas->spins) {
            Rotation *rotation = &gas->rotations[parties[i]];
            rotation->angle += (rotation->spin - bodies[i].spin) * world->now;
            rotation->spin = bodies[i].spin;
        }
    }
#pragma GCC unroll 2
    for (int i = 0; i < count; i++)
        lookout_plan(world, parties[i]);
    return STRUCK;
}

static void see_to(CaromWorld *world, guint ball, Side side, Outcome outcome)
{
    if (outcome == NOT_YET) {
        lookout_plan(world, ball);
        return;
    }
    border_admit(world, ball);
    if (side_is_ball(side))
        border_admit(world, (guint)side.index);
}

static void look_again(CaromWorld *world, guint ball)
{
    const Gas *gas = world->gas;
    if (flight_end(&gas->air, ball) <= world->now)
        gas_restart(world, ball, vec(0, 0));
    lookout_plan(world, ball);
    if (gas->plans[ball].exit == NO_EXIT && gas->plans[ball].exit_time == world->now)
        border_admit(world, ball);
}

/* In air, the time of an exit is only a bound. */
static gboolean has_left(const CaromWorld *world, guint ball, CaromAxis axis, gboolean far)
{
    const Gas *gas = world->gas;
    Cell cell = gas->plans[ball].cell;
    double past = vec_on(gas_course(gas, ball, world->now).position, axis) -
                  (cell.at[axis] + far) * vec_on(gas->cells.levels[cell.level].side, axis);
    return far ? past >= 0 : past <= 0;
}

static void take_exit(CaromWorld *world, guint ball)
{
    const Gas *gas = world->gas;
    const Plan *plan = &gas->plans[ball];
    CaromAxis axis = (CaromAxis)(plan->exit / 2);
    gboolean far = plan->exit % 2;
    gboolean is_at_edge = plan->cell.at[axis] == far * (gas->cells.levels[plan->cell.level].count[axis] - 1);
    if (is_at_edge && gas->cells.edges[axis] == CAROM_EDGE_WALLS) {
        Outcome outcome = strike(world, ball, side_of_box(axis, far), 1, gas->air.medium);
        if (outcome != STRUCK)
            see_to(world, ball, side_of_box(axis, far), outcome);
    } else if (medium_drags(gas->air.medium) && !has_left(world, ball, axis, far)) {
        lookout_plan(world, ball);
    } else if (is_at_edge && gas->cells.edges[axis] == CAROM_EDGE_OPEN) {
        border_admit(world, ball);
    } else {
        cross_over(world, ball, axis, 2 * far - 1);
    }
}

/*
 * Events come in the order of time, which is no order of place, so a large gas waits mostly on memory. This
 * asks for what two events will read: for one some way off its own records, and for a nearer one what those
 * point to.
 */
static void prefetch_upcoming(const CaromWorld *world, guint ball)
{
    const Gas *gas = world->gas;
    const Queue *queue = &world->queue;
    guint later = queue_first_near(queue, ball, 32);
    __builtin_prefetch(&gas->flights[later]);
    __builtin_prefetch(&gas->plans[later]);
    __builtin_prefetch(&queue->nodes[queue->leaves + later]);

    guint next = queue_first_near(queue, ball, 4);
    const Plan *sooner = &gas->plans[MIN(next, gas->count - 1)];
    __builtin_prefetch(&gas->plans[sooner->partner]);
    __builtin_prefetch(&gas->flights[sooner->partner]);
    __builtin_prefetch(&queue->nodes[queue->leaves + (guint)sooner->partner]);
    int columns = gas->cells.levels[sooner->cell.level].count[CAROM_X];
    int middle = cells_index(&gas->cells, sooner->cell);
    if (middle <= columns || middle + columns + 1 >= (int)gas->cells.cell_count)
        return;
    for (int row = middle - columns; row <= middle + columns; row += columns) {
        __builtin_prefetch(&gas->cells.bins[row - 1]);
        __builtin_prefetch(&gas->cells.bins[row + 1]);
    }
}

void gas_handle(CaromWorld *world, guint ball)
{
    const Gas *gas = world->gas;
    const Plan *plan = &gas->plans[ball];
    world->effort += gas->event_effort;
    if (plan->impact_time > plan->exit_time) {
        if (plan->exit == NO_EXIT)
            look_again(world, ball);
        else
            take_exit(world, ball);
    } else if (gas->flights[plan->partner].version != plan->partner_version) {
        lookout_plan(world, ball);
    } else {
        Side side = {plan->partner};
        Outcome outcome = FOR_MEDIUM(gas, strike, world, ball, side, 2);
        if (outcome != STRUCK)
            see_to(world, ball, side, outcome);
    }
    if (gas->count > CACHED_BALLS)
        prefetch_upcoming(world, ball);
}
