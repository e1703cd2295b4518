#include "scene/draft/layers.h"
#include "scene/loading/load.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

#include <string.h>

#define TWO_BALLS "'balls': [{'id': 'a', 'position': [1, 1]}, {'id': 'b', 'position': [2, 1]}]"

static CaromScene *read_lesson(const char *lesson, CaromReadOptions options, GError **error)
{
    g_autofree char *text = scene_text(TWO_BALLS ", 'gravity': 5, 'lesson': %s", lesson);
    return carom_scene_parse(text, strlen(text), "test", options, error);
}

static void test_setups_lie_on_the_scene_and_not_on_each_other(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        TWO_BALLS ", 'gravity': 5, 'box': {'width': 7, 'height': 8}, 'lesson': {'steps': ["
                  "{'setup': {'gravity': null, 'box': {'width': 6}, 'balls': [{'position': [3, 3]}]}}, {}]}");
    g_autoptr(CaromScene) first = carom_scene_at_step(scene, 1);
    g_assert_cmpfloat(first->model->settings.gravity, ==, 0);
    g_assert_cmpfloat(first->model->settings.size.x, ==, 6);
    g_assert_cmpfloat(first->model->settings.size.y, ==, 8);
    g_assert_cmpuint(first->model->balls->len, ==, 1);
    g_assert_true(first->source == scene->source);
    g_autoptr(CaromScene) second = carom_scene_at_step(first, 2);
    g_assert_cmpfloat(second->model->settings.gravity, ==, 5);
    g_assert_cmpuint(second->model->balls->len, ==, 2);
    g_autoptr(CaromScene) beyond = carom_scene_at_step(first, 3);
    g_assert_cmpuint(beyond->step, ==, 0);
}

static void test_secrets_follow_ids_and_steps(void)
{
    g_autoptr(CaromScene) scene = scene_from(
        TWO_BALLS
        ", 'lesson': {'hidden_masses': ['b'], 'locked': ['Ball_Count'], 'steps': [{'hidden': ['gravity'],"
        "'setup': {'balls': [{'id': 'b', 'position': [1, 1]}]}}]}");
    g_assert_false(carom_secrets_hide_mass(&scene->secrets, 0));
    g_assert_true(carom_secrets_hide_mass(&scene->secrets, 1));
    g_assert_false(scene->secrets.hidden[CAROM_GRAVITY]);
    g_autoptr(CaromScene) step = carom_scene_at_step(scene, 1);
    g_assert_true(carom_secrets_hide_mass(&step->secrets, 0));
    g_assert_true(step->secrets.hidden[CAROM_GRAVITY] && step->secrets.locked[CAROM_GRAVITY]);
    g_assert_true(step->secrets.count_locked);
}

static void test_faults_are_placed(void)
{
    static const char *const cases[][2] = {
        {"[]", "test: lesson: "},
        {"{'choices': ['a', 2]}", "test: lesson.choices[1]: "},
        {"{'choices': ['a'], 'answer': 2}", "test: lesson.answer: "},
        {"{'locked': ['gravity', 'mass']}", "test: lesson.locked[1]: "},
        {"{'hidden_masses': [null]}", "test: lesson.hidden_masses[0]: "},
        {"{'steps': [{'page': 'moon'}]}", "test: lesson.steps[0].page: "},
        {"{'steps': [{'setup': {'lesson': null}}]}", "test: lesson.steps[0].setup.lesson: "},
        {"{'steps': [{}, {'setup': {'elasticity': 2}}]}", "test: lesson.steps[1]: elasticity: "},
        {"{'steps': [{'setup': {'box': {'width': 1.5}}}]}", "test: lesson.steps[0]: balls[1].position: "},
        {"{'steps': [{}, {'hidden': ['box']}]}", "test: lesson.steps[1].hidden[0]: "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_lesson(cases[i][0], (CaromReadOptions){NULL}, &error));
        g_autofree char *start = g_strndup(error->message, strlen(cases[i][1]));
        g_assert_cmpstr(start, ==, cases[i][1]);
    }
}

static void test_a_warning_comes_once(void)
{
    g_autoptr(CaromScene) scene = read_lesson(
        "{'hidden_masses': ['c'], 'steps': [{}, {'setup': {'gravty': 1}}]}", (CaromReadOptions){NULL}, NULL);
    g_assert_cmpuint(scene->warnings->len, ==, 2);
    g_assert_true(g_str_has_prefix(scene->warnings->pdata[0], "test: lesson.hidden_masses[0]: "));
    g_assert_true(g_str_has_prefix(scene->warnings->pdata[1], "test: lesson.steps[1]: gravty: "));
}

static void test_an_override_beats_the_step(void)
{
    CaromReadOptions options = {(const char *const[]){"gravity=7", NULL}, .step = 1};
    g_autoptr(CaromScene) scene = read_lesson("{'steps': [{'setup': {'gravity': 6}}]}", options, NULL);
    g_assert_cmpfloat(scene->model->settings.gravity, ==, 7);
    g_autoptr(CaromScene) start = carom_scene_at_step(scene, 0);
    g_assert_cmpfloat(start->model->settings.gravity, ==, 5);
}

static void test_an_edit_stays_in_its_step(void)
{
    g_autoptr(CaromScene) scene =
        read_lesson("{'steps': [{}]}", (CaromReadOptions){.step = 1, .for_author = TRUE}, NULL);
    g_autoptr(json_t) draft = carom_scene_stage_draft(scene);
    carom_draft_set(draft, "balls[1].mass", json_real(3));
    carom_draft_set(draft, "gravity", NULL);
    carom_draft_set(draft, "title", json_string("Shared"));
    g_autoptr(CaromScene) edited = carom_stage_draft_read(draft, scene, FALSE, NULL);
    g_assert_cmpfloat(carom_model_ball(edited->model, 1)->mass, ==, 3);
    g_assert_cmpfloat(edited->model->settings.gravity, ==, 0);
    g_autoptr(CaromScene) start = carom_scene_at_step(edited, 0);
    g_assert_cmpfloat(carom_model_ball(start->model, 1)->mass, ==, 1);
    g_assert_cmpfloat(start->model->settings.gravity, ==, 5);
    g_assert_cmpstr(start->title, ==, "Shared");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson-file/setups", test_setups_lie_on_the_scene_and_not_on_each_other);
    g_test_add_func("/lesson-file/secrets", test_secrets_follow_ids_and_steps);
    g_test_add_func("/lesson-file/faults", test_faults_are_placed);
    g_test_add_func("/lesson-file/warnings", test_a_warning_comes_once);
    g_test_add_func("/lesson-file/override", test_an_override_beats_the_step);
    g_test_add_func("/lesson-file/edit", test_an_edit_stays_in_its_step);
    return g_test_run();
}
