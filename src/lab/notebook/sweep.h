/*
 * Runs a scene afresh for each of a range of values of one setting: first to let it settle, and then to
 * measure it. A sweep shares nothing with the run that it came from, so it can be worked on in another
 * thread.
 */
#pragma once

#include "lab/run/run.h"
#include "lab/run/until.h"

typedef struct CaromSweep CaromSweep;

/* Whether a sweep can fill in this column. It has no hands for the instruments. */
static inline gboolean carom_sweep_reads(const CaromColumn *column)
{
    return column->reading == CAROM_READ_SETTING || carom_reading_has_probe(column->reading);
}

/* With the run's present sliders. The columns and the plan are `notebook`'s, which need not be the scene's.
 */
CaromSweep *carom_sweep_new(const CaromRun *run, const CaromNotebook *notebook, GError **error);
void carom_sweep_free(CaromSweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSweep, carom_sweep_free)

/* Before the work begins: each trial's measuring is to end at this moment, if that comes in time. */
void carom_sweep_end_at(CaromSweep *sweep, const CaromUntil *until);

/* Whether a trial that is done waited for that moment in vain. */
gboolean carom_sweep_ran_out(const CaromSweep *sweep, guint trial);

/* Returns TRUE once it is over: all is measured, or a value made a scene that cannot be, which sets `error`.
 */
gboolean carom_sweep_work(CaromSweep *sweep, gint64 deadline, GError **error);

/* These two may be called from any thread. The share runs from 0 to 1. */
double carom_sweep_share(const CaromSweep *sweep);
const CaromTrial *carom_sweep_trials(const CaromSweep *sweep, guint *count);
