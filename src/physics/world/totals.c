/* Reads a world at the time on display, without disturbing it. */
#include "physics/bulk/bulk.h"
#include "physics/gas/gas.h"
#include "physics/state/ledger.h"
#include "physics/state/shapes.h"
#include "physics/state/ties.h"
#include "physics/world/world.h"

static void show_body(const CaromWorld *world, guint index)
{
    if (world->bulk) {
        world->bulk->kind->show_body(world, index);
        return;
    }
    Motion motion = world->bodies[index] ? path_motion(&world->bodies[index]->path, world->time)
                                         : gas_shown_motion(world, index);
    world_show_body(world, index, motion, world->laps[index]);
}

const CaromModel *carom_world_state(CaromWorld *world)
{
    for (guint i = 0; !world->model_is_current && i < world->body_count; i++)
        show_body(world, i);
    world->model_is_current = TRUE;
    return world->model;
}

const CaromModel *carom_world_state_of(CaromWorld *world, guint body)
{
    if (!world->model_is_current)
        show_body(world, body);
    return world->model;
}

const CaromModel *carom_world_parts(const CaromWorld *world)
{
    return world->model;
}

double carom_world_distance(const CaromWorld *world, guint ball)
{
    if (ball >= world_odometer_count(world))
        return NAN;
    return world->odometers[ball] + (world->bulk ? world->bulk->kind->distance(world, ball)
                                     : world->bodies[ball]
                                         ? path_length(&world->bodies[ball]->path, world->time)
                                         : gas_distance(world, ball));
}

static double tie_energy(const CaromWorld *world)
{
    double energy = 0;
    for (guint index = 0; index < world->tie_count; index++) {
        const TiePart *tie = &world->ties[index].part;
        if (!tie->law->energy || tie->part > 0)
            continue;
        Point points[2] = {0};
        for (guint i = 0; i < tie->end_count; i++)
            points[i] = point_in_model(world->model, carom_tie_ends(tie->item)[i], world->time);
        energy += tie->law->energy(tie->item, world_settings(world), points);
    }
    return energy;
}

static double squash_energy(const CaromWorld *world)
{
    double sum = 0;
    for (guint ball = 0; ball < world->count; ball++) {
        const Body *body = world->bodies[ball];
        if (!body)
            continue;
        Motion own = path_motion(&body->path, world->time);
        for (guint i = 0; i < body->neighbours->len; i++) {
            Side side = body_neighbour(body, i)->side;
            if (!body_neighbour(body, i)->owner || !side_is_soft(world, body, side))
                continue;
            Motion other = shown_motion(world, side);
            sum += squared(greater(
                surface_reach(world, body, side) - touch_of(world, body, side, &own, &other).distance, 0));
        }
    }
    return world_settings(world)->contact_stiffness * sum / 2;
}

static void add_body(const CaromWorld *world, guint index, CaromTotals *totals, double books[BOOKS])
{
    if (!world->model_is_current)
        show_body(world, index);
    if (index < world->count) {
        totals_add_ball(totals, world_settings(world), carom_model_body(world->model, index));
        books[BOOK_WORK] += world_unbooked_laps(world, index);
    } else {
        const CaromPulley *pulley = carom_model_pulley(world->model, index - world->count);
        totals->rotational += carom_pulley_moment_of_inertia(pulley) * squared(pulley->spin) / 2;
    }
    for (Book book = 0; world->bodies[index]->leader == (int)index && book < BOOKS; book++)
        books[book] += ledger_so_far(group_led_by(world, (int)index), book, world->time);
}

static void add_bodies(CaromWorld *world, CaromTotals *totals, double books[BOOKS])
{
    if (!world->gas)
        carom_world_state(world);
    guint left = world->body_count - (world->gas ? gas_add_totals(world, totals, books) : 0);
    for (guint i = 0; left > 0; i++) {
        if (world->bodies[i]) {
            add_body(world, i, totals, books);
            left--;
        }
    }
    totals->elastic = tie_energy(world) + (world_is_soft(world) ? squash_energy(world) : 0);
}

CaromTotals carom_world_totals(CaromWorld *world)
{
    if (world->totals_are_current)
        return world->totals;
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
    world->totals_are_current = TRUE;
    return world->totals = totals;
}
