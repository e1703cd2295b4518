/* carom-cli sweep */
#include "lab/notebook/sweep.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "lab/analysis/names.h"
#include "lab/analysis/sheet.h"
#include "lab/notebook/columns.h"
#include "scene/settings.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum { REPORT_INTERVAL = 100000 }; /* µs */

typedef struct {
    char *vary, *from, *to, *points, *settle, *measure, *step, *until;
    GStrv readings;
} Options;

static void options_clear(Options *options)
{
    char *texts[] = {options->vary,   options->from,    options->to,   options->points,
                     options->settle, options->measure, options->step, options->until};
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
    g_autofree char *probe = carom_probe_key(column->probe);
    return g_strconcat(carom_reading_words[column->reading], ":", probe, NULL);
}

static gboolean find_reading(const char *key, CaromColumn *column)
{
    g_auto(GStrv) parts = g_strsplit(key, ":", 2);
    guint reading = 0;
    if (g_strv_length(parts) != 2 || !parse_choice(parts[0], carom_reading_words, &reading))
        return FALSE;
    *column = (CaromColumn){(CaromReading)reading};
    return carom_reading_has_probe(column->reading) && carom_probe_find(parts[1], &column->probe);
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
    return check_probe(option, scene, column.probe, error) && add_column(notebook, column, error);
}

/* The setting comes first. What the options leave unsaid is as the scene's own notebook has it. */
static gboolean choose_columns(const CaromScene *scene, const Options *options, CaromNotebook *notebook,
                               GError **error)
{
    const CaromNotebook *own = scene->notebook;
    const CaromColumn *usual = &own->columns[own->sweep.column];
    CaromColumn varied = {CAROM_READ_SETTING};
    g_autoptr(GError) problem = NULL;
    if (!options->vary && usual->reading != CAROM_READ_SETTING)
        return misuse(error, "--vary", _("name a setting, since the scene’s notebook has none"));
    if (!options->vary)
        varied = *usual;
    else if (!carom_setting_find(options->vary, &varied.setting, &problem))
        return misuse(error, "--vary", problem->message);
    if (varied.setting.thing.index >= carom_model_count(scene->model, varied.setting.thing.kind))
        return misuse(error, "--vary", _("the scene has no such part; parts are counted from 0"));

    *notebook = (CaromNotebook){.column_count = 1, .sweep = own->sweep};
    notebook->columns[0] = varied;
    notebook->sweep.column = 0;
    if (varied.setting.property != usual->setting.property ||
        !carom_thing_equal(varied.setting.thing, usual->setting.thing))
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

static gboolean choose_plan(const Options *options, CaromNotebook *notebook, GError **error)
{
    CaromSweepPlan *plan = &notebook->sweep;
    const CaromProperty *varied = notebook->columns[0].setting.property;
    /* A moment that is waited for may come at any time from the start. */
    if (options->until && !options->settle) {
        plan->measure = lesser(plan->settle + plan->measure, CAROM_ALLOWED_MEASURING.most);
        plan->settle = 0;
    }
    gboolean whole = varied->type == CAROM_TYPE_WHOLE;
    return parse_number("--from", options->from, varied->unit, whole, varied->allowed, &plan->from, error) &&
           parse_number("--to", options->to, varied->unit, whole, varied->allowed, &plan->to, error) &&
           parse_count("--points", options->points, (CaromRange){2, CAROM_MOST_SWEEP_POINTS}, &plan->points,
                       error) &&
           parse_number("--settle", options->settle, "s", FALSE, CAROM_ALLOWED_SETTLING, &plan->settle,
                        error) &&
           parse_number("--measure", options->measure, "s", FALSE, CAROM_ALLOWED_MEASURING, &plan->measure,
                        error) &&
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
    return output_sheet(sheet, error);
}

static void warn_of_misses(const CaromNotebook *notebook, const CaromSweep *sweep, const char *until)
{
    g_autofree char *key = column_key(&notebook->columns[0]);
    guint count = 0;
    const CaromTrial *trials = carom_sweep_trials(sweep, &count);
    for (guint row = 0; row < count; row++)
        if (carom_sweep_ran_out(sweep, row))
            g_printerr(_("carom-cli: warning: --until %s: this did not happen with %s=%s\n"), until, key,
                       carom_number_plain(trials[row].cells[0], 6).text);
}

/* A sweep that stops short still gives the rows that it measured. */
static gboolean perform(const CaromRun *run, const CaromNotebook *notebook, const char *until_text,
                        GError **error)
{
    CaromUntil until;
    if (!parse_until(until_text, carom_run_scene(run), &until, error))
        return FALSE;
    g_autoptr(GError) problem = NULL;
    g_autoptr(CaromSweep) sweep = carom_sweep_new(run, notebook, &problem);
    if (!sweep)
        return misuse(error, "sweep", problem->message);
    carom_sweep_end_at(sweep, &until);
    Progress progress = progress_begin(_("Sweeping"));
    while (!carom_sweep_work(sweep, g_get_monotonic_time() + REPORT_INTERVAL, &problem))
        progress_show(carom_sweep_share(sweep), &progress);
    progress_erase(&progress);
    warn_of_misses(notebook, sweep, until_text);
    return write_table(notebook, sweep, error) && (!problem || carom_refuse(error, problem->message));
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
        UNTIL_OPTION(&options.until),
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
    CaromNotebook notebook = {0};
    return choose_columns(scene, &options, &notebook, error) && choose_plan(&options, &notebook, error) &&
           perform(run, &notebook, options.until, error);
}
