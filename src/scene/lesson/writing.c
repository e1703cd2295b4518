#include "scene/lesson/writing.h"

#include "scene/lesson/locks.h"
#include "scene/lesson/setup.h"
#include "scene/numbers.h"
#include "scene/saving/display-draft.h"

/* The list under `key`, which is made if need be. */
static json_t *list_in(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    return json_object_get(object, key);
}

static void drop_if_empty(json_t *object, const char *key)
{
    if (json_array_size(json_object_get(object, key)) == 0)
        json_object_del(object, key);
}

static void set_text(json_t *object, const char *key, const char *text)
{
    carom_draft_set(object, key, *text ? json_string(text) : NULL);
}

static void set_answer(json_t *lesson, guint answer)
{
    carom_draft_set(lesson, "answer", answer > 0 ? json_real(answer) : NULL);
}

static void remove_choice(json_t *lesson, guint choice, guint answer)
{
    json_array_remove(json_object_get(lesson, "choices"), choice);
    drop_if_empty(lesson, "choices");
    if (answer > choice)
        set_answer(lesson, answer == choice + 1 ? 0 : answer - 1);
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
    const char *key = "hidden_springs";
    const char *name = digits.text;
    if (change.kind == CAROM_SET_HIDDEN_MASS) {
        key = "hidden_masses";
        name = g_ptr_array_index(scene->ball_ids, change.number);
    } else if (change.kind != CAROM_SET_HIDDEN_SPRING) {
        key = change.kind == CAROM_SET_LOCK ? "locked" : "hidden";
        name = carom_lock_key(change.number);
    }
    if (change.on) {
        json_array_append_new(list_in(step ? step : lesson, key),
                              name == digits.text ? json_real(change.number) : json_string(name));
        return;
    }
    strike_out(lesson, key, name, change.kind == CAROM_SET_HIDDEN_MASS);
    strike_out(step, key, name, change.kind == CAROM_SET_HIDDEN_MASS);
}

/* Each of these three returns the number of the step to be at. */
static guint add_step(json_t *lesson, const json_t *step, guint number)
{
    json_t *added = step ? json_deep_copy(step) : json_object();
    json_object_del(added, "text");
    json_array_insert_new(list_in(lesson, "steps"), number, added);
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

CaromScene *carom_lesson_change(const CaromScene *scene, CaromLessonChange change, GError **error)
{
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
        json_array_set_new(json_object_get(lesson, "choices"), change.number, json_string(change.text));
        break;
    case CAROM_ADD_CHOICE:
        json_array_append_new(list_in(lesson, "choices"), json_string(""));
        break;
    case CAROM_REMOVE_CHOICE:
        remove_choice(lesson, change.number, scene->lesson ? scene->lesson->answer : 0);
        break;
    case CAROM_SET_ANSWER:
        set_answer(lesson, change.on ? change.number + 1 : 0);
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
        carom_draft_set(step, "pause_at", change.time != 0 ? json_real(change.time) : NULL);
        break;
    case CAROM_CLEAR_SETUP:
        json_object_del(step, "setup");
        json_object_del(step, "speed");
        json_object_del(step, "pause_at_impacts");
        break;
    case CAROM_SET_LOCK:
    case CAROM_SET_HIDDEN_SETTING:
    case CAROM_SET_HIDDEN_MASS:
    case CAROM_SET_HIDDEN_SPRING:
        set_secret(lesson, step, scene, change);
        break;
    case CAROM_REMOVE_LESSON:
        json_object_del(draft, "lesson");
        number = 0;
        break;
    }
    return carom_draft_read(draft, (CaromReadOptions){.separate = TRUE, .step = number}, error);
}

CaromScene *carom_lesson_use_present(const CaromScene *scene, CaromPresent present, GError **error)
{
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    carom_draft_set_settings(draft, present.settings, &scene->model->settings);
    carom_draft_set_display(draft, present.display, scene);
    json_t *step = carom_draft_step(draft, scene->step);
    if (step) {
        carom_draft_set(step, "speed", present.speed != 1 ? json_real(present.speed) : NULL);
        carom_draft_set(step, "pause_at_impacts", present.pauses_at_impacts ? json_true() : NULL);
    }
    return carom_stage_draft_read(draft, scene, TRUE, error);
}
