/* What session.c shares with session-clock.c. */
#pragma once

#include "app/session.h"

typedef enum {
    PROP_PLAYING = 1,
    PROP_PAUSE_AT_IMPACTS,
    PROP_SHOW_ERROR,
    PROP_FOLLOWING,
    PROP_ON_RAILS,
    PROP_PRESENTING,
    PROP_PEN,
    PROP_SPEED,
    PROP_RESULTS,
    PROP_FIRST_SWITCH,
    PROPERTIES = PROP_FIRST_SWITCH + CAROM_SWITCHES
} Property;

typedef enum { SEEKING_NOTHING, SEEKING_TIME, SEEKING_STEP, SEEKING_IMPACT } Seeking;

/* Times of the real world are in microseconds. */
typedef struct {
    guint timer;
    gint64 caught_up_to;
    gint64 last_worked;
    gint64 last_wait; /* between the last two spells of work */
    gint64 last_shown;
    gint64 last_frame;
    gint64 last_idle;  /* when the timer last had its turn */
    gint64 busy_since; /* 0 while the run is not busy */
    gint64 pace_start;
    double pace_progress; /* simulated seconds since then */
    char *slow_note;
    Seeking seeking;
    double goal; /* s, of a seek */
} Clock;

struct _CaromSession {
    GObject parent_instance;
    CaromDocument *document;
    CaromRun *run;            /* the document's */
    CaromSceneSource *source; /* these two are the scene's, as it was last counted */
    guint step;
    guint scene_count;
    CaromDisplay shown; /* when the properties were last notified */
    gboolean flags[PROP_SPEED];
    const char *hold; /* why the clock may not run, or NULL */
    double speed;
    CaromUntil until;   /* a value to pause at, or nothing; impacts have their flag */
    CaromToolPage page; /* the graphs' is open only while the display shows them */
    CaromStopwatch stopwatch;
    CaromGraphLook graphs;
    gboolean selection_is_stale; /* it is measured again once the run is not busy */
    Clock clock;
};

/* After the run, its speed or its playing has changed. */
void clock_restart(CaromSession *self);

/* Keeps a timer just as long as there is work to do. */
void clock_attend(CaromSession *self);

void clock_clear(Clock *clock);
