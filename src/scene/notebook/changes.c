#include "scene/notebook/changes.h"

#include "scene/lesson/setup.h"

#include <glib/gi18n.h>

gboolean carom_notebook_refuse(GError **error, const char *sentence)
{
    g_set_error_literal(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID, sentence);
    return FALSE;
}

static CaromScene *read_again(const json_t *draft, const CaromScene *scene, GError **error)
{
    return carom_draft_read(draft, (CaromReadOptions){.separate = TRUE, .step = scene->step}, error);
}

static json_t *list_at(json_t *draft, const char *path)
{
    if (!carom_draft_get(draft, path))
        carom_draft_set(draft, path, json_array());
    return carom_draft_get(draft, path);
}

static void write_owner(json_t *item, const CaromScene *scene, CaromOwner owner, guint which)
{
    if (owner != CAROM_IN_SCENE)
        json_object_set_new(item, carom_owner_words[owner],
                            owner == CAROM_IN_BALL ? json_string(g_ptr_array_index(scene->ball_ids, which))
                                                   : json_real(which));
}

static json_t *column_json(const CaromScene *scene, const CaromColumn *column)
{
    static const CaromOwner owners[] = {[CAROM_OF_WHOLE] = CAROM_IN_SCENE,
                                        [CAROM_OF_BALL] = CAROM_IN_BALL,
                                        [CAROM_OF_SPRING] = CAROM_IN_SPRING};
    json_t *item = json_object();
    if (column->reading == CAROM_READ_SETTING) {
        CaromSettingKind kind = carom_setting_kind(column->setting.id);
        json_object_set_new(item, "setting", json_string(kind.key));
        write_owner(item, scene, kind.owner, column->setting.which);
    } else {
        json_object_set_new(item, "reading", json_string(carom_reading_words[column->reading]));
    }
    if (carom_reading_has_probe(column->reading)) {
        json_object_set_new(item, "quantity", json_string(carom_quantity(column->probe.quantity)->key));
        write_owner(item, scene, owners[column->probe.subject], column->probe.which);
    }
    if (column->reading == CAROM_READ_STOPWATCH && column->cycles > 1)
        json_object_set_new(item, "cycles", json_real(column->cycles));
    if (column->label && *column->label)
        json_object_set_new(item, "label", json_string(column->label));
    if (column->reading == CAROM_READ_TYPED && column->unit && *column->unit)
        json_object_set_new(item, "unit", json_string(column->unit));
    return item;
}

CaromScene *carom_notebook_add_column(const CaromScene *scene, const CaromColumn *column, GError **error)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    json_array_append_new(list_at(draft, "notebook.columns"), column_json(scene, column));
    const json_t *rows = carom_draft_get(draft, "notebook.rows");
    for (gsize i = 0; i < json_array_size(rows); i++)
        json_array_append_new(json_array_get(rows, i), json_null());
    return read_again(draft, scene, error);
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
    json_array_remove(carom_draft_get(draft, "notebook.columns"), index);
    json_t *rows = carom_draft_get(draft, "notebook.rows");
    for (gsize i = 0; i < json_array_size(rows); i++)
        json_array_remove(json_array_get(rows, i), index);
    if (notebook->column_count == 1)
        json_array_clear(rows);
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
    return carom_notebook_refuse(error, sentence);
}

CaromScene *carom_notebook_add_trials(const CaromScene *scene, const CaromTrial *trials, guint count,
                                      GError **error)
{
    if (!carom_notebook_has_room(scene->notebook, count, error))
        return NULL;
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    json_t *rows = list_at(draft, "notebook.rows");
    for (guint i = 0; i < count; i++) {
        json_t *row = json_array();
        for (guint k = 0; k < scene->notebook->column_count; k++) {
            double cell = trials[i].cells[k];
            json_array_append_new(row, carom_range_holds(CAROM_ALLOWED_CELL, cell) ? json_real(cell)
                                                                                   : json_null());
        }
        json_array_append_new(rows, row);
    }
    return read_again(draft, scene, error);
}

CaromScene *carom_notebook_remove_trials(const CaromScene *scene, guint first, guint count, GError **error)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    for (guint i = 0; i < count; i++)
        json_array_remove(carom_draft_get(draft, "notebook.rows"), first);
    return read_again(draft, scene, error);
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

gboolean carom_scene_allows(const CaromScene *scene, CaromSetting setting, double value, GError **error)
{
    if (carom_setting_is_locked(setting, scene->model, &scene->secrets))
        return carom_notebook_refuse(error, _("The lesson has locked this setting"));
    CaromRange allowed = carom_setting_kind(setting.id).allowed;
    if (setting.id == CAROM_SETTING_BALL_COUNT)
        allowed = (CaromRange){1, scene->controls.most_balls};
    if (carom_range_holds(allowed, value))
        return TRUE;
    g_autofree char *complaint = carom_range_complain(allowed, value);
    return carom_notebook_refuse(error, complaint);
}

CaromScene *carom_scene_with_setting(const CaromScene *scene, const CaromSettings *present,
                                     CaromSetting setting, double value, GError **error)
{
    if (!carom_scene_allows(scene, setting, value, error))
        return NULL;
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    carom_draft_set_settings(draft, present, &scene->model->settings);
    if (setting.id != CAROM_SETTING_BALL_COUNT && !carom_setting_write(setting, draft, value)) {
        carom_notebook_refuse(error, _("The scene has no such part"));
        return NULL;
    }
    return carom_stage_draft_read(draft, scene, TRUE, error);
}
