/* A stopwatch in simulated time. It remembers when it was pressed, so it runs backwards in a rewind. */
#pragma once

#include <glib.h>

enum { CAROM_MOST_PRESSES = 32 };

/* All zeros is a watch that is stopped at zero. */
typedef struct {
    guint count;
    double presses[CAROM_MOST_PRESSES]; /* starts and stops by turns, in order of time */
    double banked;                      /* from presses too old to keep */
} CaromStopwatch;

double carom_stopwatch_read(const CaromStopwatch *watch, double time);
char *carom_stopwatch_text(const CaromStopwatch *watch, double time);
gboolean carom_stopwatch_is_running(const CaromStopwatch *watch, double time);

/* Starts or stops it. Any later presses are forgotten. */
void carom_stopwatch_press(CaromStopwatch *watch, double time);

/* A running watch runs on from zero. */
void carom_stopwatch_zero(CaromStopwatch *watch, double time);

/* For a run whose record now ends at `time`. If that is a restart, what was timed before is cleared. */
void carom_stopwatch_forget_after(CaromStopwatch *watch, double time);
