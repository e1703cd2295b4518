/* Takes a notebook's readings from a run. */
#pragma once

#include "lab/instruments/stopwatch.h"
#include "lab/run/run.h"

/* What the run does not know. */
typedef struct {
    const CaromRange *span;          /* the marked one, or NULL */
    const CaromStopwatch *stopwatch; /* or NULL */
} CaromBench;

/* NAN if there is no reading. `advice`, unless NULL, then says what the user can do about it, or is NULL. */
CaromMeasurement carom_column_measure(const CaromRun *run, const CaromColumn *column, CaromBench bench,
                                      const char **advice);

/* Its value alone. */
double carom_column_read(const CaromRun *run, const CaromColumn *column, CaromBench bench,
                         const char **advice);

/*
 * Fills in all but the typed cells, which are the caller's. Returns whether the trial is worth keeping, which
 * it is not if every measurement is missing. `advice` is for the first missing one.
 */
gboolean carom_trial_take(const CaromRun *run, CaromBench bench, CaromTrial *trial, const char **advice);
