/* A student's work is kept, dropped only when asked, and never mixed with the author's lesson. */
#include "documents.h"

#include "lab/answers/key.h"
#include "scene/edit/commands.h"
#include "scene/edit/notebook.h"
#include "scene/settings.h"
#include "support/scenes.h"

#define BALLS                                                                                                \
    "'balls': [{'id': 'A', 'position': [1, 1], 'mass': 2}, {'position': [2, 1], 'mass': 3}, {'position': "   \
    "[3, 1], 'mass': 5}]"
#define ASK                                                                                                  \
    "{'id': 'q', 'kind': 'number', 'unit': 'kg', 'value': '10 * balls[2].mass + {balls[2].x at 0}', "        \
    "'mistakes': [{'value': 'balls[1].mass'}]}"

static CaromDocument *open_lesson(void)
{
    return carom_document_new(
        scene_from(VERSION_2 BALLS
                   ", 'notebook': {'columns': [{'reading': 'ruler'}], 'rows': [[7]]}, "
                   "'lesson': {'id': 'x', 'question': 'Why?', 'unknowns': ["
                   "{'setting': 'mass', 'ball': '2', 'min': 611, 'max': 699},"
                   "{'setting': 'velocity[0]', 'ball': 'A', 'min': 7.11, 'max': 7.99},"
                   "{'setting': 'gravity', 'min': 8.11, 'max': 8.99}], 'steps': [{}, {'asks': [" ASK "]}]}"));
}

static void write_work(CaromDocument *document, CaromWorkPart part, const char *text)
{
    g_assert_true(
        carom_document_write_work(document, part, part == CAROM_WORK_ANSWER ? "q" : "", text, NULL));
}

static CaromDocument *work_as(const char *name)
{
    CaromDocument *document = open_lesson();
    write_work(document, CAROM_WORK_NAME, name);
    write_work(document, CAROM_WORK_PREDICTION, "Because");
    carom_document_begin_work(document);
    go_to(document, 2);
    write_work(document, CAROM_WORK_ANSWER, "250 g");
    CaromTrial trial = carom_trial_empty();
    trial.cells[0] = 9;
    carom_document_set_notebook(document,
                                carom_notebook_add_trials(carom_document_scene(document), &trial, 1, NULL));
    return document;
}

static double in_run(const CaromDocument *document, const char *path)
{
    CaromSetting setting;
    g_assert_true(carom_setting_find(path, &setting, NULL));
    return carom_setting_get(setting, carom_document_scene(document),
                             carom_run_state(carom_document_run(document)));
}

static void test_work_survives(void)
{
    g_autoptr(CaromDocument) document = work_as("Ada");
    g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_EDITED);
    CaromSnapshot *snapshot = carom_document_snapshot(document);
    g_autofree char *spare = carom_snapshot_write(snapshot);
    carom_snapshot_free(snapshot);
    g_autofree char *saved = save(document);
    g_assert_cmpstr(spare, ==, saved);

    g_autoptr(CaromDocument) again = reopen(document);
    const CaromScene *scene = carom_document_scene(again);
    g_assert_cmpstr(scene->work.prediction, ==, "Because");
    g_assert_cmpstr(carom_work_answer(&scene->work, "q"), ==, "250 g");
    g_assert_cmpuint(scene->work.step, ==, 2);
    g_assert_cmpuint(scene->notebook->trials->len, ==, 2);
    g_assert_cmpfloat(in_run(document, "gravity"), >=, 8.11);
    g_assert_cmpfloat(in_run(again, "gravity"), ==, in_run(document, "gravity"));

    /* Going back to the question does not free the prediction. */
    go_to(document, 0);
    g_autoptr(json_t) draft = saved_draft(document);
    assert_holds(draft, "work.step", "1");
}

static void test_dropping_work_gives_the_lesson_back(void)
{
    static void (*const ways[])(CaromDocument *) = {carom_document_start_over, carom_document_begin_writing};
    g_autoptr(CaromDocument) fresh = open_lesson();
    g_autofree char *lesson = save(fresh);
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(CaromDocument) document = work_as("Ada");
        ways[i](document);
        g_autofree char *text = save(document);
        g_assert_cmpstr(text, ==, lesson);
        g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_SAVED);
        carom_document_undo(document);
        g_assert_cmpstr(carom_document_scene(document)->work.name, ==, "Ada");
        g_assert_cmpint(carom_document_saved_state(document), ==, CAROM_EDITED);
    }
}

static void test_a_file_keeps_its_owner(void)
{
    g_autoptr(CaromDocument) document = work_as("Ada");
    g_assert_true(carom_document_changes_hands(document));
    carom_document_set_saved(document, TRUE);
    write_work(document, CAROM_WORK_NAME, "Ada Lovelace");
    g_assert_false(carom_document_changes_hands(document));
    carom_document_start_over(document);
    write_work(document, CAROM_WORK_NAME, "Grace");
    g_assert_true(carom_document_changes_hands(document));
    carom_document_set_saved(document, TRUE);
    carom_document_begin_writing(document);
    g_assert_true(carom_document_changes_hands(document));

    /* An author who has tried the lesson out saves it where it was. */
    g_autoptr(CaromDocument) authors = work_as("Trial");
    carom_document_begin_writing(authors);
    g_assert_false(carom_document_changes_hands(authors));
}

static void assert_keeps_unknowns(const CaromDocument *document)
{
    static const char *const paths[] = {"gravity", "balls[0].velocity[0]", "balls[2].mass"};
    g_autofree char *text = save(document);
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *digits = g_strdup_printf("[[ ]%g\\b", in_run(document, paths[i]));
        g_assert_false(g_regex_match_simple(digits, text, 0, 0));
    }
}

static void test_unknowns_stay_out_of_the_file(void)
{
    g_autoptr(CaromDocument) document = work_as("Ada");
    /* With a ball more, the file has to list them all. */
    set(document, "ball_count", 4);
    assert_keeps_unknowns(document);
    for (const CaromProperty *property = carom_kind(CAROM_KIND_BALL)->properties; property->key; property++) {
        for (guint ball = 0; ball < 3 && carom_property_is_setting(property); ball += 2) {
            g_test_message("%s of ball %u", property->key, ball);
            carom_document_reset(document);
            carom_document_set(document, (CaromSetting){property, {CAROM_KIND_BALL, ball}}, 0, NULL);
            assert_keeps_unknowns(document);
        }
    }
}

static void delete_ball(CaromDocument *document, guint index)
{
    g_auto(CaromEdit) edit = begin_edit(document, (CaromThing){CAROM_KIND_BALL, index});
    carom_edit_delete(&edit);
    finish_edit(document, &edit);
}

static double right_value(CaromDocument *document, guint mistake)
{
    g_autoptr(CaromScene) scene = carom_scene_for_key(carom_document_scene(document), 2, "");
    const CaromExercise *ask = carom_lesson_find_ask(scene->lesson, "q", NULL);
    double value = NAN;
    return carom_key_evaluate(scene, mistake > 0 ? ask->mistakes[mistake - 1].value : ask->value, &value,
                              NULL)
               ? value
               : NAN;
}

/* The last ball is 5 kg at x = 3 m, wherever it stands in the list. */
static void test_formulas_follow_their_things(void)
{
    for (guint step = 0; step <= 2; step += 2) {
        g_autoptr(CaromDocument) document = open_lesson();
        carom_document_begin_writing(document);
        go_to(document, step);
        delete_ball(document, 1);
        g_assert_cmpfloat(right_value(document, 0), ==, 53);
        g_assert_true(isnan(right_value(document, 1)));
        g_autoptr(CaromScene) students = carom_scene_for_key(carom_document_scene(document), 2, "Ada");
        g_assert_cmpfloat(carom_model_ball(students->model, 1)->mass, >=, 611);
        delete_ball(document, 0);
        g_assert_cmpfloat(right_value(document, 0), ==, 53);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/work/survives", test_work_survives);
    g_test_add_func("/work/dropping", test_dropping_work_gives_the_lesson_back);
    g_test_add_func("/work/owner", test_a_file_keeps_its_owner);
    g_test_add_func("/work/unknowns", test_unknowns_stay_out_of_the_file);
    g_test_add_func("/work/formulas", test_formulas_follow_their_things);
    return g_test_run();
}
