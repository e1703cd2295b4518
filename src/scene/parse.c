/* Turns the text of a scene file into a scene: its version, settings and presentation. */
#include "scene/allowed.h"
#include "scene/display-file.h"
#include "scene/draft.h"
#include "scene/lesson/lesson-file.h"
#include "scene/lesson/setup.h"
#include "scene/notebook/notebook-file.h"
#include "scene/overrides.h"
#include "scene/parts.h"
#include "scene/syntax.h"

#include <glib/gi18n.h>

static void read_version(Node *root)
{
    if (!node_get(root, "carom"))
        node_fail(root, "carom", _("this is missing; a scene file starts with {\"carom\": 1"));
    guint version = node_count(root, "carom", (CaromRange){1, G_MAXINT32}, CAROM_FORMAT_VERSION);
    if (version > CAROM_FORMAT_VERSION)
        node_fail(root, "carom", _("format version %u needs a newer Carom; this one reads version %d"),
                  version, CAROM_FORMAT_VERSION);
}

static void read_box(Node *root, CaromSettings *settings)
{
    const char *const *edges = carom_edge_words;
    Node box = node_object(root, "box");
    settings->size.x = node_number(&box, "width", ALLOWED_SIZE, settings->size.x);
    settings->size.y = node_number(&box, "height", ALLOWED_SIZE, settings->size.y);
    if (json_is_object(json_object_get(box.value, "edges"))) {
        Node axes = node_object(&box, "edges");
        settings->edges[CAROM_X] = (CaromEdge)node_choice(&axes, "x", edges, CAROM_EDGE_WALLS);
        settings->edges[CAROM_Y] = (CaromEdge)node_choice(&axes, "y", edges, CAROM_EDGE_WALLS);
        node_finish(&axes);
    } else {
        settings->edges[CAROM_X] = settings->edges[CAROM_Y] =
            (CaromEdge)node_choice(&box, "edges", edges, CAROM_EDGE_WALLS);
    }
    node_finish(&box);
}

static void read_settings(Node *root, CaromSettings *settings)
{

    read_box(root, settings);
    settings->contact = (CaromContact)node_choice(root, "contact", carom_contact_words, CAROM_CONTACT_HARD);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++) {
        const CaromParameter *parameter = carom_parameter(id);
        carom_parameter_set(id, settings,
                            node_number(root, parameter->key, parameter->allowed, parameter->fallback));
    }
}

static void read_spring_control(Node *parent, CaromScene *scene)
{
    static const char *const targets[] = {"spring_constant", "contact_stiffness", NULL};
    CaromControls *controls = &scene->controls;
    Node node = node_object(parent, "spring_constant");
    controls->spring_sets_contact = node_choice(&node, "sets", targets, scene->model->springs->len == 0);
    const CaromParameter *parameter =
        carom_parameter(controls->spring_sets_contact ? CAROM_CONTACT_STIFFNESS : CAROM_SPRING_CONSTANT);
    controls->spring_range.least = node_number(&node, "min", parameter->allowed, parameter->usual.least);
    controls->spring_range.most = node_number(&node, "max", parameter->allowed, parameter->usual.most);
    if (controls->spring_range.least >= controls->spring_range.most)
        node_fail(&node, NULL, _("“max” must be above “min”"));
    node_finish(&node);
}

static void read_count_control(Node *parent, CaromScene *scene)
{
    static const char *const additions[] = {"balls", "links", "nothing", NULL};
    CaromControls *controls = &scene->controls;
    Node node = node_object(parent, "ball_count");
    controls->adds = (CaromAdds)node_choice(&node, "adds", additions, CAROM_ADDS_BALLS);
    guint most = node_count(&node, "max", (CaromRange){1, CAROM_MOST_BALLS}, 20000);
    controls->most_balls = MAX(most, scene->model->balls->len);
    if (controls->adds == CAROM_ADDS_LINKS && scene->model->springs->len == 0)
        node_fail(&node, "adds", _("links copy the last spring, and this scene has none"));
    node_finish(&node);
}

static void read_controls(Node *root, CaromScene *scene)
{
    Node node = node_object(root, "controls");
    read_spring_control(&node, scene);
    read_count_control(&node, scene);
    scene->controls.click_throws = node_flag(&node, "click_throws", FALSE);
    scene->controls.rails_come_off = node_flag(&node, "rails_come_off", FALSE);
    node_finish(&node);
}

static CaromScene *read_scene(json_t *json, const char *name, CaromReadOptions options, GError **error)
{
    g_autoptr(CaromScene) scene = carom_scene_new();
    Reader reader = {name, scene->warnings, NULL};
    Node root = {.reader = &reader, .value = json};
    scene->step = options.step;
    read_version(&root);
    scene->title = g_strdup(node_text(&root, "title"));
    scene->description = g_strdup(node_text(&root, "description"));
    read_settings(&root, &scene->model->settings);
    parts_read(&root, scene, options.separate);
    display_read(&root, scene);
    read_controls(&root, scene);
    notebook_read(&root, scene);
    lesson_read(&root, scene);
    node_finish(&root);
    if (!reader.error)
        return g_steal_pointer(&scene);
    g_propagate_error(error, reader.error);
    return NULL;
}

/* A step repeats the warnings of the scene beneath it, after a longer name. */
static void add_new_warnings(GPtrArray *warnings, const GPtrArray *more, const char *name)
{
    for (guint i = 0; i < more->len; i++) {
        const char *warning = g_ptr_array_index(more, i);
        const char *cause = g_str_has_prefix(warning, name) ? warning + strlen(name) + strlen(": ") : warning;
        gboolean known = FALSE;
        for (guint k = 0; k < warnings->len; k++)
            known |= g_str_has_suffix(g_ptr_array_index(warnings, k), cause);
        if (!known)
            g_ptr_array_add(warnings, g_strdup(warning));
    }
}

/* Reads the scene and every step of its lesson, and keeps the one that was asked for. */
static CaromScene *read_steps(json_t *json, const char *name, CaromReadOptions options, GError **error)
{
    g_autoptr(CaromScene) scene = read_scene(json, name, (CaromReadOptions){NULL, options.separate}, error);
    if (!scene)
        return NULL;
    guint count = scene->lesson ? scene->lesson->step_count : 0;
    for (guint step = 1; step <= count; step++) {
        g_autofree char *place =
            g_strdup_printf("%s%slesson.steps[%u]", name ? name : "", name ? ": " : "", step - 1);
        g_autoptr(json_t) staged = json_deep_copy(json);
        carom_draft_enter_step(staged, step);
        g_autoptr(CaromScene) other =
            read_scene(staged, place, (CaromReadOptions){NULL, options.separate, step}, error);
        if (!other)
            return NULL;
        add_new_warnings(scene->warnings, other->warnings, place);
        if (step == options.step) {
            g_ptr_array_unref(other->warnings);
            other->warnings = g_ptr_array_ref(scene->warnings);
            carom_scene_free(scene);
            scene = g_steal_pointer(&other);
        }
    }
    return g_steal_pointer(&scene);
}

/* They change what is on the stage at the step that was asked for. */
static void apply_overrides(json_t *json, CaromReadOptions options, GError **error)
{
    g_autoptr(json_t) original = options.step > 0 ? json_deep_copy(json) : NULL;
    carom_draft_enter_step(json, options.step);
    for (const char *const *override = options.overrides; *override && !*error; override++)
        override_apply(json, *override, error);
    carom_draft_leave_step(json, original, options.step);
}

CaromScene *carom_scene_parse(const char *text, gsize length, const char *name, CaromReadOptions options,
                              GError **error)
{
    Reader reader = {.name = name};
    g_autoptr(json_t) json = syntax_parse(&(Node){.reader = &reader}, text, length);
    gboolean is_overridden = options.overrides && *options.overrides;
    if (is_overridden && !reader.error)
        apply_overrides(json, options, &reader.error);
    if (reader.error) {
        g_propagate_error(error, reader.error);
        return NULL;
    }
    CaromScene *scene = read_steps(json, name, options, error);
    if (!scene)
        return NULL;
    g_autofree char *overridden = is_overridden ? json_dumps(json, JSON_COMPACT) : NULL;
    scene->source = overridden ? g_bytes_new(overridden, strlen(overridden)) : g_bytes_new(text, length);
    return scene;
}
