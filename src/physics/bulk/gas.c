/*
 * A world in which every ball is in free flight. Each ball's next event is an impact with a ball of the cells
 * around it, or its leaving its own cell. The balls are kept in the order of their cells, so that those that
 * meet lie close in memory.
 */
#include "physics/bulk/bulk.h"
#include "physics/bulk/cells.h"
#include "physics/contact.h"

#define CELLS_PER_BALL 1.3
enum { CACHED_BALLS = 4000 };        /* about what fits in a processor's own cache */
enum { EVENTS_BETWEEN_SORTS = 100 }; /* for each ball */
enum { EFFORT_OF_AN_EVENT = 4 };

/* All that a prediction reads of another ball: one cache line. */
typedef struct {
    CaromVec position, velocity; /* at the start */
    double start;
    double radius;
    double mass;
    guint version;
    guint ball; /* in the model */
} Flight;

typedef struct {
    double impact_time, exit_time;
    int partner;
    guint partner_version;
    Cell cell;
    int exit;           /* the side of the cell, numbered as those of the box are */
    double spin, angle; /* at the start */
    double inertia;     /* kg·m² */
    Streak streak;
    int laps[CAROM_AXES];
} Plan;

typedef struct {
    Bulk bulk;
    guint count;
    Flight *flights;
    Plan *plans;
    Cells cells;
    guint64 events_to_sort;
    gboolean spins; /* or may come to */
} Gas;

static Gas *gas_of(const CaromWorld *world)
{
    return (Gas *)world->bulk;
}

static inline Motion flight_motion(const Flight *flight, double time, double gravity)
{
    double elapsed = time - flight->start;
    double gain = gravity * elapsed;
    CaromVec velocity = flight->velocity;
    return (Motion){vec_step(flight->position, vec(velocity.x, velocity.y - gain / 2), elapsed),
                    vec(velocity.x, velocity.y - gain), 0};
}

typedef struct {
    const Flight *flights;
    int own;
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
        own,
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

static void plan_afresh(CaromWorld *world, int own)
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
        plan->angle += plan->spin * (world->now - flight->start);
        plan->laps[axis] += laps;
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
    Plan *plan = &gas_of(world)->plans[own];
    Motion motion = flight_motion(flight, world->now, world_settings(world)->gravity);
    plan->angle += plan->spin * (world->now - flight->start);
    flight->position = motion.position;
    flight->velocity = motion.velocity;
    flight->start = world->now;
    double inverse_mass = 1 / flight->mass;
    return (Mover){motion.velocity, plan->spin, {inverse_mass, inverse_mass}, 1 / plan->inertia};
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
    if (approach <=
            speed_noise((Motion){.velocity = movers[0].velocity}, (Motion){.velocity = movers[1].velocity}) ||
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
        gas->plans[parties[i]].spin = movers[i].spin;
    }
    for (int i = 0; i < count; i++)
        plan_afresh(world, parties[i]);
    return TRUE;
}

static Flight *flights_new(guint count)
{
    return g_aligned_alloc(count, sizeof(Flight), sizeof(Flight));
}

/* Returns FALSE if the balls have gathered in too few cells. */
static gboolean sort_by_cell(CaromWorld *world)
{
    Gas *gas = gas_of(world);
    if (cells_are_congested(&gas->cells))
        return FALSE;
    Flight *flights = flights_new(gas->count);
    Plan *plans = g_new0(Plan, gas->count);
    guint place = 0;
    for (guint cell = 0; cell < gas->cells.cell_count; cell++) {
        for (int ball = gas->cells.heads[cell]; ball != NO_ENTRY; ball = gas->cells.next[ball]) {
            flights[place] = gas->flights[ball];
            plans[place++] = gas->plans[ball];
        }
    }
    g_aligned_free(gas->flights);
    g_free(gas->plans);
    gas->flights = flights;
    gas->plans = plans;
    cells_empty(&gas->cells);
    for (guint i = gas->count; i-- > 0;)
        cells_enter(&gas->cells, (int)i, plans[i].cell);
    for (guint i = 0; i < gas->count; i++)
        plan_afresh(world, (int)i);
    gas->events_to_sort = (guint64)EVENTS_BETWEEN_SORTS * gas->count;
    world->effort += (guint64)EFFORT_OF_AN_EVENT * gas->count;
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
    __builtin_prefetch(&gas->plans[later].laps);
    for (gsize node = queue->leaves + later, i = 0; i < 4; i++, node /= 2)
        __builtin_prefetch(&queue->nodes[node]);

    const Plan *sooner = &gas->plans[queue_first_near(queue, index, 4)];
    guint partner = (guint)sooner->partner;
    __builtin_prefetch(&gas->plans[partner]);
    __builtin_prefetch(&gas->plans[partner].laps);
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
        return sort_by_cell(world);
    if (plan->impact_time <= plan->exit_time) {
        if (gas->flights[plan->partner].version == plan->partner_version)
            return strike(world, own, (Side){plan->partner});
        plan_afresh(world, own);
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

static gboolean gas_handle(CaromWorld *world, guint index)
{
    gboolean taken = take_event(world, index);
    if (world->count > CACHED_BALLS)
        prefetch_upcoming(world, index);
    return taken;
}

static void gas_read_state(const CaromWorld *world)
{
    const Gas *gas = gas_of(world);
    for (guint i = 0; i < gas->count; i++) {
        const Flight *flight = &gas->flights[i];
        const Plan *plan = &gas->plans[i];
        Motion motion = flight_motion(flight, world->time, world_settings(world)->gravity);
        motion.spin = plan->spin;
        world_show_ball(world, flight->ball, motion, plan->angle + plan->spin * (world->time - flight->start),
                        vec(plan->laps[CAROM_X], plan->laps[CAROM_Y]));
    }
}

static void gas_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    const Gas *gas = gas_of(world);
    const CaromSettings *settings = world_settings(world);
    CaromTotals sum = *totals;
    for (const Flight *flight = gas->flights; flight < gas->flights + gas->count; flight++) {
        Motion motion = flight_motion(flight, world->time, settings->gravity);
        totals_add_ball(&sum, settings,
                        &(CaromBall){.position = motion.position,
                                     .velocity = motion.velocity,
                                     .radius = flight->radius,
                                     .mass = flight->mass});
    }
    for (guint i = 0; gas->spins && i < gas->count; i++)
        sum.rotational += gas->plans[i].inertia * squared(gas->plans[i].spin) / 2;
    *totals = sum;
}

static Bulk *gas_copy(const Bulk *bulk)
{
    const Gas *gas = (const Gas *)bulk;
    Gas *copy = g_memdup2(gas, sizeof *gas);
    copy->flights = flights_new(gas->count);
    for (guint i = 0; i < gas->count; i++)
        copy->flights[i] = gas->flights[i];
    copy->plans = g_memdup2(gas->plans, gas->count * sizeof(Plan));
    cells_unshare(&copy->cells);
    return &copy->bulk;
}

static gsize gas_size(const Bulk *bulk)
{
    const Gas *gas = (const Gas *)bulk;
    return gas->count * (sizeof(Flight) + sizeof(Plan)) + cells_size(&gas->cells);
}

static void gas_free(Bulk *bulk)
{
    Gas *gas = (Gas *)bulk;
    g_aligned_free(gas->flights);
    g_free(gas->plans);
    cells_clear(&gas->cells);
    g_free(gas);
}

static const BulkKind gas_kind = {gas_handle, gas_read_state, gas_add_totals, NULL,
                                  NULL,       gas_copy,       gas_size,       gas_free};

gboolean gas_begin(CaromWorld *world)
{
    const CaromModel *model = world->model;
    const CaromSettings *settings = &model->settings;
    Cells cells;
    if (!world_is_loose(world) || world->hand.ball != NO_BALL || model->walls->len > 0 ||
        settings->drag > 0 || settings->quadratic_drag > 0 || !cells_init(&cells, model, 0, CELLS_PER_BALL))
        return FALSE;

    Gas *gas = g_new(Gas, 1);
    *gas = (Gas){{&gas_kind},
                 world->count,
                 flights_new(world->count),
                 g_new(Plan, world->count),
                 cells,
                 .spins = settings->friction > 0};
    for (guint i = 0; i < gas->count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        gas->flights[i] =
            (Flight){ball->position, ball->velocity, world->now, ball->radius, ball->mass, 0, i};
        gas->plans[i] = (Plan){
            .cell = cells_locate(&gas->cells, ball->position, ball->radius),
            .spin = ball->spin,
            .angle = ball->angle,
            .inertia = ball->inertia * ball->mass * squared(ball->radius),
            .laps = {(int)ball->laps.x, (int)ball->laps.y},
        };
        gas->spins |= ball->spin != 0;
        cells_enter(&gas->cells, (int)i, gas->plans[i].cell);
    }
    world->bulk = &gas->bulk;
    if (!sort_by_cell(world))
        g_clear_pointer(&world->bulk, gas_free);
    return world->bulk != NULL;
}
