/* What a ball lies on: a wall, a track or a bar. */
#pragma once

#include "physics/model/model.h"

typedef struct {
    const CaromTrackPiece *first, *last;
} CaromPieces;

/* Without the corners at the ends of an open track. */
CaromPieces carom_track_pieces(const CaromModel *model, guint index);

typedef struct {
    double gap;      /* from the ball's rim; infinite if nothing is within reach */
    CaromVec normal; /* from the surface towards the ball */
    gboolean is_fixed;
    const CaromTrack *track; /* or NULL */
    CaromTrackPiece piece;   /* a wall or a bar is given as a straight one that faces the ball */
} CaromBearing;

/* The nearest within `reach`. A wall or a bar counts only if it is under the ball, but a track always does.
 */
CaromBearing carom_ball_bearing(const CaromModel *model, const CaromBall *ball, double reach);

/* How far above its lowest place on the ramp or track that it lies on a ball is; NAN if it is on no slope. */
double carom_ball_rise(const CaromModel *model, const CaromBall *ball);

/* Slides it along that slope to such a height, if the slope has one. */
gboolean carom_ball_slide_to_rise(const CaromModel *model, CaromBall *ball, double rise);
