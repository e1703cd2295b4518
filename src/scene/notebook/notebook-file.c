#include "scene/notebook/notebook-file.h"

#include "scene/allowed.h"
#include "scene/draft.h"

#include <glib/gi18n.h>

static const char *read_label(Node *node, const char *key, CaromNotebook *notebook)
{
    const char *text = node_text(node, key);
    if (text && g_utf8_strlen(text, -1) > CAROM_MOST_LABEL_CHARACTERS)
        node_fail(node, key, _("this is longer than the limit of %d characters"),
                  CAROM_MOST_LABEL_CHARACTERS);
    return text && *text ? g_string_chunk_insert(notebook->texts, text) : NULL;
}

/* A thing that has gone is no error, or deleting a ball would cost the trials that were made with it. */
static CaromOwner read_owner(Node *node, const CaromScene *scene, guint *which, gboolean *is_lost)
{
    CaromOwner found = CAROM_IN_SCENE;
    for (CaromOwner owner = CAROM_IN_BALL; owner < CAROM_OWNERS; owner++) {
        const char *key = carom_owner_words[owner];
        if (!node_get(node, key))
            continue;
        if (found != CAROM_IN_SCENE)
            node_fail(node, NULL, _("give “%s” or “%s”, not both"), carom_owner_words[found], key);
        found = owner;
        if (owner == CAROM_IN_BALL) {
            g_autofree char *id = node_id(node, key);
            *is_lost = !id || !g_ptr_array_find_with_equal_func(scene->ball_ids, id, g_str_equal, which);
        } else {
            *which = node_count(node, key, (CaromRange){0, CAROM_MOST_SPRINGS}, 0);
            *is_lost = *which >= carom_owner_count(scene->model, owner);
        }
        if (*is_lost)
            node_warn(node, key, _("this is not in the scene, so the column records nothing"));
    }
    return found;
}

static void read_setting(Node *node, CaromOwner owner, CaromColumn *column)
{
    const char *keys[CAROM_SETTINGS + 1] = {NULL};
    guint ids[CAROM_SETTINGS] = {0};
    guint count = 0;
    for (guint id = 0; id < CAROM_SETTINGS; id++) {
        if (carom_setting_kind(id).owner == owner) {
            ids[count] = id;
            keys[count++] = carom_setting_kind(id).key;
        }
    }
    column->reading = CAROM_READ_SETTING;
    column->setting.id = ids[node_choice(node, "setting", keys, 0)];
}

static void read_quantity(Node *node, CaromOwner owner, CaromProbe *probe)
{
    const char *keys[CAROM_QUANTITIES + 1] = {NULL};
    for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++)
        keys[id] = carom_quantity(id)->key;
    node_require(node, "quantity");
    probe->quantity = (CaromQuantityId)node_choice(node, "quantity", keys, CAROM_TIME);
    probe->subject = owner == CAROM_IN_BALL     ? CAROM_OF_BALL
                     : owner == CAROM_IN_SPRING ? CAROM_OF_SPRING
                                                : CAROM_OF_WHOLE;
    if (owner > CAROM_IN_SPRING || !carom_quantity_applies(probe->quantity, probe->subject))
        node_fail(node, "quantity", _("“%s” cannot be measured on this; check “ball” and “spring”"),
                  keys[probe->quantity]);
}

static CaromColumn read_column(Node *node, json_t *root, CaromScene *scene)
{
    CaromColumn column = {.cycles = 1, .given = NAN};
    guint which = 0;
    CaromOwner owner = read_owner(node, scene, &which, &column.is_lost);
    column.label = read_label(node, "label", scene->notebook);
    if (node_get(node, "setting")) {
        column.setting.which = which;
        read_setting(node, owner, &column);
        g_autofree char *path = carom_setting_path(column.setting);
        const json_t *given = carom_draft_get(root, path);
        column.given = json_is_number(given) ? json_number_value(given) : NAN;
    } else {
        column.reading = (CaromReading)node_choice(node, "reading", carom_reading_words, CAROM_READ_NOW);
    }
    if (carom_reading_has_probe(column.reading)) {
        column.probe.which = which;
        read_quantity(node, owner, &column.probe);
    }
    if (column.reading == CAROM_READ_STOPWATCH)
        column.cycles = node_count(node, "cycles", CAROM_ALLOWED_CYCLES, 1);
    if (column.reading == CAROM_READ_TYPED)
        column.unit = read_label(node, "unit", scene->notebook);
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

static void read_trials(Node *node, CaromNotebook *notebook)
{
    guint count = node_list(node, "rows", CAROM_MOST_TRIALS);
    for (guint i = 0; i < count; i++) {
        const json_t *row = json_array_get(json_object_get(node->value, "rows"), i);
        gboolean is_sound = json_is_array(row) && json_array_size(row) == notebook->column_count;
        CaromTrial trial = carom_trial_empty();
        for (guint k = 0; is_sound && k < notebook->column_count; k++) {
            const json_t *cell = json_array_get(row, k);
            trial.cells[k] = json_is_number(cell) ? json_number_value(cell) : NAN;
            is_sound = json_is_null(cell) || carom_range_holds(CAROM_ALLOWED_CELL, trial.cells[k]);
        }
        Node place = {node->reader, node, "rows", (int)i};
        if (!is_sound)
            node_fail(&place, NULL,
                      _("this must be a list in [ ] with a number up to ±1e60, or null, for each column"));
        g_array_append_val(notebook->trials, trial);
    }
}

void notebook_read(Node *root, CaromScene *scene)
{
    CaromNotebook *notebook = scene->notebook;
    notebook->listed_balls = (guint)json_array_size(json_object_get(root->value, "balls"));
    notebook->has_crowd = json_object_get(root->value, "crowd") != NULL;
    Node node = node_object(root, "notebook");
    notebook->column_count = node_list(&node, "columns", CAROM_MOST_COLUMNS);
    for (guint i = 0; i < notebook->column_count; i++) {
        Node item = node_item(&node, "columns", i);
        notebook->columns[i] = read_column(&item, root->value, scene);
    }
    read_plot(&node, notebook);
    read_sweep(&node, notebook);
    read_trials(&node, notebook);
    node_finish(&node);
}
