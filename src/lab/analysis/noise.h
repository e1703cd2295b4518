/* Telling a small reading from one that is only rounding. */
#pragma once

#include "lab/run/run.h"

/* The size, in this unit, under which a reading of the run is rounding. It follows the scene's own sizes. */
double carom_run_noise(const CaromRun *run, const char *unit);

/* 0 for such a reading, and any other as it is. */
double carom_run_denoised(const CaromRun *run, double value, const char *unit);
