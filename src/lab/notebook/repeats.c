#include "lab/notebook/repeats.h"

#include "lab/notebook/columns.h"

/* Values that differ by less than this share are one value and its rounding. */
#define ROUNDING 1e-9

static const CaromTrial *trial_at(const CaromRepeats *self, guint row)
{
    return &g_array_index(self->trials, CaromTrial, row);
}

/* `keys` has a bit for each column that counts. Empty cells agree, since a hidden setting leaves those. */
static gboolean agree(const CaromTrial *a, const CaromTrial *b, guint keys)
{
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        if ((keys & 1U << i) && !(isnan(a->cells[i]) && isnan(b->cells[i])) &&
            !(fabs(a->cells[i] - b->cells[i]) <= ROUNDING * fabs(a->cells[i])))
            return FALSE;
    return TRUE;
}

/*
 * Repeats agree in their settings. But what is being varied may be no setting: the time, say, or a typed
 * length. So where a plot has no setting up, what it has across must agree too, unless that is an
 * instrument's reading which follows from a setting that varies.
 */
static guint find_keys(const CaromRepeats *self, const CaromNotebook *notebook)
{
    guint across = notebook->plot.columns[CAROM_X];
    guint up = notebook->plot.columns[CAROM_Y];
    guint keys = 0;
    for (guint i = 0; i < notebook->column_count; i++)
        keys |= notebook->columns[i].reading == CAROM_READ_SETTING ? 1U << i : 0;
    gboolean settings_vary = FALSE;
    gboolean is_uncertain = FALSE;
    for (guint row = 0; row < self->trials->len; row++) {
        settings_vary |= !agree(trial_at(self, 0), trial_at(self, row), keys);
        is_uncertain |= trial_at(self, row)->uncertainties[across] > 0;
    }
    gboolean follows = settings_vary && is_uncertain && notebook->columns[across].reading != CAROM_READ_TYPED;
    return across == up || (keys & 1U << up) || follows ? keys : keys | 1U << across;
}

/* Whether nothing tells what a setting was. */
static gboolean is_unsure(const CaromTrial *trial, guint keys)
{
    gboolean has_gap = FALSE;
    for (guint i = 0; i < CAROM_MOST_COLUMNS; i++)
        has_gap |= (keys & 1U << i) && isnan(trial->cells[i]);
    return has_gap && trial->setup == 0;
}

/*
 * Only neighbours are repeats among joined points, where a second sweep is a curve of its own. A
 * setting that is hidden, or has no column, counts through the digest of the set-up.
 */
static CaromRepeatSet *set_for(CaromRepeats *self, guint row, guint keys, CaromLine line)
{
    for (guint i = 0; i < self->sets->len && !is_unsure(trial_at(self, row), keys); i++) {
        CaromRepeatSet *set = &g_array_index(self->sets, CaromRepeatSet, i);
        if (line == CAROM_LINE_JOIN && g_array_index(set->rows, guint, set->rows->len - 1) + 1 != row)
            continue;
        const CaromTrial *first = carom_repeats_trial(self, set, 0);
        if (first->setup == trial_at(self, row)->setup && agree(first, trial_at(self, row), keys))
            return set;
    }
    CaromRepeatSet set = {g_array_new(FALSE, FALSE, sizeof(guint)), 0, carom_trial_empty()};
    g_array_append_val(self->sets, set);
    return &g_array_index(self->sets, CaromRepeatSet, self->sets->len - 1);
}

static void take_mean(const CaromRepeats *self, CaromRepeatSet *set, guint column)
{
    double mean = 0;
    double least = INFINITY;
    double most = -INFINITY;
    double own = NAN;
    guint count = 0;
    for (guint i = 0; i < set->rows->len; i++) {
        const CaromTrial *trial = carom_repeats_trial(self, set, i);
        double value = trial->cells[column];
        if (trial->is_set_aside || isnan(value))
            continue;
        count++;
        mean += (value - mean) / count;
        least = lesser(least, value);
        most = greater(most, value);
        own = fmax(own, trial->uncertainties[column]);
    }
    set->mean.cells[column] = count > 0 ? mean : NAN;
    set->mean.uncertainties[column] =
        most - least > ROUNDING * fabs(mean) ? fmax(own, (most - least) / 2) : own;
}

CaromRepeats *carom_repeats_new(const CaromScene *scene, const CaromTrial *extra, guint extra_count)
{
    const CaromNotebook *notebook = scene->notebook;
    CaromRepeats *self = g_new(CaromRepeats, 1);
    *self = (CaromRepeats){g_array_copy(notebook->trials), g_array_new(FALSE, FALSE, sizeof(CaromRepeatSet))};
    g_array_append_vals(self->trials, extra, extra_count);
    for (guint row = 0; row < self->trials->len; row++)
        g_array_index(self->trials, CaromTrial, row) = carom_trial_as_shown(scene, *trial_at(self, row));
    guint keys = find_keys(self, notebook);
    for (guint row = 0; row < self->trials->len; row++) {
        CaromRepeatSet *set = set_for(self, row, keys, notebook->plot.line);
        g_array_append_val(set->rows, row);
        set->kept += trial_at(self, row)->is_set_aside ? 0 : 1;
    }
    for (guint i = 0; i < self->sets->len; i++)
        for (guint column = 0; column < notebook->column_count; column++)
            take_mean(self, &g_array_index(self->sets, CaromRepeatSet, i), column);
    return self;
}

void carom_repeats_free(CaromRepeats *repeats)
{
    for (guint i = 0; i < repeats->sets->len; i++)
        g_array_unref(g_array_index(repeats->sets, CaromRepeatSet, i).rows);
    g_array_unref(repeats->sets);
    g_array_unref(repeats->trials);
    g_free(repeats);
}
