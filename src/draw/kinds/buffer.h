/* A buffer, as a plunger in a housing. */
#pragma once

#include "draw/stage/stage.h"

/* `radii` say how much of it lies under what is at each of its `ends`. Both are in pixels. */
void draw_buffer(const Stage *stage, const CaromSpring *buffer, const CaromVec ends[2],
                 const double radii[2]);
