/* A gas's arrays: their beginning, their order, and what they show. */
#include "physics/bulk/gas.h"
#include "physics/memory.h"

#define CELLS_PER_BALL 1.3
enum { EVENTS_BETWEEN_SORTS = 100 }; /* for each ball */

/* Gives the gas fresh arrays, without freeing any. */
static void allocate(Gas *gas)
{
    gas->flights = scattered_array_new(gas->count, sizeof(Flight));
    gas->plans = scattered_array_new(gas->count, sizeof(Plan));
    gas->turnings = g_new0(Turning, gas->count);
}

static void free_arrays(Gas *gas)
{
    g_aligned_free(gas->flights);
    g_aligned_free(gas->plans);
    g_free(gas->turnings);
}

static void copy_ball(Gas *to, guint place, const Gas *from, guint ball)
{
    to->flights[place] = from->flights[ball];
    to->plans[place] = from->plans[ball];
    to->turnings[place] = from->turnings[ball];
}

gboolean gas_sort_by_cell(CaromWorld *world)
{
    Gas *gas = gas_of(world);
    if (cells_are_congested(&gas->cells))
        return FALSE;
    Gas old = *gas;
    allocate(gas);
    guint place = 0;
    for (guint cell = 0; cell < gas->cells.cell_count; cell++) {
        for (int ball = gas->cells.heads[cell]; ball != NO_ENTRY; ball = gas->cells.next[ball])
            copy_ball(gas, place++, &old, (guint)ball);
    }
    free_arrays(&old);
    cells_empty(&gas->cells);
    for (guint i = gas->count; i-- > 0;)
        cells_enter(&gas->cells, (int)i, gas->plans[i].cell);
    for (guint i = 0; i < gas->count; i++)
        gas_plan_afresh(world, (int)i);
    gas->events_to_sort = (guint64)EVENTS_BETWEEN_SORTS * gas->count;
    world->effort += (guint64)EFFORT_OF_AN_EVENT * gas->count;
    return TRUE;
}

static void gas_read_state(const CaromWorld *world)
{
    const Gas *gas = gas_of(world);
    for (guint i = 0; i < gas->count; i++) {
        const Flight *flight = &gas->flights[i];
        const Turning *turning = &gas->turnings[i];
        Motion motion = flight_motion(flight, world->time, world_settings(world)->gravity);
        motion.spin = turning->spin;
        world_show_ball(world, flight->ball, motion, turning->angle + turning->spin * world->time,
                        vec(turning->laps[CAROM_X], turning->laps[CAROM_Y]));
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
        sum.rotational += gas->turnings[i].inertia * squared(gas->turnings[i].spin) / 2;
    *totals = sum;
}

static Bulk *gas_copy(const Bulk *bulk)
{
    const Gas *gas = (const Gas *)bulk;
    Gas *copy = g_memdup2(gas, sizeof *gas);
    allocate(copy);
    for (guint i = 0; i < gas->count; i++)
        copy_ball(copy, i, gas, i);
    cells_unshare(&copy->cells);
    return &copy->bulk;
}

static gsize gas_size(const Bulk *bulk)
{
    const Gas *gas = (const Gas *)bulk;
    return gas->count * (sizeof(Flight) + sizeof(Plan) + sizeof(Turning)) + cells_size(&gas->cells);
}

static void gas_free(Bulk *bulk)
{
    Gas *gas = (Gas *)bulk;
    free_arrays(gas);
    cells_clear(&gas->cells);
    g_free(gas);
}

static const BulkKind gas_kind = {gas_handle, gas_read_state, gas_add_totals, NULL,
                                  NULL,       gas_copy,       gas_size,       gas_free};

gboolean gas_suits(const CaromWorld *world, const CaromSettings *settings)
{
    return world_is_loose(world) && world->hand.ball == NO_BALL && world->model->walls->len == 0 &&
           settings->drag == 0 && settings->quadratic_drag == 0;
}

gboolean gas_begin(CaromWorld *world)
{
    const CaromModel *model = world->model;
    const CaromSettings *settings = &model->settings;
    Cells cells;
    if (!gas_suits(world, settings) || !cells_init(&cells, model, 0, CELLS_PER_BALL))
        return FALSE;

    Gas *gas = g_new(Gas, 1);
    *gas = (Gas){{&gas_kind}, world->count, .cells = cells, .spins = settings->friction > 0};
    allocate(gas);
    for (guint i = 0; i < gas->count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        gas->flights[i] =
            (Flight){ball->position, ball->velocity, world->now, ball->radius, ball->mass, 0, i};
        gas->plans[i] = (Plan){.cell = cells_locate(&gas->cells, ball->position, ball->radius)};
        gas->turnings[i] = (Turning){
            .spin = ball->spin,
            .angle = ball->angle - ball->spin * world->now,
            .inertia = ball->inertia * ball->mass * squared(ball->radius),
            .laps = {(int)ball->laps.x, (int)ball->laps.y},
        };
        gas->spins |= ball->spin != 0;
        cells_enter(&gas->cells, (int)i, gas->plans[i].cell);
    }
    world->bulk = &gas->bulk;
    if (!gas_sort_by_cell(world))
        g_clear_pointer(&world->bulk, gas_free);
    return world->bulk != NULL;
}
