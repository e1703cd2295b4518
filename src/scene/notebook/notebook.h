/* A scene's table of trials, with its plot and its sweep, as plain data. See docs/scene-format.md. */
#pragma once

#include "scene/notebook/settings.h"

enum {
    CAROM_MOST_COLUMNS = 8,
    CAROM_MOST_TRIALS = 1000,
    CAROM_MOST_SWEEP_POINTS = 500,
    CAROM_MOST_LABEL_CHARACTERS = 60, /* and of a unit */
};

#define CAROM_ALLOWED_SETTLING ((CaromRange){0, 1e6})
#define CAROM_ALLOWED_MEASURING ((CaromRange){1e-6, 1e6})
#define CAROM_ALLOWED_CYCLES ((CaromRange){1, 1000})
#define CAROM_ALLOWED_CELL ((CaromRange){-1e60, 1e60})

typedef enum {
    CAROM_READ_NOW,
    CAROM_READ_GRADIENT, /* this and the next five are of a span of time */
    CAROM_READ_AREA,
    CAROM_READ_MEAN,
    CAROM_READ_PEAK,
    CAROM_READ_AMPLITUDE,
    CAROM_READ_PERIOD,
    CAROM_READ_RULER,
    CAROM_READ_PROTRACTOR,
    CAROM_READ_STOPWATCH,
    CAROM_READ_TYPED,
    CAROM_READ_SETTING,
} CaromReading;

static inline gboolean carom_reading_has_probe(CaromReading reading)
{
    return reading <= CAROM_READ_PERIOD;
}

typedef struct {
    CaromReading reading;
    CaromSetting setting;
    CaromProbe probe;
    guint cycles;      /* the stopwatch's time is divided by this */
    const char *label; /* or NULL for the usual name */
    const char *unit;  /* of a typed number, or NULL */
    gboolean is_lost;  /* its ball or spring is no longer in the scene; the numbers stay */
    double given;      /* a setting as the file has it, or NAN */
} CaromColumn;

typedef enum { CAROM_AS_IS, CAROM_AS_SQUARE, CAROM_AS_ROOT, CAROM_AS_INVERSE, CAROM_AS_LOG } CaromTransform;
typedef enum { CAROM_LINE_NONE, CAROM_LINE_FIT, CAROM_LINE_JOIN } CaromLine;

typedef struct {
    guint columns[CAROM_AXES];
    CaromTransform transforms[CAROM_AXES];
    CaromLine line;
} CaromTrialPlot;

typedef struct {
    guint column;    /* the setting to vary */
    double from, to; /* NAN until they are chosen */
    guint points;
    double settle, measure; /* s */
} CaromSweepPlan;

typedef struct {
    double cells[CAROM_MOST_COLUMNS]; /* NAN where empty */
} CaromTrial;

typedef struct {
    guint column_count;
    CaromColumn columns[CAROM_MOST_COLUMNS];
    CaromTrialPlot plot;
    CaromSweepPlan sweep;
    GArray *trials;     /* CaromTrial */
    guint listed_balls; /* those that are not of the crowd, and so have settings of their own */
    gboolean has_crowd;
    GStringChunk *texts; /* holds the labels and units */
} CaromNotebook;

/* In the order of their enumerations, and ending with NULL. A setting has no word among the readings. */
extern const char *const carom_reading_words[];
extern const char *const carom_transform_words[];
extern const char *const carom_line_words[];
extern const char *const carom_owner_words[];

CaromNotebook *carom_notebook_new(void);
void carom_notebook_free(CaromNotebook *notebook);

CaromTrial carom_trial_empty(void);
