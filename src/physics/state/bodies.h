/* The coming and going of single bodies. */
#pragma once

#include "physics/state/state.h"

/* For a ball, a bar or a pulley of the model, in free flight. It has no neighbours yet. */
Body *body_add(const CaromWorld *world, guint index, Motion motion);

/* For one that is waiting for a path, and that nothing is tied to. */
void body_remove(CaromWorld *world, guint index);
