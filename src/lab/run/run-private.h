#pragma once

#include "lab/history/impacts.h"
#include "lab/history/recorder.h"
#include "lab/run/run.h"
#include "lab/run/until.h"

typedef enum { ERRAND_NONE, ERRAND_SEEK, ERRAND_SEEK_IMPACT, ERRAND_FIND_IMPACT } Errand;

typedef struct {
    CaromUntil until;
    CaromSearch search;
    double time; /* that it stands at */
} Lookout;

struct CaromRun {
    CaromScene *scene;
    CaromDisplay arrangement; /* as it was asked for */
    CaromDisplay display;     /* that, less the secrets */
    guint64 occasions[CAROM_INSTRUMENTS];
    CaromScales scales;
    guint64 scaled_change; /* the player's last change when they were fitted */
    gboolean following;
    gboolean is_frame_fixed;
    gboolean holding;
    gboolean has_pulled; /* merely taking hold of a ball is no change yet */
    CaromEnd held;

    Player player; /* on display */
    History history;
    gsize history_cap;
    Recorder recorder;
    Player scribe; /* measures the past again for a new curve; it has no world otherwise */
    GPtrArray *kept;

    Errand errand;
    CaromMoment goal;    /* of a seek, or where a search for an impact began */
    guint64 goal_impact; /* counted from the start of the run */
    gboolean has_chosen_impact;
    CaromChosenImpact chosen_impact;
    Lookout lookout;
};

/* Starts the clock and the history afresh. Takes the world. */
void run_start(CaromRun *run, CaromWorld *world);

/* Takes on the arrangement, and shows it less the scene's secrets. */
void run_show(CaromRun *run, const CaromDisplay *arrangement);

/* Every change to a running world goes through here. */
void run_input(CaromRun *run, Input input);

/* Carries on from `model`. */
void run_replace(CaromRun *run, CaromModel *model, Extras extras);

/* Plays forward, recording what is new. Returns FALSE if the deadline came first. */
gboolean run_play(CaromRun *run, CaromMoment goal, gint64 deadline);

/* Returns TRUE once there is nothing left to do. */
gboolean run_measure_past(CaromRun *run, gint64 deadline);

/* hand.c: a ball that was picked up is caught when time next moves. Returns whether it was. */
gboolean run_catch_held_ball(CaromRun *run);
