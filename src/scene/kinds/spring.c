/* Springs; bands, which only pull; and buffers, which only push. */
#include "physics/readouts/loads.h"
#include "scene/draft/versions.h"
#include "scene/edit/edit.h"
#include "scene/kinds/link.h"
#include "scene/settings.h"

#include <glib/gi18n.h>

#define BUFFER_STIFFNESS 200.0 /* N/m */

static double get_stiffness(const CaromModel *model, guint index)
{
    return carom_spring_stiffness(carom_model_spring(model, index), &model->settings);
}

/* A stiffness of its own would be a way round a lock on the slider. */
static CaromAccess stiffness_access(CaromSetting setting, const CaromModel *model,
                                    const CaromSecrets *secrets)
{
    guint index = setting.thing.index;
    gboolean follows_slider =
        index < model->springs->len && isnan(carom_model_spring(model, index)->stiffness);
    if (secrets->hidden[CAROM_SPRING_CONSTANT])
        return CAROM_HIDDEN;
    if (follows_slider)
        return carom_setting_access((CaromSetting){carom_parameter(CAROM_SPRING_CONSTANT)}, model, secrets);
    return secrets->locked[CAROM_SPRING_CONSTANT] ? CAROM_LOCKED : CAROM_FREE;
}

static const CaromChoice kinds[] = {
    {"spring", N_("Spring")}, {"band", N_("Band")}, {"buffer", N_("Buffer"), 2}, {0}};

static const CaromProperty properties[] = {
    OPTIONAL_ID,
    {"kind", CAROM_TYPE_CHOICE, N_("Kind"), NULL, N_("A band only pulls, and a buffer only pushes"),
     IN_MODEL(CaromSpring, kind), .choices = kinds, .is_noun = TRUE},
    {"stiffness", CAROM_TYPE_NUMBER, N_("Stiffness"), N_("N/m"),
     N_("Leave it empty to follow the Spring constant slider"), .blank = N_("as slider"),
     IN_MODEL(CaromSpring, stiffness), .fallback = NAN, .allowed = ALLOWED_COUPLING, .get = get_stiffness,
     .access = stiffness_access, .is_main = TRUE},
    {"rest_length", CAROM_TYPE_NUMBER, N_("Rest length"), N_("m"),
     N_("From end to end, when it gives no force"), IN_MODEL(CaromSpring, rest_length),
     .allowed = ALLOWED_LENGTH, .is_main = TRUE},
    {"damping", CAROM_TYPE_NUMBER, N_("Damping"), N_("kg/s"),
     N_("The force for each m/s at which its length changes"), IN_MODEL(CaromSpring, damping),
     .allowed = ALLOWED_COUPLING, .is_main = TRUE},
    LINK_PROPERTIES(CaromSpring),
    {NULL},
};

static const CaromSpring *sampled(const CaromSampling *sample)
{
    return carom_model_spring(carom_world_parts(sample->world), sample->index);
}

static double measure_length(CaromSampling *sample)
{
    const CaromModel *model = carom_world_state(sample->world);
    return carom_model_spring_length(model, sampled(sample), carom_world_time(sample->world));
}

static double measure_extension(CaromSampling *sample)
{
    return carom_spring_extension(sampled(sample), measure_length(sample));
}

static double measure_tension(CaromSampling *sample)
{
    return carom_world_tie_force(sample->world, CAROM_TIE_SPRING, sample->index);
}

static double measure_elastic(CaromSampling *sample)
{
    return carom_spring_energy(sampled(sample), &carom_world_parts(sample->world)->settings,
                               measure_length(sample));
}

static const CaromMeasure measures[] = {
    {CAROM_EXTENSION, measure_extension},
    {CAROM_LENGTH, measure_length},
    {CAROM_TENSION, measure_tension},
    {CAROM_ELASTIC, measure_elastic},
    {0},
};

/* What the Spring constant slider sets hangs on whether there are springs, and its span must go on fitting.
 */
static void pin_slider(const CaromScene *scene, json_t *stage)
{
    json_t *slider = carom_draft_get(stage, "controls.spring_constant");
    if (json_object_size(slider) > 0 && !json_object_get(slider, "sets"))
        json_object_set_new(
            slider, "sets",
            json_string(scene->controls.spring_sets_contact ? "contact_stiffness" : "spring_constant"));
}

/* A new one is at rest. */
static void fill_spring(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    json_object_set_new(object, "rest_length",
                        json_real(carom_number_tidy(vec_distance(stroke->places[0], stroke->places[1]))));
    pin_slider(edit->scene, edit->draft);
}

static void fill_band(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    fill_spring(edit, object, stroke);
    json_object_set_new(object, "kind", json_string(kinds[CAROM_SPRING_BAND].word));
}

/* It reaches halfway to what it is to stop, and is stiff enough to do so. */
static void fill_buffer(CaromEdit *edit, json_t *object, const CaromStroke *stroke)
{
    double radii = 0;
    for (guint end = 0; end < 2; end++)
        if (stroke->things[end].kind == CAROM_KIND_BALL)
            radii += carom_model_ball(edit->scene->model, stroke->things[end].index)->radius;
    double reach = (vec_distance(stroke->places[0], stroke->places[1]) + radii) / 2;
    carom_draft_raise_version(edit->draft, kinds[CAROM_SPRING_BUFFER].version);
    json_object_set_new(object, "kind", json_string(kinds[CAROM_SPRING_BUFFER].word));
    json_object_set_new(object, "rest_length", json_real(carom_number_tidy(reach)));
    if (!edit->scene->secrets.locked[CAROM_SPRING_CONSTANT])
        json_object_set_new(object, "stiffness", json_real(BUFFER_STIFFNESS));
    pin_slider(edit->scene, edit->draft);
}

static const CaromTool tools[] = {
    {CAROM_KIND_SPRING, CAROM_BY_JOINING, "s", N_("Spring"), N_("Join two things with a spring (S on each)"),
     N_("Drag from a ball to another, to an anchor or to empty space."), N_("Start or finish a spring"),
     fill_spring,
     "'balls': [{'position': [-2.2, 1.5], 'radius': 1.3}, {'position': [6.2, 1.5], 'radius': 1.3}],"
     "'springs': [{'from': 0, 'to': 1, 'rest_length': 7}]"},
    {CAROM_KIND_SPRING, CAROM_BY_JOINING, "e", N_("Band"),
     N_("Join two things with an elastic band (E on each)"),
     N_("Drag from a ball to another, to an anchor or to empty space."), N_("Start or finish a rubber band"),
     fill_band,
     "'balls': [{'position': [0.2, 2.2], 'radius': 0.4}, {'position': [3.8, 2.2], 'radius': 0.4}],"
     "'springs': [{'from': 0, 'to': 1, 'kind': 'band', 'rest_length': 5.4}]"},
    {CAROM_KIND_SPRING, CAROM_BY_JOINING, "u", N_("Buffer"),
     N_("Put a buffer, which only pushes, between two things (U on each)"),
     N_("Drag from a ball to another, to an anchor or to empty space."), N_("Start or finish a buffer"),
     fill_buffer,
     "'balls': [{'position': [-1.5, 1.5], 'radius': 1.6}, {'position': [7, 1.5], 'radius': 1.6}],"
     "'springs': [{'from': 0, 'to': 1, 'kind': 'buffer', 'rest_length': 6.9}]"},
    {0},
};

/* Ball count has nothing left to make links of. */
static void emptied(const CaromScene *scene, json_t *stage)
{
    const char *adds = json_string_value(carom_draft_get(stage, "controls.ball_count.adds"));
    if (adds && g_ascii_strcasecmp(adds, "links") == 0)
        carom_draft_set(stage, "controls.ball_count.adds", NULL);
    pin_slider(scene, stage);
}

static CaromOutline outline(const CaromSight *sight, guint index)
{
    return link_outline(sight, carom_model_spring(sight->model, index)->ends);
}

static char *tell_count(guint count)
{
    return g_strdup_printf(ngettext(" %u spring.", " %u springs.", count), count);
}

const CaromKind carom_spring_kind = {
    .key = "spring",
    .noun = N_("Spring"),
    LIST(springs, CaromSpring),
    SERIAL(CaromSpring),
    .most = CAROM_NO_PLACE,
    .properties = properties,
    .measures = measures,
    .tools = tools,
    .secret_list = "hidden_springs",
    .secret = "stiffness",
    .outline = outline,
    .tell_count = tell_count,
    .emptied = emptied,
};
