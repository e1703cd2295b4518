/* A notebook's plot, apart from how it is drawn. */
#pragma once

#include "lab/notebook/fit.h"
#include "scene/scene.h"

/* Points that are joined up. */
typedef struct {
    guint first, end;
} CaromStretch;

typedef struct {
    CaromLine line;
    char *names[CAROM_AXES];
    char *units[CAROM_AXES]; /* "" for a pure number */
    GArray *points;          /* CaromVec */
    GArray *stretches;       /* CaromStretch: one for each sweep, if the points are joined */
    GArray *peaks;           /* CaromVec: the highest point of each hump in those */
    CaromFit fit;
    char *findings[2]; /* lines of text about the fit or the peaks; NULL where there are fewer */
} CaromScatter;

/* Of the recorded trials, and then `extra` ones. A trial with no value on either axis is left out. */
CaromScatter *carom_scatter_new(const CaromScene *scene, const CaromTrial *extra, guint extra_count);
void carom_scatter_free(CaromScatter *scatter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromScatter, carom_scatter_free)
