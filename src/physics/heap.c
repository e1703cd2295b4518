/*
 * Coarse steps for heaps, where cutting the step at every impact would cost a pass over the whole heap each
 * time. Impacts that would happen during the step are played out, pair by pair, at its start. Contacts that
 * close more slowly than that just stop.
 */
#include "physics/heap.h"

#define FALL_PHASE 0.02    /* step / √(r/g) */
#define LONGEST_TRAVEL 0.1 /* radii a step */
#define LONGEST_PHASE 0.15 /* step × rate */

enum { MOST_IMPACT_ROUNDS = 60 };

#define SOLVER_PRECISION 1e-3 /* of the speed that the forces add in a step */

static guint sweep_budget(const Assembly *assembly)
{
    return CLAMP(12000 / assembly->hard_links->len, 10, 100);
}

static void play_out_impacts(CaromWorld *world, double step, double slowest)
{
    const Assembly *assembly = world->assembly;
    double heat_before = world->books[BOOK_IMPACTS];
    gboolean struck = TRUE;
    for (int round = 0; struck && round < MOST_IMPACT_ROUNDS; round++) {
        struck = FALSE;
        for (guint i = 0; i < assembly->hard_links->len; i++) {
            const Contact *contact = assembly_contact(assembly, i);
            double approach = -contact_separation_speed(contact, assembly->movers);
            const Link *link = link_at(assembly->hard_links, i);
            if (approach <= slowest || link->gap >= approach * step || contact->normal_mass == 0)
                continue;
            impact_strike(world, link->ball, link->side, contact, assembly->movers);
            struck = TRUE;
        }
    }
    kick_adopt_velocities(world);
    /* In a violent jam it is the impacts that take out the energy that earlier steps made. */
    double repaid = clamped(world->books[BOOK_IMPACTS] - heat_before, 0, world->heat_owed);
    world->books[BOOK_IMPACTS] = greater(world->books[BOOK_IMPACTS] - repaid, heat_before);
    world->heat_owed -= repaid;
}

static void set_least_speeds(const CaromWorld *world, double step, double slowest)
{
    const Assembly *assembly = world->assembly;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        Contact *contact = assembly_contact(assembly, i);
        double gap = link_at(assembly->hard_links, i)->gap;
        double speed = kick_first_speeds(world, contact).x;
        contact->least_speed = heap_least_speed(gap / step, speed, slowest);
    }
}

/*
 * A contact that the step's first velocities open, and its forces close, adds energy that a later step takes
 * out again. That is owed, and paid off before more heat is booked: booking only the losses would count it
 * twice.
 */
void heap_book_heat(CaromWorld *world, Group *group, CaromVec first, CaromVec last)
{
    CaromVec mean = vec_scale(vec_add(first, last), 0.5);
    double heat = mean.x + mean.y - world->heat_owed;
    Group booked = {.start = 0};
    if (heat > 0) {
        double share = heat / (greater(mean.x, 0) + greater(mean.y, 0));
        kick_book_heat(&booked, BOOK_IMPACTS, share * first.x, share * last.x);
        kick_book_heat(&booked, BOOK_FRICTION, share * first.y, share * last.y);
    }
    group->debt[0] = world->heat_owed;
    group->debt[1] = -(first.x + first.y);
    group->debt[2] = first.x + first.y - (mean.x + mean.y);
    world->heat_owed = 0;
    for (Book book = BOOK_IMPACTS; book <= BOOK_FRICTION; book++) {
        for (int k = 1; k <= 2; k++) {
            group->ledger[book][k] += booked.ledger[book][k];
            group->debt[k] += booked.ledger[book][k];
        }
    }
}

static gboolean has_settled(const CaromWorld *world, double step, double acceleration)
{
    const Assembly *assembly = world->assembly;
    double calm_speed = CALM_SPEED * sqrt(acceleration * assembly->radius);
    double shortest = INFINITY;
    for (guint slot = 0; slot < assembly->count; slot++) {
        Body *body = assembly_body(world, slot);
        const Mover *mover = &assembly->movers[slot];
        double stir = vec_bound(assembly->start[slot].velocity) + vec_bound(mover->velocity) +
                      fabs(mover->spin - assembly->start[slot].spin) * body->radius;
        body->calm_time = stir < 2 * calm_speed ? body->calm_time + step : 0;
        shortest = lesser(shortest, body->calm_time);
    }
    if (assembly->driven || shortest <= CALM_TIME * sqrt(assembly->radius / acceleration))
        return FALSE;

    for (guint slot = 0; slot < assembly->count; slot++) {
        Body *body = assembly_body(world, slot);
        body->calm_time = 0;
        if (fabs(body->path.spin[0]) * body->radius < 4 * calm_speed)
            body->path.spin[0] = 0;
    }
    return TRUE;
}

void heap_plan(CaromWorld *world, Group *group)
{
    const Assembly *assembly = world->assembly;
    double acceleration = kick_typical_acceleration(world);
    double top_speed = kick_top_speed(assembly);
    double radius = assembly->radius;
    double step =
        lesser(lesser(FALL_PHASE * sqrt(radius / acceleration), LONGEST_TRAVEL * radius / top_speed),
               lesser(LONGEST_PHASE / assembly->rate, LONGEST_HEAP_STEP));
    step = countable_step(world, step);
    double slowest = heap_slowest_impact(acceleration, radius, top_speed);

    kick_ease_overlaps(world, HEAP_OVERLAP, sweep_budget(assembly));
    kick_begin(world);
    play_out_impacts(world, step, slowest);

    double powers[BOOKS];
    kick_by_forces(world, step, powers);
    set_least_speeds(world, step, slowest);
    kick_by_contacts(world, step, SOLVER_PRECISION * greater(acceleration * step, slowest / 100),
                     sweep_budget(assembly));
    kick_commit(world, group, step, powers);
    CaromVec first;
    CaromVec last;
    kick_contact_work(world, &first, &last);
    heap_book_heat(world, group, first, last);
    for (guint slot = 0; slot < assembly->count; slot++)
        assembly_body(world, slot)->step = step;
    if (has_settled(world, step, acceleration))
        group->end = INFINITY;
}
