#include "physics/model/track.h"

/* A track is closed if it ends this near its start, as a share of its length and in radians. */
#define CLOSING 1e-6

static void append(CaromModel *model, guint track, CaromVec *place, double *direction, CaromTrackLeg leg)
{
    int own = (int)model->track_pieces->len;
    CaromTrackPiece piece = {{*place},       {vec_polar(1, *direction), vec_polar(1, *direction + leg.turn)},
                             leg.turn,       leg.radius,
                             .track = track, .next = {own - 1, own + 1}};
    double bend = copysign(leg.radius, leg.turn);
    piece.centre = vec_step(*place, vec_perp(piece.headings[0]), bend);
    piece.ends[1] = leg.turn == 0 ? vec_step(*place, piece.headings[0], leg.length)
                                  : vec_step(piece.centre, vec_perp(piece.headings[1]), -bend);
    g_array_append_val(model->track_pieces, piece);
    *place = piece.ends[1];
    *direction += leg.turn;
}

static void append_legs(CaromModel *model, guint track, CaromVec *place, double *direction,
                        const CaromTrackLeg *legs, guint count)
{
    for (const CaromTrackLeg *leg = legs; leg < legs + count; leg++) {
        guint parts = (guint)greater(ceil(fabs(leg->turn) / G_PI_2 - CLOSING), 1);
        for (guint i = 0; i < parts; i++)
            append(model, track, place, direction,
                   (CaromTrackLeg){leg->length, leg->radius, leg->turn / parts});
    }
}

void carom_track_lay(CaromModel *model, guint index, const CaromTrackLeg *legs, guint count)
{
    CaromTrack *track = carom_model_track(model, index);
    guint first = track->first_piece = model->track_pieces->len;
    CaromVec place = track->start;
    double direction = track->direction;
    double length = 0;
    for (guint i = 0; i < count; i++)
        length += legs[i].turn == 0 ? legs[i].length : legs[i].radius * fabs(legs[i].turn);
    append_legs(model, index, &place, &direction, legs, count);
    track->is_closed = count > 0 && vec_distance(place, track->start) <= CLOSING * length &&
                       fabs(remainder(direction - track->direction, 2 * G_PI)) <= CLOSING;
    if (!track->is_closed) {
        const CaromTrackLeg corner = {.turn = -G_PI_2};
        g_array_set_size(model->track_pieces, first);
        place = track->start;
        direction = track->direction + G_PI_2;
        append(model, index, &place, &direction, corner);
        direction = track->direction;
        append_legs(model, index, &place, &direction, legs, count);
        append(model, index, &place, &direction, corner);
    }
    guint last = model->track_pieces->len - 1;
    track->piece_count = last + 1 - first;
    carom_model_track_piece(model, first)->next[0] = track->is_closed ? (int)last : -1;
    carom_model_track_piece(model, last)->next[1] = track->is_closed ? (int)first : -1;
}

CaromTrackView carom_track_view(const CaromTrackPiece *piece, CaromVec point)
{
    CaromVec way = vec_sub(point, piece->centre);
    double distance = vec_length(way);
    if (piece->turn == 0 || distance == 0) {
        CaromVec normal = vec_perp(piece->headings[0]);
        return (CaromTrackView){normal, vec_dot(vec_sub(point, piece->ends[0]), normal), 0};
    }
    double outwards = piece->turn < 0 ? distance : -distance;
    return (CaromTrackView){vec(way.x / outwards, way.y / outwards),
                            outwards + copysign(piece->radius, piece->turn), 1 / outwards};
}
