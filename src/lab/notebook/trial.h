/* Takes a notebook's readings from a run. */
#pragma once

#include "lab/instruments/stopwatch.h"
#include "lab/run.h"

/* What the run does not know. */
typedef struct {
    const CaromRange *span;          /* the marked one, or NULL */
    const CaromStopwatch *stopwatch; /* or NULL */
} CaromBench;

/* NAN if there is no reading. `advice`, unless NULL, then says what the user can do about it, or is NULL. */
double carom_column_read(const CaromRun *run, const CaromColumn *column, CaromBench bench,
                         const char **advice);

/*
 * Fills in all but the typed cells, which are the caller's. Returns whether the trial is worth keeping, which
 * it is not if every measurement is missing. `advice` is for the first missing one.
 */
gboolean carom_trial_take(const CaromRun *run, CaromBench bench, CaromTrial *trial, const char **advice);

/* Brings a run that was just started on a changed scene back to the ball count that its slider had. */
void carom_run_restart_with_count(CaromRun *run, guint count);
