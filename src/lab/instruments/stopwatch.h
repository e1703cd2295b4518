/* A stopwatch in simulated time. It remembers when it was pressed, so it runs backwards in a rewind. */
#pragma once

#include "lab/run/run.h"

enum { CAROM_MOST_PRESSES = 32 };

/* All zeros is a watch that is stopped at zero. */
typedef struct {
    guint count;
    double presses[CAROM_MOST_PRESSES]; /* starts and stops by turns, in order of time */
    double banked;                      /* from presses too old to keep */
    guint numbers[CAROM_MOST_PRESSES];  /* of the presses, among all that were ever made: each has its own
                                           error */
    guint presses_made;
} CaromStopwatch;

/* The true time between its presses. */
double carom_stopwatch_read(const CaromStopwatch *watch, double time);
gboolean carom_stopwatch_is_running(const CaromStopwatch *watch, double time);

/*
 * What it reads at the run's time. A real one is late at every press, even while the run is paused. As long
 * as it runs it shows only whole seconds, since two pauses would otherwise give the exact time between them.
 */
CaromMeasurement carom_run_read_stopwatch(const CaromRun *run, const CaromStopwatch *watch);
char *carom_stopwatch_text(const CaromStopwatch *watch, const CaromRun *run);

/* Starts or stops it. Any later presses are forgotten. */
void carom_stopwatch_press(CaromStopwatch *watch, double time);

/* A running watch runs on from zero. */
void carom_stopwatch_zero(CaromStopwatch *watch, double time);

/* For a run whose record now ends at `time`. If that is a restart, what was timed before is cleared. */
void carom_stopwatch_forget_after(CaromStopwatch *watch, double time);
