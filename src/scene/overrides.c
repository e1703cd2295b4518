#include "scene/overrides.h"

#include "scene/numbers.h"
#include "scene/scene.h"

#include <glib/gi18n.h>

/* Returns what is wrong, or NULL. */
static char *assign(json_t *root, const char *assignment)
{
    g_auto(GStrv) sides = g_strsplit(assignment, "=", 2);
    if (g_strv_length(sides) != 2)
        return g_strdup(_("write this as KEY=VALUE"));
    CaromSetting setting;
    g_autoptr(GError) error = NULL;
    if (!carom_setting_find(g_strstrip(sides[0]), &setting, &error))
        return g_strdup(error->message);
    if (setting.id == CAROM_SETTING_BALL_COUNT)
        return g_strdup(_("this slider is not kept in a file; use crowd.count"));

    CaromSettingKind kind = carom_setting_kind(setting.id);
    double value = 0;
    if (!carom_number_parse(sides[1], (CaromNumberStyle){NULL, '.', kind.whole}, &value, &error))
        return g_strdup(error->message);
    if (!carom_range_holds(kind.allowed, value))
        return carom_range_complain(kind.allowed, value);
    return carom_setting_write(setting, root, value)
               ? NULL
               : g_strdup(_("the scene has no such part; parts are counted from 0"));
}

gboolean override_apply(json_t *root, const char *assignment, GError **error)
{
    g_autofree char *complaint = assign(root, assignment);
    if (complaint)
        g_set_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE, "--set %s: %s", assignment,
                    complaint);
    return !complaint;
}
