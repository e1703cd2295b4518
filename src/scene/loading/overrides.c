#include "scene/loading/overrides.h"

#include "scene/draft/layers.h"
#include "scene/edit/edit.h"
#include "scene/edit/sliders.h"
#include "scene/read/parse.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

static gboolean parse_assignment(const char *assignment, CaromSetting *setting, double *value, GError **error)
{
    g_auto(GStrv) sides = g_strsplit(assignment, "=", 2);
    if (g_strv_length(sides) != 2)
        return carom_refuse(error, _("write this as KEY=VALUE"));
    if (!carom_setting_find(g_strstrip(sides[0]), setting, error))
        return FALSE;
    const CaromProperty *property = setting->property;
    if (!carom_number_parse(sides[1], (CaromNumberStyle){NULL, '.', property->type == CAROM_TYPE_WHOLE},
                            value, error))
        return FALSE;
    g_autofree char *complaint = carom_range_complain(property->allowed, *value);
    return carom_range_holds(property->allowed, *value) || carom_refuse(error, complaint);
}

/* `layered` is the file's lesson, or NULL if the stage is the whole file. */
static CaromScene *read_stage(json_t *stage, const CaromScene *layered, const char *name,
                              CaromReadOptions options, GError **error)
{
    g_autoptr(json_t) whole = layered ? carom_scene_whole_draft(layered, stage) : json_incref(stage);
    options.insists = TRUE;
    return carom_draft_read_named(whole, name, options, error);
}

/* As the slider does, with the balls that it adds written into the stage for later settings to reach. */
static gboolean count_balls(const CaromScene *scene, double count, json_t **stage, GError **error)
{
    CaromRange allowed = {0, scene->controls.most_balls};
    if (!carom_range_holds(allowed, count)) {
        g_autofree char *complaint = carom_range_complain(allowed, count);
        return carom_refuse(error, complaint);
    }
    if (count != floor(count))
        return carom_refuse(error, _("this must be a whole number"));
    CaromSliders sliders = scene->sliders;
    sliders.ball_count = (guint)count;
    g_autoptr(CaromScene) settled = carom_scene_settle(scene, &sliders, &scene->display, error);
    if (!settled)
        return FALSE;
    if (settled->sliders.ball_count < sliders.ball_count)
        return carom_refuse(error, _("there is no room for so many balls"));
    json_decref(*stage);
    *stage = carom_scene_stage_draft(settled);
    return TRUE;
}

static CaromScene *refuse(const char *assignment, const GError *problem, GError **error)
{
    g_set_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE, "--set %s: %s", assignment,
                problem->message);
    return NULL;
}

/* They may mend a scene that could not be read without them, so it is read only to work a setting out. */
CaromScene *overrides_read(json_t *json, const char *name, CaromReadOptions options, GError **error)
{
    g_autoptr(CaromScene) layered =
        json_object_get(json, "lesson")
            ? carom_draft_read_named(json, name, (CaromReadOptions){NULL, TRUE, options.step}, NULL)
            : NULL;
    g_autoptr(json_t) stage = layered ? carom_scene_stage_draft(layered) : json_incref(json);
    for (const char *const *assignment = options.overrides; *assignment; assignment++) {
        CaromSetting setting;
        double value = 0;
        g_autoptr(GError) problem = NULL;
        if (!parse_assignment(*assignment, &setting, &value, &problem))
            return refuse(*assignment, problem, error);
        gboolean is_count = setting.property == carom_ball_count_property();
        gboolean needs_scene = is_count || setting.property->home == CAROM_WORKED_OUT;
        g_autoptr(CaromScene) scene = needs_scene ? read_stage(stage, layered, name, options, error) : NULL;
        if (needs_scene && !scene)
            return NULL;
        if (is_count ? !count_balls(scene, value, &stage, &problem)
                     : !carom_setting_write(setting, value, scene, stage, &problem))
            return refuse(*assignment, problem, error);
    }
    return read_stage(stage, layered, name, options, error);
}
