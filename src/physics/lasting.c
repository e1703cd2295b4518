/*
 * Fine steps of lasting contact. |d|² changes by exactly 2·d·Δd with d taken at the step's middle, so keeping
 * the mean normal speed at zero there holds a curved contact shut and lets its force do no work. The small
 * normal speed that this leaves at the end is removed when the next step settles.
 */
#include "physics/heap.h"

/* The change in acceleration over a step, times its square, in radii. */
#define TOLERANCE 1e-7

/* Step × rate. The energy inside a step is off by about a quarter of its square. */
#define FINEST_PHASE 0.002
#define COARSEST_PHASE 0.05

/* Groups larger than this get proportionally longer steps. */
#define SMALL_GROUP 4.0

#define LONGEST_STEP 0.05    /* s */
#define ALLOWED_OVERLAP 2e-5 /* radii */

/* A slip under this share of the balls' speeds is the step's own error on a curve, and makes no heat. */
#define SLIP_NOISE 1e-4

/* Likewise for a normal speed that no impact led to. */
#define CLOSING_NOISE 1e-7

/* And for heat, as a share of m·(v² + g·r). */
#define HEAT_NOISE 1e-12
#define CRUSHING 1e-5 /* the same, for the work of normal forces in one step */

/* Shares of the speeds concerned. A huddle is solved in full only as it comes to rest. */
#define SOLVER_PRECISION 1e-11
#define HUDDLE_PRECISION 1e-5

static guint sweep_budget(const Assembly *assembly)
{
    return CLAMP(200000 / (assembly->hard_links->len + 1), 30, 400);
}

/* An impulse's work is the impulse times the mean of the speeds before and after it. */
static void book_closing(CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    double impact_heat = 0;
    double friction_heat = 0;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Contact *contact = assembly_contact(assembly, i);
        CaromVec first = kick_first_speeds(world, contact);
        impact_heat -=
            contact->normal_impulse * (first.x + contact_separation_speed(contact, assembly->movers)) / 2;
        friction_heat -= contact->tangent_impulse * (first.y + contact_slip(contact, assembly->movers)) / 2;
    }
    double heat = impact_heat + friction_heat;
    if (heat <= HEAT_NOISE * kick_energy_scale(world))
        return;
    friction_heat = clamped(friction_heat, 0, heat);
    world->books[BOOK_FRICTION] += friction_heat;
    world->books[BOOK_IMPACTS] += heat - friction_heat;
}

/* One perfectly inelastic impact at all the contacts together. */
static void stop_closing(CaromWorld *world, double noise)
{
    const Assembly *assembly = world->assembly;
    guint count = assembly->hard_links->len;
    double fastest = 0;
    gboolean is_real = FALSE;
    for (guint i = 0; i < count; i++) {
        const Contact *contact = assembly_contact(assembly, i);
        double approach = contact->normal_mass > 0 ? -contact_separation_speed(contact, assembly->movers) : 0;
        fastest = greater(fastest, approach);
        is_real |= link_at(assembly->hard_links, i)->before.bond == BOND_CLOSING && approach > noise;
    }
    if (fastest <= noise)
        return;
    double tolerance = noise / 10 + (assembly->is_huddle ? HUDDLE_PRECISION : SOLVER_PRECISION) * fastest;
    kick_solve(world, tolerance, sweep_budget(assembly));
    /* Where friction jams a ball, the least closing speed can bring on a real impulse. */
    for (guint slot = 0; slot < assembly->count; slot++)
        fastest =
            greater(fastest, vec_distance(assembly->movers[slot].velocity, assembly->start[slot].velocity));
    if ((is_real || fastest > CLOSING_NOISE * kick_top_speed(assembly)) && world->dissipative)
        book_closing(world);
    kick_adopt_velocities(world);
}

void lasting_settle(CaromWorld *world)
{
    const Assembly *assembly = world->assembly;
    kick_ease_overlaps(world, assembly->is_huddle ? HEAP_OVERLAP : ALLOWED_OVERLAP, sweep_budget(assembly));
    kick_begin(world);
    double noise = 1e-13 * kick_top_speed(assembly);
    stop_closing(world, noise);

    double acceleration = kick_typical_acceleration(world);
    guint kept = 0;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        const Contact *contact = assembly_contact(assembly, i);
        double load = contact->normal_mass > 0 ? link->before.normal_force / contact->normal_mass : 0;
        double radius = smaller_radius(world, &world->bodies[link->ball], link->side);
        double pressing = load * NEGLIGIBLE_BOUNCE;
        if (link->before.bond == BOND_CLOSING)
            pressing = greater(pressing, acceleration * NEGLIGIBLE_ELASTIC_BOUNCE);
        if (contact_separation_speed(contact, assembly->movers) <= 100 * noise + sqrt(2 * pressing * radius))
            *link_at(assembly->hard_links, kept++) = *link;
    }
    g_array_set_size(assembly->hard_links, kept);
}

static double first_step(const CaromWorld *world, double acceleration, double coarseness)
{
    const Assembly *assembly = world->assembly;
    double phase =
        assembly->has_hand || assembly->soft_links->len > 0 ? COARSEST_PHASE : FINEST_PHASE * coarseness;
    double step = lesser(LONGEST_STEP, lesser(phase, COARSEST_PHASE) / assembly->rate);
    for (guint slot = 0; slot < assembly->count; slot++)
        step = lesser(step, assembly_body(world, slot)->step);
    return lesser(step, kick_longest_step(world, acceleration));
}

static void solve_step(CaromWorld *world, double step, double speed, double powers[BOOKS])
{
    const Assembly *assembly = world->assembly;
    kick_by_forces(world, step, powers);
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        Contact *contact = assembly_contact(assembly, i);
        double radius = smaller_radius(world, &world->bodies[link->ball], link->side);
        double room =
            link->gap - touch_tolerance(world, radius, assembly->start[link->a], assembly->start[link->b]);
        contact->least_speed = -kick_first_speeds(world, contact).x - 2 * greater(room, 0) / step;
    }
    double top_speed = kick_top_speed(assembly);
    double tolerance = SOLVER_PRECISION * speed + 8 * DBL_EPSILON * top_speed;
    if (assembly->is_huddle)
        tolerance += HUDDLE_PRECISION * lesser(top_speed, speed);
    kick_by_contacts(world, step, tolerance, sweep_budget(assembly));
}

/* How far, in radii, the new accelerations put any ball from where the last step's would have. */
static double departure(const CaromWorld *world, double step)
{
    const Assembly *assembly = world->assembly;
    double largest = 0;
    for (guint slot = 0; slot < assembly->count; slot++) {
        const Body *body = assembly_body(world, slot);
        double linear =
            vec_bound(vec_sub(assembly->guess[slot].linear, body->last_acceleration)) / body->radius;
        largest =
            greater(largest, greater(linear, fabs(assembly->guess[slot].angular - body->last_spin_rate)));
    }
    return largest * squared(step);
}

static void book_friction(const CaromWorld *world, Group *group, double speed)
{
    const Assembly *assembly = world->assembly;
    double first = 0;
    double last = 0;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Contact *contact = assembly_contact(assembly, i);
        double first_slip = kick_first_speeds(world, contact).y;
        double last_slip = contact_slip(contact, assembly->movers);
        double noise = SLIP_NOISE * (speed + vec_bound(vec_sub(assembly->start[contact->a].velocity,
                                                               assembly->start[contact->b].velocity)));
        gboolean grips = fabs(contact->tangent_impulse) < contact->friction * contact->normal_impulse;
        if (grips && fabs(first_slip) <= noise)
            continue;
        first -= contact->tangent_impulse * first_slip;
        last -= contact->tangent_impulse * last_slip;
    }
    kick_book_heat(group, BOOK_FRICTION, first, last);
}

/* A grain pinched between boulders defeats the solver, and the step then takes what is left of their impact.
 */
static gboolean book_crushing(CaromWorld *world, Group *group)
{
    CaromVec first;
    CaromVec last;
    kick_contact_work(world, &first, &last);
    if (!world->dissipative || fabs(first.x) + fabs(last.x) <= CRUSHING * kick_energy_scale(world))
        return FALSE;
    heap_book_heat(world, group, first, last);
    return TRUE;
}

void lasting_plan(CaromWorld *world, Group *group)
{
    const Assembly *assembly = world->assembly;
    double acceleration = kick_typical_acceleration(world);
    double coarseness = squared(greater(assembly->count / SMALL_GROUP, 1));
    double tolerance = TOLERANCE * lesser(squared(coarseness), 1000);
    kick_begin(world);
    double step = first_step(world, acceleration, coarseness);

    double powers[BOOKS];
    double error = 0;
    for (;;) {
        step = countable_step(world, step);
        solve_step(world, step, acceleration * step, powers);
        error = departure(world, step) / tolerance;
        double shorter = step * greater(0.8 / sqrt(error), 0.01);
        if (error <= 1 || countable_step(world, shorter) >= step)
            break;
        step = shorter;
        kick_begin(world);
    }
    /* The middle was only guessed; find it again from the accelerations just solved for. */
    if (error > DBL_EPSILON)
        solve_step(world, step, acceleration * step, powers);

    kick_commit(world, group, step, powers);
    if (!book_crushing(world, group))
        book_friction(world, group, acceleration * step);
    for (guint slot = 0; slot < assembly->count; slot++)
        assembly_body(world, slot)->step = step * lesser(0.85 / cbrt(error), 3);
}
