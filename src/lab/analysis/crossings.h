/* What a run's light gates have recorded, as a table. */
#pragma once

#include "lab/analysis/sheet.h"
#include "lab/run/timeline.h"

/* How many there are until the time on display. */
guint carom_run_crossing_count(const CaromRun *run);

/* A sheet with only the headings; and a row for each of the last `most` crossings. */
CaromSheet *carom_crossings_headings(void);
void carom_crossings_add_rows(CaromSheet *sheet, const CaromRun *run, guint most);
