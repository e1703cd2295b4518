#include "scene/lesson/lesson-file.h"

#include "scene/lesson/locks.h"
#include "scene/lesson/setup.h"

#include <glib/gi18n.h>

#define ALLOWED_PLAYING_SPEED ((CaromRange){0.01, 10})

enum { MOST_SECRETS = 100 }; /* in one list */

static char *read_text(Node *node, const char *key)
{
    const char *text = node_text(node, key);
    return g_strdup(text ? text : "");
}

/* The entries of a list are read as if each were a key of its own, such as "choices[2]". */
typedef void (*ReadEntry)(Node *node, const char *key, CaromScene *scene);

static void read_entries(Node *parent, const char *key, guint most, ReadEntry read, CaromScene *scene)
{
    guint count = node_list(parent, key, most);
    for (guint i = 0; i < count; i++) {
        g_autofree char *place = g_strdup_printf("%s[%u]", key, i);
        g_autoptr(json_t) alone = json_pack("{sO}", place, json_array_get(node_get(parent, key), i));
        Node node = {parent->reader, parent->parent, parent->key, parent->index, alone};
        read(&node, place, scene);
    }
}

static void read_choice(Node *node, const char *key, CaromScene *scene)
{
    scene->lesson->choices[scene->lesson->choice_count++] = read_text(node, key);
}

static void read_lock(Node *node, const char *key, CaromScene *scene)
{
    const char *words[CAROM_LOCKS + 1] = {NULL};
    for (guint lock = 0; lock < CAROM_LOCKS; lock++)
        words[lock] = carom_lock_key(lock);
    *carom_secrets_lock(&scene->secrets, (guint)node_choice(node, key, words, 0)) = TRUE;
}

static void read_hidden_setting(Node *node, const char *key, CaromScene *scene)
{
    const char *words[CAROM_PARAMETERS + 1] = {NULL};
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        words[id] = carom_parameter(id)->key;
    int id = node_choice(node, key, words, 0);
    scene->secrets.hidden[id] = scene->secrets.locked[id] = TRUE;
}

static void read_hidden_mass(Node *node, const char *key, CaromScene *scene)
{
    g_autofree char *id = node_id(node, key);
    guint serial = 0;
    if (id && g_ptr_array_find_with_equal_func(scene->ball_ids, id, g_str_equal, &serial))
        g_array_append_val(scene->secrets.masses, serial);
    else if (id)
        node_warn(node, key, _("no ball has the id “%s”, so this hides nothing"), id);
}

static void read_hidden_spring(Node *node, const char *key, CaromScene *scene)
{
    guint spring = node_count(node, key, (CaromRange){0, CAROM_MOST_SPRINGS}, 0);
    if (spring < scene->model->springs->len)
        g_array_append_val(scene->secrets.springs, spring);
    else
        node_warn(node, key, _("there is no spring %u, so this hides nothing"), spring);
}

/* Another step's balls and springs are not this one's, so they are looked for when that step is read. */
static void read_secrets(Node *node, CaromScene *scene, gboolean in_force)
{
    CaromSecrets before = scene->secrets;
    read_entries(node, "locked", MOST_SECRETS, read_lock, scene);
    read_entries(node, "hidden", MOST_SECRETS, read_hidden_setting, scene);
    if (in_force) {
        read_entries(node, "hidden_masses", MOST_SECRETS, read_hidden_mass, scene);
        read_entries(node, "hidden_springs", MOST_SECRETS, read_hidden_spring, scene);
    } else {
        node_list(node, "hidden_masses", MOST_SECRETS);
        node_list(node, "hidden_springs", MOST_SECRETS);
        scene->secrets = before;
    }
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
    step.has_setup = json_object_size(setup.value) > 0;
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
    lesson->question = read_text(&node, "question");
    read_entries(&node, "choices", CAROM_MOST_CHOICES, read_choice, scene);
    lesson->answer = node_count(&node, "answer", (CaromRange){0, lesson->choice_count}, 0);
    lesson->explanation = read_text(&node, "explanation");
    read_secrets(&node, scene, TRUE);
    lesson->step_count = node_list(&node, "steps", CAROM_MOST_STEPS);
    for (guint i = 0; i < lesson->step_count; i++) {
        Node item = node_item(&node, "steps", i);
        lesson->steps[i] = read_step(&item);
        read_secrets(&item, scene, scene->step == i + 1);
        node_finish(&item);
    }
    node_finish(&node);
}
