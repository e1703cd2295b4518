/*
 * Lasting contact as forces, so that the steps of smooth.c apply and keep their order. While each contact
 * goes on gripping, or on sliding one way, the forces are continuous. Lifting off and starting to slide are
 * kinks, which the error estimate finds. A slide that stops is a jump, and ends the step.
 */
#include "physics/kick.h"

#include <string.h>

enum { MOST_SWEEPS = 500 };

/* Shares of the group's typical speed and acceleration. */
#define LEAST_SLIP 1e-7
#define LARGEST_SNAP 1e-2
#define SOLVER_PRECISION 1e-13
#define FORCE_NOISE 1e-10

/*
 * With friction, forces alone may have no solution (Painlevé's paradox), or one that chatters. After this
 * many steps cut to under a share of √(r/a), impulses take over for a while.
 */
#define SHORT_STEP 1e-4
enum { MOST_STRAIN = 100, RESPITE = 40 };

enum { SLIP_SAMPLES = 4 };

static void place_contacts(const CaromWorld *world, const Motion *motions)
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++)
        assembly->movers[slot] = body_mover(assembly_body(world, slot), motions[slot]);
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        contact_place(assembly_contact(assembly, i), world, &world->bodies[link->ball], link->side,
                      link_touch(world, link, motions), assembly->movers);
    }
}

static double motion_slip(const Contact *contact, const Motion *motions)
{
    return contact_speeds(contact, &motions[contact->a], &motions[contact->b]).y;
}

/*
 * Takes out what is left of each normal speed, and of each slip that has all but stopped. That may need a
 * pull, so each contact starts from a push that it can give up.
 */
static void snap_shut(CaromWorld *world, double speed)
{
    const Assembly *assembly = world->assembly;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        Contact *contact = assembly_contact(assembly, i);
        double slip = motion_slip(contact, assembly->start);
        gboolean slides = contact->friction > 0 && fabs(slip) > LEAST_SLIP * speed;
        link_at(assembly->hard_links, i)->sliding = slides ? copysign(1, slip) : 0;
        contact->friction = slides ? 0 : 1;
        contact->normal_impulse = LARGEST_SNAP * speed * contact->normal_mass;
        contact_push(contact, assembly->movers, -contact->normal_impulse, 0);
    }
    kick_solve(world, SOLVER_PRECISION * speed, MOST_SWEEPS);
    kick_adopt_velocities(world);
}

/* The solver's velocities stand for accelerations here, and its impulses for forces. */
static gboolean react(CaromWorld *world, const Motion *motions, Acceleration *accelerations,
                      double powers[BOOKS])
{
    const Assembly *assembly = world->assembly;
    place_contacts(world, motions);
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        Contact *contact = assembly_contact(assembly, i);
        Touch touch = {contact->normal, contact->arm_a + contact->arm_b};
        contact->least_speed = -touch_opening(world, link->side, touch, motions[link->a], motions[link->b]);
        contact->slip_bias = link->sliding != 0 ? link->sliding * INFINITY : 0;
    }
    for (guint slot = 0; slot < assembly->count; slot++) {
        assembly->movers[slot].velocity = accelerations[slot].linear;
        assembly->movers[slot].spin = accelerations[slot].angular;
    }
    gboolean solved = kick_solve(world, assembly->force_noise * SOLVER_PRECISION / FORCE_NOISE, MOST_SWEEPS);

    for (guint slot = 0; slot < assembly->count; slot++)
        accelerations[slot] = (Acceleration){assembly->movers[slot].velocity, assembly->movers[slot].spin};
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Contact *contact = assembly_contact(assembly, i);
        if (fabs(contact->tangent_impulse) >= contact->friction * contact->normal_impulse)
            powers[BOOK_FRICTION] -= contact->tangent_impulse * motion_slip(contact, motions);
    }
    return solved;
}

static gboolean any_slide_has_stopped(const CaromWorld *world, double time)
{
    const Assembly *assembly = world->assembly;
    for (guint slot = 0; slot < assembly->count; slot++)
        assembly->trial[slot] = path_motion(&assembly_body(world, slot)->path, time);
    place_contacts(world, assembly->trial);
    for (guint i = 0; i < assembly->hard_links->len; i++)
        if (link_at(assembly->hard_links, i)->sliding *
                motion_slip(assembly_contact(assembly, i), assembly->trial) <
            0)
            return TRUE;
    return FALSE;
}

static double time_of_first_stop(const CaromWorld *world, double end)
{
    gboolean any_slides = FALSE;
    for (guint i = 0; i < world->assembly->hard_links->len; i++)
        any_slides |= link_at(world->assembly->hard_links, i)->sliding != 0;
    double before = world->now;
    for (int sample = 1; any_slides && sample <= SLIP_SAMPLES; sample++) {
        double after = world->now + (end - world->now) * sample / SLIP_SAMPLES;
        if (!any_slide_has_stopped(world, after)) {
            before = after;
            continue;
        }
        for (int i = 0; i < DBL_MANT_DIG; i++) {
            double middle = (before + after) / 2;
            *(any_slide_has_stopped(world, middle) ? &after : &before) = middle;
        }
        return greater(after, world->now + countable_step(world, 0));
    }
    return end;
}

static void remember_forces(const Assembly *assembly)
{
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        Neighbour *pair = link_at(assembly->hard_links, i)->pair;
        pair->normal_force = assembly_contact(assembly, i)->normal_impulse;
        pair->friction_force = assembly_contact(assembly, i)->tangent_impulse;
    }
}

static gboolean try_step(CaromWorld *world, Group *group, double acceleration)
{
    Assembly *assembly = world->assembly;
    double speed = sqrt(acceleration * assembly->radius);
    double rounding = 0;
    for (guint slot = 0; slot < assembly->count; slot++) {
        Motion start = assembly->start[slot];
        double radius = assembly_body(world, slot)->radius;
        speed = greater(speed, vec_bound(start.velocity) + fabs(start.spin) * radius);
        rounding = greater(rounding, rounding_at(start.position, radius) / radius);
    }
    g_autofree Motion *unsnapped = g_memdup2(assembly->start, assembly->count * sizeof *unsnapped);
    kick_begin(world);
    snap_shut(world, speed);
    Body *first = assembly_body(world, 0);
    first->step = lesser(first->step, 2 * kick_longest_step(world, acceleration));

    assembly->force_noise = (FORCE_NOISE + 10 * rounding) * acceleration;
    for (guint i = 0; i < assembly->hard_links->len; i++) {
        const Link *link = link_at(assembly->hard_links, i);
        assembly_contact(assembly, i)->normal_impulse = link->before.normal_force;
        assembly_contact(assembly, i)->tangent_impulse = link->before.friction_force;
        assembly->force_noise +=
            FORCE_NOISE * touch_opening(world, link->side, link_touch(world, link, assembly->start),
                                        assembly->start[link->a], assembly->start[link->b]);
    }
    if (!smooth_plan(world, group, react)) {
        /* What defeats the solver here, such as a very fine wedge, has spoilt the snap as well. */
        memcpy(assembly->start, unsnapped, assembly->count * sizeof *unsnapped);
        return FALSE;
    }
    remember_forces(assembly);
    group->end = time_of_first_stop(world, group->end);
    return TRUE;
}

gboolean steady_plan(CaromWorld *world, Group *group)
{
    const Assembly *assembly = world->assembly;
    if (assembly->is_huddle || assembly->packed)
        return FALSE;
    /* Below zero, strain counts the steps left to impulses. */
    int least = 0;
    int most = 0;
    double hoped_for = INFINITY;
    for (guint slot = 0; slot < assembly->count; slot++) {
        const Body *body = assembly_body(world, slot);
        least = MIN(least, body->strain);
        most = MAX(most, body->strain);
        hoped_for = lesser(hoped_for, body->step);
    }

    double acceleration = kick_typical_acceleration(world);
    gboolean planned = least == 0 && most < MOST_STRAIN && try_step(world, group, acceleration);
    int strain = least < 0 ? least + 1 : -RESPITE;
    if (planned) {
        double step = group->end - world->now;
        gboolean is_short = acceleration * squared(step / SHORT_STEP) < assembly->radius;
        strain = is_short && acceleration > 0
                     ? most + (step < hoped_for / 2 || step <= countable_step(world, 0))
                     : 0;
    }
    for (guint slot = 0; slot < assembly->count; slot++) {
        Body *body = assembly_body(world, slot);
        body->strain = strain;
        if (strain == -RESPITE)
            body->step = INFINITY;
    }
    return planned;
}
