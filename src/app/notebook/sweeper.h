/* Works on a session's sweep in another thread, and adds its trials to the notebook as one edit. */
#pragma once

#include "app/session.h"
#include "lab/notebook/sweep.h"

/* Signal: "progressed", when it starts, ten times a second, and when it ends. */
#define CAROM_TYPE_SWEEPER (carom_sweeper_get_type())
G_DECLARE_FINAL_TYPE(CaromSweeper, carom_sweeper, CAROM, SWEEPER, GObject)

/* Each session has one, which it owns. */
CaromSweeper *carom_sweeper_of(CaromSession *session);

/* Saves the plan with the scene, and starts. Tells the user if it cannot. */
gboolean carom_sweeper_start(CaromSweeper *self, const CaromSweepPlan *plan);

/* The trials that were finished are kept. */
void carom_sweeper_cancel(CaromSweeper *self);

/* The one in progress, or NULL. */
const CaromSweep *carom_sweeper_sweep(const CaromSweeper *self);
