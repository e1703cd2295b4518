#include "scene/read/asks.h"

#include "scene/draft/draft.h"
#include "scene/draft/patches.h"
#include "scene/read/things.h"
#include "scene/settings.h"
#include "scene/text/amounts.h"
#include "scene/text/formula.h"

#include <glib/gi18n.h>

#define USUAL_TOLERANCE 0.05

static const char *keep_text(Node *node, const char *key, const CaromScene *scene)
{
    const char *text = node_text(node, key);
    return g_string_chunk_insert(scene->texts, text ? text : "");
}

/* Whether a thing is there is found when the value is worked out, or deleting a ball would be refused. */
static gboolean check_name(const char *name, gboolean is_braced, gpointer data, double *value, GError **error)
{
    CaromSetting setting;
    if (is_braced || carom_setting_find(name, &setting, NULL))
        return TRUE;
    g_autofree char *sentence =
        g_strdup_printf(_("“%s” is not a setting, such as gravity or balls[0].mass"), name);
    return carom_refuse(error, sentence);
}

static const char *read_formula(Node *node, const CaromScene *scene)
{
    const json_t *given = node_get(node, "value");
    if (json_is_number(given))
        return g_string_chunk_insert(scene->texts, carom_number_exact(json_number_value(given)).text);
    const char *text = keep_text(node, "value", scene);
    g_autoptr(GError) error = NULL;
    double value = 0;
    if (*text && !carom_formula_evaluate(text, check_name, NULL, &value, &error))
        node_fail(node, "value", "%s", error->message);
    return text;
}

typedef struct {
    CaromExercise *ask;
    const CaromScene *scene;
} Asking;

static void read_choice(Node *node, const char *key, gpointer data)
{
    const Asking *asking = data;
    asking->ask->choices[asking->ask->choice_count++] = keep_text(node, key, asking->scene);
}

static void read_choices(Node *node, CaromExercise *ask, const CaromScene *scene)
{
    node_read_entries(node, "choices", CAROM_MOST_CHOICES, read_choice, &(Asking){ask, scene});
    ask->answer = node_count(node, "answer", (CaromRange){0, ask->choice_count}, 0);
}

static void read_number(Node *node, CaromExercise *ask, const CaromScene *scene)
{
    double size = 0;
    ask->unit = keep_text(node, "unit", scene);
    if (!carom_unit_size(ask->unit, &size))
        node_fail(node, "unit", _("“%s” is not a unit that Carom knows"), ask->unit);
    ask->value = read_formula(node, scene);
    ask->tolerance = node_number(node, "tolerance", (CaromRange){0, 1}, USUAL_TOLERANCE);
    ask->margin = node_number(node, "margin", (CaromRange){0, 1e18}, 0);
}

static void read_mistakes(Node *node, CaromExercise *ask, const CaromScene *scene)
{
    ask->hint = keep_text(node, "hint", scene);
    ask->mistake_count = node_list(node, "mistakes", CAROM_MOST_MISTAKES);
    for (guint i = 0; i < ask->mistake_count; i++) {
        Node item = node_item(node, "mistakes", i);
        CaromMistake *mistake = &ask->mistakes[i];
        *mistake = (CaromMistake){"", 0, keep_text(&item, "hint", scene)};
        if (ask->kind == CAROM_WANTS_CHOICE)
            mistake->choice = node_count(&item, "choice", (CaromRange){0, ask->choice_count}, 0);
        else
            mistake->value = read_formula(&item, scene);
        node_finish(&item);
    }
}

static CaromExercise read_ask(Node *node, const CaromScene *scene)
{
    node_require(node, "id");
    node_require(node, "kind");
    const char *id = things_read_label(node, "id", scene->texts);
    CaromExercise ask = {.id = id ? id : "", .hint = "", .unit = "", .value = "", .model = ""};
    if (!*ask.id || carom_lesson_find_ask(scene->lesson, ask.id, NULL))
        node_fail(node, "id", _("each question needs a name of its own"));
    ask.kind = (CaromExerciseKind)node_choice(node, "kind", carom_exercise_words, CAROM_WANTS_SENTENCE);
    ask.text = keep_text(node, "text", scene);
    ask.marks = node_count(node, "marks", (CaromRange){0, CAROM_MOST_MARKS}, 1);
    if (ask.kind == CAROM_WANTS_CHOICE)
        read_choices(node, &ask, scene);
    if (ask.kind == CAROM_WANTS_NUMBER)
        read_number(node, &ask, scene);
    if (ask.kind == CAROM_WANTS_SENTENCE)
        ask.model = keep_text(node, "model", scene);
    else
        read_mistakes(node, &ask, scene);
    node_finish(node);
    return ask;
}

void asks_read(Node *step, guint number, CaromScene *scene)
{
    CaromStep *own = &scene->lesson->steps[number - 1];
    guint count =
        node_get_since(step, "asks", CAROM_ASKING_VERSION) ? node_list(step, "asks", CAROM_MOST_ASKS) : 0;
    own->asks = g_new0(CaromExercise, count);
    for (; own->ask_count < count; own->ask_count++) {
        Node item = node_item(step, "asks", own->ask_count);
        own->asks[own->ask_count] = read_ask(&item, scene);
    }
}

void work_read(Node *root, CaromScene *scene)
{
    if (!node_get_since(root, "work", CAROM_ASKING_VERSION))
        return;
    static const char *const points[] = {"point", "comma", NULL};
    Node node = node_object(root, "work");
    CaromWork *work = &scene->work;
    work->name = keep_text(&node, "name", scene);
    if (g_utf8_strlen(work->name, -1) > CAROM_MOST_NAME_CHARACTERS)
        node_fail(&node, "name", _("a name has at most %d characters"), CAROM_MOST_NAME_CHARACTERS);
    work->prediction = keep_text(&node, "prediction", scene);
    work->conclusion = keep_text(&node, "conclusion", scene);
    work->exists = TRUE;
    work->step = node_count(&node, "step", (CaromRange){0, CAROM_MOST_STEPS}, 0);
    /* It is checked when it becomes the notebook again. */
    node_get(&node, "given_notebook");
    work->point = node_choice(&node, "decimals", points, 0) == 0 ? '.' : ',';
    guint count = node_list(&node, "answers", 2 * CAROM_MOST_STEPS * CAROM_MOST_ASKS);
    for (guint i = 0; i < count; i++) {
        Node item = node_item(&node, "answers", i);
        const char *id = keep_text(&item, "id", scene);
        g_hash_table_insert(work->answers, (gpointer)id, (gpointer)keep_text(&item, "text", scene));
        node_finish(&item);
    }
    node_finish(&node);
}

static void hide(CaromSecrets *secrets, CaromSetting setting)
{
    g_array_append_val(secrets->unknowns, setting);
    if (setting.thing.kind == CAROM_KIND_SCENE)
        secrets->hidden[setting.property - carom_parameter(0)] =
            secrets->locked[setting.property - carom_parameter(0)] = TRUE;
    else if (g_strcmp0(setting.property->key, carom_kind(setting.thing.kind)->secret) == 0)
        g_array_append_val(secrets->things[setting.thing.kind], setting.thing.index);
}

/* To three figures, so that the teacher can say what it was. */
static double value_for_student(const CaromScene *scene, CaromSetting setting, CaromRange range)
{
    g_autofree char *id =
        setting.thing.kind == CAROM_KIND_SCENE ? g_strdup("") : carom_scene_id(scene, setting.thing);
    g_autofree char *purpose = g_strconcat(id, ".", carom_property_path(setting.property).text, NULL);
    double share = carom_draw_for_student(scene->lesson->id, scene->work.name, purpose);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(digits, sizeof digits, "%.3g", range.least + share * (range.most - range.least));
    return clamped(g_ascii_strtod(digits, NULL), range.least, range.most);
}

static CaromUnknown read_range(Node *node, const CaromScene *scene)
{
    CaromUnknown unknown = {{NULL}};
    CaromSetting *setting = &unknown.setting;
    unknown.is_there = things_find_subject(node, scene, FALSE, &setting->thing);
    node_require(node, "setting");
    node_require(node, "min");
    node_require(node, "max");
    setting->property = things_read_setting(node, setting->thing.kind, carom_property_is_setting);
    if (!node->reader->error && !carom_setting_can_be_unknown(*setting))
        node_fail(node, "setting",
                  _("only a slider’s number, a mass, a stiffness or a body’s velocity can be an unknown"));
    if (node->reader->error)
        return unknown;
    unknown.range = setting->property->allowed;
    unknown.range.least = node_number(node, "min", unknown.range, unknown.range.least);
    unknown.range.most = node_number(node, "max", unknown.range, unknown.range.most);
    node_finish(node);
    return unknown;
}

guint carom_scene_list_unknowns(const CaromScene *scene, CaromUnknown unknowns[CAROM_MOST_UNKNOWNS])
{
    if (!scene->lesson || !scene->lesson->has_unknowns)
        return 0;
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    Reader reader = {.warnings = warnings, .version = carom_draft_version(draft)};
    Node part = {.reader = &reader,
                 .value = scene->step > 0 ? carom_draft_step(draft, scene->step)
                                          : json_object_get(draft, "lesson")};
    guint count = node_list(&part, "unknowns", CAROM_MOST_UNKNOWNS);
    for (guint i = 0; i < count; i++) {
        Node item = node_item(&part, "unknowns", i);
        unknowns[i] = read_range(&item, scene);
    }
    return count;
}

static void read_unknown(Node *node, CaromScene *scene, gboolean in_force)
{
    CaromUnknown unknown = read_range(node, scene);
    CaromSetting setting = unknown.setting;
    if (node->reader->error)
        return;
    if (in_force && !unknown.is_there)
        node_warn(node, carom_kind(setting.thing.kind)->key,
                  _("this is not in the scene, so it hides nothing"));
    if (!in_force || !unknown.is_there)
        return;
    hide(&scene->secrets, setting);
    if (scene->for_author || !*scene->work.name)
        return;
    double value = value_for_student(scene, setting, unknown.range);
    carom_property_store(setting.property, carom_model_item(scene->model, setting.thing), value);
    if (setting.thing.kind == CAROM_KIND_SCENE)
        carom_property_store(setting.property, &scene->sliders.settings, value);
}

void unknowns_read(Node *parent, CaromScene *scene, gboolean in_force)
{
    guint count = node_get_since(parent, "unknowns", CAROM_ASKING_VERSION)
                      ? node_list(parent, "unknowns", CAROM_MOST_UNKNOWNS)
                      : 0;
    scene->lesson->has_unknowns |= count > 0;
    for (guint i = 0; i < count; i++) {
        Node item = node_item(parent, "unknowns", i);
        read_unknown(&item, scene, in_force);
    }
}
