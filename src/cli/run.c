/* carom-cli run */
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "lab/tables.h"

#include <errno.h>
#include <glib/gi18n.h>

gboolean command_run(GStrv *words, GError **error)
{
    static const char *const tables[] = {"balls", "totals", "impacts", NULL};
    g_auto(Arguments) arguments = {NULL};
    g_autofree char *duration_text = NULL;
    g_autofree char *interval_text = NULL;
    g_autofree char *table_name = NULL;
    const GOptionEntry entries[] = {
        {"for", 0, 0, G_OPTION_ARG_STRING, &duration_text, N_("Simulate for this long (required)"),
         N_("SECONDS")},
        {"every", 0, 0, G_OPTION_ARG_STRING, &interval_text,
         N_("Write rows this often, as well as at the start and the end"), N_("SECONDS")},
        {"table", 0, 0, G_OPTION_ARG_STRING, &table_name, N_("balls (the default), totals or impacts"),
         N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    double duration = 0;
    double interval = INFINITY;
    guint table = CAROM_TABLE_BALLS;
    if (!parse_arguments(&arguments, words, _("Plays a scene and writes a table as CSV to standard output."),
                         entries, error) ||
        !parse_seconds("--for", duration_text, 0, &duration, error) ||
        !parse_seconds("--every", interval_text, 1e-12, &interval, error))
        return FALSE;
    if (!duration_text)
        return misuse(error, "--for", _("say how many seconds to simulate"));
    if (!parse_choice(table_name, tables, &table))
        return misuse(error, "--table", _("use balls, totals or impacts"));

    g_autoptr(CaromScene) scene = load_scene(&arguments, error);
    if (!scene)
        return FALSE;
    g_auto(Progress) progress = progress_begin(_("Running"));
    if (carom_table_write(stdout, (CaromTable)table, scene, duration, interval, progress_show, &progress))
        return TRUE;
    int cause = errno;
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), _("cannot write the table: %s"),
                g_strerror(cause));
    return FALSE;
}
