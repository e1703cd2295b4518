/* carom-cli: scenes in, tables and pictures out, with no display. */
#include "config.h"

#include "draw/export/export.h"
#include "lab/tables.h"
#include "scene/numbers.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

#define LONGEST_RUN 1e9 /* s */

typedef struct {
    GStrv scenes;
    GStrv overrides;
    char *duration, *interval, *table;
    char *output, *size;
} Arguments;

static void arguments_clear(Arguments *arguments)
{
    g_strfreev(arguments->scenes);
    g_strfreev(arguments->overrides);
    g_free(arguments->duration);
    g_free(arguments->interval);
    g_free(arguments->table);
    g_free(arguments->output);
    g_free(arguments->size);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

static gboolean misuse(GError **error, const char *option, const char *message)
{
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, message);
    return FALSE;
}

/* Leaves `seconds` as it is if the option was not given. */
static gboolean parse_seconds(const char *option, const char *text, double least, double *seconds,
                              GError **error)
{
    g_autoptr(GError) problem = NULL;
    if (!text)
        return TRUE;
    if (!carom_number_parse(text, (CaromNumberStyle){"s", '.', FALSE}, seconds, &problem))
        return misuse(error, option, problem->message);
    CaromRange range = {least, LONGEST_RUN};
    if (carom_range_holds(range, *seconds))
        return TRUE;
    g_autofree char *complaint = carom_range_complain(range, *seconds);
    return misuse(error, option, complaint);
}

static gboolean parse_size(const char *text, int sides[2], GError **error)
{
    if (!text)
        return TRUE;
    g_auto(GStrv) parts = g_regex_split_simple("\\s*[xX×]\\s*", text, 0, 0);
    for (guint i = 0; i < 2; i++) {
        guint64 side = 0;
        if (g_strv_length(parts) != 2 ||
            !g_ascii_string_to_unsigned(parts[i], 10, CAROM_LEAST_PIXELS, CAROM_MOST_PIXELS, &side, NULL)) {
            g_autofree char *message =
                g_strdup_printf(_("write this as 1600x1200, with sides of %d to %d pixels"),
                                CAROM_LEAST_PIXELS, CAROM_MOST_PIXELS);
            return misuse(error, "--size", message);
        }
        sides[i] = (int)side;
    }
    return TRUE;
}

static gboolean parse_arguments(Arguments *arguments, GStrv *words, const char *summary,
                                const GOptionEntry *entries, GError **error)
{
    const GOptionEntry common[] = {
        {"set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &arguments->overrides,
         N_("Use this number in place of the scene’s own, as gravity=1.62 or crowd.count=500"),
         N_("KEY=VALUE")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->scenes, NULL, N_("SCENE")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);
    if (!g_option_context_parse_strv(context, words, error))
        return FALSE;
    if (!arguments->scenes || g_strv_length(arguments->scenes) != 1)
        return misuse(error, _("SCENE"), _("name exactly one scene file"));
    return TRUE;
}

static CaromScene *load_scene(const Arguments *arguments, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(arguments->scenes[0]);
    CaromScene *scene =
        carom_scene_load(file, (CaromReadOptions){(const char *const *)arguments->overrides, FALSE}, error);
    for (guint i = 0; scene && i < scene->warnings->len; i++)
        g_printerr(_("carom-cli: warning: %s\n"), (char *)g_ptr_array_index(scene->warnings, i));
    return scene;
}

static gboolean run(GStrv *words, GError **error)
{
    static const char *const tables[] = {"balls", "totals", "impacts"};
    g_auto(Arguments) arguments = {NULL};
    const GOptionEntry entries[] = {
        {"for", 0, 0, G_OPTION_ARG_STRING, &arguments.duration, N_("Simulate for this long (required)"),
         N_("SECONDS")},
        {"every", 0, 0, G_OPTION_ARG_STRING, &arguments.interval,
         N_("Write rows this often, as well as at the start and the end"), N_("SECONDS")},
        {"table", 0, 0, G_OPTION_ARG_STRING, &arguments.table, N_("balls (the default), totals or impacts"),
         N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    double duration = 0;
    double interval = INFINITY;
    if (!parse_arguments(&arguments, words, _("Plays a scene and writes a table as CSV to standard output."),
                         entries, error) ||
        !parse_seconds("--for", arguments.duration, 0, &duration, error) ||
        !parse_seconds("--every", arguments.interval, 1e-12, &interval, error))
        return FALSE;
    if (!arguments.duration)
        return misuse(error, "--for", _("say how many seconds to simulate"));
    CaromTable table = CAROM_TABLE_BALLS;
    while (arguments.table && !g_str_equal(arguments.table, tables[table]))
        if (++table == G_N_ELEMENTS(tables))
            return misuse(error, "--table", _("use balls, totals or impacts"));

    g_autoptr(CaromScene) scene = load_scene(&arguments, error);
    if (!scene)
        return FALSE;
    if (carom_table_write(stdout, table, scene, duration, interval, NULL, NULL))
        return TRUE;
    int cause = errno;
    g_set_error(error, G_IO_ERROR, (int)g_io_error_from_errno(cause), _("cannot write the table: %s"),
                g_strerror(cause));
    return FALSE;
}

static gboolean render(GStrv *words, GError **error)
{
    g_auto(Arguments) arguments = {NULL};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments.output, N_("Write this .png file (required)"),
         N_("FILE")},
        {"at", 0, 0, G_OPTION_ARG_STRING, &arguments.duration, N_("Draw the scene at this time, not at 0"),
         N_("SECONDS")},
        {"size", 0, 0, G_OPTION_ARG_STRING, &arguments.size, N_("In pixels; the default is 1600x1200"),
         N_("WIDTHxHEIGHT")},
        G_OPTION_ENTRY_NULL,
    };
    double time = 0;
    int sides[] = {1600, 1200};
    if (!parse_arguments(&arguments, words, _("Draws a scene as it stands at one time."), entries, error) ||
        !parse_seconds("--at", arguments.duration, 0, &time, error) ||
        !parse_size(arguments.size, sides, error))
        return FALSE;
    if (!arguments.output)
        return misuse(error, "--output", _("name the file to write"));
    if (!carom_export_knows_format(arguments.output))
        return misuse(error, "--output", _("the name must end in .png"));

    CaromScene *scene = load_scene(&arguments, error);
    if (!scene)
        return FALSE;
    g_autoptr(CaromRun) playing = carom_run_new(scene);
    carom_run_skip_to(playing, time - scene->display.span);
    carom_run_advance(playing, time, CAROM_NO_DEADLINE);
    CaromLook look = {.theme = carom_theme_paper()};
    g_autoptr(GBytes) png =
        carom_export_png(playing, &look, sides[0], sides[1], carom_export_scale(sides[0], sides[1]), error);
    g_autoptr(GFile) file = g_file_new_for_path(arguments.output);
    return png && carom_export_save(png, file, error);
}

static gboolean dispatch(GStrv *words, GError **error)
{
    const char *command = (*words)[0];
    if (!command)
        return misuse(error, _("COMMAND"), _("use run or render"));
    if (g_strv_contains((const char *const *)*words, "--version")) {
        g_print("carom-cli %s\n", CAROM_VERSION);
        return TRUE;
    }
    if (g_str_equal(command, "--help") || g_str_equal(command, "-h")) {
        g_print(
            "%s",
            _("Usage:\n"
              "  carom-cli run SCENE --for SECONDS [--every SECONDS] [--table NAME] [--set KEY=VALUE]...\n"
              "  carom-cli render SCENE --output FILE [--at SECONDS] [--size WIDTHxHEIGHT] [--set "
              "KEY=VALUE]...\n"
              "  carom-cli --version\n\n"
              "run writes a table of a .carom scene as CSV, and render draws it as PNG.\n"
              "Add --help after either for its options.\n"));
        return TRUE;
    }
    gboolean is_run = g_str_equal(command, "run");
    if (!is_run && !g_str_equal(command, "render"))
        return misuse(error, command, _("this is not a command; use run or render"));
    g_set_prgname(is_run ? "carom-cli run" : "carom-cli render");
    return is_run ? run(words, error) : render(words, error);
}

int main(int argc, char **argv)
{
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, CAROM_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);

    g_auto(GStrv) words = g_strdupv(argv + MIN(argc, 1));
    g_autoptr(GError) error = NULL;
    if (dispatch(&words, &error))
        return EXIT_SUCCESS;
    g_printerr("carom-cli: %s\n", error->message);
    if (error->domain != G_OPTION_ERROR &&
        !g_error_matches(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE))
        return EXIT_FAILURE;
    g_printerr("%s\n", _("Try “carom-cli --help”."));
    return EXIT_USAGE;
}
