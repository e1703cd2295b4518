/* What points balls out: rings, the centre of mass, and signs at the edge for those out of view. */
#pragma once

#include "draw/stage/stage.h"

void draw_markers(const Stage *stage);
void draw_signs(const Stage *stage);

/* A ball's name as the stage writes it. */
char *carom_ball_label(const CaromRun *run, const CaromBall *ball);
