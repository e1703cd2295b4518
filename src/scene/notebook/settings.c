#include "scene/notebook/settings.h"

#include "scene/allowed.h"
#include "scene/draft.h"

#include <glib/gi18n.h>
#include <string.h>

#define BOX(range, member) range, G_STRUCT_OFFSET(CaromSettings, member), CAROM_IN_SCENE
#define BALL(range, member) range, G_STRUCT_OFFSET(CaromBall, member), CAROM_IN_BALL
#define SPRING(range, member) range, G_STRUCT_OFFSET(CaromSpring, member), CAROM_IN_SPRING
#define ANCHOR(range, member) range, G_STRUCT_OFFSET(CaromAnchor, member), CAROM_IN_ANCHOR
#define WALL(member) ALLOWED_PLACE, G_STRUCT_OFFSET(CaromWall, member), CAROM_IN_WALL

static const char *const lists[CAROM_OWNERS] = {NULL, "balls", "springs", "anchors", "walls"};

CaromSettingKind carom_setting_kind(guint id)
{
    if (id < CAROM_PARAMETERS) {
        const CaromParameter *parameter = carom_parameter(id);
        return (CaromSettingKind){
            parameter->key,     parameter->label,          parameter->unit ? parameter->unit : "",
            parameter->allowed, (gssize)parameter->offset, CAROM_IN_SCENE};
    }
    const CaromSettingKind others[] = {
        {"ball_count", N_("Ball count"), "", ALLOWED_COUNT, -1, CAROM_IN_SCENE, TRUE},
        {"box.width", N_("Box width"), "m", BOX(ALLOWED_SIZE, size.x)},
        {"box.height", N_("Box height"), "m", BOX(ALLOWED_SIZE, size.y)},
        {"crowd.count", N_("Crowd count"), "", ALLOWED_COUNT, -1, CAROM_IN_SCENE, TRUE},
        {"crowd.radius", N_("Crowd radius"), "m", ALLOWED_SIZE, -1, CAROM_IN_SCENE},
        {"crowd.mass", N_("Crowd mass"), "kg", ALLOWED_MASS, -1, CAROM_IN_SCENE},
        {"crowd.speed", N_("Crowd speed"), "m/s", ALLOWED_SPEED, -1, CAROM_IN_SCENE},
        {"crowd.seed", N_("Crowd seed"), "", ALLOWED_SEED, -1, CAROM_IN_SCENE, TRUE},
        {"mass", N_("Mass"), "kg", BALL(ALLOWED_MASS, mass)},
        {"radius", N_("Radius"), "m", BALL(ALLOWED_SIZE, radius)},
        {"position[0]", N_("Starting position x"), "m", BALL(ALLOWED_PLACE, position.x)},
        {"position[1]", N_("Starting position y"), "m", BALL(ALLOWED_PLACE, position.y)},
        {"velocity[0]", N_("Starting velocity x"), "m/s", BALL(ALLOWED_VELOCITY, velocity.x)},
        {"velocity[1]", N_("Starting velocity y"), "m/s", BALL(ALLOWED_VELOCITY, velocity.y)},
        {"spin", N_("Starting spin"), "rad/s", BALL(ALLOWED_SPIN, spin)},
        {"inertia", N_("Inertia I/mr²"), "", BALL(ALLOWED_INERTIA, inertia)},
        {"stiffness", N_("Stiffness"), "N/m", SPRING(ALLOWED_COUPLING, stiffness)},
        {"rest_length", N_("Rest length"), "m", SPRING(ALLOWED_LENGTH, rest_length)},
        {"damping", N_("Damping"), "kg/s", SPRING(ALLOWED_COUPLING, damping)},
        {"drive.frequency", N_("Drive frequency"), "Hz", ANCHOR(ALLOWED_FREQUENCY, frequency)},
        {"drive.amplitude[0]", N_("Drive amplitude x"), "m", ANCHOR(ALLOWED_PLACE, amplitude.x)},
        {"drive.amplitude[1]", N_("Drive amplitude y"), "m", ANCHOR(ALLOWED_PLACE, amplitude.y)},
        {"position[0]", N_("Position x"), "m", ANCHOR(ALLOWED_PLACE, position.x)},
        {"position[1]", N_("Position y"), "m", ANCHOR(ALLOWED_PLACE, position.y)},
        {"from[0]", N_("Start x"), "m", WALL(from.x)},
        {"from[1]", N_("Start y"), "m", WALL(from.y)},
        {"to[0]", N_("End x"), "m", WALL(to.x)},
        {"to[1]", N_("End y"), "m", WALL(to.y)},
    };
    G_STATIC_ASSERT(CAROM_PARAMETERS + G_N_ELEMENTS(others) == CAROM_SETTINGS);
    return others[id - CAROM_PARAMETERS];
}

static GArray *owners(const CaromModel *model, CaromOwner owner)
{
    return owner == CAROM_IN_BALL     ? model->balls
           : owner == CAROM_IN_SPRING ? model->springs
           : owner == CAROM_IN_ANCHOR ? model->anchors
                                      : model->walls;
}

guint carom_owner_count(const CaromModel *model, CaromOwner owner)
{
    return owner == CAROM_IN_SCENE ? 1 : owners(model, owner)->len;
}

char *carom_setting_path(CaromSetting setting)
{
    CaromSettingKind kind = carom_setting_kind(setting.id);
    return kind.owner == CAROM_IN_SCENE
               ? g_strdup(kind.key)
               : g_strdup_printf("%s[%u].%s", lists[kind.owner], setting.which, kind.key);
}

gboolean carom_setting_find(const char *path, CaromSetting *setting, GError **error)
{
    const char *bracket = strchr(path, '[');
    setting->which = bracket ? (guint)g_ascii_strtoull(bracket + 1, NULL, 10) : 0;
    g_autoptr(GString) known = g_string_new(NULL);
    for (setting->id = 0; setting->id < CAROM_SETTINGS; setting->id++) {
        g_autofree char *candidate = carom_setting_path(*setting);
        if (g_str_equal(candidate, path))
            return TRUE;
        g_string_append_printf(known, "%s%s", setting->id > 0 ? ", " : "", candidate);
    }
    g_set_error(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_OVERRIDE,
                _("this is not a number of a scene; use one of %s"), known->str);
    return FALSE;
}

static gboolean is(CaromSetting setting, const char *key)
{
    return g_str_equal(carom_setting_kind(setting.id).key, key);
}

double carom_setting_get(CaromSetting setting, const CaromModel *model)
{
    CaromSettingKind kind = carom_setting_kind(setting.id);
    if (setting.id < CAROM_PARAMETERS)
        return carom_parameter_get(setting.id, &model->settings);
    if (setting.id == CAROM_SETTING_BALL_COUNT)
        return model->balls->len;
    if (kind.offset < 0 || setting.which >= carom_owner_count(model, kind.owner))
        return NAN;
    if (kind.owner == CAROM_IN_SCENE)
        return G_STRUCT_MEMBER(double, &model->settings, kind.offset);
    if (is(setting, "stiffness"))
        return carom_spring_stiffness(carom_model_spring(model, setting.which), &model->settings);
    GArray *list = owners(model, kind.owner);
    return G_STRUCT_MEMBER(double, list->data + (gsize)setting.which * g_array_get_element_size(list),
                           kind.offset);
}

gboolean carom_setting_write(CaromSetting setting, json_t *root, double value)
{
    CaromSettingKind kind = carom_setting_kind(setting.id);
    json_t *owner = kind.owner == CAROM_IN_SCENE
                        ? root
                        : json_array_get(json_object_get(root, lists[kind.owner]), setting.which);
    if (g_str_has_prefix(kind.key, "velocity") && !json_object_get(owner, "velocity"))
        json_object_set_new(owner, "velocity", json_pack("[ff]", 0.0, 0.0));
    /* If the file has something other than an object there, reading it will say so. */
    return carom_draft_set(owner, kind.key, json_real(value)) || kind.owner == CAROM_IN_SCENE;
}

static gboolean takes_spring_constant(const CaromModel *model, guint spring)
{
    return spring < model->springs->len && isnan(carom_model_spring(model, spring)->stiffness);
}

static gboolean hides_spring_constant(const CaromModel *model, const CaromSecrets *secrets)
{
    for (guint i = 0; i < secrets->springs->len; i++)
        if (takes_spring_constant(model, g_array_index(secrets->springs, guint, i)))
            return TRUE;
    return secrets->hidden[CAROM_SPRING_CONSTANT];
}

gboolean carom_setting_is_hidden(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    if (setting.id == CAROM_SPRING_CONSTANT)
        return hides_spring_constant(model, secrets);
    if ((setting.id == CAROM_ELASTICITY || setting.id == CAROM_WALL_ELASTICITY) &&
        isnan(model->settings.wall_elasticity))
        return secrets->hidden[CAROM_ELASTICITY] || secrets->hidden[CAROM_WALL_ELASTICITY];
    if (setting.id < CAROM_PARAMETERS)
        return secrets->hidden[setting.id];
    if (is(setting, "stiffness"))
        return carom_secrets_hide_stiffness(secrets, setting.which) ||
               (takes_spring_constant(model, setting.which) && hides_spring_constant(model, secrets));
    if (is(setting, "mass"))
        return carom_secrets_hide_mass(secrets, setting.which);
    return is(setting, "crowd.mass") && secrets->masses->len > 0;
}

gboolean carom_setting_is_locked(CaromSetting setting, const CaromModel *model, const CaromSecrets *secrets)
{
    if (carom_setting_is_hidden(setting, model, secrets))
        return TRUE;
    if (setting.id < CAROM_PARAMETERS)
        return secrets->locked[setting.id];
    if (is(setting, "stiffness"))
        return secrets->locked[CAROM_SPRING_CONSTANT];
    if (is(setting, "ball_count") || is(setting, "crowd.count"))
        return secrets->count_locked;
    return secrets->box_locked && (is(setting, "box.width") || is(setting, "box.height"));
}
