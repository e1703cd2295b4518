/* The shape of a track. Its pieces are a run of the model's `track_pieces`. */
#pragma once

#include "physics/model/model.h"

/* A piece as a file gives it: straight if `turn` is 0, and otherwise an arc. */
typedef struct {
    double length;
    double radius, turn;
} CaromTrackLeg;

/*
 * Appends the pieces of a track whose start and direction are set. Arcs are cut into quarters or less. An
 * open track also gets a corner at each end, as a piece of no radius, round which a body can tip.
 */
void carom_track_lay(CaromModel *model, guint index, const CaromTrackLeg *legs, guint count);

static inline gboolean carom_track_piece_is_corner(const CaromTrackPiece *piece)
{
    return piece->turn != 0 && piece->radius == 0;
}

/* An arc of up to a quarter turn bulges from its chord by less than a quarter of that. */
static inline double carom_track_piece_bulge(const CaromTrackPiece *piece)
{
    return piece->turn != 0 ? vec_distance(piece->ends[0], piece->ends[1]) / 4 : 0;
}

/* How far a point lies past the line that is square to the piece at one of its ends. */
static inline double carom_track_overrun(const CaromTrackPiece *piece, guint end, CaromVec point)
{
    double along = vec_dot(vec_sub(point, piece->ends[end]), piece->headings[end]);
    return end == 0 ? -along : along;
}

static inline gboolean carom_track_is_beside(const CaromTrackPiece *piece, CaromVec point, double slack)
{
    return carom_track_overrun(piece, 0, point) <= slack && carom_track_overrun(piece, 1, point) <= slack;
}

/* A point seen from a piece that is taken to go on for ever. */
typedef struct {
    CaromVec normal;  /* out of its front */
    double height;    /* negative behind it */
    double curvature; /* of the line at that height; positive where it falls away, as over a dome */
} CaromTrackView;

CaromTrackView carom_track_view(const CaromTrackPiece *piece, CaromVec point);
