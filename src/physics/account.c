/* Reads a world at the time on display, without disturbing it. */
#include "physics/bulk/bulk.h"
#include "physics/touch.h"

/* Where a power touches zero its fit can dip, so heat is read as the most that it has been, up to the total.
 */
double ledger_so_far(const Group *group, Book book, double time)
{
    const double *ledger = group->ledger[book];
    double whole = group->end < INFINITY ? (group->end - group->start) / group->length : 0;
    double share = lesser((time - group->start) / group->length, whole);
    double energy = poly_value(ledger, LEDGER_DEGREE, share);
    if (book == BOOK_WORK)
        return energy;
    const double slope[] = {ledger[1], 2 * ledger[2], 3 * ledger[3], 4 * ledger[4]};
    double peaks[POLY_MAX_DEGREE];
    int count = ledger[3] != 0 ? poly_closings(slope, LEDGER_DEGREE - 1, share, 0, peaks) : 0;
    for (int i = 0; i < count; i++)
        energy = greater(energy, poly_value(ledger, LEDGER_DEGREE, peaks[i]));
    return greater(lesser(energy, poly_value(ledger, LEDGER_DEGREE, whole)), 0);
}

void ledger_close(CaromWorld *world, const Group *group)
{
    for (Book book = 0; book < BOOKS; book++)
        world->books[book] += ledger_so_far(group, book, world->now);
    double debt = poly_value(group->debt, 2, (world->now - group->start) / group->length);
    world->heat_owed += positive_part(debt);
    /* Rounding is no heat. */
    if (-debt > 1e-12 * fabs(world->first_total))
        world->books[BOOK_IMPACTS] -= debt;
}

const CaromModel *carom_world_state(CaromWorld *world)
{
    if (world->bulk && !world->model_is_current)
        world->bulk->kind->read_state(world);
    for (guint i = 0; !world->bulk && !world->model_is_current && i < world->count; i++) {
        const Path *path = &world->bodies[i].path;
        world_show_ball(world, i, path_motion(path, world->time), path_angle(path, world->time),
                        world->laps[i]);
    }
    world->model_is_current = TRUE;
    return world->model;
}

const CaromModel *carom_world_parts(const CaromWorld *world)
{
    return world->model;
}

static double spring_energy(const CaromModel *model, double time)
{
    double energy = 0;
    for (guint i = 0; i < model->springs->len; i++) {
        const CaromSpring *spring = carom_model_spring(model, i);
        energy +=
            carom_spring_energy(spring, &model->settings, carom_model_spring_length(model, spring, time));
    }
    return energy;
}

static double squash_energy(const CaromWorld *world)
{
    double sum = 0;
    for (const Body *body = world->bodies; body < world->bodies + world->count; body++) {
        CaromVec position = path_motion(&body->path, world->time).position;
        for (guint i = 0; i < body->neighbours->len; i++) {
            Side side = body_neighbour(body, i)->side;
            if (!body_neighbour(body, i)->owner)
                continue;
            CaromVec other = side_is_ball(side)
                                 ? path_motion(&world->bodies[side.index].path, world->time).position
                                 : vec(0, 0);
            sum += squared(greater(
                surface_reach(world, body, side) - touch_at(world, position, side, other).distance, 0));
        }
    }
    return world_settings(world)->contact_stiffness * sum / 2;
}

static void add_bodies(CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    const CaromModel *model = carom_world_state(world);
    const CaromSettings *settings = &model->settings;
    for (guint i = 0; i < world->count; i++) {
        const CaromBall *ball = carom_model_ball(model, i);
        totals_add_ball(totals, settings, ball);
        /* A path is wrapped only when it leaves its shell, so a crossing may not be in the books yet. */
        books[BOOK_WORK] -=
            ball->mass * settings->gravity * (ball->laps.y - world->laps[i].y) * settings->size.y;
        for (Book book = 0; world->bodies[i].leader == (int)i && book < BOOKS; book++)
            books[book] += ledger_so_far(group_led_by(world, (int)i), book, world->time);
    }
    totals->elastic = spring_energy(model, world->time) + (world_is_soft(world) ? squash_energy(world) : 0);
}

CaromTotals carom_world_totals(CaromWorld *world)
{
    CaromTotals totals = {.impacts = world->impacts};
    double books[BOOKS] = {0};
    if (world->bulk)
        world->bulk->kind->add_totals(world, &totals, books);
    else
        add_bodies(world, &totals, books);
    totals.impact_heat = world->books[BOOK_IMPACTS] + books[BOOK_IMPACTS];
    totals.friction_heat = world->books[BOOK_FRICTION] + books[BOOK_FRICTION];
    totals.drag_heat = world->books[BOOK_DRAG] + books[BOOK_DRAG];
    totals.work = world->books[BOOK_WORK] + books[BOOK_WORK];
    totals.thermal = totals.impact_heat + totals.friction_heat + totals.drag_heat;
    totals.total =
        totals.kinetic + totals.rotational + totals.gravitational + totals.elastic + totals.thermal;
    totals.error = totals.total - totals.work - world->first_total;
    return totals;
}
