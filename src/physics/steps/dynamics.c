/*
 * A closed row keeps gap″ = J·a + J̇·v at zero, with a = M⁻¹·(f + Jᵀ·λ). So the solver is given accelerations
 * for velocities and −J̇·v for the least speed, and its impulses are the forces. While each contact goes on
 * gripping, or on sliding one way, those are continuous. Lifting off and starting to slide are kinks, which a
 * step's error finds. A slide that stops, or a wall that ends, is a jump, and must end the step.
 */
#include "physics/steps/dynamics.h"

#include "physics/steps/forces.h"
#include "physics/steps/rows.h"

enum { MOST_SWEEPS = 500 };

/* Shares of the island's typical speed and acceleration. */
#define LEAST_SLIP 1e-7
#define STIRRING 0.1      /* so that a step from rest can get past the start of a slide */
#define SOLVER_SHARE 1e-3 /* of the noise */
#define FORCE_NOISE 1e-10

/* How fast a slip must grow to count as starting, in units of the noise. */
#define BREAKAWAY 10.0

/* Of the strongest joint's force, which is huge in rods that are nearly in line. */
#define JOINT_NOISE 1e-11

double dynamics_typical_speed(const CaromWorld *world, double acceleration)
{
    const Island *island = world->island;
    double speed = sqrt(acceleration * island->radius);
    for (guint slot = 0; slot < island->count; slot++) {
        Motion start = island->start[slot];
        speed =
            greater(speed, vec_bound(start.velocity) + fabs(start.spin) * island_body(world, slot)->extent);
    }
    return speed;
}

void dynamics_freeze_modes(const CaromWorld *world, double time, double acceleration)
{
    Island *island = world->island;
    double speed = dynamics_typical_speed(world, acceleration);
    double rounding = 0;
    for (guint slot = 0; slot < island->count; slot++) {
        double radius = island_body(world, slot)->radius;
        rounding = greater(rounding, rounding_at(island->start[slot].position, radius) / radius);
    }
    for (guint i = 0; i < island->contacts->len; i++) {
        Contact *contact = contact_at(island->contacts, i);
        contact->piece = contact_first_piece(world, contact);
    }
    island_begin_rows(world, time);
    island_recall_forces(world, 1);
    double opening = 0;
    double strongest = 0;
    for (guint i = 0; i < island->rows->len; i++) {
        Row *row = island_row(island, i);
        const RowShape *shape = island_shape(island, i);
        double slip = row_speeds(row, island->solver_bodies).y;
        if (!row->is_joint) {
            Contact *contact = contact_at(island->contacts, i - island->joints->len);
            contact->grips = contact->friction.y == 0 || fabs(slip) <= LEAST_SLIP * speed;
            row->sliding = contact->grips ? 0 : slip > 0 ? 1 : -1;
            if (contact->grips && contact->friction.y > 0)
                island->least_speed = STIRRING * speed;
        }
        opening = greater(opening, fabs(shape->opening));
        if (!row->is_joint || row->normal_mass == 0)
            continue;
        island->rate = greater(island->rate, sqrt((fabs(shape->opening) + acceleration) / shape->length));
        strongest = greater(strongest, fabs(row->impulse.x) / row->normal_mass);
    }
    if (world->has_friction)
        island_place_rows(world, time, island->start);
    island->force_noise =
        (FORCE_NOISE + 10 * rounding) * acceleration + FORCE_NOISE * opening + JOINT_NOISE * strongest;
}

static gboolean is_at_full_grip(const Row *row)
{
    return row->impulse.y != 0 && fabs(row->impulse.y) >= FULL_GRIP * row->friction * fabs(row->impulse.x);
}

gboolean dynamics_solve(CaromWorld *world, double time, const Motion *motions, Acceleration *accelerations,
                        double powers[BOOKS])
{
    Island *island = world->island;
    forces_evaluate(world, time, motions, accelerations, powers);
    if (island->rows->len == 0)
        return TRUE;
    island_place_rows(world, time, motions);
    for (guint i = 0; i < island->rows->len; i++) {
        island_row(island, i)->least_speed = -island_shape(island, i)->opening;
        island_row(island, i)->slip_bias = island_shape(island, i)->slipping;
    }
    for (guint slot = 0; slot < island->count; slot++) {
        island->solver_bodies[slot].velocity = accelerations[slot].linear;
        island->solver_bodies[slot].spin = accelerations[slot].angular;
    }
    gboolean solved = island_solve(world, (Precision){SOLVER_SHARE * island->force_noise, MOST_SWEEPS});
    for (guint slot = 0; slot < island->count; slot++)
        accelerations[slot] =
            (Acceleration){island->solver_bodies[slot].velocity, island->solver_bodies[slot].spin};

    island->stray_power = 0;
    for (guint i = 0; i < island->rows->len; i++) {
        const Row *row = island_row(island, i);
        island->has_lifted |= row->is_joint && !row->is_equality && row->impulse.x <= 0;
        if (row->is_joint && !row->is_equality)
            island->stray_power +=
                row->impulse.x * (row_motion_speeds(row, motions).x + island_shape(island, i)->drive);
        powers[BOOK_WORK] -= row->impulse.x * island_shape(island, i)->drive;
        if (is_at_full_grip(row))
            powers[BOOK_FRICTION] -= row->impulse.y * row_motion_speeds(row, motions).y;
    }
    return solved;
}

/* Where static friction is the greater, the start of a slide is a jump too. */
static gboolean can_break_away(const Contact *contact)
{
    return contact->grips && contact->friction.y > contact->friction.x;
}

/* Solves for these motions, and says whether the slip of any such contact then grows by more than `noise`. */
static gboolean any_breaks_away(CaromWorld *world, double time, const Motion *motions, double noise,
                                gboolean lets_go)
{
    const Island *island = world->island;
    gboolean is_solved = FALSE;
    gboolean any = FALSE;
    for (guint i = 0; i < island->contacts->len; i++) {
        Contact *contact = contact_at(island->contacts, i);
        if (!can_break_away(contact))
            continue;
        if (!is_solved && !dynamics_solve(world, time, motions, island->guess, (double[BOOKS]){0}))
            return FALSE;
        is_solved = TRUE;
        Row *row = island_contact_row(island, i);
        double growth = row_speeds(row, island->solver_bodies).y;
        if (!is_at_full_grip(row) || fabs(growth) <= noise * island->force_noise)
            continue;
        any = TRUE;
        contact->grips = !lets_go;
        row->sliding = !lets_go ? 0 : growth > 0 ? 1 : -1;
    }
    return any;
}

void dynamics_break_away(CaromWorld *world, double time)
{
    for (guint round = 0; round < world->island->contacts->len &&
                          any_breaks_away(world, time, world->island->start, BREAKAWAY, TRUE);)
        round++;
}

gboolean dynamics_modes_can_end(const CaromWorld *world)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        if (contact_has_pieces(contact) || side_is_track(contact->side) || !contact->grips ||
            can_break_away(contact))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_left_its_piece(const CaromWorld *world, const Contact *contact, const Motion *motions)
{
    double slack = TOUCH_TOLERANCE * world->bodies[contact->ball]->radius;
    if (!contact_has_pieces(contact) && !side_is_track(contact->side))
        return FALSE;
    Feature feature = contact_feature(world, contact, motions);
    return side_is_track(contact->side)
               ? !carom_track_is_beside(side_track_piece(world, contact->side),
                                        vec_sub(feature.point, side_offset(world, contact->side)), slack)
               : feature_has_left(&feature, contact->piece, slack);
}

gboolean dynamics_modes_have_ended(CaromWorld *world, double time, const Motion *motions)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        if (has_left_its_piece(world, contact, motions))
            return TRUE;
        Row row = *island_contact_row(island, i);
        if (row.sliding == 0)
            continue;
        Touch touch = contact_touch(world, contact, motions);
        contact_place(&row, world, world->bodies[contact->ball], contact->side, &touch, 0,
                      island->solver_bodies);
        if (row.sliding * row_motion_speeds(&row, motions).y < 0)
            return TRUE;
    }
    /* By a margin, so that the next step is sure to find it too. */
    return any_breaks_away(world, time, motions, 2 * BREAKAWAY, FALSE);
}
