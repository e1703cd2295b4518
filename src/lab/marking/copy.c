#include "lab/marking/copy.h"

#include "scene/draft/versions.h"
#include "scene/edit/work.h"
#include "scene/read/asks.h"
#include "scene/saving/seal.h"
#include "scene/saving/tidy.h"

#include <glib/gi18n.h>

static void remove_answers(json_t *lesson)
{
    static const char *const keys[] = {"answer", "value", "tolerance", "margin", "mistakes", "hint", "model"};
    json_object_del(lesson, "answer");
    json_object_del(lesson, "explanation");
    const json_t *steps = json_object_get(lesson, "steps");
    for (gsize step = 0; step < json_array_size(steps); step++) {
        const json_t *asks = json_object_get(json_array_get(steps, step), "asks");
        for (gsize i = 0; i < json_array_size(asks); i++)
            for (gsize k = 0; k < G_N_ELEMENTS(keys); k++)
                json_object_del(json_array_get(asks, i), keys[k]);
    }
}

char *carom_student_copy_write(const CaromScene *scene)
{
    static const char *const trial_keys[] = {"rows", "uncertainties", "set_aside", "setups"};
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    carom_draft_drop_work(draft);
    for (gsize i = 0; i < G_N_ELEMENTS(trial_keys); i++)
        json_object_del(json_object_get(draft, "notebook"), trial_keys[i]);
    if (scene->lesson->is_for_marks)
        remove_answers(json_object_get(draft, "lesson"));
    carom_draft_raise_version(draft, CAROM_ASKING_VERSION);
    carom_draft_set(draft, CAROM_STUDENT_COPY_PATH, json_true());
    return carom_draft_write(draft);
}

gboolean carom_check_teachers_lesson(const CaromScene *scene, GError **error)
{
    if (!scene->lesson)
        return carom_refuse(error, _("This scene has no lesson. Open the lesson that the class is given."));
    return !scene->lesson->is_student_copy ||
           carom_refuse(error, _("This is a copy for students. Use the teacher’s own lesson, which the copy "
                                 "was made from."));
}
