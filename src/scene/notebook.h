/* A scene's table of trials, with its plot and its sweep, as plain data. See docs/scene-format.md. */
#pragma once

#include "scene/property.h"
#include "scene/quantities.h"

enum {
    CAROM_MOST_COLUMNS = 8,
    CAROM_MOST_TRIALS = 1000,
    CAROM_MOST_SWEEP_POINTS = 500,
    CAROM_MOST_LABEL_CHARACTERS = 60, /* and of a unit */
    CAROM_UNCERTAINTY_VERSION = 2,    /* of the format; it brought formulas too */
};

#define CAROM_ALLOWED_SETTLING ((CaromRange){0, 1e6})
#define CAROM_ALLOWED_MEASURING ((CaromRange){1e-6, 1e6})
#define CAROM_ALLOWED_CYCLES ((CaromRange){1, 1000})
#define CAROM_ALLOWED_CELL ((CaromRange){-1e60, 1e60})
#define CAROM_ALLOWED_UNCERTAINTY ((CaromRange){0, 1e60})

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
    CAROM_READ_FORMULA,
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
    guint cycles;        /* the stopwatch's time is divided by this */
    const char *label;   /* or NULL for the usual name */
    const char *unit;    /* of a typed number or a formula, or NULL */
    gboolean is_lost;    /* its thing is no longer in the scene; the numbers stay */
    const char *formula; /* of the other columns, which are A to H */
    double uncertainty;  /* of cells that have none of their own; 0 for none */
} CaromColumn;

typedef enum { CAROM_AS_IS, CAROM_AS_SQUARE, CAROM_AS_ROOT, CAROM_AS_INVERSE, CAROM_AS_LOG } CaromTransform;
typedef enum { CAROM_LINE_NONE, CAROM_LINE_FIT, CAROM_LINE_JOIN } CaromLine;

typedef struct {
    guint columns[CAROM_AXES];
    CaromTransform transforms[CAROM_AXES];
    CaromLine line;
    gboolean has_bounds; /* the steepest and shallowest lines, beside a fit */
} CaromTrialPlot;

typedef struct {
    guint column;    /* the setting to vary */
    double from, to; /* NAN until they are chosen */
    guint points;
    double settle, measure; /* s */
} CaromSweepPlan;

typedef struct {
    double cells[CAROM_MOST_COLUMNS];         /* NAN where empty */
    double uncertainties[CAROM_MOST_COLUMNS]; /* NAN for none */
    gboolean is_set_aside;                    /* it is shown, but counts for nothing */
    guint32 setup; /* a digest of all the scene's numbers when it was taken; 0 if that is not known */
} CaromTrial;

typedef struct {
    guint column_count;
    CaromColumn columns[CAROM_MOST_COLUMNS];
    CaromTrialPlot plot;
    CaromSweepPlan sweep;
    GArray *trials;      /* CaromTrial */
    GStringChunk *texts; /* holds the labels, units and formulas */
} CaromNotebook;

/* In the order of their enumerations, and ending with NULL. A setting has no word among the readings. */
extern const char *const carom_reading_words[];
extern const char *const carom_transform_words[];
extern const char *const carom_line_words[];

CaromNotebook *carom_notebook_new(void);
void carom_notebook_free(CaromNotebook *notebook);

CaromTrial carom_trial_empty(void);

/* Whether a formula in column `index` makes sense. It may use another formula only from further left. */
gboolean carom_notebook_check_formula(const CaromNotebook *notebook, guint index, const char *formula,
                                      GError **error);

/* Fills in the formulas' cells and their uncertainties, from the rest of the trial. */
void carom_trial_work_out(const CaromNotebook *notebook, CaromTrial *trial);
