#include "scene/loading/translation.h"

#include "scene/draft/layers.h"
#include "scene/read/parse.h"

#include <glib/gi18n.h>

static void translate(json_t *text)
{
    if (json_string_length(text) > 0)
        json_string_set(text, _(json_string_value(text)));
}

/* Each item of the list, or with a key each item's value under it. */
static void translate_list(json_t *draft, const char *path, const char *key)
{
    const json_t *list = carom_draft_get(draft, path);
    for (gsize i = 0; i < json_array_size(list); i++)
        translate(key ? json_object_get(json_array_get(list, i), key) : json_array_get(list, i));
}

static void translate_ask(json_t *ask)
{
    static const char *const keys[] = {"text", "hint", "model"};
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        translate(json_object_get(ask, keys[i]));
    translate_list(ask, "choices", NULL);
    translate_list(ask, "mistakes", "hint");
}

CaromScene *carom_scene_translate(const CaromScene *scene)
{
    static const char *const paths[] = {"title", "description", "lesson.question", "lesson.explanation"};
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++)
        translate(carom_draft_get(draft, paths[i]));
    translate_list(draft, "lesson.choices", NULL);
    translate_list(draft, "lesson.steps", "text");
    translate_list(draft, "notebook.columns", "label");
    translate_list(draft, "controls.sliders", "label");
    const json_t *steps = carom_draft_get(draft, "lesson.steps");
    for (gsize i = 0; i < json_array_size(steps); i++) {
        translate_list(json_array_get(steps, i), "setup.controls.sliders", "label");
        const json_t *asks = json_object_get(json_array_get(steps, i), "asks");
        for (gsize k = 0; k < json_array_size(asks); k++)
            translate_ask(json_array_get(asks, k));
    }
    CaromScene *translated = carom_draft_read(draft, (CaromReadOptions){NULL}, NULL);
    return translated ? translated : carom_scene_at_step(scene, 0);
}
