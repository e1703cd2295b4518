/* A run as CSV, the same in every locale. */
#pragma once

#include "scene/scene.h"

#include <stdio.h>

typedef enum { CAROM_TABLE_BALLS, CAROM_TABLE_TOTALS, CAROM_TABLE_IMPACTS } CaromTable;

/* `share` runs from 0 to 1. */
typedef void (*CaromProgressFunc)(double share, gpointer data);

/*
 * Plays the scene for `duration`, with rows at 0, at each multiple of `interval` (which may be infinite) and
 * at the end. Returns FALSE, with errno set, as soon as writing fails. `progress`, which may be NULL, is
 * called about ten times a second.
 */
gboolean carom_table_write(FILE *stream, CaromTable table, const CaromScene *scene, double duration,
                           double interval, CaromProgressFunc progress, gpointer data);
