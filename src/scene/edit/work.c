#include "scene/edit/work.h"

#include "scene/draft/patches.h"
#include "scene/draft/versions.h"
#include "scene/read/asks.h"
#include "scene/read/parse.h"

#define GIVEN_NOTEBOOK "work.given_notebook"

/* The version rises first, since that puts aside any key of the newer one. */
static json_t *draft_for_work(const CaromScene *scene)
{
    json_t *draft = carom_scene_draft(scene);
    carom_draft_raise_version(draft, CAROM_ASKING_VERSION);
    return draft;
}

static CaromScene *reread(const CaromScene *scene, const json_t *draft, GError **error)
{
    CaromReadOptions options = carom_scene_options(scene);
    options.separate = TRUE;
    return carom_draft_read(draft, options, error);
}

static CaromScene *set_text(const CaromScene *scene, const char *path, const char *text, GError **error)
{
    g_autoptr(json_t) draft = draft_for_work(scene);
    carom_draft_set(draft, path, json_string(text));
    return reread(scene, draft, error);
}

CaromScene *carom_work_set_name(const CaromScene *scene, const char *name, GError **error)
{
    g_autofree char *key = carom_name_key(name);
    g_autofree char *trimmed = g_strstrip(g_strdup(*key ? name : ""));
    return set_text(scene, "work.name", trimmed, error);
}

CaromScene *carom_work_set_prediction(const CaromScene *scene, const char *text, GError **error)
{
    return set_text(scene, "work.prediction", text, error);
}

CaromScene *carom_work_set_answer(const CaromScene *scene, const char *id, const char *text, GError **error)
{
    g_autoptr(json_t) draft = draft_for_work(scene);
    carom_draft_set(draft, "work.decimals", json_string(carom_number_point() == ',' ? "comma" : "point"));
    json_t *answers = carom_draft_list(draft, "work.answers");
    for (gsize i = json_array_size(answers); i-- > 0;)
        if (g_strcmp0(json_string_value(json_object_get(json_array_get(answers, i), "id")), id) == 0)
            json_array_remove(answers, i);
    if (*text)
        json_array_append_new(answers, json_pack("{ssss}", "id", id, "text", text));
    return reread(scene, draft, error);
}

CaromScene *carom_work_set_conclusion(const CaromScene *scene, const char *text, GError **error)
{
    return set_text(scene, "work.conclusion", text, error);
}

CaromScene *carom_work_begin(const CaromScene *scene, GError **error)
{
    g_autoptr(json_t) draft = draft_for_work(scene);
    carom_draft_set(draft, "work.step", json_real(1));
    return reread(scene, draft, error);
}

CaromScene *carom_work_keep_given_notebook(const CaromScene *before, const CaromScene *after)
{
    if (carom_scene_layer(after) != CAROM_LAYER_STUDENT)
        return NULL;
    g_autoptr(json_t) draft = draft_for_work(after);
    if (carom_draft_get(draft, GIVEN_NOTEBOOK))
        return NULL;
    g_autoptr(json_t) earlier = draft_for_work(before);
    json_t *given = json_object_get(earlier, "notebook");
    const json_t *own = json_object_get(draft, "notebook");
    if (!own || json_equal(given, own))
        return NULL;
    carom_draft_set(draft, GIVEN_NOTEBOOK, given ? json_incref(given) : json_object());
    return reread(after, draft, NULL);
}

gboolean carom_draft_drop_work(json_t *draft)
{
    gboolean had_changes = json_is_array(json_object_get(draft, CAROM_STUDENT_KEY)) &&
                           json_object_del(draft, CAROM_STUDENT_KEY) == 0;
    if (carom_draft_version(draft) < CAROM_ASKING_VERSION)
        return had_changes;
    json_t *given = carom_draft_get(draft, GIVEN_NOTEBOOK);
    if (given)
        carom_draft_set(draft, "notebook", json_object_size(given) > 0 ? json_incref(given) : NULL);
    return json_object_del(draft, "work") == 0 || had_changes;
}
