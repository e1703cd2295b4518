/* All that is drawn over the things: coordinates, instruments, arrows and markers. */
#pragma once

#include "draw/stage/stage.h"

/* Their labels are only gathered. */
void draw_overlays(const Stage *stage);
