#include "scene/edit/lesson.h"

#include "scene/draft/layers.h"
#include "scene/edit/asks.h"
#include "scene/locks.h"
#include "scene/read/parse.h"
#include "scene/text/numbers.h"

static void drop_if_empty(json_t *object, const char *key)
{
    if (json_array_size(json_object_get(object, key)) == 0)
        json_object_del(object, key);
}

static void set_text(json_t *object, const char *key, const char *text)
{
    carom_draft_set(object, key, *text ? json_string(text) : NULL);
}

/* A word may be in capitals, and an id may be a number. */
static gboolean is_entry(const json_t *entry, const char *name, gboolean is_id)
{
    if (json_is_number(entry))
        return g_str_equal(carom_number_exact(json_number_value(entry)).text, name);
    return (is_id ? g_strcmp0 : g_ascii_strcasecmp)(json_string_value(entry), name) == 0;
}

static void strike_out(json_t *object, const char *key, const char *name, gboolean is_id)
{
    json_t *list = json_object_get(object, key);
    for (gsize i = json_array_size(list); i > 0; i--)
        if (is_entry(json_array_get(list, i - 1), name, is_id))
            json_array_remove(list, i - 1);
    drop_if_empty(object, key);
}

static void set_secret(json_t *lesson, json_t *step, const CaromScene *scene, CaromLessonChange change)
{
    CaromNumberText digits = carom_number_exact(change.number);
    const CaromKind *kind = change.kind == CAROM_SET_HIDDEN_THING ? carom_kind(change.of) : NULL;
    gboolean is_id = kind && kind->goes_by_id;
    const char *key = kind ? kind->secret_list : change.kind == CAROM_SET_LOCK ? "locked" : "hidden";
    const char *name = is_id  ? scene->ids[change.of]->pdata[change.number]
                       : kind ? digits.text
                              : carom_lock_key(change.number);
    if (change.on) {
        json_array_append_new(carom_draft_list(step ? step : lesson, key),
                              name == digits.text ? json_real(change.number) : json_string(name));
        return;
    }
    strike_out(lesson, key, name, is_id);
    strike_out(step, key, name, is_id);
}

/* Each of these three returns the number of the step to be at. */
static guint add_step(json_t *lesson, const json_t *step, guint number)
{
    json_t *added = step ? json_deep_copy(step) : json_object();
    json_object_del(added, "text");
    json_object_del(added, "asks");
    json_array_insert_new(carom_draft_list(lesson, "steps"), number, added);
    return number + 1;
}

static guint remove_step(json_t *lesson, guint number)
{
    json_array_remove(json_object_get(lesson, "steps"), number - 1);
    drop_if_empty(lesson, "steps");
    return MIN(number, (guint)json_array_size(json_object_get(lesson, "steps")));
}

static guint move_step(json_t *lesson, guint number, gboolean later)
{
    json_t *steps = json_object_get(lesson, "steps");
    guint goal = later ? number + 1 : number - 1;
    if (number == 0 || goal == 0 || goal > json_array_size(steps))
        return number;
    json_t *moved = json_incref(json_array_get(steps, number - 1));
    json_array_remove(steps, number - 1);
    json_array_insert_new(steps, goal - 1, moved);
    return goal;
}

typedef struct {
    const json_t *from, *to;
} Stages;

/* A thing is the same one if it has the same id, or, having none, the same place. */
static guint place_among(gconstpointer data, CaromThing thing)
{
    const Stages *stages = data;
    const json_t *id = json_object_get(carom_draft_thing(stages->from, thing), "id");
    for (CaromThing other = {thing.kind}; id && carom_draft_thing(stages->to, other); other.index++)
        if (json_equal(id, json_object_get(carom_draft_thing(stages->to, other), "id")))
            return other.index;
    return id ? CAROM_NO_PLACE : thing.index;
}

static void clear_setup(const json_t *draft, const CaromScene *scene)
{
    json_t *step = carom_draft_step(draft, scene->step);
    g_autoptr(json_t) stage = carom_scene_stage_draft(scene);
    asks_renumber(step, place_among, &(Stages){stage, draft});
    json_object_del(step, "setup");
    json_object_del(step, "speed");
    json_object_del(step, "pause_at_impacts");
}

CaromScene *carom_lesson_change(const CaromScene *scene, CaromLessonChange change, GError **error)
{
    static const char *const levels[] = {"", "introductory", "intermediate", "advanced"};
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    if (!scene->lesson)
        json_object_set_new(draft, "lesson", json_object());
    json_t *lesson = json_object_get(draft, "lesson");
    json_t *step = carom_draft_step(draft, scene->step);
    guint number = scene->step;
    switch (change.kind) {
    case CAROM_WRITE_QUESTION:
        set_text(lesson, "question", change.text);
        break;
    case CAROM_WRITE_EXPLANATION:
        set_text(lesson, "explanation", change.text);
        break;
    case CAROM_WRITE_CHOICE:
    case CAROM_ADD_CHOICE:
    case CAROM_REMOVE_CHOICE:
    case CAROM_SET_ANSWER:
        choices_change(lesson, change);
        break;
    case CAROM_ADD_STEP:
        number = add_step(lesson, step, number);
        break;
    case CAROM_REMOVE_STEP:
        number = remove_step(lesson, number);
        break;
    case CAROM_MOVE_STEP:
        number = move_step(lesson, number, change.on);
        break;
    case CAROM_WRITE_STEP:
        set_text(step, "text", change.text);
        break;
    case CAROM_SET_PAGE:
        set_text(step, "page", change.number == CAROM_PAGE_NONE ? "" : carom_page_words[change.number]);
        break;
    case CAROM_SET_KEEPS_RUN:
        carom_draft_set(step, "keep_run", change.on ? json_true() : NULL);
        break;
    case CAROM_SET_PAUSE:
        carom_draft_set(step, "pause_at",
                        change.value != 0 && !isnan(change.value) ? json_real(change.value) : NULL);
        break;
    case CAROM_SET_CLOCK:
        carom_draft_set(step, "speed", change.value != 1 ? json_real(change.value) : NULL);
        carom_draft_set(step, "pause_at_impacts", change.on ? json_true() : NULL);
        break;
    case CAROM_CLEAR_SETUP:
        clear_setup(draft, scene);
        break;
    case CAROM_SET_LOCK:
    case CAROM_SET_HIDDEN_SETTING:
    case CAROM_SET_HIDDEN_THING:
        set_secret(lesson, step, scene, change);
        break;
    case CAROM_REMOVE_LESSON:
        json_object_del(draft, "lesson");
        number = 0;
        break;
    case CAROM_SET_LEVEL:
        set_text(lesson, "level", levels[change.number]);
        break;
    case CAROM_SET_MINUTES:
        carom_draft_set(lesson, "minutes", isnan(change.value) ? NULL : json_real(change.value));
        break;
    default:
        asks_change(draft, scene, change);
    }
    return carom_draft_read(draft, (CaromReadOptions){.separate = TRUE, .step = number, .for_author = TRUE},
                            error);
}
