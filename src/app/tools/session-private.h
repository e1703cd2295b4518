/* What session.c shares with clock.c. */
#pragma once

#include "app/session.h"

typedef enum {
    PROP_PLAYING = 1,
    PROP_PAUSE_AT_IMPACTS,
    PROP_GRAPH_FLOATS,
    PROP_SHOW_ERROR,
    PROP_FOLLOWING,
    PROP_ON_RAILS,
    PROP_PRESENTING,
    PROP_SPEED,
    PROP_FIRST_SWITCH,
    PROPERTIES = PROP_FIRST_SWITCH + CAROM_SWITCHES
} Property;

typedef enum { SEEKING_NOTHING, SEEKING_TIME, SEEKING_IMPACT } Seeking;

/* Times of the real world are in microseconds. */
typedef struct {
    guint timer;
    gint64 caught_up_to;
    gint64 last_worked;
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
    CaromRun *run;
    gboolean flags[PROP_SPEED];
    double speed;
    CaromGraphLook graphs;
    gboolean selection_is_stale; /* it is measured again once the run is not busy */
    Clock clock;
};

/* After the run, its speed or its playing has changed. */
void clock_restart(CaromSession *self);

/* Keeps a timer just as long as there is work to do. */
void clock_attend(CaromSession *self);

const char *clock_note(const Clock *clock);
void clock_clear(Clock *clock);
