#include "scene/lesson/locks.h"
#include "scene/lesson/setup.h"
#include "scene/lesson/writing.h"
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
    CaromSettings settings = scene->model->settings;
    CaromDisplay display = scene->display;
    settings.gravity = 2;
    display.shows[CAROM_SHOW_RULER] = TRUE;
    g_autoptr(CaromScene) step =
        carom_lesson_use_present(scene, (CaromPresent){&settings, &display, 0.25, TRUE}, NULL);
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
    apply(&scene, (CaromLessonChange){CAROM_SET_HIDDEN_MASS, 0});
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lesson-writing/answer", test_the_answer_follows_its_choice);
    g_test_add_func("/lesson-writing/steps", test_steps_keep_their_setups);
    g_test_add_func("/lesson-writing/secrets", test_secrets_come_off_however_they_were_written);
    g_test_add_func("/lesson-writing/long-text", test_a_long_text_is_refused);
    return g_test_run();
}
