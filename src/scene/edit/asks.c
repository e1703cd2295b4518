#include "scene/edit/asks.h"

#include "scene/draft/patches.h"
#include "scene/draft/versions.h"
#include "scene/read/asks.h"
#include "scene/settings.h"

static void remove_item(json_t *object, const char *key, gsize index)
{
    json_array_remove(json_object_get(object, key), index);
    if (json_array_size(json_object_get(object, key)) == 0)
        json_object_del(object, key);
}

static void set_text(json_t *object, const char *key, const char *text)
{
    carom_draft_set(object, key, *text ? json_string(text) : NULL);
}

static guint count_at(const json_t *object, const char *key)
{
    return (guint)json_number_value(json_object_get(object, key));
}

/* Lets the number under `key`, from 1, go on meaning its choice. FALSE if that is the one that has gone. */
static gboolean follow_choice(json_t *object, const char *key, guint removed)
{
    guint number = count_at(object, key);
    if (number > removed + 1)
        json_object_set_new(object, key, json_real(number - 1));
    return number != removed + 1;
}

static void remove_choice(json_t *holder, guint choice)
{
    remove_item(holder, "choices", choice);
    if (!follow_choice(holder, "answer", choice))
        json_object_del(holder, "answer");
    for (gsize i = json_array_size(json_object_get(holder, "mistakes")); i-- > 0;)
        if (!follow_choice(json_array_get(json_object_get(holder, "mistakes"), i), "choice", choice))
            remove_item(holder, "mistakes", i);
}

void choices_change(json_t *holder, CaromLessonChange change)
{
    if (change.kind == CAROM_WRITE_CHOICE)
        json_array_set_new(json_object_get(holder, "choices"), change.number, json_string(change.text));
    else if (change.kind == CAROM_ADD_CHOICE)
        json_array_append_new(carom_draft_list(holder, "choices"), json_string(""));
    else if (change.kind == CAROM_REMOVE_CHOICE)
        remove_choice(holder, change.number);
    else
        carom_draft_set(holder, "answer", change.on ? json_real(change.number + 1) : NULL);
}

static void write_choice_hint(json_t *ask, guint choice, const char *hint)
{
    for (gsize i = json_array_size(json_object_get(ask, "mistakes")); i-- > 0;)
        if (count_at(json_array_get(json_object_get(ask, "mistakes"), i), "choice") == choice + 1)
            remove_item(ask, "mistakes", i);
    if (*hint)
        json_array_append_new(carom_draft_list(ask, "mistakes"),
                              json_pack("{sfss}", "choice", choice + 1.0, "hint", hint));
}

static void add_ask(json_t *step, const CaromLesson *lesson, CaromExerciseKind kind)
{
    g_autofree char *id = NULL;
    for (guint number = 1; !id || carom_lesson_find_ask(lesson, id, NULL); number++) {
        g_free(id);
        id = g_strdup_printf("Q%u", number);
    }
    json_t *ask = json_pack("{ssss}", "id", id, "kind", carom_exercise_words[kind]);
    if (kind == CAROM_WANTS_CHOICE)
        json_object_set_new(ask, "choices", json_pack("[ss]", "", ""));
    json_array_append_new(carom_draft_list(step, "asks"), ask);
}

static void change_ask(json_t *step, CaromLessonChange change)
{
    json_t *asks = json_object_get(step, "asks");
    json_t *ask = json_array_get(asks, change.ask);
    if (!ask)
        return;
    switch (change.kind) {
    case CAROM_REMOVE_ASK:
        remove_item(step, "asks", change.ask);
        break;
    case CAROM_MOVE_ASK:
        if (change.ask > 0 && json_array_insert(asks, change.ask - 1, ask) == 0)
            json_array_remove(asks, change.ask + 1);
        break;
    case CAROM_WRITE_ASK:
        set_text(ask, change.key, change.text);
        break;
    case CAROM_SET_ASK_NUMBER:
        carom_draft_set(ask, change.key, isnan(change.value) ? NULL : json_real(change.value));
        break;
    case CAROM_WRITE_CHOICE_HINT:
        write_choice_hint(ask, change.number, change.text);
        break;
    case CAROM_ADD_MISTAKE:
        json_array_append_new(carom_draft_list(ask, "mistakes"), json_object());
        break;
    case CAROM_WRITE_MISTAKE:
        set_text(json_array_get(json_object_get(ask, "mistakes"), change.number), change.key, change.text);
        break;
    case CAROM_REMOVE_MISTAKE:
        remove_item(ask, "mistakes", change.number);
        break;
    default:
        change.kind = CAROM_WRITE_CHOICE + (change.kind - CAROM_WRITE_ASK_CHOICE);
        choices_change(ask, change);
    }
}

/* From half its value to half as much again. */
static void add_unknown(json_t *part, const CaromScene *scene, CaromSetting setting)
{
    const CaromKind *kind = carom_kind(setting.thing.kind);
    double value = carom_setting_get(setting, scene, scene->model);
    CaromRange allowed = setting.property->allowed;
    CaromRange range = isfinite(value) && value != 0
                           ? (CaromRange){value - fabs(value) / 2, value + fabs(value) / 2}
                           : (CaromRange){0, 1};
    json_t *unknown = json_pack("{ss}", "setting", carom_property_path(setting.property).text);
    g_autofree char *id = kind->goes_by_id ? carom_scene_id(scene, setting.thing) : NULL;
    if (setting.thing.kind != CAROM_KIND_SCENE)
        json_object_set_new(unknown, kind->key, id ? json_string(id) : json_real(setting.thing.index));
    json_object_set_new(unknown, "min",
                        json_real(clamped(carom_number_tidy(range.least), allowed.least, allowed.most)));
    json_object_set_new(unknown, "max",
                        json_real(clamped(carom_number_tidy(range.most), allowed.least, allowed.most)));
    json_array_append_new(carom_draft_list(part, "unknowns"), unknown);
}

/* One end pushes the other along, so that they can be typed in either order. */
static void set_unknown(json_t *unknown, const char *key, double value)
{
    json_object_set_new(unknown, key, json_real(value));
    if (json_number_value(json_object_get(unknown, "min")) >
        json_number_value(json_object_get(unknown, "max")))
        json_object_set_new(unknown, g_str_equal(key, "min") ? "max" : "min", json_real(value));
}

/* A lesson that may already have been handed out under its title keeps that. */
static void give_id(json_t *lesson, const CaromLesson *read)
{
    gboolean is_in_use = read && (read->has_unknowns || read->is_for_marks);
    for (guint i = 0; read && i < read->step_count; i++)
        is_in_use |= read->steps[i].ask_count > 0;
    g_autofree char *random = g_uuid_string_random();
    if (!json_object_get(lesson, "id"))
        json_object_set_new(lesson, "id", json_string(is_in_use ? read->id : random));
}

void asks_change(json_t *draft, const CaromScene *scene, CaromLessonChange change)
{
    carom_draft_raise_version(draft, CAROM_ASKING_VERSION);
    json_t *lesson = json_object_get(draft, "lesson");
    json_t *step = carom_draft_step(draft, scene->step);
    json_t *part = step ? step : lesson;
    give_id(lesson, scene->lesson);
    if (change.kind == CAROM_SET_FOR_MARKS)
        carom_draft_set(lesson, "for_marks", change.on ? json_true() : NULL);
    else if (change.kind == CAROM_ADD_UNKNOWN)
        add_unknown(part, scene, change.setting);
    else if (change.kind == CAROM_SET_UNKNOWN)
        set_unknown(json_array_get(json_object_get(part, "unknowns"), change.number), change.key,
                    change.value);
    else if (change.kind == CAROM_REMOVE_UNKNOWN)
        remove_item(part, "unknowns", change.number);
    else if (change.kind == CAROM_ADD_ASK && step)
        add_ask(step, scene->lesson, change.number);
    else
        change_ask(step, change);
}

typedef struct {
    Renumber renumber;
    gconstpointer data;
} Renumbering;

static gboolean renumber_name(const GMatchInfo *match, GString *result, gpointer data)
{
    const Renumbering *renumbering = data;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);
    guint place = (guint)g_ascii_strtoull(parts[2], NULL, 10);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++)
        if (place != CAROM_NO_PLACE && g_str_equal(carom_kind(kind)->list, parts[1]))
            place = renumbering->renumber(renumbering->data, (CaromThing){kind, place});
    g_string_append_printf(result, "%s[%u]", parts[1], place);
    return FALSE;
}

static void renumber_formula(const json_t *holder, Renumbering *renumbering)
{
    json_t *formula = json_object_get(holder, "value");
    if (!json_is_string(formula))
        return;
    g_autoptr(GRegex) name = g_regex_new("\\b([a-z_]+)\\[([0-9]{1,10})\\](?=\\.)", 0, 0, NULL);
    g_autofree char *text =
        g_regex_replace_eval(name, json_string_value(formula), -1, 0, 0, renumber_name, renumbering, NULL);
    json_string_set(formula, text);
}

void asks_renumber(const json_t *step, Renumber renumber, gconstpointer data)
{
    Renumbering renumbering = {renumber, data};
    const json_t *asks = json_object_get(step, "asks");
    for (gsize i = 0; i < json_array_size(asks); i++) {
        const json_t *mistakes = json_object_get(json_array_get(asks, i), "mistakes");
        renumber_formula(json_array_get(asks, i), &renumbering);
        for (gsize k = 0; k < json_array_size(mistakes); k++)
            renumber_formula(json_array_get(mistakes, k), &renumbering);
    }
}
