#include "scene/edit/notebook.h"

#include "scene/draft/display.h"
#include "scene/draft/versions.h"
#include "scene/read/parse.h"

#include <glib/gi18n.h>

static CaromScene *read_again(const json_t *draft, const CaromScene *scene, GError **error)
{
    return carom_draft_read(draft, carom_scene_options(scene), error);
}

/* Takes the value. NULL removes the key, unless the file is too old for it to mean anything. */
static void set_newer(json_t *draft, const char *path, json_t *value)
{
    if (value)
        carom_draft_raise_version(draft, CAROM_UNCERTAINTY_VERSION);
    if (carom_draft_version(draft) >= CAROM_UNCERTAINTY_VERSION)
        carom_draft_set(draft, path, value);
}

static json_t *cells_json(const double *cells, guint count, CaromRange allowed)
{
    json_t *row = json_array();
    for (guint k = 0; k < count; k++)
        json_array_append_new(row, carom_range_holds(allowed, cells[k]) ? json_real(cells[k]) : json_null());
    return row;
}

/* The rows stay plain numbers, and what else is known of them stands beside them only if there is any. */
static void write_trials(json_t *draft, const GArray *trials, guint column_count)
{
    const CaromRange positive = {G_MINDOUBLE, CAROM_ALLOWED_UNCERTAINTY.most};
    json_t *rows = json_array();
    g_autoptr(json_t) uncertainties = json_array();
    g_autoptr(json_t) aside = json_array();
    g_autoptr(json_t) setups = json_array();
    gboolean is_uncertain = FALSE;
    gboolean has_setups = FALSE;
    for (guint i = 0; column_count > 0 && i < trials->len; i++) {
        const CaromTrial *trial = &g_array_index(trials, CaromTrial, i);
        json_array_append_new(rows, cells_json(trial->cells, column_count, CAROM_ALLOWED_CELL));
        json_array_append_new(uncertainties, cells_json(trial->uncertainties, column_count, positive));
        for (guint k = 0; k < column_count; k++)
            is_uncertain |= carom_range_holds(positive, trial->uncertainties[k]);
        json_array_append_new(setups, json_real(trial->setup));
        has_setups |= trial->setup != 0;
        if (trial->is_set_aside)
            json_array_append_new(aside, json_real(i));
    }
    if (trials->len > 0 || carom_draft_get(draft, "notebook.rows"))
        carom_draft_set(draft, "notebook.rows", json_incref(rows));
    json_decref(rows);
    set_newer(draft, "notebook.uncertainties", is_uncertain ? json_incref(uncertainties) : NULL);
    set_newer(draft, "notebook.setups", has_setups ? json_incref(setups) : NULL);
    set_newer(draft, "notebook.set_aside", json_array_size(aside) > 0 ? json_incref(aside) : NULL);
}

static CaromScene *with_trials(const CaromScene *scene, const GArray *trials, GError **error)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    write_trials(draft, trials, scene->notebook->column_count);
    return read_again(draft, scene, error);
}

static json_t *column_json(const CaromScene *scene, const CaromColumn *column)
{
    json_t *item = json_object();
    if (column->reading == CAROM_READ_SETTING) {
        json_object_set_new(item, "setting", json_string(carom_property_path(column->setting.property).text));
        carom_json_name_thing(item, scene, column->setting.thing);
    } else {
        json_object_set_new(item, "reading", json_string(carom_reading_words[column->reading]));
    }
    if (carom_reading_has_probe(column->reading)) {
        json_object_set_new(item, "quantity", json_string(carom_quantity(column->probe.quantity)->key));
        carom_json_name_thing(item, scene, (CaromThing){column->probe.subject, column->probe.which});
    }
    if (column->reading == CAROM_READ_STOPWATCH && column->cycles > 1)
        json_object_set_new(item, "cycles", json_real(column->cycles));
    if (column->label && *column->label)
        json_object_set_new(item, "label", json_string(column->label));
    if (column->reading == CAROM_READ_FORMULA)
        json_object_set_new(item, "formula", json_string(column->formula));
    else if (column->uncertainty > 0)
        json_object_set_new(item, "uncertainty", json_real(column->uncertainty));
    if ((column->reading == CAROM_READ_TYPED || column->reading == CAROM_READ_FORMULA) && column->unit &&
        *column->unit)
        json_object_set_new(item, "unit", json_string(column->unit));
    return item;
}

CaromScene *carom_notebook_add_column(const CaromScene *scene, const CaromColumn *column, GError **error)
{
    const CaromNotebook *notebook = scene->notebook;
    gboolean is_formula = column->reading == CAROM_READ_FORMULA;
    if (is_formula && !carom_notebook_check_formula(notebook, notebook->column_count, column->formula, error))
        return NULL;
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    if (is_formula || column->uncertainty > 0)
        carom_draft_raise_version(draft, CAROM_UNCERTAINTY_VERSION);
    json_array_append_new(carom_draft_list(draft, "notebook.columns"), column_json(scene, column));
    write_trials(draft, notebook->trials, MIN(notebook->column_count + 1, CAROM_MOST_COLUMNS));
    return read_again(draft, scene, error);
}

/* The letters of later columns move down by one. NULL if the formula uses the column that is to go. */
static char *relettered(const char *formula, guint removed)
{
    g_autofree char *text = g_strdup(formula);
    for (char *at = text; *at; at++) {
        gboolean is_in_word =
            g_ascii_isalnum(at[1]) || (at > text && (g_ascii_isalnum(at[-1]) || at[-1] == '.'));
        if (!g_ascii_isalpha(*at) || is_in_word)
            continue;
        guint index = (guint)(g_ascii_toupper(*at) - 'A');
        if (index == removed)
            return NULL;
        if (index > removed)
            --*at;
    }
    return g_steal_pointer(&text);
}

static gboolean reletter_formulas(json_t *columns, const CaromNotebook *notebook, guint removed,
                                  GError **error)
{
    for (guint i = 0; i < notebook->column_count; i++) {
        const char *formula = notebook->columns[i].formula;
        if (!formula || i == removed)
            continue;
        g_autofree char *text = relettered(formula, removed);
        if (!text) {
            g_autofree char *sentence =
                g_strdup_printf(_("The formula “%s” uses this column; remove the formula first"), formula);
            return carom_refuse(error, sentence);
        }
        json_object_set_new(json_array_get(columns, i), "formula", json_string(text));
    }
    return TRUE;
}

/* A reference to the column that went falls back on its default. */
static void renumber(json_t *draft, const char *path, guint column, guint removed)
{
    if (column >= removed)
        carom_draft_set(draft, path, column > removed ? json_real(column - 1) : NULL);
}

CaromScene *carom_notebook_remove_column(const CaromScene *scene, guint index, GError **error)
{
    const CaromNotebook *notebook = scene->notebook;
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    json_t *columns = carom_draft_get(draft, "notebook.columns");
    if (!reletter_formulas(columns, notebook, index, error))
        return NULL;
    json_array_remove(columns, index);
    g_autoptr(GArray) trials = g_array_copy(notebook->trials);
    for (guint i = 0; i < trials->len; i++) {
        CaromTrial *trial = &g_array_index(trials, CaromTrial, i);
        for (guint k = index; k + 1 < notebook->column_count; k++) {
            trial->cells[k] = trial->cells[k + 1];
            trial->uncertainties[k] = trial->uncertainties[k + 1];
        }
    }
    write_trials(draft, trials, notebook->column_count - 1);
    renumber(draft, "notebook.plot.x", notebook->plot.columns[CAROM_X], index);
    renumber(draft, "notebook.plot.y", notebook->plot.columns[CAROM_Y], index);
    if (carom_draft_get(draft, "notebook.sweep.column"))
        renumber(draft, "notebook.sweep.column", notebook->sweep.column, index);
    if (notebook->sweep.column == index) {
        carom_draft_set(draft, "notebook.sweep.from", NULL);
        carom_draft_set(draft, "notebook.sweep.to", NULL);
    }
    return read_again(draft, scene, error);
}

gboolean carom_notebook_has_room(const CaromNotebook *notebook, guint trials, GError **error)
{
    if (notebook->trials->len + trials <= CAROM_MOST_TRIALS)
        return TRUE;
    g_autofree char *sentence =
        g_strdup_printf(_("A notebook holds %d rows at most; delete some first"), CAROM_MOST_TRIALS);
    return carom_refuse(error, sentence);
}

CaromScene *carom_notebook_add_trials(const CaromScene *scene, const CaromTrial *trials, guint count,
                                      GError **error)
{
    if (!carom_notebook_has_room(scene->notebook, count, error))
        return NULL;
    g_autoptr(GArray) all = g_array_copy(scene->notebook->trials);
    g_array_append_vals(all, trials, count);
    return with_trials(scene, all, error);
}

CaromScene *carom_notebook_remove_trials(const CaromScene *scene, guint first, guint count, GError **error)
{
    g_autoptr(GArray) trials = g_array_copy(scene->notebook->trials);
    if (first < trials->len)
        g_array_remove_range(trials, first, MIN(count, trials->len - first));
    return with_trials(scene, trials, error);
}

CaromScene *carom_notebook_set_aside(const CaromScene *scene, guint row, gboolean is_set_aside,
                                     GError **error)
{
    g_autoptr(GArray) trials = g_array_copy(scene->notebook->trials);
    if (row < trials->len)
        g_array_index(trials, CaromTrial, row).is_set_aside = is_set_aside;
    return with_trials(scene, trials, error);
}

CaromScene *carom_notebook_set_plot(const CaromScene *scene, const CaromTrialPlot *plot, GError **error)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    carom_draft_set(draft, "notebook.plot.x", json_real(plot->columns[CAROM_X]));
    carom_draft_set(draft, "notebook.plot.y", json_real(plot->columns[CAROM_Y]));
    carom_draft_set(draft, "notebook.plot.x_as",
                    json_string(carom_transform_words[plot->transforms[CAROM_X]]));
    carom_draft_set(draft, "notebook.plot.y_as",
                    json_string(carom_transform_words[plot->transforms[CAROM_Y]]));
    carom_draft_set(draft, "notebook.plot.line", json_string(carom_line_words[plot->line]));
    set_newer(draft, "notebook.plot.bounds", plot->has_bounds ? json_true() : NULL);
    return read_again(draft, scene, error);
}

CaromScene *carom_notebook_set_sweep(const CaromScene *scene, const CaromSweepPlan *plan, GError **error)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    carom_draft_set(draft, "notebook.sweep.column", json_real(plan->column));
    carom_draft_set(draft, "notebook.sweep.from", json_real(plan->from));
    carom_draft_set(draft, "notebook.sweep.to", json_real(plan->to));
    carom_draft_set(draft, "notebook.sweep.points", json_real(plan->points));
    carom_draft_set(draft, "notebook.sweep.settle", json_real(plan->settle));
    carom_draft_set(draft, "notebook.sweep.measure", json_real(plan->measure));
    return read_again(draft, scene, error);
}
