#include "scene/settings.h"

#include <glib/gi18n.h>
#include <string.h>

char *carom_setting_path(CaromSetting setting)
{
    CaromPath path = carom_property_path(setting.property);
    return setting.thing.kind == CAROM_KIND_SCENE
               ? g_strdup(path.text)
               : g_strdup_printf("%s[%u].%s", carom_kind(setting.thing.kind)->list, setting.thing.index,
                                 path.text);
}

gboolean carom_setting_find(const char *path, CaromSetting *setting, GError **error)
{
    const char *bracket = strchr(path, '[');
    guint index = bracket ? (guint)g_ascii_strtoull(bracket + 1, NULL, 10) : 0;
    g_autoptr(GString) known = g_string_new(NULL);
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++) {
        for (const CaromProperty *property = carom_kind(kind)->properties; property->key; property++) {
            if (!carom_property_is_setting(property))
                continue;
            *setting = (CaromSetting){property, {kind, index}};
            g_autofree char *candidate = carom_setting_path(*setting);
            if (g_str_equal(candidate, path))
                return TRUE;
            g_string_append_printf(known, "%s%s", known->len > 0 ? ", " : "", candidate);
        }
    }
    g_set_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE,
                _("this is not a number of a scene; use one of %s"), known->str);
    return FALSE;
}

gboolean carom_setting_is_slider(CaromSetting setting)
{
    return setting.thing.kind == CAROM_KIND_SCENE && setting.property >= carom_parameter(0) &&
           setting.property <= carom_ball_count_property();
}

double carom_setting_get(CaromSetting setting, const CaromScene *scene, const CaromModel *model)
{
    const CaromProperty *property = setting.property;
    CaromThing thing = setting.thing;
    if (!carom_model_find(model, thing.kind, setting.thing.index, &thing.index))
        return NAN;
    if (property->given && isnan(property->get(model, thing.index)))
        return property->given(scene, setting.thing.index);
    if (property->get)
        return property->home == CAROM_WORKED_OUT ? carom_number_tidy(property->get(model, thing.index))
                                                  : property->get(model, thing.index);
    if (property->carrier) {
        CaromEnd end = carom_model_end(model, thing, carom_kind_property(thing.kind, property->carrier));
        CaromVec place = carom_model_end_position(model, end, 0);
        return carom_number_tidy(vec_on(place, carom_property_axis(property)));
    }
    double value = carom_property_load(property, property->home == CAROM_IN_MODEL
                                                     ? carom_model_item(model, thing)
                                                     : carom_scene_extras(scene, setting.thing));
    if (!isfinite(value))
        return NAN;
    return property->factor != 0 ? carom_number_tidy(value / property->factor) : value;
}

static gboolean is_of_velocity(CaromSetting setting)
{
    static const char *const keys[] = {"velocity", "speed", "direction", NULL};
    return carom_kind(setting.thing.kind)->is_body && g_strv_contains(keys, setting.property->key);
}

CaromAccess carom_setting_access(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    if (is_of_velocity(setting) && carom_secrets_hide_velocity(secrets, carom_thing_as_body(setting.thing)))
        return CAROM_HIDDEN;
    for (guint i = 0; i < secrets->unknowns->len; i++)
        if (carom_setting_equal(g_array_index(secrets->unknowns, CaromSetting, i), setting))
            return CAROM_HIDDEN;
    if (g_strcmp0(setting.property->key, carom_kind(setting.thing.kind)->secret) == 0 &&
        carom_secrets_list(secrets, setting.thing))
        return CAROM_HIDDEN;
    return setting.property->access ? setting.property->access(setting, model, secrets) : CAROM_FREE;
}

gboolean carom_setting_can_be_unknown(CaromSetting setting)
{
    const char *key = setting.property->key;
    if (setting.thing.kind == CAROM_KIND_SCENE)
        return carom_setting_is_slider(setting) && setting.property != carom_ball_count_property();
    return g_strcmp0(key, carom_kind(setting.thing.kind)->secret) == 0 || g_str_equal(key, "velocity");
}

gboolean carom_scene_hides_secret(const CaromScene *scene, CaromThing thing)
{
    const char *key = carom_kind(thing.kind)->secret;
    return key && carom_setting_access((CaromSetting){carom_kind_property(thing.kind, key), thing},
                                       scene->model, &scene->secrets) == CAROM_HIDDEN;
}

gboolean carom_scene_leaves_to_measure(const CaromScene *scene, CaromSetting setting)
{
    static const char *const units[] = {"m", "°", "m/s", NULL};
    const CaromNotebook *notebook = scene->notebook;
    if (!scene->secrets.hides_exact_readings || !setting.property->unit ||
        !g_strv_contains(units, setting.property->unit) || carom_scene_named_slider(scene, setting))
        return FALSE;
    for (guint i = 0; i < notebook->column_count; i++)
        if (notebook->columns[i].reading == CAROM_READ_SETTING &&
            carom_setting_equal(notebook->columns[i].setting, setting))
            return FALSE;
    return TRUE;
}

gboolean carom_scene_allows(const CaromScene *scene, CaromSetting setting, double value, GError **error)
{
    if (carom_setting_access(setting, scene->model, &scene->secrets) != CAROM_FREE)
        return carom_refuse(error, _("The lesson has locked this setting"));
    CaromRange allowed = setting.property->allowed;
    if (setting.property == carom_ball_count_property())
        allowed.most = scene->controls.most_balls;
    if (carom_range_holds(allowed, value))
        return TRUE;
    g_autofree char *complaint = carom_range_complain(allowed, value);
    return carom_refuse(error, complaint);
}

gboolean carom_property_is_box_choice(const CaromProperty *property)
{
    return property->type == CAROM_TYPE_CHOICE && property->home == CAROM_IN_MODEL &&
           property == carom_kind_property(CAROM_KIND_SCENE, property->key);
}

gboolean carom_property_has_slider(const CaromProperty *property)
{
    return carom_property_is_setting(property) || carom_property_is_box_choice(property);
}

const CaromNamedSlider *carom_scene_named_slider(const CaromScene *scene, CaromSetting setting)
{
    for (guint i = 0; i < scene->controls.slider_count; i++)
        if (carom_setting_equal(scene->controls.sliders[i].setting, setting))
            return &scene->controls.sliders[i];
    return NULL;
}
