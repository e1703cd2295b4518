/* A run as CSV, the same in every locale. */
#pragma once

#include "lab/run/until.h"
#include "scene/scene.h"

#include <stdio.h>

typedef enum {
    CAROM_TABLE_BALLS,
    CAROM_TABLE_TOTALS,
    CAROM_TABLE_IMPACTS,
    CAROM_TABLE_GATES,
    CAROM_TABLE_FORCES,
    CAROM_TABLE_BARS,
    CAROM_TABLE_READINGS,
} CaromTable;

typedef struct {
    CaromTable table;
    const CaromProbe *probes; /* the columns of the readings */
    guint probe_count;
    double duration;
    double interval; /* may be infinite */
} CaromTablePlan;

/* `share` runs from 0 to 1. It is told about ten times a second, unless it is NULL. */
typedef void (*CaromProgressFunc)(double share, gpointer data);

/* As the scene opens. */
CaromWorld *carom_table_first_world(const CaromScene *scene);

/* Cuts `*duration` short at that moment of the scene's run, and returns whether it came. */
gboolean carom_table_find_end(const CaromScene *scene, const CaromUntil *until, double *duration,
                              CaromProgressFunc progress, gpointer data);

/* Whether it would give away what the scene hides. */
gboolean carom_table_is_hidden(const CaromScene *scene, CaromTable table);

/*
 * Plays the scene, with rows at 0, at each multiple of the interval and at the end; or at each impact or
 * crossing. Returns FALSE, with errno set, as soon as writing fails.
 */
gboolean carom_table_write(FILE *stream, const CaromScene *scene, const CaromTablePlan *plan,
                           CaromProgressFunc progress, gpointer data);
