#include "physics/state/tracks.h"

/* In radii: how far past a piece's end a hit still counts, so that none falls between two pieces. */
#define SEAM 1e-7

Neighbour *track_bond(const CaromWorld *world, const Body *body, Side side)
{
    for (guint i = 0; i < body->neighbours->len; i++) {
        Neighbour *other = body_neighbour(body, i);
        if (other->bond != BOND_NONE && side_is_track(other->side) && other->side.feature == side.feature &&
            side_track_piece(world, other->side)->track == side_track_piece(world, side)->track)
            return other;
    }
    return NULL;
}

gboolean track_is_met(const CaromWorld *world, const Body *body, Side side, CaromVec point, double height)
{
    return height >= (1 - TRACK_SINK) * body->radius &&
           carom_track_is_beside(side_track_piece(world, side), point, SEAM * body->radius);
}

gboolean track_can_touch(const CaromWorld *world, const Body *body, Side side, const Motion *own,
                         const Touch *touch)
{
    const Neighbour *bond = track_bond(world, body, side);
    if (!bond)
        return track_is_met(world, body, side, track_point(world, side, own, touch), touch->distance);
    const CaromTrackPiece *piece = side_track_piece(world, bond->side);
    int present = (int)side_fixture_index(bond->side);
    for (guint end = 0; end < 2; end++)
        if (carom_track_overrun(piece, end, track_point(world, bond->side, own, touch)) >
            TOUCH_TOLERANCE * body->radius / 2)
            present = piece->next[end];
    return present == (int)side_fixture_index(side) && side.image[CAROM_X] == bond->side.image[CAROM_X] &&
           side.image[CAROM_Y] == bond->side.image[CAROM_Y];
}

void track_take_hold(const CaromWorld *world, guint ball)
{
    Body *body = world->bodies[ball];
    for (guint i = 0; !body->is_bar && body->holder < 0 && i < body->neighbours->len; i++) {
        Neighbour *neighbour = body_neighbour(body, i);
        Side side = neighbour->side;
        if (!side_is_track(side) ||
            !carom_model_track(world->model, side_track_piece(world, side)->track)->holds ||
            carom_track_piece_is_corner(side_track_piece(world, side)) ||
            body->inverse_mass.x != body->inverse_mass.y)
            continue;
        CaromVec *terms = body->path.terms;
        Touch touch = touch_at(world, terms[0], side, vec(0, 0));
        if (touch.distance > (1 + TRACK_SINK) * body->radius ||
            !track_is_met(world, body, side, vec_sub(terms[0], side_offset(world, side)), touch.distance))
            continue;
        body->holder = (int)side_track_piece(world, side)->track;
        neighbour->bond = BOND_RESTING;
        terms[0] = vec_step(terms[0], touch.normal, body->radius - touch.distance);
        terms[1] = vec_step(terms[1], touch.normal, -vec_dot(terms[1], touch.normal));
    }
}
