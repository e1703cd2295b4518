/* What goes out to the students, and what comes back. */
#include "desk.h"

#include "scene/json/syntax.h"

static char *source_of(const CaromScene *scene)
{
    g_autoptr(json_t) draft = carom_scene_draft(scene);
    return syntax_write(draft);
}

static void assert_lacks(const char *text, const char *const *words)
{
    for (; *words; words++)
        g_assert_cmpstr(strstr(text, *words), ==, NULL);
}

static void test_for_marks(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    g_autofree char *text = carom_student_copy_write(lesson);
    g_autoptr(CaromScene) copy = open_text(text);
    g_autofree char *inside = source_of(copy);
    assert_lacks(inside, (const char *[]){"Secret", "impact", "balls[0]", "\"answer\"", "Teacher", "7.75",
                                          "drag", NULL});
    g_assert_cmpuint(copy->notebook->column_count, ==, 2);
    g_assert_cmpuint(copy->lesson->steps[0].ask_count, ==, 4);

    g_autoptr(GFile) folder = g_file_new_for_path(class_folder());
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_marking_new(copy, folder, NULL, NULL, NULL, &error));
    assert_holds(error->message, "copy for students");
}

static void test_stays_sealed(void)
{
    static const char *const secrets[] = {"Secret", "1.2345", "\"mass\"", "\"answer\"", NULL};
    g_autoptr(CaromScene) lesson = drop_lesson("drop", FALSE, NULL);
    g_autofree char *text = carom_student_copy_write(lesson);
    assert_lacks(text, secrets);
    g_autoptr(CaromDocument) document = sit_down(lesson, "Ada");
    write_down(document, CAROM_WORK_ANSWER, "time", "1 s");
    carom_document_begin_writing(document);
    g_assert_false(carom_document_scene(document)->for_author);
    g_autofree char *saved = carom_document_write(document, NULL, NULL);
    assert_lacks(saved, secrets);
    g_autoptr(CaromScene) again = open_text(saved);
    g_assert_cmpstr(carom_work_answer(&again->work, "time"), ==, "1 s");
    g_assert_cmpstr(again->lesson->explanation, ==, "Secret explanation");
    g_autofree char *handed = hand_in(document, 0);
    assert_lacks(handed, secrets);
}

static void test_damaged_seal(void)
{
    static const char text[] = "{\"carom\": 2, \"sealed\": \"eyJjYXJvbSI6\"}";
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_scene_parse(text, strlen(text), "copy", (CaromReadOptions){0}, &error));
    assert_holds(error->message, "copy: sealed: this copy for students is damaged");
}

static void test_hand_in_is_no_scene(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    put_hand_in("a", hand_in_answer(lesson, "Ada", "time", "1", 0));
    g_autoptr(GFile) file = g_file_new_build_filename(class_folder(), "a", NULL);
    g_autoptr(GError) error = NULL;
    g_assert_null(carom_scene_load(file, (CaromReadOptions){0}, &error));
    assert_holds(error->message, "this is a hand-in");
}

static void test_file_names(void)
{
    static const char *const cases[][2] = {
        {"Zoë O’Neil-Ray", "Zoë O’Neil-Ray - Drop"},
        {"../x", "x - Drop"},
        {"<b>\n=1+1", "b 1 1 - Drop"},
        {"-rf C:\\*", "rf C - Drop"},
        {"李 明", "李 明 - Drop"},
        {"..", "Student - Drop"},
    };
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CaromDocument) document = sit_down(lesson, cases[i][0]);
        g_autofree char *name = carom_hand_in_file_name(carom_document_scene(document));
        g_assert_cmpstr(name, ==, cases[i][1]);
    }
}

static void test_documented_example(void)
{
    g_autofree char *page = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "docs", "hand-in-format.md", NULL),
                                      &page, NULL, NULL));
    const char *start = strstr(page, "```json\n") + strlen("```json\n");
    g_autoptr(CaromHandIn) example = carom_hand_in_read(start, (gsize)(strstr(start, "```") - start), NULL);
    g_assert_nonnull(example);
    g_assert_cmpstr(carom_work_answer(&example->scene->work, "k"), ==, "31,4 N/m");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/copy/for-marks", test_for_marks);
    add_test("/copy/stays-sealed", test_stays_sealed);
    add_test("/copy/damaged-seal", test_damaged_seal);
    add_test("/copy/hand-in-is-no-scene", test_hand_in_is_no_scene);
    add_test("/copy/file-names", test_file_names);
    add_test("/copy/documented-example", test_documented_example);
    return g_test_run();
}
