/* carom-cli: scenes in, tables and pictures out, with no display. */
#include "config.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "scene/text/language.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static const struct {
    const char *name;
    const char *usage;
    gboolean (*perform)(GStrv *words, GError **error);
} commands[] = {
    {"run", N_("SCENE --for SECONDS [OPTION]...\n      Writes a table of a .carom scene as CSV."),
     command_run},
    {"render", N_("SCENE --output FILE [OPTION]...\n      Draws it as PNG, SVG, PDF or an animated GIF."),
     command_render},
    {"sweep", N_("SCENE [OPTION]...\n      Measures it over a range of one setting, and writes CSV."),
     command_sweep},
    {"mark", N_("LESSON FOLDER\n      Marks a folder of hand-ins, and writes CSV."), command_mark},
};

static void print_usage(void)
{
    g_print("%s\n", _("Usage:"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        g_print("  carom-cli %s %s\n", commands[i].name, _(commands[i].usage));
    g_print("  carom-cli --version\n\n%s\n", _("Add --help after a command for its options."));
}

static gboolean dispatch(GStrv *words, GError **error)
{
    const char *command = (*words)[0];
    if (!command)
        return misuse(error, _("COMMAND"), _("use run, render, sweep or mark"));
    if (g_strv_contains((const char *const *)*words, "--version")) {
        g_print("carom-cli %s\n", CAROM_VERSION);
        return TRUE;
    }
    if (g_str_equal(command, "--help") || g_str_equal(command, "-h")) {
        print_usage();
        return TRUE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(command, commands[i].name)) {
            g_autofree char *name = g_strconcat("carom-cli ", command, NULL);
            g_set_prgname(name);
            return commands[i].perform(words, error);
        }
    }
    return misuse(error, command, _("this is not a command; use run, render, sweep or mark"));
}

int main(int argc, char **argv)
{
    carom_language_init();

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
