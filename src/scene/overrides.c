#include "scene/overrides.h"

#include "scene/allowed.h"
#include "scene/numbers.h"

#include <glib/gi18n.h>

typedef struct {
    const char *key;
    CaromRange range;
    gboolean whole;
} Target;

static gboolean find_target(const char *key, Target *target, GString *known)
{
    const Target nested[] = {
        {"box.width", ALLOWED_SIZE, FALSE},   {"box.height", ALLOWED_SIZE, FALSE},
        {"crowd.count", ALLOWED_COUNT, TRUE}, {"crowd.radius", ALLOWED_SIZE, FALSE},
        {"crowd.mass", ALLOWED_MASS, FALSE},  {"crowd.speed", ALLOWED_SPEED, FALSE},
        {"crowd.seed", ALLOWED_SEED, TRUE},
    };
    for (guint i = 0; i < CAROM_PARAMETERS + G_N_ELEMENTS(nested); i++) {
        if (i < CAROM_PARAMETERS)
            *target = (Target){carom_parameter(i)->key, carom_parameter(i)->allowed, FALSE};
        else
            *target = nested[i - CAROM_PARAMETERS];
        if (g_str_equal(target->key, key))
            return TRUE;
        g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", target->key);
    }
    return FALSE;
}

/* Returns what is wrong, or NULL. */
static char *assign(json_t *root, const char *assignment)
{
    g_auto(GStrv) sides = g_strsplit(assignment, "=", 2);
    if (g_strv_length(sides) != 2)
        return g_strdup(_("write this as KEY=VALUE"));
    Target target;
    g_autoptr(GString) known = g_string_new(NULL);
    if (!find_target(g_strstrip(sides[0]), &target, known))
        return g_strdup_printf(_("this is not a number of a scene; use one of %s"), known->str);

    double value = 0;
    g_autoptr(GError) error = NULL;
    if (!carom_number_parse(sides[1], (CaromNumberStyle){NULL, '.', target.whole}, &value, &error))
        return g_strdup(error->message);
    if (!carom_range_holds(target.range, value))
        return carom_range_complain(target.range, value);

    g_auto(GStrv) path = g_strsplit(target.key, ".", 2);
    if (path[1] && !json_object_get(root, path[0]))
        json_object_set_new(root, path[0], json_object());
    /* If the file has something other than an object there, reading it will say so. */
    json_object_set_new(path[1] ? json_object_get(root, path[0]) : root, path[1] ? path[1] : path[0],
                        json_real(value));
    return NULL;
}

gboolean override_apply(json_t *root, const char *assignment, GError **error)
{
    g_autofree char *complaint = assign(root, assignment);
    if (complaint)
        g_set_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE, "--set %s: %s", assignment,
                    complaint);
    return !complaint;
}
