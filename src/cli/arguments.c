#include "config.h"

#include "cli/arguments.h"

#include "lab/analysis/names.h"
#include "scene/loading/load.h"
#include "scene/text/numbers.h"

#include <glib/gi18n.h>

#define LONGEST_RUN 1e9 /* s */

void arguments_clear(Arguments *arguments)
{
    g_strfreev(arguments->scenes);
    g_strfreev(arguments->overrides);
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
    if (scene && arguments->step > (scene->lesson ? scene->lesson->step_count : 0)) {
        g_clear_pointer(&scene, carom_scene_free);
        misuse(error, "--step", _("the scene has no such step"));
    }
    return scene;
}

gboolean parse_number(const char *option, const char *text, const char *unit, gboolean whole,
                      CaromRange range, double *value, GError **error)
{
    g_autoptr(GError) problem = NULL;
    if (!text)
        return TRUE;
    /* Being whole only settles what is in doubt, so a script's 10.000 is still ten. */
    if (!carom_number_parse(text, (CaromNumberStyle){unit, '.', FALSE}, value, &problem) &&
        !(whole && carom_number_parse(text, (CaromNumberStyle){unit, '.', TRUE}, value, NULL)))
        return misuse(error, option, problem->message);
    if (carom_range_holds(range, *value))
        return TRUE;
    g_autofree char *complaint = carom_range_complain(range, *value);
    return misuse(error, option, complaint);
}

gboolean parse_seconds(const char *option, const char *text, double least, double *seconds, GError **error)
{
    return parse_number(option, text, "s", FALSE, (CaromRange){least, LONGEST_RUN}, seconds, error);
}

gboolean parse_count(const char *option, const char *text, CaromRange range, guint *count, GError **error)
{
    double value = *count;
    if (!parse_number(option, text, NULL, TRUE, range, &value, error))
        return FALSE;
    *count = (guint)value;
    return value == *count || misuse(error, option, _("this must be a whole number"));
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

gboolean check_probe(const char *option, const CaromScene *scene, CaromProbe probe, GError **error)
{
    if (probe.which >= carom_model_count(scene->model, probe.subject))
        return misuse(error, option, _("the scene has no such part; parts are counted from 0"));
    if (!carom_probe_is_counted(probe)) {
        g_autofree char *limit =
            g_strdup_printf(_("distance is counted for the first %d balls only"), CAROM_MOST_ODOMETERS);
        return misuse(error, option, limit);
    }
    return !carom_secrets_hide(&scene->secrets, probe) || misuse(error, option, _("the lesson hides this"));
}

gboolean parse_probe(const char *option, const char *key, const CaromScene *scene, CaromProbe *probe,
                     GError **error)
{
    if (!carom_probe_find(key, probe))
        return misuse(error, option, _("name a quantity, as balls[0].speed, springs[0].tension or kinetic"));
    return check_probe(option, scene, *probe, error);
}

gboolean parse_until(const char *text, const CaromScene *scene, CaromUntil *until, GError **error)
{
    *until = (CaromUntil){!text                         ? CAROM_UNTIL_NOTHING
                          : g_str_equal(text, "impact") ? CAROM_UNTIL_IMPACT
                                                        : CAROM_UNTIL_VALUE};
    if (until->kind != CAROM_UNTIL_VALUE)
        return TRUE;
    g_autofree char *option = g_strconcat("--until ", text, NULL);
    g_auto(GStrv) sides = g_strsplit(text, "=", 2);
    if (g_strv_length(sides) != 2)
        return misuse(error, option, _("write this as NAME=VALUE, or as impact"));
    if (!parse_probe(option, g_strstrip(sides[0]), scene, &until->probe, error))
        return FALSE;
    if (!carom_until_can_watch(until->probe))
        return misuse(error, option,
                      _("a light gate’s reading cannot be waited for; name the body’s position"));
    return parse_number(option, sides[1], carom_quantity(until->probe.quantity)->unit, FALSE,
                        CAROM_ALLOWED_CELL, &until->value, error);
}
