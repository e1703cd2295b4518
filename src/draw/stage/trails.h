/* Where balls have been: trails and the strobe picture. */
#pragma once

#include "draw/stage/stage.h"

void draw_trails(const Stage *stage);
