#include "lab/analysis/noise.h"

#include "lab/run/magnitudes.h"

/* A double keeps 16 figures, and a long sum loses a few of them. */
#define ROUNDING 1e-12

double carom_run_noise(const CaromRun *run, const char *unit)
{
    return ROUNDING * carom_magnitude(carom_run_scales(run), carom_run_state(run)->settings.size, unit);
}

double carom_run_denoised(const CaromRun *run, double value, const char *unit)
{
    return fabs(value) <= carom_run_noise(run, unit) ? 0 : value;
}
