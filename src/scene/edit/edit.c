#include "scene/edit/edit.h"

#include "scene/draft/layers.h"
#include "scene/draft/untie.h"
#include "scene/draft/values.h"
#include "scene/draft/versions.h"
#include "scene/read/parse.h"

#include <glib/gi18n.h>
#include <string.h>

void edit_refuse(CaromEdit *edit, const char *sentence)
{
    if (!edit->refusal)
        edit->refusal = g_strdup(sentence);
}

/* Balls that overlap in a file were moved apart when it was read, and are edited where they are seen. */
static void adopt_places(const CaromEdit *edit)
{
    const CaromModel *model = edit->scene->model;
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_KIND_BALL); i++) {
        CaromThing ball = {CAROM_KIND_BALL, i};
        CaromVec place = carom_model_end_position(model, carom_thing_as_end(ball), 0);
        if (vec_distance(place, carom_draft_position(edit->draft, ball)) >
            1e-9 * carom_model_ball(model, i)->radius)
            carom_draft_move(edit->draft, ball, place);
    }
}

CaromEdit carom_edit_begin(const CaromScene *scene, const CaromDisplay *display, CaromThing thing)
{
    CaromEdit edit = {scene, carom_scene_stage_draft(scene), *display, thing};
    if (scene->was_separated)
        adopt_places(&edit);
    return edit;
}

void carom_edit_clear(CaromEdit *edit)
{
    g_clear_pointer(&edit->draft, json_decref);
    g_clear_pointer(&edit->refusal, g_free);
}

gboolean carom_edit_changes_nothing(const CaromEdit *edit)
{
    g_autoptr(json_t) before = carom_scene_stage_draft(edit->scene);
    return !edit->refusal && json_equal(before, edit->draft);
}

/* The reader's message starts with a place in the file, which means nothing to someone who sees no file. */
static void set_error(GError **error, const char *message)
{
    gsize place = strspn(message, "abcdefghijklmnopqrstuvwxyz0123456789_.[]");
    const char *cause = g_str_has_prefix(message + place, ": ") ? message + place + 2 : message;
    g_autoptr(GString) sentence = g_string_new(g_utf8_next_char(cause));
    g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(cause)));
    g_set_error_literal(error, CAROM_SCENE_ERROR, CAROM_SCENE_ERROR_INVALID, sentence->str);
}

/* A key that is put aside was ignored before too. */
static const char *new_warning(const CaromScene *before, const CaromScene *after)
{
    for (guint i = 0; i < after->warnings->len; i++)
        if (!strstr(after->warnings->pdata[i], CAROM_ASIDE ": ") &&
            !g_ptr_array_find_with_equal_func(before->warnings, after->warnings->pdata[i], g_str_equal, NULL))
            return after->warnings->pdata[i];
    return NULL;
}

static const char *why_not_for_students(const CaromEdit *edit)
{
    const CaromScene *scene = edit->scene;
    gboolean is_renamed =
        g_strcmp0(scene->title, json_string_value(json_object_get(edit->draft, "title"))) != 0 ||
        g_strcmp0(scene->description, json_string_value(json_object_get(edit->draft, "description"))) != 0;
    return is_renamed && carom_scene_layer(scene) == CAROM_LAYER_STUDENT
               ? _("This belongs to the lesson; choose Write the Lesson from the menu")
               : NULL;
}

CaromScene *carom_edit_finish(const CaromEdit *edit, GError **error)
{
    const char *refusal = edit->refusal ? edit->refusal : why_not_for_students(edit);
    if (refusal) {
        set_error(error, refusal);
        return NULL;
    }
    if (carom_scene_layer(edit->scene) == CAROM_LAYER_SCENE)
        carom_draft_untie_in_steps(edit->draft);
    g_autoptr(GError) fault = NULL;
    g_autoptr(CaromScene) scene = carom_stage_draft_read(edit->draft, edit->scene, FALSE, &fault);
    const char *complaint = !scene            ? fault->message
                            : edit->is_strict ? new_warning(edit->scene, scene)
                                              : NULL;
    if (complaint) {
        set_error(error, complaint);
        return NULL;
    }
    return g_steal_pointer(&scene);
}

gboolean carom_setting_write(CaromSetting setting, double value, const CaromScene *scene, json_t *draft,
                             GError **error)
{
    if (setting.thing.index >= carom_draft_count(draft, setting.thing.kind))
        return carom_refuse(error, _("the scene has no such part; parts are counted from 0"));
    if (setting.property->home != CAROM_WORKED_OUT) {
        carom_draft_put_number(draft, setting.thing, setting.property, value);
        return TRUE;
    }
    g_auto(CaromEdit) edit = {scene, json_incref(draft), scene->display, setting.thing};
    setting.property->set(&edit, setting.property, value);
    return !edit.refusal || carom_refuse(error, edit.refusal);
}
