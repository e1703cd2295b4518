#include "editing/editing.h"

#include "lab/run/timeline.h"
#include "scene/edit/commands.h"
#include "scene/loading/load.h"
#include "scene/read/parse.h"
#include "support/measure.h"

#include <string.h>

void become_author(CaromRun *run)
{
    CaromReadOptions options = {.for_author = TRUE};
    carom_run_set_scene(run, carom_scene_read_again(carom_run_scene(run)->source, options), TRUE);
}

/* Of the scene that the last edit was begun on. The first shares its things with that edit's draft. */
static json_t *shared, *apart;

CaromEdit begin(const CaromRun *run, CaromThing thing)
{
    carom_scene_source_keep_parsed(carom_run_scene(run)->source);
    json_decref(shared);
    json_decref(apart);
    shared = carom_scene_draft(carom_run_scene(run));
    apart = json_deep_copy(shared);
    return carom_edit_begin(carom_run_scene(run), carom_run_arrangement(run), thing);
}

void commit(CaromRun *run, CaromEdit *edit)
{
    g_autoptr(GError) error = NULL;
    CaromScene *scene = carom_edit_finish(edit, &error);
    g_assert_no_error(error);
    g_assert_true(!shared || json_equal(shared, apart));
    carom_run_set_scene(run, scene, TRUE);
    carom_run_arrange(run, &edit->display);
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

void assert_unreadable(const char *keys, const char *words)
{
    g_autofree char *text = scene_text(VERSION_2 "%s", keys);
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_scene_parse(text, strlen(text), NULL, (CaromReadOptions){0}, &error));
    if (!strstr(error->message, words))
        g_assert_cmpstr(error->message, ==, words);
}

void assert_rewinds_exactly(CaromRun *run)
{
    g_autoptr(CaromModel) last = carom_model_copy(carom_run_state(run));
    double end = carom_run_time(run);
    for (int i = 0; i < 2; i++) {
        carom_run_seek(run, end * i);
        carom_run_catch_up(run, CAROM_NO_DEADLINE);
    }
    assert_same_motion(last, carom_run_state(run));
}

void delete_thing(CaromRun *run, CaromThing thing)
{
    CaromEdit edit = begin(run, thing);
    carom_edit_delete(&edit);
    commit(run, &edit);
}

static const CaromTool *tool_with(const char *key)
{
    guint number = 0;
    while (!g_str_equal(carom_tool(number)->key, key))
        number++;
    return carom_tool(number);
}

void add_at(CaromEdit *edit, const char *key, CaromVec from, CaromVec to, CaromSnap snap)
{
    carom_edit_add(edit, tool_with(key), (CaromStroke){{from, to}, snap});
}

void add_anywhere(CaromEdit *edit, CaromKindId kind)
{
    carom_edit_add(edit, carom_kind(kind)->tools, (CaromStroke){.is_anywhere = TRUE});
}

void join(CaromEdit *edit, const char *key, CaromThing other)
{
    carom_edit_add(edit, tool_with(key), (CaromStroke){.things = {edit->thing, other}});
}

const CaromProperty *field_of(CaromKindId kind, const char *path)
{
    const CaromProperty *field = carom_kind_property(kind, path);
    g_assert_true(field && carom_property_has_field(field));
    return field;
}

void type_in(CaromRun *run, CaromThing thing, const char *path, const char *text)
{
    const CaromProperty *field = field_of(thing.kind, path);
    CaromEdit edit = begin(run, thing);
    carom_field_type_in(field, &edit, text, '.');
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
