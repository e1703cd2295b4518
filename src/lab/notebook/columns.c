#include "lab/notebook/columns.h"

#include "lab/analysis/names.h"
#include "lab/notebook/units.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

const char *carom_reading_label(CaromReading reading)
{
    static const char *const labels[] = {N_("Value now"),  N_("Gradient"),  N_("Area"),         N_("Mean"),
                                         N_("Peak"),       N_("Amplitude"), N_("Period"),       N_("Ruler"),
                                         N_("Protractor"), N_("Stopwatch"), N_("Typed number"), N_("Formula"),
                                         N_("Setting")};
    return _(labels[reading]);
}

const char *carom_setting_label(CaromSetting setting)
{
    return _(setting.property->title ? setting.property->title : setting.property->label);
}

const char *carom_setting_unit(CaromSetting setting)
{
    return setting.property->unit ? setting.property->unit : "";
}

static char *setting_name(const CaromScene *scene, const CaromColumn *column)
{
    if (column->setting.thing.kind == CAROM_KIND_SCENE || column->is_lost)
        return g_strdup(carom_setting_label(column->setting));
    g_autofree char *owner = carom_scene_name(scene, column->setting.thing);
    return g_strdup_printf(_("%s: %s"), owner, carom_setting_label(column->setting));
}

char *carom_column_name(const CaromScene *scene, const CaromColumn *column)
{
    const char *reading = carom_reading_label(column->reading);
    if (column->label)
        return g_strdelimit(g_strdup(column->label), "\n\r\t", ' ');
    if (column->reading == CAROM_READ_SETTING)
        return setting_name(scene, column);
    if (column->reading == CAROM_READ_FORMULA)
        return g_strdelimit(g_strdup(column->formula), "\n\r\t", ' ');
    if (!carom_reading_has_probe(column->reading))
        return column->cycles > 1 ? g_strdup_printf("%s ÷ %u", reading, column->cycles) : g_strdup(reading);
    g_autofree char *probe = column->is_lost ? g_strdup(_(carom_quantity(column->probe.quantity)->label))
                                             : carom_probe_name(scene, column->probe);
    /* Translators: a way to read a curve, and the curve, as in “Period of Ball 3: Position y”. */
    return column->reading == CAROM_READ_NOW ? g_steal_pointer(&probe)
                                             : g_strdup_printf(_("%s of %s"), reading, probe);
}

char *carom_column_unit(const CaromColumn *column)
{
    const char *unit = carom_quantity(column->probe.quantity)->unit;
    switch (column->reading) {
    case CAROM_READ_GRADIENT:
        return carom_unit_product(unit, 1, "s", -1);
    case CAROM_READ_AREA:
        return carom_unit_product(unit, 1, "s", 1);
    case CAROM_READ_PERIOD:
    case CAROM_READ_STOPWATCH:
        return g_strdup("s");
    case CAROM_READ_RULER:
        return g_strdup("m");
    case CAROM_READ_PROTRACTOR:
        return g_strdup("°");
    case CAROM_READ_TYPED:
    case CAROM_READ_FORMULA:
        return g_strdup(column->unit ? column->unit : "");
    case CAROM_READ_SETTING:
        return g_strdup(carom_setting_unit(column->setting));
    default:
        return g_strdup(unit);
    }
}

char *carom_name_with_unit(const char *name, const char *unit)
{
    return *unit ? g_strdup_printf("%s (%s)", name, unit) : g_strdup(name);
}

char *carom_column_heading(const CaromScene *scene, const CaromColumn *column)
{
    g_autofree char *name = carom_column_name(scene, column);
    g_autofree char *unit = carom_column_unit(column);
    return column->unit || !*unit ? carom_name_with_unit(name, unit) : carom_heading(name, unit);
}

gboolean carom_column_is_hidden(const CaromScene *scene, const CaromColumn *column)
{
    if (column->is_lost)
        return FALSE;
    if (column->reading == CAROM_READ_SETTING)
        return carom_setting_access(column->setting, scene->model, &scene->secrets) == CAROM_HIDDEN;
    return carom_reading_has_probe(column->reading) && carom_secrets_hide(&scene->secrets, column->probe);
}

gboolean carom_column_is_free(const CaromScene *scene, const CaromColumn *column)
{
    return column->reading == CAROM_READ_SETTING && !column->is_lost &&
           carom_setting_access(column->setting, scene->model, &scene->secrets) == CAROM_FREE;
}

static gboolean offers_setting(const CaromScene *scene, CaromSetting setting)
{
    /* A column for any other number would be a way round the lock. */
    if (scene->secrets.editing_locked && !carom_setting_is_slider(setting))
        return FALSE;
    /* Nor may a student read off exactly what is there to be measured. */
    if (carom_scene_layer(scene) == CAROM_LAYER_STUDENT && carom_scene_leaves_to_measure(scene, setting))
        return FALSE;
    return carom_property_is_setting(setting.property) &&
           setting.thing.index < scene->listed[setting.thing.kind] &&
           (setting.property->home != CAROM_WORKED_OUT ||
            !isnan(carom_setting_get(setting, scene, scene->model))) &&
           (!setting.property->matters || setting.property->matters(scene, setting.thing.index));
}

gboolean carom_column_is_offered(const CaromScene *scene, const CaromColumn *column)
{
    if (carom_column_is_hidden(scene, column))
        return FALSE;
    if (column->reading == CAROM_READ_SETTING)
        return offers_setting(scene, column->setting);
    return !carom_reading_has_probe(column->reading) ||
           (carom_kind_measure(column->probe.subject, column->probe.quantity) &&
            carom_probe_is_counted(column->probe) &&
            (column->reading == CAROM_READ_NOW || column->probe.quantity != CAROM_TIME));
}

/* The known masses of earlier steps must stay, for an unknown one to be read off their line. */
CaromTrial carom_trial_as_shown(const CaromScene *scene, CaromTrial trial)
{
    for (guint i = 0; i < scene->notebook->column_count; i++) {
        const CaromColumn *column = &scene->notebook->columns[i];
        if (carom_column_is_hidden(scene, column)) {
            double secret = column->reading == CAROM_READ_SETTING
                                ? carom_setting_get(column->setting, scene, scene->model)
                                : NAN;
            if (isnan(secret) || trial.cells[i] == secret)
                trial.cells[i] = NAN;
        }
        double doubt = trial.uncertainties[i] > 0 ? trial.uncertainties[i] : column->uncertainty;
        trial.uncertainties[i] = doubt > 0 && !isnan(trial.cells[i]) ? doubt : NAN;
    }
    carom_trial_work_out(scene->notebook, &trial);
    return trial;
}

CaromTrial carom_notebook_trial(const CaromScene *scene, guint row)
{
    return carom_trial_as_shown(scene, g_array_index(scene->notebook->trials, CaromTrial, row));
}
