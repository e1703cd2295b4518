#include "lab/notebook/columns.h"

#include "lab/analysis/names.h"
#include "lab/notebook/units.h"

#include <glib/gi18n.h>

char *carom_owner_name(const CaromScene *scene, CaromOwner owner, guint which)
{
    switch (owner) {
    case CAROM_IN_BALL:
        return carom_subject_name(scene, CAROM_OF_BALL, which);
    case CAROM_IN_SPRING:
        return carom_subject_name(scene, CAROM_OF_SPRING, which);
    case CAROM_IN_ANCHOR:
        return g_strdup_printf(_("Anchor %u"), which);
    case CAROM_IN_WALL:
        return g_strdup_printf(_("Wall %u"), which);
    default:
        return g_strdup(_("Scene"));
    }
}

const char *carom_reading_label(CaromReading reading)
{
    static const char *const labels[] = {N_("Value now"), N_("Gradient"),     N_("Area"),
                                         N_("Mean"),      N_("Peak"),         N_("Amplitude"),
                                         N_("Period"),    N_("Ruler"),        N_("Protractor"),
                                         N_("Stopwatch"), N_("Typed number"), N_("Setting")};
    return _(labels[reading]);
}

static char *setting_name(const CaromScene *scene, const CaromColumn *column)
{
    CaromSettingKind kind = carom_setting_kind(column->setting.id);
    if (kind.owner == CAROM_IN_SCENE || column->is_lost)
        return g_strdup(_(kind.label));
    g_autofree char *owner = carom_owner_name(scene, kind.owner, column->setting.which);
    return g_strdup_printf(_("%s: %s"), owner, _(kind.label));
}

char *carom_column_name(const CaromScene *scene, const CaromColumn *column)
{
    const char *reading = carom_reading_label(column->reading);
    if (column->label)
        return g_strdelimit(g_strdup(column->label), "\n\r\t", ' ');
    if (column->reading == CAROM_READ_SETTING)
        return setting_name(scene, column);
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
        return g_strdup(column->unit ? column->unit : "");
    case CAROM_READ_SETTING:
        return g_strdup(carom_setting_kind(column->setting.id).unit);
    default:
        return g_strdup(unit);
    }
}

char *carom_name_with_unit(const char *name, const char *unit)
{
    return *unit ? carom_heading(name, unit) : g_strdup(name);
}

char *carom_column_heading(const CaromScene *scene, const CaromColumn *column)
{
    g_autofree char *name = carom_column_name(scene, column);
    g_autofree char *unit = carom_column_unit(column);
    return carom_name_with_unit(name, unit);
}

gboolean carom_column_is_hidden(const CaromScene *scene, const CaromColumn *column)
{
    if (column->is_lost)
        return FALSE;
    if (column->reading == CAROM_READ_SETTING)
        return carom_setting_is_hidden(column->setting, scene->model, &scene->secrets);
    return carom_reading_has_probe(column->reading) && carom_secrets_hide(&scene->secrets, column->probe);
}

gboolean carom_column_is_free(const CaromScene *scene, const CaromColumn *column)
{
    return column->reading == CAROM_READ_SETTING && !column->is_lost &&
           !carom_setting_is_locked(column->setting, scene->model, &scene->secrets);
}

static gboolean offers_setting(const CaromScene *scene, CaromSetting setting)
{
    CaromSettingKind kind = carom_setting_kind(setting.id);
    if (carom_setting_is_slider(setting))
        return setting.id != CAROM_SETTING_BALL_COUNT || scene->controls.adds != CAROM_ADDS_NOTHING;
    /* A column for any other number would be a way round the lock. */
    if (scene->secrets.editing_locked)
        return FALSE;
    if (kind.owner == CAROM_IN_BALL)
        return setting.which < scene->notebook->listed_balls;
    if (g_str_has_prefix(kind.key, "drive.")) {
        const CaromAnchor *anchor = carom_model_anchor(scene->model, setting.which);
        return anchor->frequency > 0 || vec_length(anchor->amplitude) > 0;
    }
    return scene->notebook->has_crowd || !g_str_has_prefix(kind.key, "crowd.");
}

gboolean carom_column_is_offered(const CaromScene *scene, const CaromColumn *column)
{
    if (carom_column_is_hidden(scene, column))
        return FALSE;
    if (column->reading == CAROM_READ_SETTING)
        return offers_setting(scene, column->setting);
    return !carom_reading_has_probe(column->reading) ||
           (carom_quantity_applies(column->probe.quantity, column->probe.subject) &&
            (column->reading == CAROM_READ_NOW || column->probe.quantity != CAROM_TIME));
}

/* The known masses of earlier steps must stay, for an unknown one to be read off their line. */
CaromTrial carom_notebook_trial(const CaromScene *scene, guint row)
{
    CaromTrial trial = g_array_index(scene->notebook->trials, CaromTrial, row);
    for (guint i = 0; i < scene->notebook->column_count; i++) {
        const CaromColumn *column = &scene->notebook->columns[i];
        if (!carom_column_is_hidden(scene, column))
            continue;
        double secret =
            column->reading == CAROM_READ_SETTING ? carom_setting_get(column->setting, scene->model) : NAN;
        if (isnan(secret) || trial.cells[i] == secret)
            trial.cells[i] = NAN;
    }
    return trial;
}

CaromSheet *carom_notebook_sheet(const CaromScene *scene)
{
    const CaromNotebook *notebook = scene->notebook;
    CaromSheet *sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    for (guint i = 0; i < notebook->column_count; i++)
        carom_sheet_take_text(sheet, carom_column_heading(scene, &notebook->columns[i]));
    for (guint row = 0; row < notebook->trials->len; row++) {
        CaromTrial trial = carom_notebook_trial(scene, row);
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        for (guint i = 0; i < notebook->column_count; i++)
            carom_sheet_add_number(sheet, trial.cells[i]);
    }
    return sheet;
}
