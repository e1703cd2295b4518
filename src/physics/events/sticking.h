/* Bodies that become one, or two, in the course of a run. */
#pragma once

#include "physics/state/shapes.h"

/* Welds two bodies where they touch. The new tie's bond is entering, until an impact has matched their
 * speeds. */
void sticking_weld(CaromWorld *world, guint ball, Side side, const Touch *touch);

/* Takes away an explosion's weld. Returns the way in which it drives its first body. */
CaromVec sticking_release(CaromWorld *world, guint tie);
