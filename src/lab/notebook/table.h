/* A notebook's trials as a sheet: one to be read, and one for a spreadsheet. */
#pragma once

#include "lab/analysis/sheet.h"
#include "scene/scene.h"

/*
 * All in text, such as "1.42 ± 0.01". Repeats stand together, with their mean under them as a row of totals.
 * Means and rows that are set aside say so in one more column.
 */
CaromSheet *carom_notebook_table(const CaromScene *scene);

/* The same, adding to `rows` a guint for each row under the headings: its trial's place, or CAROM_MEAN_ROW.
 */
#define CAROM_MEAN_ROW G_MAXUINT
CaromSheet *carom_notebook_table_with_rows(const CaromScene *scene, GArray *rows);

/*
 * A row for each trial, as recorded. The notebook's own columns come first. Those that have anything in them
 * follow: the uncertainties, the means with theirs, and a 1 for each row that is set aside.
 */
CaromSheet *carom_notebook_sheet(const CaromScene *scene);
