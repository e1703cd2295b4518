/* Choosing the impact that a figure shows. Both put the clock back, and give up at the deadline. */
#pragma once

#include "lab/run/timeline.h"

/*
 * Unless the run has a chosen impact, chooses the next or else the last; but one between two balls that is
 * near comes before one with a wall. Returns whether there is one.
 */
gboolean carom_figure_find_impact(CaromRun *run, gint64 deadline);

/* Chooses the one after or before the chosen impact, if there is one. */
void carom_figure_step_impact(CaromRun *run, gboolean forwards, gint64 deadline);
