#include "config.h"

#include "cli/arguments.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define LONGEST_RUN 1e9 /* s */

void arguments_clear(Arguments *arguments)
{
    g_strfreev(arguments->scenes);
    g_strfreev(arguments->overrides);
}

gboolean misuse(GError **error, const char *option, const char *message)
{
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, message);
    return FALSE;
}

gboolean parse_arguments(Arguments *arguments, GStrv *words, const char *summary, const GOptionEntry *entries,
                         GError **error)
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

CaromScene *load_scene(const Arguments *arguments, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(arguments->scenes[0]);
    CaromScene *scene = carom_scene_load(
        file, (CaromReadOptions){(const char *const *)arguments->overrides, FALSE, arguments->step}, error);
    for (guint i = 0; scene && i < scene->warnings->len; i++)
        g_printerr(_("carom-cli: warning: %s\n"), (char *)g_ptr_array_index(scene->warnings, i));
    return scene;
}

gboolean parse_number(const char *option, const char *text, const char *unit, CaromRange range, double *value,
                      GError **error)
{
    g_autoptr(GError) problem = NULL;
    if (!text)
        return TRUE;
    if (!carom_number_parse(text, (CaromNumberStyle){unit, '.', FALSE}, value, &problem))
        return misuse(error, option, problem->message);
    if (carom_range_holds(range, *value))
        return TRUE;
    g_autofree char *complaint = carom_range_complain(range, *value);
    return misuse(error, option, complaint);
}

gboolean parse_seconds(const char *option, const char *text, double least, double *seconds, GError **error)
{
    return parse_number(option, text, "s", (CaromRange){least, LONGEST_RUN}, seconds, error);
}

gboolean parse_choice(const char *text, const char *const *names, guint *index)
{
    for (guint i = 0; text && names[i]; i++) {
        if (g_str_equal(text, names[i])) {
            *index = i;
            return TRUE;
        }
    }
    return !text;
}
