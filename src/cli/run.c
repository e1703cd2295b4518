/* carom-cli run */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "lab/analysis/tables.h"

#include <glib/gi18n.h>

typedef struct {
    char *duration, *interval, *table, *until;
    GStrv readings;
} Options;

static void options_clear(Options *options)
{
    g_free(options->duration);
    g_free(options->interval);
    g_free(options->table);
    g_free(options->until);
    g_strfreev(options->readings);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static gboolean choose_plan(const Options *options, CaromTablePlan *plan, GError **error)
{
    static const char *const tables[] = {"balls", "totals", "impacts", "gates", "forces", "bars", NULL};
    guint table = options->readings ? CAROM_TABLE_READINGS : CAROM_TABLE_BALLS;
    if (!parse_seconds("--for", options->duration, 0, &plan->duration, error) ||
        !parse_seconds("--every", options->interval, 1e-12, &plan->interval, error))
        return FALSE;
    if (!options->duration)
        return misuse(error, "--for", _("say how many seconds to simulate"));
    if (!parse_choice(options->table, tables, &table))
        return misuse(error, "--table", _("use balls, bars, totals, impacts, gates or forces"));
    plan->table = (CaromTable)table;
    return !(options->readings && options->table) ||
           misuse(error, "--read", _("this cannot go with --table"));
}

static gboolean choose_probes(char **keys, const CaromScene *scene, GArray *probes, GError **error)
{
    for (; keys && *keys; keys++) {
        g_autofree char *option = g_strconcat("--read ", *keys, NULL);
        CaromProbe probe;
        if (!parse_probe(option, *keys, scene, &probe, error))
            return FALSE;
        g_array_append_val(probes, probe);
    }
    return TRUE;
}

static void cut_short(const CaromScene *scene, const CaromUntil *until, const char *text, double *duration)
{
    Progress progress = progress_begin(_("Searching"));
    gboolean has_come = carom_table_find_end(scene, until, duration, progress_show, &progress);
    progress_erase(&progress);
    if (!has_come)
        g_printerr(_("carom-cli: warning: --until %s: this did not happen within %s s\n"), text,
                   carom_number_plain(*duration, 6).text);
}

gboolean command_run(GStrv *words, GError **error)
{
    g_auto(Arguments) arguments = {NULL};
    g_auto(Options) options = {NULL};
    const GOptionEntry entries[] = {
        {"for", 0, 0, G_OPTION_ARG_STRING, &options.duration, N_("Simulate for this long (required)"),
         N_("SECONDS")},
        {"every", 0, 0, G_OPTION_ARG_STRING, &options.interval,
         N_("Write rows this often, as well as at the start and the end"), N_("SECONDS")},
        {"table", 0, 0, G_OPTION_ARG_STRING, &options.table,
         N_("balls (the default), bars, totals, impacts, gates or forces"), N_("NAME")},
        {"read", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.readings,
         N_("A column in place of a table, as balls[0].speed or thermal"), N_("NAME")},
        UNTIL_OPTION(&options.until),
        G_OPTION_ENTRY_NULL,
    };
    CaromTablePlan plan = {.interval = INFINITY};
    if (!parse_arguments(&arguments, words, _("Plays a scene and writes a table as CSV to standard output."),
                         entries, error) ||
        !choose_plan(&options, &plan, error))
        return FALSE;

    g_autoptr(CaromScene) scene = load_scene(&arguments, error);
    g_autoptr(GArray) probes = g_array_new(FALSE, FALSE, sizeof(CaromProbe));
    CaromUntil until;
    if (!scene || !choose_probes(options.readings, scene, probes, error) ||
        !parse_until(options.until, scene, &until, error))
        return FALSE;
    if (carom_table_is_hidden(scene, plan.table)) {
        g_autofree char *option =
            options.readings ? g_strdup("--read")
                             : g_strconcat("--table ", options.table ? options.table : "balls", NULL);
        return misuse(error, option, _("the lesson hides this"));
    }
    plan.probes = (const CaromProbe *)probes->data;
    plan.probe_count = probes->len;
    if (options.until)
        cut_short(scene, &until, options.until, &plan.duration);

    g_auto(Progress) progress = progress_begin(_("Running"));
    return carom_table_write(stdout, scene, &plan, progress_show, &progress) || output_has_failed(error);
}
