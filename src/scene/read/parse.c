#include "scene/read/parse.h"

#include "scene/draft/layers.h"
#include "scene/read/display.h"
#include "scene/read/instruments.h"
#include "scene/read/lesson.h"
#include "scene/read/notebook.h"
#include "scene/read/sliders.h"
#include "scene/read/things.h"

#include <glib/gi18n.h>

static void read_version(Node *root)
{
    if (!node_get(root, "carom"))
        node_fail(root, "carom", _("this is missing; a scene file starts with {\"carom\": 1"));
    guint version = node_count(root, "carom", (CaromRange){1, G_MAXINT32}, CAROM_FORMAT_VERSION);
    if (version > CAROM_FORMAT_VERSION)
        node_fail(root, "carom", _("format version %u needs a newer Carom; this one reads version %d"),
                  version, CAROM_FORMAT_VERSION);
    root->reader->version = version;
}

static CaromScene *read_scene(json_t *json, const char *name, CaromReadOptions options, GError **error)
{
    g_autoptr(CaromScene) scene = carom_scene_new();
    Reader reader = {name, scene->warnings, NULL};
    Node root = {.reader = &reader, .value = json};
    scene->step = options.step;
    scene->for_author = options.for_author;
    read_version(&root);
    things_read(&root, scene, options.separate);
    sliders_read(&root, scene);
    display_read(&root, scene);
    instruments_read(&root, scene);
    notebook_read(&root, scene);
    lesson_read(&root, scene);
    if (scene->lesson)
        node_get(&root, CAROM_STUDENT_KEY);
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
        const char *cause =
            name && g_str_has_prefix(warning, name) ? warning + strlen(name) + strlen(": ") : warning;
        gboolean known = FALSE;
        for (guint k = 0; k < warnings->len; k++)
            known |= g_str_has_suffix(g_ptr_array_index(warnings, k), cause);
        if (!known)
            g_ptr_array_add(warnings, g_strdup(warning));
    }
}

/* Reads the draft with up to two patches laid over it, and adds to `warnings`. */
static CaromScene *read_layer(const json_t *json, const json_t *const patches[2], const char *place,
                              CaromReadOptions options, GPtrArray *warnings, GError **error)
{
    g_autoptr(json_t) staged = carom_draft_copy(json);
    carom_draft_lay_over(staged, patches[0]);
    carom_draft_lay_over(staged, patches[1]);
    CaromScene *scene = read_scene(staged, place, options, error);
    if (!scene)
        return NULL;
    add_new_warnings(warnings, scene->warnings, place);
    g_ptr_array_unref(scene->warnings);
    scene->warnings = g_ptr_array_ref(warnings);
    return scene;
}

static char *name_place(const char *name, const char *list, guint index)
{
    return g_strdup_printf("%s%s%s[%u]", name ? name : "", name ? ": " : "", list, index);
}

static void take_in_its_place(CaromScene **scene, CaromScene *other)
{
    carom_scene_free(*scene);
    *scene = other;
}

/* The lesson may have been changed beneath them by hand, and must still open. */
static gboolean read_student_changes(json_t *json, const char *name, CaromReadOptions options,
                                     CaromScene **scene, GError **error)
{
    options.step = (*scene)->step;
    const json_t *patches[] = {carom_draft_setup(json, options.step),
                               carom_draft_student_changes(json, options.step)};
    if (!patches[1] || carom_scene_layer(*scene) != CAROM_LAYER_STUDENT)
        return TRUE;
    g_autofree char *place = name_place(name, CAROM_STUDENT_KEY, options.step);
    g_autoptr(GError) fault = NULL;
    CaromScene *changed =
        read_layer(json, patches, options.insists ? name : place, options, (*scene)->warnings, &fault);
    if (changed) {
        changed->has_student_changes = TRUE;
        take_in_its_place(scene, changed);
    } else if (options.insists) {
        g_propagate_error(error, g_steal_pointer(&fault));
        return FALSE;
    } else {
        g_ptr_array_add((*scene)->warnings,
                        g_strdup_printf(_("%s. The student’s changes are ignored."), fault->message));
    }
    return TRUE;
}

/* Reads the scene and every step of its lesson, and keeps the one that was asked for. */
static CaromScene *read_steps(json_t *json, const char *name, CaromReadOptions options, GError **error)
{
    CaromReadOptions each = options;
    each.step = 0;
    g_autoptr(CaromScene) scene = read_scene(json, name, each, error);
    if (!scene || !scene->lesson)
        return g_steal_pointer(&scene);
    gboolean hides_values = carom_secrets_exist(&scene->secrets);
    for (each.step = 1; each.step <= scene->lesson->step_count; each.step++) {
        g_autofree char *place = name_place(name, "lesson.steps", each.step - 1);
        const json_t *patches[] = {carom_draft_setup(json, each.step), NULL};
        g_autoptr(CaromScene) other = read_layer(json, patches, place, each, scene->warnings, error);
        if (!other)
            return NULL;
        hides_values |= carom_secrets_exist(&other->secrets);
        if (each.step == options.step)
            take_in_its_place(&scene, g_steal_pointer(&other));
    }
    if (!read_student_changes(json, name, options, &scene, error))
        return NULL;
    scene->lesson->hides_values = hides_values;
    return g_steal_pointer(&scene);
}

CaromScene *carom_scene_read(CaromSceneSource *source, const char *name, CaromReadOptions options,
                             GError **error)
{
    g_autoptr(json_t) json = carom_scene_source_draft(source, name, error);
    CaromScene *scene = json ? read_steps(json, name, options, error) : NULL;
    if (scene)
        scene->source = carom_scene_source_ref(source);
    return scene;
}

CaromScene *carom_draft_read_named(const json_t *draft, const char *name, CaromReadOptions options,
                                   GError **error)
{
    g_autoptr(CaromSceneSource) source = carom_scene_source_of_draft(draft);
    return carom_scene_read(source, name, options, error);
}

CaromScene *carom_draft_read(const json_t *draft, CaromReadOptions options, GError **error)
{
    return carom_draft_read_named(draft, NULL, options, error);
}

CaromScene *carom_scene_read_again(CaromSceneSource *source, CaromReadOptions options)
{
    return carom_scene_read(source, NULL, options, NULL);
}

CaromScene *carom_stage_draft_read(const json_t *stage, const CaromScene *scene, gboolean separate,
                                   GError **error)
{
    g_autoptr(json_t) whole =
        carom_scene_layer(scene) == CAROM_LAYER_SCENE ? NULL : carom_scene_whole_draft(scene, stage);
    CaromReadOptions options = carom_scene_options(scene);
    options.separate = separate;
    options.insists = TRUE;
    return carom_draft_read(whole ? whole : stage, options, error);
}

CaromScene *carom_scene_at_step(const CaromScene *scene, guint step)
{
    CaromReadOptions options = carom_scene_options(scene);
    options.step = step;
    return carom_scene_read_again(scene->source, options);
}
