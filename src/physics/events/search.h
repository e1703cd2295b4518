/* When a bar touches something. A turning bar's gap is no polynomial, so it is followed in safe strides. */
#pragma once

#include "physics/state/state.h"

/* The time from now at which the pair closes, or infinity. `*is_touch` is cleared if it is only the time at
 * which the search must be taken up again. */
double search_touch(CaromWorld *world, guint ball, Side side, double slop, gboolean *is_touch);
