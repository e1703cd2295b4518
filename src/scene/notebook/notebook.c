#include "scene/notebook/notebook.h"

const char *const carom_reading_words[] = {"now",        "gradient",  "area",   "mean",
                                           "peak",       "amplitude", "period", "ruler",
                                           "protractor", "stopwatch", "typed",  NULL};
const char *const carom_transform_words[] = {"plain", "squared", "root", "inverse", "log", NULL};
const char *const carom_line_words[] = {"none", "fit", "join", NULL};
const char *const carom_owner_words[] = {"scene", "ball", "spring", "anchor", "wall", NULL};

CaromNotebook *carom_notebook_new(void)
{
    CaromNotebook *notebook = g_new0(CaromNotebook, 1);
    notebook->plot = (CaromTrialPlot){.columns = {0, 1}, .line = CAROM_LINE_FIT};
    notebook->sweep = (CaromSweepPlan){0, NAN, NAN, .points = 21, .settle = 20, .measure = 5};
    notebook->trials = g_array_new(FALSE, FALSE, sizeof(CaromTrial));
    notebook->texts = g_string_chunk_new(64);
    return notebook;
}

void carom_notebook_free(CaromNotebook *notebook)
{
    g_array_unref(notebook->trials);
    g_string_chunk_free(notebook->texts);
    g_free(notebook);
}

CaromTrial carom_trial_empty(void)
{
    CaromTrial trial;
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        trial.cells[i] = NAN;
    return trial;
}
