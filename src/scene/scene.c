#include "scene/scene.h"

G_DEFINE_QUARK(CaromSceneError, carom_scene_error)

const char *const carom_edge_words[] = {"walls", "wrap", "open", NULL};
const char *const carom_contact_words[] = {"hard", "soft", NULL};

CaromScene *carom_scene_new(void)
{
    CaromScene *scene = g_new0(CaromScene, 1);
    scene->model = carom_model_new();
    scene->model->settings.size = vec(4, 3);
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        carom_parameter_set(id, &scene->model->settings, carom_parameter(id)->fallback);
    scene->ball_ids = g_ptr_array_new_with_free_func(g_free);
    scene->anchor_roles = g_array_new(FALSE, TRUE, sizeof(CaromAnchorRole));
    scene->secrets.masses = g_array_new(FALSE, FALSE, sizeof(guint));
    scene->secrets.springs = g_array_new(FALSE, FALSE, sizeof(guint));
    scene->notebook = carom_notebook_new();
    scene->warnings = g_ptr_array_new_with_free_func(g_free);
    scene->display = carom_display_default(scene->model->settings.size);
    return scene;
}

void carom_scene_free(CaromScene *scene)
{
    g_free(scene->title);
    g_free(scene->description);
    carom_model_free(scene->model);
    g_ptr_array_unref(scene->ball_ids);
    g_array_unref(scene->anchor_roles);
    g_ptr_array_unref(scene->warnings);
    g_array_unref(scene->secrets.masses);
    g_array_unref(scene->secrets.springs);
    g_clear_pointer(&scene->lesson, carom_lesson_free);
    carom_notebook_free(scene->notebook);
    g_bytes_unref(scene->source);
    g_free(scene);
}

CaromScene *carom_scene_load(GFile *file, CaromReadOptions options, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (!stream)
        return NULL;
    /* One byte past the limit shows that a file or a pipe is too long. Untouched pages cost nothing. */
    g_autofree char *text = g_malloc(CAROM_MOST_BYTES + 1);
    gsize length = 0;
    if (!g_input_stream_read_all(G_INPUT_STREAM(stream), text, CAROM_MOST_BYTES + 1, &length, NULL, error)) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    return carom_scene_parse(text, length, name, options, error);
}
