/* The crossings of light gates in a crowd, where a search for each would copy the world too often. */
#pragma once

#include "scene/quantities.h"

/* One ball, and one gate as it stands in some lap of the wrapping edges. */
typedef struct {
    guint ball, gate;
    CaromWall line;
} Beam;

/* With its laps. */
static inline CaromVec beam_ball_place(const CaromModel *model, guint ball)
{
    return carom_model_end_position(model, carom_body_end(model, ball), 0);
}

/* Across the beam, to its left. */
static inline double beam_part(const Beam *beam, CaromVec vector)
{
    CaromVec along = vec_sub(beam->line.to, beam->line.from);
    return vec_cross(along, vector) / vec_length(along);
}

/* A sudden change in a ball's velocity. */
typedef struct {
    double time;
    CaromVec before, after;
    int next; /* that ball's, or −1 */
} Kink;

typedef struct {
    CaromWorld *origin; /* at the start of a short stride; it is played on */
    CaromWorld *end;
    const GArray *kinks;    /* Kink */
    const int *first_kinks; /* by ball */
} Stride;

/* Appends a CaromCrossing for each time that one of the beams is crossed. */
void passages_find(const Stride *stride, const GArray *beams, GArray *crossings);
