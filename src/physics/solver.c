#include "physics/solver.h"

/* A normal this close to square with a rail cannot move the ball. */
#define LEAST_MOBILITY 1e-16

void contact_weigh(Contact *contact, const Mover *movers)
{
    const Mover *a = &movers[contact->a];
    const Mover *b = &movers[contact->b];
    CaromVec inverse_mass = vec_add(a->inverse_mass, b->inverse_mass);
    /* Without rails the normal drops out, and with it the rounding in its length. */
    double mobility = inverse_mass.x == inverse_mass.y
                          ? inverse_mass.x
                          : vec_dot(inverse_mass, vec_times(contact->normal, contact->normal));
    contact->normal_mass = mobility > LEAST_MOBILITY * vec_bound(inverse_mass) ? 1 / mobility : 0;
    contact->tangent_mass = 0;
    if (contact->friction > 0)
        contact->tangent_mass = 1 / (mobility + squared(contact->arm_a) * a->inverse_inertia +
                                     squared(contact->arm_b) * b->inverse_inertia);
}

/*
 * For round bodies a normal impulse does not change the slip, nor a tangential one the normal speed. An
 * impulse P takes a speed u to u + P/m, and does work P·(u + P/2m): for the normal one that is −½·m·(1 −
 * e²)·u².
 */
Rebound contact_rebound(const Contact *contact, Mover *movers, double elasticity)
{
    double approach = -contact_separation_speed(contact, movers);
    double slip = contact_slip(contact, movers);
    double normal = (1 + elasticity) * contact->normal_mass * approach;
    double grip = contact->friction * normal;
    double tangent = clamped(-slip * contact->tangent_mass, -grip, grip);
    contact_push(contact, movers, normal, tangent);
    return (Rebound){
        .impulse = normal,
        .friction = tangent,
        .impact_heat = contact->normal_mass * (1 - squared(elasticity)) * squared(approach) / 2,
        .friction_heat = tangent != 0 ? -tangent * (slip + tangent / (2 * contact->tangent_mass)) : 0,
    };
}

typedef struct {
    double largest; /* change of speed, squared */
    double energy;  /* of the changes, twice over */
} Progress;

static void note_change(Progress *progress, double impulse, double mass)
{
    if (impulse == 0)
        return;
    double speed = impulse / mass;
    progress->largest = greater(progress->largest, squared(speed));
    progress->energy += impulse * speed;
}

/* Projected Gauss–Seidel: satisfy each contact in turn. */
static Progress sweep(Contact *contacts, guint count, Mover *movers)
{
    Progress progress = {0, 0};
    for (Contact *contact = contacts; contact < contacts + count; contact++) {
        double shortfall = contact->least_speed - contact_separation_speed(contact, movers);
        double normal = greater(contact->normal_impulse + shortfall * contact->normal_mass, 0);
        double grip = contact->friction * normal;
        double slip = contact_slip(contact, movers) + contact->slip_bias;
        double tangent = contact->tangent_impulse - slip * contact->tangent_mass;
        tangent = clamped(tangent, -grip, grip);

        contact->normal_change = normal - contact->normal_impulse;
        contact->tangent_change = tangent - contact->tangent_impulse;
        if (contact->normal_change == 0 && contact->tangent_change == 0)
            continue;
        contact->normal_impulse = normal;
        contact->tangent_impulse = tangent;
        contact_push(contact, movers, contact->normal_change, contact->tangent_change);
        note_change(&progress, contact->normal_change, contact->normal_mass);
        note_change(&progress, contact->tangent_change, contact->tangent_mass);
    }
    return progress;
}

/*
 * Sweeps alone need about as many rounds as the mass ratio in a column. Taking each sweep's change as a
 * gradient and carrying on along the conjugate direction (Fletcher–Reeves) needs about the square root of
 * that.
 */
static void follow_trend(Contact *contacts, guint count, Mover *movers, double weight)
{
    for (Contact *contact = contacts; contact < contacts + count; contact++) {
        double normal = weight * contact->normal_trend;
        double tangent = weight * contact->tangent_trend;
        contact->normal_trend = normal + contact->normal_change;
        contact->tangent_trend = tangent + contact->tangent_change;
        if (normal == 0 && tangent == 0)
            continue;
        contact->normal_impulse += normal;
        contact->tangent_impulse += tangent;
        contact_push(contact, movers, normal, tangent);
    }
}

guint contacts_solve(Contact *contacts, guint count, Mover *movers, double tolerance, guint most_sweeps)
{
    for (Contact *contact = contacts; contact < contacts + count; contact++) {
        contact->normal_trend = contact->tangent_trend = 0;
        if (contact->normal_mass == 0)
            contact->normal_impulse = 0;
        if (contact->normal_impulse == 0 || contact->tangent_mass == 0)
            contact->tangent_impulse = 0;
        contact_push(contact, movers, contact->normal_impulse, contact->tangent_impulse);
    }

    double last_energy = 0;
    for (guint sweeps = 1;; sweeps++) {
        Progress progress = sweep(contacts, count, movers);
        /* Sliding friction can feed its own normal force without bound. */
        if (!isfinite(progress.energy))
            return most_sweeps;
        if (progress.largest <= squared(tolerance) || sweeps >= most_sweeps)
            return sweeps;
        follow_trend(contacts, count, movers,
                     progress.energy < last_energy ? progress.energy / last_energy : 0);
        last_energy = progress.energy;
    }
}
