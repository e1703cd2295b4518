#include "scene/notebook.h"

#include "scene/text/errors.h"
#include "scene/text/formula.h"

#include <glib/gi18n.h>

/* A gradient is taken over this share of an uncertainty. */
#define NUDGE 1e-3

const char *const carom_reading_words[] = {"now",       "gradient", "area",  "mean",       "peak",
                                           "amplitude", "period",   "ruler", "protractor", "stopwatch",
                                           "typed",     "formula",  NULL};
const char *const carom_transform_words[] = {"plain", "squared", "root", "inverse", "log", NULL};
const char *const carom_line_words[] = {"none", "fit", "join", NULL};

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
    CaromTrial trial = {0};
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        trial.cells[i] = trial.uncertainties[i] = NAN;
    return trial;
}

typedef struct {
    const CaromNotebook *notebook;
    guint index; /* of the formula's own column */
    const double *cells;
} Row;

static gboolean look_up_cell(const char *name, gboolean is_braced, gpointer data, double *value,
                             GError **error)
{
    const Row *row = data;
    guint index = (guint)(g_ascii_toupper(*name) - 'A');
    g_autofree char *complaint = NULL;
    if (is_braced || index >= row->notebook->column_count || name[1])
        complaint = g_strdup_printf(_("“%s” is not a column; the first is A, the second B, and so on"), name);
    else if (index >= row->index && row->notebook->columns[index].reading == CAROM_READ_FORMULA)
        complaint =
            g_strdup_printf(_("column %s is a formula, so only columns to its right can use it"), name);
    else
        *value = row->cells[index];
    return !complaint || carom_refuse(error, complaint);
}

gboolean carom_notebook_check_formula(const CaromNotebook *notebook, guint index, const char *formula,
                                      GError **error)
{
    CaromTrial trial = carom_trial_empty();
    double value = 0;
    return carom_formula_evaluate(formula, look_up_cell, &(Row){notebook, index, trial.cells}, &value, error);
}

static CaromTrial worked_out(const CaromNotebook *notebook, CaromTrial trial, guint moved, double by)
{
    trial.cells[moved] += by;
    for (guint i = 0; i < notebook->column_count; i++) {
        if (notebook->columns[i].reading != CAROM_READ_FORMULA)
            continue;
        double value = NAN;
        carom_formula_evaluate(notebook->columns[i].formula, look_up_cell, &(Row){notebook, i, trial.cells},
                               &value, NULL);
        trial.cells[i] = carom_range_holds(CAROM_ALLOWED_CELL, value) ? value : NAN;
    }
    return trial;
}

/*
 * Independent uncertainties u give f one of √Σ(u ∂f/∂x)². The sum is over the readings themselves, so one
 * that comes in twice, or by way of another formula, is counted rightly. Where f has no gradient, as √x at 0,
 * it is moved by the whole of u.
 */
void carom_trial_work_out(const CaromNotebook *notebook, CaromTrial *trial)
{
    double sums[CAROM_MOST_COLUMNS] = {0};
    *trial = worked_out(notebook, *trial, 0, 0);
    for (guint k = 0; k < notebook->column_count; k++) {
        double doubt = trial->uncertainties[k];
        if (notebook->columns[k].reading == CAROM_READ_FORMULA || !(doubt > 0))
            continue;
        CaromTrial above = worked_out(notebook, *trial, k, NUDGE * doubt);
        CaromTrial below = worked_out(notebook, *trial, k, -NUDGE * doubt);
        for (guint i = 0; i < notebook->column_count; i++) {
            double share = (above.cells[i] - below.cells[i]) / (2 * NUDGE);
            if (isnan(share) && !isnan(trial->cells[i]))
                share = worked_out(notebook, *trial, k, isnan(above.cells[i]) ? -doubt : doubt).cells[i] -
                        trial->cells[i];
            sums[i] = hypot(sums[i], share);
        }
    }
    for (guint i = 0; i < notebook->column_count; i++)
        if (notebook->columns[i].reading == CAROM_READ_FORMULA)
            trial->uncertainties[i] = sums[i] > 0 && !isnan(trial->cells[i]) ? sums[i] : NAN;
}
