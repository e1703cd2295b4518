#include "lab/run/sliders.h"

#include "lab/run/relevance.h"
#include "scene/draft/layers.h"
#include "scene/edit/edit.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

enum { MOST_BYTES_TRIED = 1 << 20 }; /* of a scene that is read again at a click */

enum { MOST_OWN_LOSSES = 4 };

#define COUNT_KNEE 50.0 /* balls: lessons are below this, and crowds above */

static gboolean find_parameter(CaromSetting setting, CaromParameterId *id)
{
    for (*id = 0; *id < CAROM_PARAMETERS; (*id)++)
        if (setting.property == carom_parameter(*id))
            return TRUE;
    return FALSE;
}

static gboolean is_spring_slider(const CaromScene *scene, CaromSetting setting)
{
    return setting.property == carom_parameter(carom_spring_slider_parameter(scene));
}

static CaromSliderFacts count_facts(const CaromRun *run)
{
    const CaromScene *scene = carom_run_scene(run);
    CaromRange range = {0, scene->controls.most_balls};
    return (CaromSliderFacts){
        carom_run_state(run)->balls->len,
        range,
        {range, 1, range.most > 2 * COUNT_KNEE ? COUNT_KNEE : 0},
        TRUE,
        scene->controls.adds == CAROM_ADDS_LINKS
            ? _("The number of links in the chain")
            : _("The number of balls; new ones appear in free space, and get smaller as the box fills"),
        carom_why_count_is_idle(scene),
    };
}

static CaromSliderFacts plain_facts(const CaromRun *run, CaromSetting setting)
{
    const CaromScene *scene = carom_run_scene(run);
    const CaromModel *state = carom_run_state(run);
    const CaromProperty *property = setting.property;
    gboolean runs = carom_setting_is_slider(setting) || carom_property_is_box_choice(property);
    CaromSliderFacts facts = {
        carom_setting_get(setting, scene, runs ? state : scene->model),
        property->allowed,
        {is_spring_slider(scene, setting) ? scene->controls.spring_range : property->usual, property->taper},
        property->usual.most > property->usual.least,
        property->explanation && !property->blank ? _(property->explanation) : _(property->label),
    };
    CaromParameterId id = 0;
    if (find_parameter(setting, &id)) {
        facts.explanation = _(property->explanation);
        facts.why_idle = carom_why_parameter_is_idle(state, id);
    }
    return facts;
}

CaromSliderFacts carom_run_slider(const CaromRun *run, CaromSetting setting)
{
    const CaromScene *scene = carom_run_scene(run);
    CaromSliderFacts facts =
        setting.property == carom_ball_count_property() ? count_facts(run) : plain_facts(run, setting);
    CaromAccess access = carom_setting_access(setting, scene->model, &scene->secrets);
    facts.is_locked =
        access != CAROM_FREE || (carom_property_is_box_choice(setting.property) && scene->secrets.box_locked);
    if (access == CAROM_HIDDEN) {
        facts.value = NAN;
        facts.why_idle = _("Hidden by the lesson");
    } else if (facts.is_locked) {
        facts.why_idle = _("Locked by the lesson");
    }
    const CaromNamedSlider *named = carom_scene_named_slider(scene, setting);
    if (named && named->span.most > named->span.least) {
        facts.travel = (CaromTravel){named->span, 1};
        facts.has_fixed_travel = TRUE;
    }
    if (!facts.has_fixed_travel)
        facts.travel = carom_travel_around(setting.property, facts.value);
    return facts;
}

/* Whether it is a thing's own value, that takes the place of a parameter of the same name. */
static gboolean stands_in(CaromSetting setting)
{
    return isnan(setting.property->fallback) && carom_kind_property(CAROM_KIND_SCENE, setting.property->key);
}

char *carom_slider_name(const CaromScene *scene, CaromSetting setting, gboolean in_full)
{
    const CaromNamedSlider *named = carom_scene_named_slider(scene, setting);
    const CaromProperty *property = setting.property;
    if (in_full && named && named->label)
        return g_strdelimit(g_strdup(named->label), "\n\r\t", ' ');
    if (is_spring_slider(scene, setting))
        property = carom_parameter(CAROM_SPRING_CONSTANT);
    const char *label = _(property->title ? property->title : property->label);
    if (!in_full || setting.thing.kind == CAROM_KIND_SCENE ||
        (carom_model_count(scene->model, setting.thing.kind) == 1 && !stands_in(setting)))
        return g_strdup(label);
    g_autofree char *owner = carom_scene_name(scene, setting.thing);
    /* Translators: a number and its thing, as in “Mass of Ball A”. */
    return g_strdup_printf(C_("slider", "%s of %s"), label, owner);
}

static GArray *settings_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(CaromSetting));
}

gboolean carom_sliders_hold(const GArray *settings, CaromSetting setting)
{
    for (guint i = 0; i < settings->len; i++)
        if (carom_setting_equal(g_array_index(settings, CaromSetting, i), setting))
            return TRUE;
    return FALSE;
}

static void add(GArray *settings, CaromSetting setting)
{
    if (!carom_sliders_hold(settings, setting))
        g_array_append_val(settings, setting);
}

static GArray *usual_sliders(const CaromScene *scene)
{
    const CaromSetting five[CAROM_USUAL_SLIDERS] = {
        {carom_parameter(CAROM_ELASTICITY)}, {carom_parameter(carom_spring_slider_parameter(scene))},
        {carom_parameter(CAROM_FRICTION)},   {carom_parameter(CAROM_GRAVITY)},
        {carom_ball_count_property()},
    };
    return g_array_append_vals(settings_new(), five, G_N_ELEMENTS(five));
}

GArray *carom_scene_own_sliders(const CaromScene *scene)
{
    GArray *settings = scene->controls.names_sliders ? settings_new() : usual_sliders(scene);
    for (guint i = 0; i < scene->controls.slider_count; i++)
        add(settings, scene->controls.sliders[i].setting);
    return settings;
}

GArray *carom_scene_running_sliders(const CaromScene *scene)
{
    GArray *settings = usual_sliders(scene);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        if (id != CAROM_SPRING_CONSTANT) /* the spring slider has its name */
            add(settings, (CaromSetting){carom_parameter(id)});
    for (const CaromProperty *property = carom_kind(CAROM_KIND_SCENE)->properties; property->key; property++)
        if (carom_property_is_box_choice(property))
            add(settings, (CaromSetting){property});
    return settings;
}

/* What things have of their own, in place of a parameter, and lose energy by. A lesson may be about finding
 * it. */
static void add_own_losses(GArray *settings, const CaromScene *scene)
{
    if (scene->secrets.editing_locked || carom_secrets_exist(&scene->secrets))
        return;
    guint most = settings->len + MOST_OWN_LOSSES;
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        for (CaromParameterId id = 0; scene->listed[kind] > 0 && id < CAROM_PARAMETERS; id++) {
            CaromSetting own = {carom_kind_property(kind, carom_parameter(id)->key), {kind}};
            if (!own.property || !stands_in(own))
                continue;
            for (; own.thing.index < scene->listed[kind] && settings->len < most; own.thing.index++)
                if (carom_value_takes_energy(id, carom_setting_get(own, scene, scene->model)))
                    add(settings, own);
        }
    }
}

GArray *carom_run_main_sliders(const CaromRun *run)
{
    g_autoptr(GArray) own = carom_scene_own_sliders(carom_run_scene(run));
    GArray *settings = settings_new();
    for (guint i = 0; i < own->len; i++)
        if (!carom_run_slider(run, g_array_index(own, CaromSetting, i)).why_idle)
            add(settings, g_array_index(own, CaromSetting, i));
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        if (carom_parameter_takes_energy(carom_run_state(run), id))
            add(settings, (CaromSetting){carom_parameter(id)});
    if (carom_static_friction_tells(carom_run_state(run), carom_run_scene(run)->controls.names_sliders))
        add(settings, (CaromSetting){carom_parameter(CAROM_STATIC_FRICTION)});
    add_own_losses(settings, carom_run_scene(run));
    return settings;
}

/* One that is worked out may have no other value to take, as for the direction of a ball on a rail. */
static gboolean can_vary(const CaromRun *run, CaromSetting setting)
{
    const CaromScene *scene = carom_run_scene(run);
    if (setting.property->matters && !setting.property->matters(scene, setting.thing.index))
        return FALSE;
    /* A slider has no place for "never". */
    if (isinf(setting.property->fallback) && isnan(carom_setting_get(setting, scene, scene->model)))
        return FALSE;
    if (setting.property->home != CAROM_WORKED_OUT ||
        carom_scene_source_size(scene->source) > MOST_BYTES_TRIED)
        return TRUE;
    if (setting.property->matters) /* it has answered already */
        return TRUE;
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    return carom_setting_write(setting, carom_run_slider(run, setting).value + 1, scene, draft, NULL);
}

GArray *carom_run_thing_sliders(const CaromRun *run, CaromThing thing)
{
    const CaromScene *scene = carom_run_scene(run);
    GArray *settings = settings_new();
    if (thing.index < scene->listed[thing.kind]) {
        for (const CaromProperty *property = carom_kind(thing.kind)->properties; property->key; property++)
            if (property->is_main && carom_property_is_setting(property) &&
                can_vary(run, (CaromSetting){property, thing}))
                add(settings, (CaromSetting){property, thing});
    } else if (carom_kind(thing.kind)->is_body && scene->has_crowd) {
        static const char *const keys[] = {"crowd.mass", "crowd.radius", "crowd.speed"};
        for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
            add(settings, (CaromSetting){carom_kind_property(CAROM_KIND_SCENE, keys[i])});
    }
    for (guint i = settings->len; i-- > 0;)
        if (carom_scene_leaves_to_measure(scene, g_array_index(settings, CaromSetting, i)))
            g_array_remove_index(settings, i);
    return settings;
}
