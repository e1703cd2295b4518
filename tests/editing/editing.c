#include "editing/editing.h"

#include <string.h>

CaromEdit begin(const CaromRun *run, CaromThing thing)
{
    return carom_edit_begin(carom_run_scene(run), carom_run_display(run), thing);
}

void commit(CaromRun *run, CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_edit_finish(edit, &error);
    g_assert_no_error(error);
    carom_run_set_scene(run, scene, TRUE);
    carom_run_set_display(run, &edit->display);
    carom_edit_clear(edit);
}

void assert_refused(CaromEdit *edit, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) scene = carom_edit_finish(edit, &error);
    g_assert_null(scene);
    if (!strstr(error->message, words))
        g_assert_cmpstr(error->message, ==, words);
    carom_edit_clear(edit);
}

void delete_thing(CaromRun *run, CaromThing thing)
{
    CaromEdit edit = begin(run, thing);
    carom_edit_delete(&edit);
    commit(run, &edit);
}

CaromField field_of(CaromThingKind kind, const char *path)
{
    guint index = 0;
    while (carom_field(index).kind != kind || !g_str_equal(carom_field(index).path, path)) {
        index++;
        g_assert_cmpuint(index, <, carom_field_count());
    }
    return carom_field(index);
}

void type_in(CaromRun *run, CaromThing thing, const char *path, const char *text)
{
    CaromField field = field_of(thing.kind, path);
    CaromEdit edit = begin(run, thing);
    carom_field_type_in(&field, &edit, text, '.');
    commit(run, &edit);
}

const CaromBall *ball_of(const CaromRun *run, guint index)
{
    return carom_model_ball(carom_run_state(run), index);
}

void assert_holds(const CaromRun *run, const char *path, const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(json_t) wanted = json_loads(text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    g_autoptr(json_t) draft = carom_scene_draft(carom_run_scene(run));
    g_autofree char *found = json_dumps(carom_draft_get(draft, path), JSON_ENCODE_ANY);
    if (!json_equal(wanted, carom_draft_get(draft, path)))
        g_assert_cmpstr(found, ==, text);
}
