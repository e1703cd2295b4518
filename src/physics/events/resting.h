/* When a bounce is left out, and a contact comes to rest instead. */
#pragma once

#include "physics/events/wave.h"

gboolean closing_comes_to_rest(const CaromWorld *world, const Closing *closing, const Row *row);
