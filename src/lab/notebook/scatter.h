/* A notebook's plot, apart from how it is drawn. */
#pragma once

#include "lab/notebook/fit.h"
#include "scene/scene.h"

/* Points that are joined up. */
typedef struct {
    guint first, end;
} CaromPointRun;

/* What a finding is about, where the plot needs a key to it. */
typedef enum { CAROM_KEY_NONE, CAROM_KEY_STEEPEST, CAROM_KEY_SHALLOWEST } CaromScatterKey;

enum { CAROM_MOST_FINDINGS = 5 };

typedef struct {
    CaromLine line;
    char *names[CAROM_AXES];
    char *units[CAROM_AXES];                 /* "" for a pure number */
    GArray *points;                          /* CaromVec: one for each set of repeats, at its mean */
    GArray *errors;                          /* CaromVec: how far each point's bars reach; 0 for none */
    GArray *aside;                           /* CaromVec: the trials that are set aside */
    GArray *stretches;                       /* CaromPointRun: one for each sweep, if the points are joined */
    GArray *peaks;                           /* CaromVec: the highest point of each hump in those */
    CaromFit fit;                            /* weighted, if every point has a bar */
    gboolean has_boxes;                      /* the steepest and shallowest lines were sought */
    CaromFit bounds[2];                      /* those lines; NAN without them */
    char *findings[CAROM_MOST_FINDINGS + 1]; /* lines of text about the fit or the peaks, ending with NULL */
    CaromScatterKey keys[CAROM_MOST_FINDINGS];
} CaromScatter;

/* Of the recorded trials, and then `extra` ones. A trial with no value on either axis is left out. */
CaromScatter *carom_scatter_new(const CaromScene *scene, const CaromTrial *extra, guint extra_count);
void carom_scatter_free(CaromScatter *scatter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScatter, carom_scatter_free)
