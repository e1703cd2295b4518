/* The balls' momenta, added tip to tail. */
#pragma once

#include "draw/stage/stage.h"

/* It fills the stage, and letters itself. */
void draw_momentum_sum(const Stage *stage);
