#include "scene/draft/layers.h"
#include "scene/edit/lesson.h"
#include "scene/edit/sliders.h"
#include "scene/locks.h"
#include "scene/read/asks.h"
#include "scene/read/parse.h"
#include "support/scenes.h"

static void apply(CaromScene **scene, CaromLessonChange change)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CaromScene) old = *scene;
    *scene = carom_lesson_change(old, change, &error);
    g_assert_no_error(error);
    g_assert_cmpuint((*scene)->warnings->len, ==, 0);
}

static void test_the_answer_follows_its_choice(void)
{
    g_autoptr(CaromScene) scene = scene_from("'lesson': {'choices': ['a', 'b', 'c', 'd'], 'answer': 3}");
    apply(&scene, (CaromLessonChange){CAROM_REMOVE_CHOICE, 3});
    apply(&scene, (CaromLessonChange){CAROM_REMOVE_CHOICE, 0});
    g_assert_cmpstr(scene->lesson->choices[scene->lesson->answer - 1], ==, "c");
    apply(&scene, (CaromLessonChange){CAROM_REMOVE_CHOICE, 1});
    g_assert_cmpuint(scene->lesson->answer, ==, 0);
}

static void test_steps_keep_their_setups(void)
{
    g_autoptr(CaromScene) scene = scene_from("'gravity': 5");
    apply(&scene, (CaromLessonChange){CAROM_ADD_STEP});
    CaromSliders sliders = scene->sliders;
    CaromDisplay display = scene->display;
    sliders.settings.gravity = 2;
    display.shows[CAROM_SHOW_RULER] = TRUE;
    g_autoptr(CaromScene) step = carom_scene_settle(scene, &sliders, &display, NULL);
    apply(&step, (CaromLessonChange){CAROM_SET_CLOCK, .on = TRUE, .value = 0.25});
    apply(&step, (CaromLessonChange){CAROM_WRITE_STEP, .text = "<b>\"First\""});
    apply(&step, (CaromLessonChange){CAROM_ADD_STEP});
    g_assert_cmpuint(step->step, ==, 2);
    g_assert_cmpfloat(step->model->settings.gravity, ==, 2);

    apply(&step, (CaromLessonChange){CAROM_CLEAR_SETUP});
    apply(&step, (CaromLessonChange){CAROM_MOVE_STEP});
    g_assert_cmpuint(step->step, ==, 1);
    g_assert_cmpfloat(step->model->settings.gravity, ==, 5);
    g_assert_false(step->display.shows[CAROM_SHOW_RULER]);

    apply(&step, (CaromLessonChange){CAROM_REMOVE_STEP});
    g_assert_cmpstr(step->lesson->steps[0].text, ==, "<b>\"First\"");
    g_assert_cmpfloat(step->lesson->steps[0].speed, ==, 0.25);
    g_assert_cmpfloat(step->model->settings.gravity, ==, 2);
    g_assert_true(step->display.shows[CAROM_SHOW_RULER]);

    apply(&step, (CaromLessonChange){CAROM_REMOVE_LESSON});
    g_assert_null(step->lesson);
    g_assert_cmpfloat(step->model->settings.gravity, ==, 5);
}

static void test_secrets_come_off_however_they_were_written(void)
{
    g_autoptr(CaromScene) scene =
        scene_from("'balls': [{'position': [1, 1]}], 'lesson': {'hidden_masses': [0, '0'],"
                   "'locked': ['BOX']}");
    apply(&scene, (CaromLessonChange){CAROM_ADD_STEP});
    apply(&scene, (CaromLessonChange){CAROM_SET_HIDDEN_THING, 0, .of = CAROM_KIND_BALL});
    apply(&scene, (CaromLessonChange){CAROM_SET_LOCK, CAROM_LOCK_BOX});
    g_assert_false(carom_secrets_exist(&scene->secrets) || scene->secrets.box_locked);
    apply(&scene, (CaromLessonChange){CAROM_SET_HIDDEN_SETTING, CAROM_DRAG, TRUE});
    g_assert_true(scene->secrets.hidden[CAROM_DRAG]);
    g_autoptr(CaromScene) start = carom_scene_at_step(scene, 0);
    g_assert_false(carom_secrets_exist(&start->secrets));
}

static void test_a_long_text_is_refused(void)
{
    g_autoptr(CaromScene) scene = scene_from("'gravity': 5");
    g_autofree char *text = g_strnfill(CAROM_MOST_CHARACTERS + 1, 'a');
    g_autoptr(GError) error = NULL;
    g_assert_null(
        carom_lesson_change(scene, (CaromLessonChange){CAROM_WRITE_QUESTION, .text = text}, &error));
    g_assert_true(g_str_has_prefix(error->message, "lesson.question: "));
}

static void test_questions_are_written(void)
{
    g_autoptr(CaromScene) scene = scene_from("'title': 'Same', 'lesson': {}");
    apply(&scene, (CaromLessonChange){CAROM_ADD_STEP});
    apply(&scene, (CaromLessonChange){CAROM_ADD_ASK, CAROM_WANTS_NUMBER});
    g_autofree char *id = g_strdup(scene->lesson->id);
    g_assert_true(g_uuid_string_is_valid(id));
    apply(&scene, (CaromLessonChange){CAROM_ADD_ASK, CAROM_WANTS_CHOICE});
    apply(&scene, (CaromLessonChange){CAROM_MOVE_ASK, .ask = 1});
    apply(&scene, (CaromLessonChange){CAROM_ADD_ASK_CHOICE});
    apply(&scene, (CaromLessonChange){CAROM_SET_ASK_ANSWER, 2, TRUE});
    apply(&scene, (CaromLessonChange){CAROM_WRITE_CHOICE_HINT, 0, .text = "first"});
    apply(&scene, (CaromLessonChange){CAROM_WRITE_CHOICE_HINT, 1, .text = "second"});
    apply(&scene, (CaromLessonChange){CAROM_REMOVE_ASK_CHOICE, 0});
    apply(&scene, (CaromLessonChange){CAROM_ADD_STEP});
    apply(&scene, (CaromLessonChange){CAROM_MOVE_STEP});
    g_assert_cmpuint(scene->lesson->steps[0].ask_count, ==, 0);
    const CaromExercise *ask = &scene->lesson->steps[1].asks[0];
    g_assert_cmpstr(ask->id, ==, "Q2");
    g_assert_cmpuint(ask->answer, ==, 2);
    g_assert_cmpuint(ask->mistake_count, ==, 1);
    g_assert_cmpuint(ask->mistakes[0].choice, ==, 1);
    g_assert_cmpstr(ask->mistakes[0].hint, ==, "second");
    g_assert_cmpstr(scene->lesson->id, ==, id);
}

static void test_a_lesson_in_use_keeps_its_id(void)
{
    g_autoptr(CaromScene) scene =
        scene_from(VERSION_2 "'title': 'Old', 'gravity': 4, 'lesson': {'for_marks': true}");
    apply(&scene, (CaromLessonChange){CAROM_ADD_UNKNOWN, .setting = {carom_parameter(CAROM_GRAVITY)}});
    apply(&scene, (CaromLessonChange){CAROM_SET_UNKNOWN, .key = "min", .value = 9});
    g_assert_cmpstr(scene->lesson->id, ==, "Old");
    CaromUnknown unknowns[CAROM_MOST_UNKNOWNS];
    g_assert_cmpuint(carom_scene_list_unknowns(scene, unknowns), ==, 1);
    g_assert_cmpfloat(unknowns[0].range.most, ==, 9);
}

static void test_formulas_outlive_a_setup(void)
{
    g_autoptr(CaromScene) first = scene_from(
        VERSION_2
        "'balls': [{'id': 'A', 'position': [1, 1]}, {'id': 'B', 'position': [2, 1]}], 'lesson': {'steps': [{"
        "'setup': {'balls': [{'id': 'B', 'position': [2, 1]}]},"
        "'asks': [{'id': 'q', 'kind': 'number', 'value': 'balls[0].velocity[0]'}]}]}");
    g_autoptr(CaromScene) scene = carom_scene_at_step(first, 1);
    apply(&scene, (CaromLessonChange){CAROM_CLEAR_SETUP});
    g_assert_cmpstr(scene->lesson->steps[0].asks[0].value, ==, "balls[1].velocity[0]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson-writing/answer", test_the_answer_follows_its_choice);
    g_test_add_func("/lesson-writing/steps", test_steps_keep_their_setups);
    g_test_add_func("/lesson-writing/secrets", test_secrets_come_off_however_they_were_written);
    g_test_add_func("/lesson-writing/long-text", test_a_long_text_is_refused);
    g_test_add_func("/lesson-writing/questions", test_questions_are_written);
    g_test_add_func("/lesson-writing/id", test_a_lesson_in_use_keeps_its_id);
    g_test_add_func("/lesson-writing/formulas", test_formulas_outlive_a_setup);
    return g_test_run();
}
