#include "physics/state/play.h"

#include "physics/placing/space.h"

/* The share of a contact's mobility that the joints leave: the square of the angle from dead centre. */
#define DEAD_CENTRE 1e-7
enum { MOST_SWEEPS = 200 };

static double loose_radius(const CaromWorld *world, guint ball)
{
    return (1 - CAROM_OVERLAP_TOLERANCE) * carom_model_body(world->model, ball)->radius;
}

gboolean play_give(const CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    if (body->radius <= loose_radius(world, ball))
        return FALSE;
    body->radius = loose_radius(world, ball);
    body->streak.collapse = 0;
    return TRUE;
}

/* Tries, on bodies at rest, the impulse that would part a free contact at 1 m/s. */
gboolean play_give_at_dead_centre(CaromWorld *world, guint ball, System joints, const Row *contact)
{
    if (joints.count == 0 || contact->normal_mass == 0 ||
        world->bodies[ball]->radius <= loose_radius(world, ball))
        return FALSE;
    g_autofree Row *rows = g_memdup2(joints.rows, joints.count * sizeof *rows);
    g_autofree SolverBody *bodies = g_memdup2(joints.bodies, joints.body_count * sizeof *bodies);
    for (guint i = 0; i < joints.count; i++) {
        rows[i].least_speed = 0;
        rows[i].impulse = vec(0, 0);
    }
    for (guint i = 0; i < joints.body_count; i++)
        bodies[i] = (SolverBody){.inverse_mass = bodies[i].inverse_mass,
                                 .inverse_inertia = bodies[i].inverse_inertia};
    row_push(contact, bodies, vec(contact->normal_mass, 0));
    solver_solve(world->solver, (System){rows, joints.count, bodies, joints.body_count},
                 (Precision){DEAD_CENTRE / 100, MOST_SWEEPS}, &world->effort);
    return row_speeds(contact, bodies).x < DEAD_CENTRE && play_give(world, ball);
}
