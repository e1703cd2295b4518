/* A gas's arrays: their beginning, and what they show. */
#include "physics/gas/gas.h"

#include "physics/gas/border.h"
#include "physics/gas/lookout.h"
#include "physics/gas/review.h"
#include "physics/maths/memory.h"

/* In air each look costs more, so it pays to have fewer balls in sight. */
#define CELLS_PER_BALL 1.3
#define CELLS_PER_BALL_IN_AIR 2.2

Gas *gas_copy(const Gas *gas)
{
    Gas *copy = g_memdup2(gas, sizeof *gas);
    copy->flights = scattered_array_copy(gas->flights, gas->count, sizeof(Flight));
    copy->plans = scattered_array_copy(gas->plans, gas->count, sizeof(Plan));
    copy->rotations = g_memdup2(gas->rotations, gas->count * sizeof(Rotation));
    copy->air.series = g_memdup2(gas->air.series, gas->count * sizeof(Series));
    cells_unshare(&copy->cells);
    return copy;
}

gsize gas_size(const Gas *gas)
{
    gsize each = sizeof(Flight) + sizeof(Plan) + sizeof(Rotation) + (gas->air.series ? sizeof(Series) : 0);
    return gas->count * each + cells_size(&gas->cells);
}

void gas_free(Gas *gas)
{
    g_aligned_free(gas->flights);
    g_aligned_free(gas->plans);
    g_free(gas->rotations);
    g_free(gas->air.series);
    cells_clear(&gas->cells);
    g_free(gas);
}

Motion gas_shown_motion(const CaromWorld *world, guint ball)
{
    return gas_motion(world->gas, ball, world->time);
}

double gas_distance(const CaromWorld *world, guint ball)
{
    return flight_distance(&world->gas->air, world->gas->flights, ball, world->time);
}

G_ALWAYS_INLINE static inline guint add_totals(const CaromWorld *world, CaromTotals *totals, double *heat,
                                               Medium medium)
{
    const Gas *gas = world->gas;
    const CaromSettings settings = *world_settings(world);
    CaromTotals sum = *totals;
    double drag_heat = 0;
    guint bodies = 0;
    for (guint i = 0; i < gas->count; i++) {
        const Flight *flight = &gas->flights[i];
        if (G_UNLIKELY(!flight->is_aloft)) {
            bodies++;
            continue;
        }
        Course course = gas_course_in(gas, i, world->time, medium);
        totals_add_ball(&sum, &settings,
                        &(CaromBall){.position = course.position,
                                     .velocity = course.velocity,
                                     .radius = flight->radius,
                                     .mass = 1 / flight->inverse_mass});
        if (medium_drags(medium))
            drag_heat += flight_heat(&gas->air, gas->flights, i, world->time, medium);
    }
    *totals = sum;
    *heat += drag_heat;
    return gas->count - bodies;
}

guint gas_add_totals(const CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    const Gas *gas = world->gas;
    guint count = FOR_MEDIUM(gas, add_totals, world, totals, &books[BOOK_DRAG]);
    for (guint i = 0; gas->spins && i < gas->count; i++)
        if (gas->flights[i].is_aloft && gas->rotations[i].spin != 0)
            totals->rotational += squared(gas->rotations[i].spin) / (2 * gas->rotations[i].inverse_inertia);
    return count;
}

/* Those that a tie is fixed to. */
static guint8 *find_tied_bodies(const CaromWorld *world)
{
    guint8 *is_tied = g_new0(guint8, world->body_count);
    guint pieces = 0;
    g_autoptr(GArray) parts = laws_list_parts(world->model, &pieces);
    for (guint i = 0; i < parts->len; i++) {
        const TiePart *part = &g_array_index(parts, TiePart, i);
        for (guint k = 0; k < part->end_count; k++) {
            int body = end_body(world->model, carom_tie_ends(part->item)[k]);
            if (body != NO_BALL)
                is_tied[body] = TRUE;
        }
    }
    return is_tied;
}

void gas_begin(CaromWorld *world)
{
    const CaromModel *model = world->model;
    const CaromSettings *settings = &model->settings;
    guint count = model->balls->len;
    Medium medium = settings->quadratic_drag > 0 ? MEDIUM_DENSE_AIR
                    : settings->drag > 0         ? MEDIUM_AIR
                    : settings->gravity != 0     ? MEDIUM_VACUUM
                                                 : MEDIUM_WEIGHTLESS;
    gboolean drags = medium_drags(medium);
    Cells cells;
    if (count < SMALLEST_BULK || world_is_soft(world) ||
        !cells_init(&cells, model, drags ? CELL_SLACK : 0, drags ? CELLS_PER_BALL_IN_AIR : CELLS_PER_BALL))
        return;

    Gas *gas = world->gas = g_new(Gas, 1);
    *gas = (Gas){count,
                 {medium, settings->gravity, vec(settings->drag, settings->quadratic_drag),
                  medium == MEDIUM_DENSE_AIR ? g_new0(Series, count) : NULL},
                 scattered_array_new(count, sizeof(Flight)),
                 scattered_array_new(count, sizeof(Plan)),
                 g_new0(Rotation, count),
                 cells,
                 .contact = {.a = 0, .b = 1},
                 .event_effort = EFFORT_OF_AN_EVENT * (guint)(cells.level_count * (drags ? 3 : 1)),
                 .spins = world->has_friction,
                 .is_mixed = world->has_own_surfaces || world->is_sticky};
    border_claim_fixtures(world);
    g_autofree guint8 *is_tied = find_tied_bodies(world);
    for (guint i = 0; i < count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        if (!border_is_plain(ball))
            continue;
        SolverBody freedom = model_solver_body(model, i);
        gas->flights[i] = (Flight){.radius = ball->radius, .inverse_mass = freedom.inverse_mass.x};
        gas->rotations[i].inverse_inertia = freedom.inverse_inertia;
        gas->is_mixed |= ball->shape == CAROM_SHAPE_CART;
        /* One that is near a track may be held by it. */
        gboolean is_clear =
            cells_bin(&gas->cells, cells_locate(&gas->cells, ball->position, ball->radius))->claims == 0;
        if (is_clear && !is_tied[i] && world->hand.ball != (int)i && border_is_in_box(world, ball->position))
            border_launch(world, i, (Motion){ball->position, ball->velocity, freedom.spin, ball->angle});
    }
    world->unplanned = count;
    world->widest_skin = lesser(cells.levels[0].side.x, cells.levels[0].side.y) / 4;
}

void gas_plan_some(CaromWorld *world)
{
    enum { PORTION = 200 };
    for (guint i = 0; i < PORTION && world->unplanned > 0; i++)
        if (!world->bodies[--world->unplanned])
            lookout_plan(world, world->unplanned);
    world->effort += (guint64)world->gas->event_effort * PORTION;
    gas_await_review(world);
}

void gas_close_books(CaromWorld *world)
{
    for (guint i = 0; medium_drags(world->gas->air.medium) && i < world->gas->count; i++)
        if (!world->bodies[i])
            gas_restart(world, i, vec(0, 0));
}
