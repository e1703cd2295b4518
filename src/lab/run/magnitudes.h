#pragma once

#include "lab/run/scales.h"

/* How large a scene's quantities in this unit tend to be; 0 for a unit that it has no scale for. */
double carom_magnitude(CaromScales scales, CaromVec box, const char *unit);
