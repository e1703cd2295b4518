/* What colour a ball is shown in: its own, a tone of grey, or that of its speed. */
#pragma once

#include "draw/stage/stage.h"

enum { SPEED_TONES = 32 };

/* Worked out once for all the balls. */
typedef struct {
    gboolean is_grey;
    double top_speed; /* 0 unless they are coloured by speed */
    guint32 tones[SPEED_TONES];
} Fills;

Fills fills_of(const Stage *stage);

static inline guint32 fills_colour(const Fills *fills, const CaromBall *ball)
{
    /* All are pale enough for black arrows and lettering. */
    static const guint32 greys[] = {0xf2f2f2, 0xb4b4b4, 0xd4d4d4};
    if (fills->top_speed > 0)
        return fills->tones[(int)lesser(
            SPEED_TONES * sqrt(vec_dot(ball->velocity, ball->velocity)) / fills->top_speed, SPEED_TONES - 1)];
    return fills->is_grey ? greys[ball->serial % G_N_ELEMENTS(greys)] : ball->colour;
}

static inline guint32 stage_ball_fill(const Stage *stage, const CaromBall *ball)
{
    Fills fills = fills_of(stage);
    return fills_colour(&fills, ball);
}

#define SPEED_KEY_HEIGHT 26.0 /* pixels */

void draw_speed_key(const Stage *stage);
