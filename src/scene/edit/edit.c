/* Beginning and finishing an edit, and finding things in its draft. */
#include "scene/edit/edit-private.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>
#include <string.h>

enum { LETTERS = 26, LONGEST_NAME = 40 };

const char *const edit_list_keys[CAROM_THING_KINDS] = {"", "balls", "anchors", "springs", "walls"};

CaromVec carom_thing_position(const CaromModel *model, CaromThing thing)
{
    if (thing.kind == CAROM_THING_SPRING)
        thing = carom_thing_of_end(carom_model_spring(model, thing.index)->ends[0]);
    switch (thing.kind) {
    case CAROM_THING_BALL:
        return carom_model_ball(model, thing.index)->position;
    case CAROM_THING_ANCHOR:
        return carom_model_anchor(model, thing.index)->position;
    case CAROM_THING_WALL:
        return carom_model_wall(model, thing.index)->from;
    default:
        return vec_scale(model->settings.size, 0.5);
    }
}

guint carom_draft_count(const json_t *draft, CaromThingKind kind)
{
    return (guint)json_array_size(json_object_get(draft, edit_list_keys[kind]));
}

json_t *edit_object(const json_t *draft, CaromThing thing)
{
    if (thing.kind == CAROM_THING_SCENE)
        return (json_t *)draft;
    return json_array_get(json_object_get(draft, edit_list_keys[thing.kind]), thing.index);
}

char *edit_id_text(const json_t *id)
{
    return json_is_number(id) ? g_strdup(carom_number_exact(json_number_value(id)).text)
                              : g_strdup(json_string_value(id));
}

char *edit_id(const json_t *draft, CaromThing thing)
{
    char *id = edit_id_text(json_object_get(edit_object(draft, thing), "id"));
    return id || thing.kind != CAROM_THING_BALL ? id : g_strdup_printf("%u", thing.index);
}

char *carom_draft_name(const json_t *draft, CaromThing thing)
{
    g_autofree char *id = carom_thing_is_end(thing) ? edit_id(draft, thing) : NULL;
    g_autofree char *name = id ? g_utf8_substring(id, 0, MIN(g_utf8_strlen(id, -1), LONGEST_NAME))
                               : g_strdup_printf("%u", thing.index + 1);
    const char *spring_kind = json_string_value(json_object_get(edit_object(draft, thing), "kind"));
    gboolean is_band = spring_kind && g_ascii_strcasecmp(spring_kind, "band") == 0;
    switch (thing.kind) {
    case CAROM_THING_BALL:
        return g_strdup_printf(_("Ball %s"), name);
    case CAROM_THING_ANCHOR:
        return g_strdup_printf(_("Anchor %s"), name);
    case CAROM_THING_SPRING:
        return g_strdup_printf(is_band ? _("Band %s") : _("Spring %s"), name);
    case CAROM_THING_WALL:
        return g_strdup_printf(_("Wall %s"), name);
    default:
        return g_strdup(_("Whole scene"));
    }
}

/* Balls are A to Z and then A2 to Z2, as in a textbook's figure. Anchors are P1, P2 and so on. */
char *edit_fresh_id(const json_t *draft, CaromThingKind kind)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (CaromThing thing = {CAROM_THING_BALL}; carom_thing_is_end(thing); thing.kind++) {
        for (thing.index = 0; thing.index < carom_draft_count(draft, thing.kind); thing.index++) {
            char *id = edit_id(draft, thing);
            if (id)
                g_hash_table_add(taken, id);
        }
    }
    for (int i = 0;; i++) {
        char *id = kind == CAROM_THING_ANCHOR ? g_strdup_printf("P%d", i + 1)
                   : i < LETTERS              ? g_strdup_printf("%c", 'A' + i)
                                              : g_strdup_printf("%c%d", 'A' + i % LETTERS, i / LETTERS + 1);
        if (!g_hash_table_contains(taken, id))
            return id;
        g_free(id);
    }
}

void edit_append(CaromEdit *edit, CaromThingKind kind, json_t *object)
{
    const char *key = edit_list_keys[kind];
    if (!json_object_get(edit->draft, key))
        json_object_set_new(edit->draft, key, json_array());
    edit->thing = (CaromThing){kind, carom_draft_count(edit->draft, kind)};
    json_array_append_new(json_object_get(edit->draft, key), object);
}

void edit_refuse(CaromEdit *edit, const char *sentence)
{
    if (!edit->refusal)
        edit->refusal = g_strdup(sentence);
}

CaromVec edit_vector(const json_t *object, const char *key)
{
    const json_t *pair = json_object_get(object, key);
    return vec(json_number_value(json_array_get(pair, 0)), json_number_value(json_array_get(pair, 1)));
}

void edit_set_vector(json_t *object, const char *key, CaromVec value)
{
    json_object_set_new(object, key, json_pack("[ff]", value.x + 0.0, value.y + 0.0));
}

void edit_set_colour(json_t *ball, guint32 colour)
{
    json_object_set_new(ball, "color", json_sprintf("#%06x", colour));
}

/* Balls that overlap in a file were moved apart when it was read, and are edited where they are seen. */
static void adopt_places(const CaromEdit *edit)
{
    const CaromModel *model = edit->scene->model;
    for (guint i = 0; i < carom_draft_count(edit->draft, CAROM_THING_BALL); i++) {
        json_t *object = edit_object(edit->draft, (CaromThing){CAROM_THING_BALL, i});
        CaromVec place = carom_model_end_position(model, (CaromEnd){FALSE, i}, 0);
        if (vec_distance(place, edit_vector(object, "position")) > 1e-9 * carom_model_ball(model, i)->radius)
            edit_set_vector(object, "position", place);
    }
}

CaromEdit carom_edit_begin(const CaromScene *scene, const CaromDisplay *display, CaromThing thing)
{
    CaromEdit edit = {scene, carom_scene_draft(scene), *display, thing};
    if (scene->warnings->len > 0)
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
    g_autoptr(json_t) before = carom_scene_draft(edit->scene);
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

static const char *new_warning(const CaromScene *before, const CaromScene *after)
{
    for (guint i = 0; i < after->warnings->len; i++)
        if (!g_ptr_array_find_with_equal_func(before->warnings, after->warnings->pdata[i], g_str_equal, NULL))
            return after->warnings->pdata[i];
    return NULL;
}

CaromScene *carom_edit_finish(const CaromEdit *edit, GError **error)
{
    if (edit->refusal) {
        set_error(error, edit->refusal);
        return NULL;
    }
    g_autoptr(GError) fault = NULL;
    g_autoptr(CaromScene) scene = carom_draft_read(edit->draft, (CaromReadOptions){0}, &fault);
    const char *complaint = !scene            ? fault->message
                            : edit->is_strict ? new_warning(edit->scene, scene)
                                              : NULL;
    if (complaint) {
        set_error(error, complaint);
        return NULL;
    }
    return g_steal_pointer(&scene);
}
