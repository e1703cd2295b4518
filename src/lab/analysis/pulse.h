/* A pulse: one hump or dip of a curve that is level, at one value, before it and after it. */
#pragma once

#include "lab/analysis/plots.h"

/* The times of the only pulse that the span meets; NANs if it meets none, or anything else besides. */
CaromRange carom_series_pulse(const CaromSeries *series, CaromRange span);
