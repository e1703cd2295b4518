#include "scene/read/notebook.h"

#include "scene/read/things.h"

#include <glib/gi18n.h>

static gboolean has_newer(Node *node, const char *key)
{
    return node_get_since(node, key, CAROM_UNCERTAINTY_VERSION) != NULL;
}

static const char *read_formula(Node *node, GStringChunk *texts)
{
    if (node->reader->version < CAROM_UNCERTAINTY_VERSION)
        node_fail(node, "reading", _("a formula needs version %d of the format"), CAROM_UNCERTAINTY_VERSION);
    node_require(node, "formula");
    const char *text = node_text(node, "formula");
    return g_string_chunk_insert(texts, text ? text : "");
}

/* A thing that has gone is no error, or deleting a ball would cost the trials that were made with it. */
static CaromColumn read_column(Node *node, CaromScene *scene)
{
    CaromThing thing;
    CaromColumn column = {.cycles = 1, .is_lost = !things_find_subject(node, scene, FALSE, &thing)};
    if (column.is_lost)
        node_warn(node, carom_kind(thing.kind)->key,
                  _("this is not in the scene, so the column records nothing"));
    column.label = things_read_label(node, "label", scene->notebook->texts);
    if (node_get(node, "setting")) {
        column.reading = CAROM_READ_SETTING;
        column.setting =
            (CaromSetting){things_read_setting(node, thing.kind, carom_property_is_setting), thing};
    } else {
        column.reading = (CaromReading)node_choice(node, "reading", carom_reading_words, CAROM_READ_NOW);
    }
    if (carom_reading_has_probe(column.reading))
        column.probe = (CaromProbe){things_read_quantity(node, thing.kind), thing.kind, thing.index};
    if (column.reading == CAROM_READ_STOPWATCH)
        column.cycles = node_count(node, "cycles", CAROM_ALLOWED_CYCLES, 1);
    if (column.reading == CAROM_READ_FORMULA)
        column.formula = read_formula(node, scene->notebook->texts);
    else if (has_newer(node, "uncertainty"))
        column.uncertainty = node_number(node, "uncertainty", CAROM_ALLOWED_UNCERTAINTY, 0);
    if (column.reading == CAROM_READ_TYPED || column.reading == CAROM_READ_FORMULA)
        column.unit = things_read_label(node, "unit", scene->notebook->texts);
    node_finish(node);
    return column;
}

static guint read_column_number(Node *node, const char *key, const CaromNotebook *notebook, guint fallback)
{
    guint last = MAX(notebook->column_count, 1) - 1;
    return node_count(node, key, (CaromRange){0, last}, MIN(fallback, last));
}

static void read_plot(Node *parent, CaromNotebook *notebook)
{
    static const char *const keys[CAROM_AXES][2] = {{"x", "x_as"}, {"y", "y_as"}};
    Node node = node_object(parent, "plot");
    CaromTrialPlot *plot = &notebook->plot;
    for (int axis = 0; axis < CAROM_AXES; axis++) {
        plot->columns[axis] = read_column_number(&node, keys[axis][0], notebook, plot->columns[axis]);
        plot->transforms[axis] =
            (CaromTransform)node_choice(&node, keys[axis][1], carom_transform_words, CAROM_AS_IS);
    }
    plot->line = (CaromLine)node_choice(&node, "line", carom_line_words, (int)plot->line);
    plot->has_bounds = has_newer(&node, "bounds") && node_flag(&node, "bounds", FALSE);
    node_finish(&node);
}

static void read_sweep(Node *parent, CaromNotebook *notebook)
{
    Node node = node_object(parent, "sweep");
    CaromSweepPlan *plan = &notebook->sweep;
    guint first = 0;
    while (first < notebook->column_count && notebook->columns[first].reading != CAROM_READ_SETTING)
        first++;
    plan->column = read_column_number(&node, "column", notebook, first);
    if (node_get(&node, "column") && notebook->columns[plan->column].reading != CAROM_READ_SETTING)
        node_fail(&node, "column", _("this column is not a setting; columns are counted from 0"));
    plan->from = node_number(&node, "from", CAROM_ALLOWED_CELL, plan->from);
    plan->to = node_number(&node, "to", CAROM_ALLOWED_CELL, plan->to);
    plan->points = node_count(&node, "points", (CaromRange){2, CAROM_MOST_SWEEP_POINTS}, plan->points);
    plan->settle = node_number(&node, "settle", CAROM_ALLOWED_SETTLING, plan->settle);
    plan->measure = node_number(&node, "measure", CAROM_ALLOWED_MEASURING, plan->measure);
    node_finish(&node);
}

static void check_formulas(const Node *node, const CaromNotebook *notebook)
{
    for (guint i = 0; i < notebook->column_count; i++) {
        g_autoptr(GError) error = NULL;
        const char *formula = notebook->columns[i].formula;
        if (formula && !carom_notebook_check_formula(notebook, i, formula, &error))
            node_fail(&(Node){node->reader, node, "columns", (int)i}, "formula", "%s", error->message);
    }
}

static void fail_entry(const Node *node, const char *key, guint index, const char *sentence)
{
    Node place = {node->reader, node, key, (int)index};
    node_fail(&place, NULL, "%s", sentence);
}

static gboolean read_cells(const json_t *row, guint count, CaromRange allowed, double *cells)
{
    gboolean is_sound = json_is_array(row) && json_array_size(row) == count;
    for (guint k = 0; is_sound && k < count; k++) {
        const json_t *cell = json_array_get(row, k);
        cells[k] = json_is_number(cell) ? json_number_value(cell) : NAN;
        is_sound = json_is_null(cell) || carom_range_holds(allowed, cells[k]);
    }
    return is_sound;
}

static void read_trials(Node *node, CaromNotebook *notebook)
{
    guint count = node_list(node, "rows", CAROM_MOST_TRIALS);
    for (guint i = 0; i < count; i++) {
        const json_t *row = json_array_get(json_object_get(node->value, "rows"), i);
        CaromTrial trial = carom_trial_empty();
        if (!read_cells(row, notebook->column_count, CAROM_ALLOWED_CELL, trial.cells))
            fail_entry(node, "rows", i,
                       _("this must be a list in [ ] with a number up to ±1e60, or null, for each column"));
        g_array_append_val(notebook->trials, trial);
    }
}

static void read_uncertainties(Node *node, CaromNotebook *notebook)
{
    guint count =
        has_newer(node, "uncertainties") ? node_list(node, "uncertainties", notebook->trials->len) : 0;
    for (guint i = 0; i < count; i++) {
        const json_t *row = json_array_get(json_object_get(node->value, "uncertainties"), i);
        if (!read_cells(row, notebook->column_count, CAROM_ALLOWED_UNCERTAINTY,
                        g_array_index(notebook->trials, CaromTrial, i).uncertainties))
            fail_entry(
                node, "uncertainties", i,
                _("this must be a list in [ ] with a number from 0 to 1e60, or null, for each column"));
    }
}

static void read_set_aside(Node *node, CaromNotebook *notebook)
{
    guint count = has_newer(node, "set_aside") ? node_list(node, "set_aside", CAROM_MOST_TRIALS) : 0;
    for (guint i = 0; i < count; i++) {
        const json_t *entry = json_array_get(json_object_get(node->value, "set_aside"), i);
        double row = json_is_number(entry) ? json_number_value(entry) : -1;
        if (row >= 0 && row < notebook->trials->len && row == floor(row))
            g_array_index(notebook->trials, CaromTrial, (guint)row).is_set_aside = TRUE;
        else
            fail_entry(node, "set_aside", i, _("this is not one of the rows, which are counted from 0"));
    }
}

static void read_setup(Node *node, const char *key, gpointer next)
{
    CaromTrial **trial = next;
    (*trial)++->setup = node_count(node, key, (CaromRange){0, G_MAXUINT32}, 0);
}

void notebook_read(Node *root, CaromScene *scene)
{
    CaromNotebook *notebook = scene->notebook;
    Node node = node_object(root, "notebook");
    notebook->column_count = node_list(&node, "columns", CAROM_MOST_COLUMNS);
    for (guint i = 0; i < notebook->column_count; i++) {
        Node item = node_item(&node, "columns", i);
        notebook->columns[i] = read_column(&item, scene);
    }
    check_formulas(&node, notebook);
    read_plot(&node, notebook);
    read_sweep(&node, notebook);
    read_trials(&node, notebook);
    read_uncertainties(&node, notebook);
    read_set_aside(&node, notebook);
    CaromTrial *next = (gpointer)notebook->trials->data;
    if (has_newer(&node, "setups"))
        node_read_entries(&node, "setups", notebook->trials->len, read_setup, &next);
    node_finish(&node);
}
