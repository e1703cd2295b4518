/* An author's changes go to the part being written, and a student's never reach the lesson. */
#include "documents.h"

#include "lab/document/document.h"
#include "scene/draft/layers.h"
#include "scene/edit/commands.h"
#include "support/scenes.h"

#define TWO_STEPS "'gravity': 3, 'balls': [{'id': 'A', 'position': [1, 1]}, {'id': 'B', 'position': [2, 1]}],"

static void test_an_author_changes_one_step(void)
{
    g_autoptr(CaromDocument) document =
        carom_document_new(scene_from(TWO_STEPS "'lesson': {'steps': [{}, {}]}"));
    carom_document_begin_writing(document);
    go_to(document, 2);
    set(document, "gravity", 5);
    CaromEdit edit = begin_edit(document, (CaromThing){CAROM_KIND_BALL, 0});
    carom_edit_delete(&edit);
    finish_edit(document, &edit);
    set(document, "ball_count", 4);

    g_autoptr(CaromDocument) again = reopen(document);
    for (guint step = 0; step <= 2; step++) {
        go_to(again, step);
        g_assert_cmpfloat(get(again, "gravity"), ==, step == 2 ? 5 : 3);
        g_assert_cmpfloat(get(again, "ball_count"), ==, step == 2 ? 4 : 2);
        g_assert_cmpfloat(get(again, "balls[0].position[0]"), ==, step == 2 ? 2 : 1);
        g_assert_false(carom_document_scene(again)->has_student_changes);
    }
}

static void test_a_secret_follows_its_spring_within_a_step(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(
        TWO_STEPS "'springs': [{'from': 'A', 'to': 'B'}, {'from': 'A', 'to': 'B', 'stiffness': 7}],"
                  "'lesson': {'hidden_springs': [1], 'steps': [{}]}"));
    carom_document_begin_writing(document);
    go_to(document, 1);
    CaromEdit edit = begin_edit(document, (CaromThing){CAROM_KIND_SPRING, 0});
    carom_edit_delete(&edit);
    finish_edit(document, &edit);
    g_assert_true(carom_secrets_hide_stiffness(&carom_document_scene(document)->secrets, 0));
    go_to(document, 0);
    g_assert_false(carom_secrets_hide_stiffness(&carom_document_scene(document)->secrets, 0));
    g_assert_true(carom_secrets_hide_stiffness(&carom_document_scene(document)->secrets, 1));
}

static void test_a_students_load_leaves_the_step_alone(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(shipped_scene("hookes-law"));
    g_autoptr(json_t) original = carom_scene_draft(carom_document_scene(document));
    go_to(document, 1);
    double own = get(document, "balls[0].mass");
    set(document, "balls[0].mass", 0.45);
    set(document, "quadratic_drag", 2.5);
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_PLAYED_WITH);

    g_autoptr(json_t) saved = saved_draft(document);
    json_object_del(saved, CAROM_STUDENT_KEY);
    g_assert_true(json_equal(saved, original));
    g_autoptr(CaromDocument) again = reopen(document);
    g_assert_cmpfloat(get(again, "balls[0].mass"), !=, 0.45);
    go_to(again, 1);
    g_assert_cmpfloat(get(again, "balls[0].mass"), ==, 0.45);
    g_assert_cmpfloat(get(again, "quadratic_drag"), ==, 2.5);

    carom_document_reset(again);
    g_assert_cmpfloat(get(again, "balls[0].mass"), ==, own);
    g_autoptr(json_t) after_reset = saved_draft(again);
    g_assert_true(json_equal(after_reset, original));
    carom_document_start_over(document);
    g_autoptr(json_t) started_over = saved_draft(document);
    g_assert_true(json_equal(started_over, original));
}

static void test_a_student_is_kept_out(void)
{
    /* Only its last step hides the mass, but the editor would show that step's ball at the first. */
    g_autoptr(CaromDocument) document = carom_document_new(shipped_scene("period-and-mass"));
    g_assert_false(carom_document_begin_editing(document, NULL));
    g_assert_false(carom_document_start_here(document, NULL));
    g_assert_false(carom_document_set(document, (CaromSetting){carom_parameter(CAROM_GRAVITY)}, 1, NULL));
    carom_document_begin_writing(document);
    g_assert_true(carom_document_begin_editing(document, NULL));
}

static void test_a_hidden_stiffness_is_not_copied(void)
{
    g_autoptr(CaromDocument) document = carom_document_new(scene_from(
        "'spring_constant': 37, 'balls': [{'id': 'A', 'position': [2, 2.5]}, {'id': 'B', 'position': [2, "
        "2]}],"
        "'anchors': [{'id': 'p', 'position': [2, 3]}], 'controls': {'ball_count': {'adds': 'links'}},"
        "'springs': [{'from': 'p', 'to': 'A', 'stiffness': 5}, {'from': 'A', 'to': 'B'}], 'lesson': "
        "{'hidden_springs': [1]}"));
    g_assert_true(carom_run_hides(carom_document_run(document), CAROM_SPRING_CONSTANT));
    set(document, "ball_count", 3);
    g_autoptr(CaromDocument) again = reopen(document);
    g_assert_cmpfloat(get(again, "springs[2].stiffness"), ==, 5);
    set(document, "ball_count", 1);
    g_assert_true(carom_run_hides(carom_document_run(document), CAROM_SPRING_CONSTANT));
}

static void test_changes_that_no_longer_fit_are_ignored(void)
{
    g_autofree char *text =
        scene_text(TWO_STEPS "'lesson': {}, 'student_changes': [{'gravity': 1, 'display': {'chosen': 'C'}}]");
    g_autoptr(CaromDocument) document = carom_document_new(parse(text, (CaromReadOptions){0}));
    const char *warning = carom_document_scene(document)->warnings->pdata[0];
    g_assert_true(g_str_has_prefix(warning, "student_changes[0]: display.chosen: "));
    g_assert_cmpfloat(get(document, "gravity"), ==, 3);
    set(document, "gravity", 2);
    g_autoptr(json_t) saved = saved_draft(document);
    assert_holds(saved, CAROM_STUDENT_KEY, "[{'gravity': 2}]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layers/author", test_an_author_changes_one_step);
    g_test_add_func("/layers/secret-follows", test_a_secret_follows_its_spring_within_a_step);
    g_test_add_func("/layers/student", test_a_students_load_leaves_the_step_alone);
    g_test_add_func("/layers/kept-out", test_a_student_is_kept_out);
    g_test_add_func("/layers/misfit", test_changes_that_no_longer_fit_are_ignored);
    g_test_add_func("/layers/hidden-stiffness", test_a_hidden_stiffness_is_not_copied);
    return g_test_run();
}
