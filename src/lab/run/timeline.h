/*
 * A run's past. The clock can go back to any time in it, and playing on then repeats the run bit for bit,
 * with all that the user did. A change made in the past starts a new future.
 */
#pragma once

#include "lab/history/footprints.h"
#include "lab/history/impacts.h"
#include "lab/history/trace.h"
#include "lab/run/run.h"
#include "lab/run/until.h"

/* The times that can be gone back, or forward again, to. */
CaromRange carom_run_recorded(const CaromRun *run);
gboolean carom_run_is_replaying(const CaromRun *run);

gsize carom_run_history_size(const CaromRun *run);
void carom_run_cap_history(CaromRun *run, gsize bytes);

/* These cover all that is recorded, which may reach beyond the time on display. */
const CaromTrace *carom_run_trace(const CaromRun *run);
const GArray *carom_run_footprints(const CaromRun *run); /* CaromFootprint */

const GArray *carom_run_impact_marks(const CaromRun *run);
const GArray *carom_run_crossings(const CaromRun *run); /* CaromCrossing */

/* The last through this gate until the time on display, or NULL. */
const CaromCrossing *carom_run_last_crossing(const CaromRun *run, guint gate);

/*
 * Seeking, and measuring the past for a new curve, can take a while in a crowd. They leave the run busy, and
 * carom_run_catch_up() works on them; it returns TRUE once nothing is left. Advancing does that first.
 */
void carom_run_seek(CaromRun *run, double time);
void carom_run_head_for(CaromRun *run, double time); /* forwards, past what is recorded if need be */
gboolean carom_run_is_busy(const CaromRun *run);
gboolean carom_run_catch_up(CaromRun *run, gint64 deadline);

/*
 * Seeks the moment just before the previous or the next impact, and chooses it. In a crowd only the chosen
 * ball's count, if there is one. If there is none within this time ahead, the clock stays where it was.
 */
#define CAROM_IMPACT_SEARCH 20.0 /* s */
void carom_run_seek_impact(CaromRun *run, gboolean forwards);

/* Advances, but stops at the next impact and chooses it. Returns whether it did. */
gboolean carom_run_advance_to_impact(CaromRun *run, double time, gint64 deadline);

/* Advances, but stops at that moment, and returns whether it did. From there it goes on to the next. */
gboolean carom_run_advance_until(CaromRun *run, const CaromUntil *until, double time, gint64 deadline);

/* NULL if there is none. It stays chosen while the clock moves on, until a change undoes it. */
const CaromChosenImpact *carom_run_chosen_impact(const CaromRun *run);
gboolean carom_run_is_at_chosen_impact(const CaromRun *run);

/* Where the chosen impact, which there must be, stands at the time on display. Only a soft one lasts. */
typedef enum { CAROM_IMPACT_AHEAD, CAROM_IMPACT_UNDER_WAY, CAROM_IMPACT_OVER } CaromImpactPhase;
CaromImpactPhase carom_run_impact_phase(const CaromRun *run);

/* Jumps ahead without recording, and forgets all before. */
void carom_run_skip_to(CaromRun *run, double time);

/* Kept runs outlast a restart, to be drawn faded. Keeping one too many drops the oldest. */
enum { CAROM_MOST_KEPT = 4 };
void carom_run_keep(CaromRun *run);
void carom_run_forget_kept(CaromRun *run);
const GPtrArray *carom_run_kept(const CaromRun *run); /* CaromTrace */
