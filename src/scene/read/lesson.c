#include "scene/read/lesson.h"

#include "scene/draft/patches.h"
#include "scene/locks.h"
#include "scene/read/asks.h"
#include "scene/read/things.h"

#include <glib/gi18n.h>

#define ALLOWED_PLAYING_SPEED ((CaromRange){0.01, 10})

enum { MOST_SECRETS = 100 }; /* in one list */

static char *read_text(Node *node, const char *key)
{
    const char *text = node_text(node, key);
    return g_strdup(text ? text : "");
}

static void read_choice(Node *node, const char *key, gpointer data)
{
    CaromScene *scene = data;
    scene->lesson->choices[scene->lesson->choice_count++] = read_text(node, key);
}

static void read_lock(Node *node, const char *key, gpointer data)
{
    CaromScene *scene = data;
    const char *words[CAROM_LOCKS + 1] = {NULL};
    for (guint lock = 0; lock < CAROM_LOCKS; lock++)
        words[lock] = carom_lock_key(lock);
    *carom_secrets_lock(&scene->secrets, (guint)node_choice(node, key, words, 0)) = TRUE;
}

static void read_hidden_setting(Node *node, const char *key, gpointer data)
{
    CaromScene *scene = data;
    const char *words[CAROM_PARAMETERS + 1] = {NULL};
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        words[id] = carom_parameter(id)->key;
    int id = node_choice(node, key, words, 0);
    scene->secrets.hidden[id] = scene->secrets.locked[id] = TRUE;
}

/* The key starts with that of its kind's list. */
static void read_hidden_thing(Node *node, const char *key, gpointer data)
{
    CaromScene *scene = data;
    CaromThing thing = {CAROM_FIRST_LISTED};
    while (!carom_kind(thing.kind)->secret_list ||
           !g_str_has_prefix(key, carom_kind(thing.kind)->secret_list))
        thing.kind++;
    g_autofree char *name = carom_json_text(node_get(node, key));
    if (things_find(node, key, scene, &thing))
        g_array_append_val(scene->secrets.things[thing.kind], thing.index);
    else if (!node->reader->error)
        node_warn(node, key, _("“%s” is not in “%s”, so this hides nothing"), name,
                  carom_kind(thing.kind)->list);
}

/* Another step's things are not this one's, so they are looked for when that step is read. */
static void read_secrets(Node *node, CaromScene *scene, gboolean in_force)
{
    CaromSecrets before = scene->secrets;
    node_read_entries(node, "locked", MOST_SECRETS, read_lock, scene);
    node_read_entries(node, "hidden", MOST_SECRETS, read_hidden_setting, scene);
    for (CaromKindId kind = CAROM_FIRST_LISTED; kind < CAROM_KINDS; kind++) {
        const char *key = carom_kind(kind)->secret_list;
        if (key && !node_get_since(node, key, carom_kind(kind)->version))
            continue;
        if (key && in_force)
            node_read_entries(node, key, MOST_SECRETS, read_hidden_thing, scene);
        else if (key)
            node_list(node, key, MOST_SECRETS);
    }
    if (!in_force)
        scene->secrets = before;
    unknowns_read(node, scene, in_force);
}

static CaromStep read_step(Node *node)
{
    CaromStep step = {.text = read_text(node, "text")};
    step.page = (CaromToolPage)node_choice(node, "page", carom_page_words, CAROM_PAGE_NONE);
    step.speed = node_number(node, "speed", ALLOWED_PLAYING_SPEED, 1);
    step.pause_time = node_number(node, "pause_at", (CaromRange){0, CAROM_LATEST_PAUSE}, 0);
    step.pauses_at_impacts = node_flag(node, "pause_at_impacts", FALSE);
    step.keeps_run = node_flag(node, "keep_run", FALSE);
    Node setup = node_object(node, "setup");
    for (const char *const *key = carom_shared_keys; *key; key++)
        if (json_object_get(setup.value, *key))
            node_fail(&setup, *key, _("this belongs to the whole lesson, so a step cannot change it"));
    return step;
}

void lesson_read(Node *root, CaromScene *scene)
{
    Node node = node_object(root, "lesson");
    if (!node.value)
        return;
    CaromLesson *lesson = scene->lesson = g_new0(CaromLesson, 1);
    static const char *const levels[] = {"introductory", "intermediate", "advanced", NULL};
    lesson->level = (CaromLevel)(1 + node_choice(&node, "level", levels, -1));
    lesson->minutes = node_count(&node, "minutes", (CaromRange){0, 600}, 0);
    lesson->question = read_text(&node, "question");
    node_read_entries(&node, "choices", CAROM_MOST_CHOICES, read_choice, scene);
    lesson->answer = node_count(&node, "answer", (CaromRange){0, lesson->choice_count}, 0);
    lesson->explanation = read_text(&node, "explanation");
    const char *id = node_get_since(&node, "id", CAROM_ASKING_VERSION) ? node_text(&node, "id") : NULL;
    lesson->id = g_strdup(id ? id : scene->title ? scene->title : "");
    lesson->is_for_marks =
        node_get_since(&node, "for_marks", CAROM_ASKING_VERSION) && node_flag(&node, "for_marks", FALSE);
    lesson->is_student_copy = node_get_since(&node, "student_copy", CAROM_ASKING_VERSION) &&
                              node_flag(&node, "student_copy", FALSE);
    work_read(root, scene);
    read_secrets(&node, scene, TRUE);
    lesson->step_count = node_list(&node, "steps", CAROM_MOST_STEPS);
    for (guint i = 0; i < lesson->step_count; i++) {
        Node item = node_item(&node, "steps", i);
        lesson->steps[i] = read_step(&item);
        asks_read(&item, i + 1, scene);
        read_secrets(&item, scene, scene->step == i + 1);
        node_finish(&item);
    }
    node_finish(&node);
}
