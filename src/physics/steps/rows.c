#include "physics/steps/rows.h"

#include "physics/state/ties.h"

#define LONGEST_TURN 0.1 /* rad, of a row's normal in one step */

void island_place_rows(const CaromWorld *world, double time, const Motion *motions)
{
    const Island *island = world->island;
    System system = island_system(island);
    for (guint i = 0; i < island->joints->len; i++, system.rows++)
        *island_shape(island, i) =
            tie_place_joint(world, g_array_index(island->joints, guint, i), time, motions, system);
    for (guint i = 0; i < island->contacts->len; i++, system.rows++) {
        const Contact *contact = contact_at(island->contacts, i);
        Touch touch = contact_touch(world, contact, motions);
        contact_place(system.rows, world, world->bodies[contact->ball], contact->side, &touch,
                      contact->grips ? contact->friction.y : contact->friction.x, system.bodies);
        CaromVec opening = touch_opening(&touch, &motions[contact->a], &motions[contact->b]);
        island_shape(island, island->joints->len + i)->opening = opening.x;
        island_shape(island, island->joints->len + i)->slipping = opening.y;
    }
}

void island_begin_rows(const CaromWorld *world, double time)
{
    const Island *island = world->island;
    for (guint slot = 0; slot < island->count; slot++)
        island->solver_bodies[slot] = solver_body(island_body(world, slot), island->start[slot]);
    g_array_set_size(island->rows, island->joints->len + island->contacts->len);
    g_array_set_size(island->shapes, island->rows->len);
    for (guint i = 0; i < island->joints->len; i++)
        island_row(island, i)->impulse = vec(0, 0);
    for (guint i = 0; i < island->contacts->len; i++) {
        *island_contact_row(island, i) =
            (Row){contact_at(island->contacts, i)->a, contact_at(island->contacts, i)->b};
        *island_shape(island, island->joints->len + i) = (RowShape){0};
    }
    island_place_rows(world, time, island->start);
    for (guint i = 0; i < island->joints->len; i++)
        island_row(island, i)->least_speed = -island_shape(island, i)->drive;
}

void island_adopt_velocities(const Island *island)
{
    for (guint slot = 0; slot < island->count; slot++) {
        island->start[slot].velocity = island->solver_bodies[slot].velocity;
        island->start[slot].spin = island->solver_bodies[slot].spin;
    }
}

static Tie *joint_at(const CaromWorld *world, guint index)
{
    return &world->ties[g_array_index(world->island->joints, guint, index)];
}

gboolean island_joint_is_firm(const CaromWorld *world, guint index)
{
    const Tie *tie = joint_at(world, index);
    return !tie->part.law->elasticity || tie->force > 0 || tie->bond == BOND_SETTLING;
}

void island_recall_forces(const CaromWorld *world, double duration)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->joints->len; i++)
        island_row(island, i)->impulse = vec(joint_at(world, i)->force * duration, 0);
    for (guint i = 0; i < island->contacts->len; i++) {
        const Neighbour *before = &contact_at(island->contacts, i)->before;
        island_contact_row(island, i)->impulse =
            vec(before->normal_force * duration, before->friction_force * duration);
    }
}

void island_note_forces(const CaromWorld *world, double rate)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->joints->len; i++)
        joint_at(world, i)->force = island_row(island, i)->impulse.x * rate;
    for (guint i = 0; i < island->contacts->len; i++) {
        Neighbour *before = &contact_at(island->contacts, i)->before;
        before->normal_force = island_contact_row(island, i)->impulse.x * rate;
        before->friction_force = island_contact_row(island, i)->impulse.y * rate;
    }
}

void island_keep_forces(const CaromWorld *world)
{
    const Island *island = world->island;
    for (guint i = 0; i < island->contacts->len; i++) {
        const Contact *contact = contact_at(island->contacts, i);
        contact->pair->normal_force = contact->before.normal_force;
        contact->pair->friction_force = contact->before.friction_force;
    }
}

double island_top_speed(const Island *island)
{
    double top = 0;
    for (guint slot = 0; slot < island->count; slot++)
        top = greater(top, vec_dot(island->start[slot].velocity, island->start[slot].velocity));
    return sqrt(top);
}

double island_energy_scale(const CaromWorld *world)
{
    const Island *island = world->island;
    double scale = 0;
    for (guint slot = 0; slot < island->count; slot++) {
        const Body *ball = island_body(world, slot);
        CaromVec velocity = island->start[slot].velocity;
        scale +=
            ball->mass * (vec_dot(velocity, velocity) + fabs(world_settings(world)->gravity) * ball->radius);
    }
    return scale;
}

/* How far the contact's point may move. A step that has frozen a piece watches for its end by itself. */
static double contact_room(const CaromWorld *world, const Contact *contact, gboolean is_frozen)
{
    const Motion *start = world->island->start;
    Touch touch = contact_touch(world, contact, start);
    double room = LONGEST_TURN / fabs(touch.curvature);
    double to_end = INFINITY;
    if (!is_frozen && side_is_track(contact->side)) {
        const CaromTrackPiece *piece = side_track_piece(world, contact->side);
        CaromVec point = track_point(world, contact->side, &start[contact->a], &touch);
        to_end = -greater(carom_track_overrun(piece, 0, point), carom_track_overrun(piece, 1, point));
    } else if (!is_frozen && contact_has_pieces(contact) && touch.curvature == 0) {
        Feature feature = contact_feature(world, contact, start);
        CaromVec foot = carom_wall_nearest(&feature.line, feature.point);
        to_end = lesser(vec_distance(foot, feature.line.from), vec_distance(foot, feature.line.to));
    }
    return lesser(room, positive_part(to_end) / 2 + LONGEST_TURN * touch.distance / 100);
}

double island_longest_step(const CaromWorld *world, double acceleration, gboolean is_frozen)
{
    const Island *island = world->island;
    double step = island->latest_end - world->now;
    for (guint i = 0; i < island->rows->len; i++) {
        const Row *row = island_row(island, i);
        double room =
            row->is_joint
                ? LONGEST_TURN * island_shape(island, i)->length
                : contact_room(world, contact_at(island->contacts, i - island->joints->len), is_frozen);
        double speed = row_top_speed(row, island->start);
        if (!row->is_joint)
            speed += fabs(island->start[row->a].spin * row->lever_a) +
                     fabs(island->start[row->b].spin * row->lever_b);
        if (room < INFINITY)
            step = lesser(step, room / (speed + sqrt(acceleration * room)));
    }
    return step;
}
