#include "lab/notebook/table.h"

#include "lab/notebook/columns.h"
#include "lab/notebook/figures.h"
#include "lab/notebook/repeats.h"

#include <glib/gi18n.h>

static CaromSheet *headed_sheet(const CaromScene *scene)
{
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    for (guint i = 0; i < scene->notebook->column_count; i++)
        carom_sheet_take_text(sheet, carom_column_heading(scene, &scene->notebook->columns[i]));
    return sheet;
}

static void add_readings(CaromSheet *sheet, CaromSheetRow kind, const CaromTrial *trial, guint count)
{
    carom_sheet_start_row(sheet, kind);
    for (guint i = 0; i < count; i++)
        carom_sheet_take_text(sheet, carom_reading_text(trial->cells[i], trial->uncertainties[i]));
}

CaromSheet *carom_notebook_table_with_rows(const CaromScene *scene, GArray *rows)
{
    g_autoptr(CaromRepeats) repeats = carom_repeats_new(scene, NULL, 0);
    CaromSheet *sheet = headed_sheet(scene);
    for (guint i = 0; i < repeats->sets->len; i++) {
        const CaromRepeatSet *set = &g_array_index(repeats->sets, CaromRepeatSet, i);
        g_array_append_vals(rows, set->rows->data, set->rows->len);
        for (guint k = 0; k < set->rows->len; k++) {
            const CaromTrial *trial = carom_repeats_trial(repeats, set, k);
            add_readings(sheet, CAROM_SHEET_VALUES, trial, scene->notebook->column_count);
            if (trial->is_set_aside)
                carom_sheet_add_text(sheet, _("Set aside"));
        }
        if (set->kept > 1) {
            g_array_append_vals(rows, &(guint){CAROM_MEAN_ROW}, 1);
            add_readings(sheet, CAROM_SHEET_TOTALS, &set->mean, scene->notebook->column_count);
            carom_sheet_add_text(sheet, _("Mean"));
        }
    }
    return sheet;
}

CaromSheet *carom_notebook_table(const CaromScene *scene)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(guint));
    return carom_notebook_table_with_rows(scene, rows);
}

typedef enum { UNCERTAINTY, MEAN, MEAN_UNCERTAINTY, EXTRAS } Extra;

typedef struct {
    double cells[EXTRAS][CAROM_MOST_COLUMNS];
} Extras;

/* One for each trial. Every repeat bears its set's mean, so that the rows can be sorted. */
static Extras *find_extras(const CaromRepeats *repeats, const CaromNotebook *notebook)
{
    Extras *extras = g_new0(Extras, repeats->trials->len + 1);
    for (guint i = 0; i < repeats->sets->len; i++) {
        const CaromRepeatSet *set = &g_array_index(repeats->sets, CaromRepeatSet, i);
        for (guint k = 0; k < set->rows->len; k++) {
            const CaromTrial *trial = carom_repeats_trial(repeats, set, k);
            Extras *own = &extras[g_array_index(set->rows, guint, k)];
            for (guint column = 0; column < notebook->column_count; column++) {
                gboolean has_mean = set->kept > 1 && !trial->is_set_aside &&
                                    set->mean.uncertainties[column] > 0 &&
                                    notebook->columns[column].reading != CAROM_READ_SETTING;
                own->cells[UNCERTAINTY][column] = trial->uncertainties[column];
                own->cells[MEAN][column] = has_mean ? set->mean.cells[column] : NAN;
                own->cells[MEAN_UNCERTAINTY][column] = has_mean ? set->mean.uncertainties[column] : NAN;
            }
        }
    }
    return extras;
}

static char *extra_heading(const CaromScene *scene, Extra extra, guint column)
{
    const char *const kinds[EXTRAS] = {_("Uncertainty"), _("Mean"), _("Uncertainty of the mean")};
    g_autofree char *heading = carom_column_heading(scene, &scene->notebook->columns[column]);
    return g_strdup_printf(_("%s: %s"), kinds[extra], heading);
}

CaromSheet *carom_notebook_sheet(const CaromScene *scene)
{
    guint count = scene->notebook->column_count;
    g_autoptr(CaromRepeats) repeats = carom_repeats_new(scene, NULL, 0);
    g_autofree Extras *extras = find_extras(repeats, scene->notebook);
    gboolean is_used[EXTRAS * CAROM_MOST_COLUMNS] = {0};
    gboolean has_aside = FALSE;
    for (guint row = 0; row < repeats->trials->len; row++) {
        has_aside |= g_array_index(repeats->trials, CaromTrial, row).is_set_aside;
        for (guint i = 0; i < G_N_ELEMENTS(is_used); i++)
            is_used[i] |= i % CAROM_MOST_COLUMNS < count &&
                          !isnan(extras[row].cells[i / CAROM_MOST_COLUMNS][i % CAROM_MOST_COLUMNS]);
    }
    CaromSheet *sheet = headed_sheet(scene);
    for (guint i = 0; i < G_N_ELEMENTS(is_used); i++)
        if (is_used[i])
            carom_sheet_take_text(
                sheet, extra_heading(scene, (Extra)(i / CAROM_MOST_COLUMNS), i % CAROM_MOST_COLUMNS));
    if (has_aside)
        carom_sheet_add_text(sheet, _("Set aside"));
    for (guint row = 0; row < repeats->trials->len; row++) {
        const CaromTrial *trial = &g_array_index(repeats->trials, CaromTrial, row);
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        for (guint i = 0; i < count; i++)
            carom_sheet_add_number(sheet, trial->cells[i]);
        for (guint i = 0; i < G_N_ELEMENTS(is_used); i++)
            if (is_used[i])
                carom_sheet_add_number(sheet,
                                       extras[row].cells[i / CAROM_MOST_COLUMNS][i % CAROM_MOST_COLUMNS]);
        if (has_aside)
            carom_sheet_add_number(sheet, trial->is_set_aside ? 1 : 0);
    }
    return sheet;
}
