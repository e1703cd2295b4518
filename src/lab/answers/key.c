#include "lab/answers/key.h"

#include "lab/analysis/names.h"
#include "lab/analysis/tables.h"
#include "scene/draft/draft.h"
#include "scene/draft/patches.h"
#include "scene/draft/versions.h"
#include "scene/measure.h"
#include "scene/read/asks.h"
#include "scene/read/parse.h"
#include "scene/settings.h"
#include "scene/text/amounts.h"
#include "scene/text/formula.h"

#include <glib/gi18n.h>

#define LONGEST_WAIT 120.0 /* s, for a reading's moment */

CaromScene *carom_scene_for_key(const CaromScene *lesson, guint step, const char *name)
{
    g_autoptr(json_t) draft = carom_scene_draft(lesson);
    json_object_del(draft, CAROM_STUDENT_KEY);
    carom_draft_raise_version(draft, CAROM_ASKING_VERSION);
    json_object_set_new(draft, "work", json_pack("{ss}", "name", name));
    return carom_draft_read(draft, (CaromReadOptions){.separate = TRUE, .step = step}, NULL);
}

G_GNUC_PRINTF(2, 3) static gboolean fail(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return carom_refuse(error, sentence);
}

static gboolean find_probe(const CaromScene *scene, const char *name, CaromProbe *probe, GError **error)
{
    if (!carom_probe_find(name, probe) || !carom_until_can_watch(*probe))
        return fail(error, _("“%s” is not a quantity, such as t or balls[0].speed"), name);
    return probe->which < carom_model_count(scene->model, probe->subject) ||
           fail(error, _("“%s” is not in the scene at this step"), name);
}

/* "NAME at SECONDS", "NAME when impact" or "NAME when NAME = VALUE". */
static gboolean take_reading(const CaromScene *scene, const char *text, double *value, GError **error)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^(\\S+)\\s+(?:at\\s+(.+)|when\\s+(?:impact|([^\\s=]+)\\s*=(.+)))$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, text, 0, &match))
        return fail(
            error, _("write a reading as {balls[0].speed at 2}, {t when impact} or {t when balls[0].y = 1}"));
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    guint count = g_strv_length(parts);
    CaromProbe probe;
    CaromUntil until = {count == 2   ? CAROM_UNTIL_IMPACT
                        : count == 3 ? CAROM_UNTIL_NOTHING
                                     : CAROM_UNTIL_VALUE};
    double time = LONGEST_WAIT;
    if (!find_probe(scene, parts[1], &probe, error) ||
        (count == 5 && !find_probe(scene, parts[3], &until.probe, error)) ||
        (count > 2 && !carom_number_parse(parts[count - 1], (CaromNumberStyle){NULL, '.'},
                                          count == 3 ? &time : &until.value, error)))
        return FALSE;
    if (time < 0 || time > LONGEST_WAIT ||
        (until.kind != CAROM_UNTIL_NOTHING && !carom_table_find_end(scene, &until, &time, NULL, NULL)))
        return fail(error, _("the moment of {%s} does not come within %g s"), text, LONGEST_WAIT);
    g_autoptr(CaromWorld) world = carom_table_first_world(scene);
    carom_world_advance(world, time, CAROM_NO_DEADLINE);
    carom_measure(world, &probe, 1, value);
    return TRUE;
}

static gboolean look_up(const char *name, gboolean is_braced, gpointer data, double *value, GError **error)
{
    const CaromScene *scene = data;
    CaromSetting setting;
    if (is_braced)
        return take_reading(scene, name, value, error);
    if (!carom_setting_find(name, &setting, NULL))
        return fail(error, _("“%s” is not a setting, such as gravity or balls[0].mass"), name);
    *value = carom_setting_get(setting, scene, scene->model);
    return !isnan(*value) || fail(error, _("“%s” is not in the scene at this step"), name);
}

gboolean carom_key_evaluate(const CaromScene *scene, const char *formula, double *value, GError **error)
{
    return carom_formula_evaluate(formula, look_up, (gpointer)scene, value, error) &&
           (isfinite(*value) || fail(error, _("the formula gives no number")));
}

static gboolean work_out(const CaromScene *scene, const CaromExercise *ask, const char *formula,
                         double *value, GError **error)
{
    double size = 1;
    *value = NAN;
    carom_unit_size(ask->unit, &size);
    if (*formula && !carom_key_evaluate(scene, formula, value, error)) {
        g_prefix_error(error, "%s: ", ask->id);
        return FALSE;
    }
    *value /= size;
    return TRUE;
}

gboolean carom_key_work_out(const CaromScene *scene, const CaromExercise *ask, CaromAnswerKey *key,
                            GError **error)
{
    gboolean is_sound = work_out(scene, ask, ask->value, &key->value, error);
    for (guint i = 0; i < CAROM_MOST_MISTAKES; i++)
        is_sound = is_sound && work_out(scene, ask, i < ask->mistake_count ? ask->mistakes[i].value : "",
                                        &key->mistakes[i], error);
    return is_sound;
}
