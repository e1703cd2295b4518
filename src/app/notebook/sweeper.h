/* Works on a session's sweep in another thread, and adds its trials to the notebook as one edit. */
#pragma once

#include "app/session.h"
#include "lab/notebook/sweep.h"

/* Signal: "progressed", when it starts, ten times a second, and when it ends. */
#define CAROM_TYPE_SWEEPER (carom_sweeper_get_type())
G_DECLARE_FINAL_TYPE(CaromSweeper, carom_sweeper, CAROM, SWEEPER, GObject)

CaromSweeper *carom_sweeper_new(CaromSession *session);

/* Both keep the plan with the scene, and tell the user if they fail. */
gboolean carom_sweeper_keep_plan(const CaromSweeper *self, const CaromSweepPlan *plan);
gboolean carom_sweeper_start(CaromSweeper *self, const CaromSweepPlan *plan);

/* Whether each run is to end where the session's clock would pause. */
void carom_sweeper_end_at_pause(CaromSweeper *self, gboolean ends);

/* The trials that were finished are kept: soon, or before the second returns. */
void carom_sweeper_cancel(CaromSweeper *self);
void carom_sweeper_finish(CaromSweeper *self);

/* The one in progress, or NULL. */
const CaromSweep *carom_sweeper_sweep(const CaromSweeper *self);
