/* carom-cli sweep */
#include "lab/notebook/sweep.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "lab/notebook/columns.h"
#include "scene/notebook/changes.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

enum { REPORT_INTERVAL = 100000 }; /* µs */

typedef struct {
    char *vary, *from, *to, *points, *settle, *measure, *step;
    GStrv readings;
} Options;

static void options_clear(Options *options)
{
    char *texts[] = {options->vary,   options->from,    options->to,  options->points,
                     options->settle, options->measure, options->step};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_strfreev(options->readings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* As --vary and --read take it, and as its heading gives it. */
static char *column_key(const CaromColumn *column)
{
    if (column->reading == CAROM_READ_SETTING)
        return carom_setting_path(column->setting);
    const char *reading = carom_reading_words[column->reading];
    const char *quantity = carom_quantity(column->probe.quantity)->key;
    if (column->probe.subject == CAROM_OF_WHOLE)
        return g_strdup_printf("%s:%s", reading, quantity);
    return g_strdup_printf("%s:%s[%u].%s", reading,
                           column->probe.subject == CAROM_OF_BALL ? "balls" : "springs", column->probe.which,
                           quantity);
}

static gboolean find_reading(const char *key, CaromColumn *column)
{
    const char *bracket = strchr(key, '[');
    guint which = bracket ? (guint)g_ascii_strtoull(bracket + 1, NULL, 10) : 0;
    for (CaromReading reading = 0; carom_reading_has_probe(reading); reading++) {
        for (CaromSubject subject = 0; subject <= CAROM_OF_SPRING; subject++) {
            for (CaromQuantityId id = 0; id < CAROM_QUANTITIES; id++) {
                *column = (CaromColumn){reading, .probe = {id, subject, which}};
                g_autofree char *candidate = column_key(column);
                if (carom_quantity_applies(id, subject) && g_str_equal(candidate, key))
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static gboolean add_column(CaromNotebook *notebook, CaromColumn column, GError **error)
{
    if (notebook->column_count == CAROM_MOST_COLUMNS)
        return misuse(error, "--read", _("a sweep has eight columns at most, with its setting"));
    notebook->columns[notebook->column_count++] = column;
    return TRUE;
}

static gboolean add_reading(const CaromScene *scene, const char *key, CaromNotebook *notebook, GError **error)
{
    g_autofree char *option = g_strconcat("--read ", key, NULL);
    CaromColumn column;
    if (!find_reading(key, &column))
        return misuse(
            error, option,
            _("write this as amplitude:balls[0].y, mean:springs[0].tension or now:kinetic, with now, "
              "gradient, area, mean, peak, amplitude or period"));
    const GArray *parts = column.probe.subject == CAROM_OF_BALL ? scene->model->balls : scene->model->springs;
    if (column.probe.subject != CAROM_OF_WHOLE && column.probe.which >= parts->len)
        return misuse(error, option, _("the scene has no such part; parts are counted from 0"));
    if (carom_column_is_hidden(scene, &column))
        return misuse(error, option, _("the lesson hides this"));
    return add_column(notebook, column, error);
}

/* The setting comes first. What the options leave unsaid is as the scene's own notebook has it. */
static gboolean choose_columns(const CaromScene *scene, const Options *options, CaromNotebook *notebook,
                               GError **error)
{
    const CaromNotebook *own = scene->notebook;
    const CaromColumn *usual = &own->columns[own->sweep.column];
    CaromColumn varied = {CAROM_READ_SETTING, .given = NAN};
    g_autoptr(GError) problem = NULL;
    if (!options->vary && usual->reading != CAROM_READ_SETTING)
        return misuse(error, "--vary", _("name a setting, since the scene’s notebook has none"));
    if (!options->vary)
        varied = *usual;
    else if (!carom_setting_find(options->vary, &varied.setting, &problem))
        return misuse(error, "--vary", problem->message);
    if (varied.setting.which >= carom_owner_count(scene->model, carom_setting_kind(varied.setting.id).owner))
        return misuse(error, "--vary", _("the scene has no such part; parts are counted from 0"));

    *notebook = (CaromNotebook){.column_count = 1, .columns = {varied}, .sweep = own->sweep};
    notebook->sweep.column = 0;
    if (varied.setting.id != usual->setting.id || varied.setting.which != usual->setting.which)
        notebook->sweep.from = notebook->sweep.to = NAN;
    for (char **key = options->readings; key && *key; key++)
        if (!add_reading(scene, *key, notebook, error))
            return FALSE;
    for (guint i = 0; !options->readings && i < own->column_count; i++)
        if (carom_reading_has_probe(own->columns[i].reading) && !own->columns[i].is_lost &&
            !add_column(notebook, own->columns[i], error))
            return FALSE;
    return notebook->column_count > 1 ||
           misuse(error, "--read", _("name a measurement, since the scene’s notebook has none"));
}

static gboolean parse_count(const char *option, const char *text, CaromRange range, guint *count,
                            GError **error)
{
    double value = *count;
    if (!parse_number(option, text, NULL, range, &value, error))
        return FALSE;
    *count = (guint)value;
    return value == *count || misuse(error, option, _("this must be a whole number"));
}

static gboolean choose_plan(const Options *options, CaromNotebook *notebook, GError **error)
{
    CaromSweepPlan *plan = &notebook->sweep;
    CaromSettingKind kind = carom_setting_kind(notebook->columns[0].setting.id);
    const char *unit = *kind.unit ? kind.unit : NULL;
    return parse_number("--from", options->from, unit, kind.allowed, &plan->from, error) &&
           parse_number("--to", options->to, unit, kind.allowed, &plan->to, error) &&
           parse_count("--points", options->points, (CaromRange){2, CAROM_MOST_SWEEP_POINTS}, &plan->points,
                       error) &&
           parse_number("--settle", options->settle, "s", CAROM_ALLOWED_SETTLING, &plan->settle, error) &&
           parse_number("--measure", options->measure, "s", CAROM_ALLOWED_MEASURING, &plan->measure, error) &&
           (!isnan(plan->from + plan->to) || misuse(error, "--from, --to", _("give both ends of the range")));
}

static gboolean write_table(const CaromNotebook *notebook, const CaromSweep *sweep, GError **error)
{
    g_autoptr(CaromSheet) sheet = carom_sheet_new();
    carom_sheet_start_row(sheet, CAROM_SHEET_HEADINGS);
    for (guint i = 0; i < notebook->column_count; i++) {
        g_autofree char *key = column_key(&notebook->columns[i]);
        g_autofree char *unit = carom_column_unit(&notebook->columns[i]);
        carom_sheet_take_text(sheet, carom_name_with_unit(key, unit));
    }
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    for (guint row = 0; row < count; row++) {
        carom_sheet_start_row(sheet, CAROM_SHEET_VALUES);
        for (guint i = 0; i < notebook->column_count; i++)
            carom_sheet_add_number(sheet, trials[row].cells[i]);
    }
    g_autofree char *text = carom_sheet_to_text(sheet, (CaromDialect){',', '.'});
    if (fputs(text, stdout) >= 0 && fflush(stdout) == 0)
        return TRUE;
    int cause = errno;
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), _("cannot write the table: %s"),
                g_strerror(cause));
    return FALSE;
}

/* A sweep that stops short still gives the rows that it measured. */
static gboolean perform(const CaromRun *run, const CaromNotebook *notebook, GError **error)
{
    g_autoptr(CaromSweep) sweep = carom_sweep_new(run, notebook, error);
    if (!sweep)
        return FALSE;
    Progress progress = progress_begin(_("Sweeping"));
    g_autoptr(GError) problem = NULL;
    while (!carom_sweep_work(sweep, g_get_monotonic_time() + REPORT_INTERVAL, &problem))
        progress_show(carom_sweep_share(sweep), &progress);
    progress_erase(&progress);
    return write_table(notebook, sweep, error) &&
           (!problem || carom_notebook_refuse(error, problem->message));
}

gboolean command_sweep(GStrv *words, GError **error)
{
    g_auto(Arguments) arguments = {NULL};
    g_auto(Options) options = {NULL};
    const GOptionEntry entries[] = {
        {"vary", 0, 0, G_OPTION_ARG_STRING, &options.vary, N_("The setting, as drag or balls[0].mass"),
         N_("KEY")},
        {"from", 0, 0, G_OPTION_ARG_STRING, &options.from, N_("Its first value"), N_("NUMBER")},
        {"to", 0, 0, G_OPTION_ARG_STRING, &options.to, N_("Its last value"), N_("NUMBER")},
        {"points", 0, 0, G_OPTION_ARG_STRING, &options.points, N_("How many values to try"), N_("COUNT")},
        {"settle", 0, 0, G_OPTION_ARG_STRING, &options.settle, N_("Let each run settle for this long"),
         N_("SECONDS")},
        {"measure", 0, 0, G_OPTION_ARG_STRING, &options.measure, N_("Then measure it for this long"),
         N_("SECONDS")},
        {"read", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.readings,
         N_("A column to measure, as amplitude:balls[0].y"), N_("READING")},
        {"step", 0, 0, G_OPTION_ARG_STRING, &options.step, N_("Use the set-up of this step of the lesson"),
         N_("NUMBER")},
        G_OPTION_ENTRY_NULL,
    };
    if (!parse_arguments(
            &arguments, words,
            _("Runs a scene for each of a range of values of one setting, and writes the measurements "
              "as CSV to standard output. The scene’s notebook gives the defaults."),
            entries, error) ||
        !parse_count("--step", options.step, (CaromRange){0, CAROM_MOST_STEPS}, &arguments.step, error))
        return FALSE;
    CaromScene *scene = load_scene(&arguments, error);
    if (!scene)
        return FALSE;
    g_autoptr(CaromRun) run = carom_run_new(scene);
    if (arguments.step > (scene->lesson ? scene->lesson->step_count : 0))
        return misuse(error, "--step", _("the scene has no such step"));
    CaromNotebook notebook = {0};
    return choose_columns(scene, &options, &notebook, error) && choose_plan(&options, &notebook, error) &&
           perform(run, &notebook, error);
}
