/* A teacher's folder with all that ends up in one, through the library and through carom-cli. */
#include "desk.h"

#include "scene/saving/tidy.h"

#include "lab/marking/kept.h"

#define HEADINGS "name,prediction,time,mass,heavier,why,total,out_of,to_mark,file\n"

enum { TIME, MASS, HEAVIER, WHY };

typedef struct {
    char *out, *err;
    int status;
} Printed;

static void printed_clear(Printed *printed)
{
    g_free(printed->out);
    g_free(printed->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Printed, printed_clear)

/* With the lesson in the folder too. */
static Printed run_mark(const CaromScene *lesson)
{
    g_autoptr(json_t) draft = carom_scene_draft(lesson);
    put_hand_in("lesson.carom", carom_draft_write(draft));
    const char *words[] = {g_getenv("CAROM_CLI"), "mark", "lesson.carom", ".", NULL};
    Printed printed = {NULL};
    g_assert_true(g_spawn_sync(class_folder(), (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &printed.out, &printed.err, &printed.status, NULL));
    g_assert_true(WIFEXITED(printed.status));
    printed.status = WEXITSTATUS(printed.status);
    return printed;
}

static void test_what_belongs(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    put_hand_in("a (1).handin.txt", hand_in_answer(lesson, "=1+1", "time", "1000 ms", 0));
    put_hand_in("b_123_submission/download", hand_in_answer(lesson, "<b>", "heavier", "2", 0));
    put_hand_in("c.handin", hand_in_answer(lesson, "../x", "why", "So.", 0));
    put_hand_in("copy.carom", carom_student_copy_write(lesson));
    put_file("b_123_submission/report.pdf", "%PDF-1.5");
    put_file("c.report.pdf", "%PDF-1.5");
    put_file("marks.csv", "");
    put_file("old marks.csv", "\xEF\xBB\xBF" HEADINGS);
    put_file(".DS_Store", "clutter");
    put_file("__MACOSX/._c.handin", "clutter");
    g_auto(Printed) printed = run_mark(lesson);
    g_assert_cmpstr(printed.err, ==, "");
    g_assert_cmpint(printed.status, ==, 0);
    g_assert_true(g_str_has_prefix(printed.out, HEADINGS));
    assert_holds(printed.out, "\n'=1+1,,2,0,0,0,2,7,0,a (1).handin.txt\n");
    assert_holds(printed.out, "\n<b>,,0,0,1,0,1,7,0,b_123_submission/download\n");
    assert_holds(printed.out, "\n../x,,0,0,0,,0,7,1,c.handin\n");
}

static void test_what_is_left_out(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    g_autoptr(CaromScene) other = drop_lesson("throw", TRUE, NULL);
    g_autoptr(CaromDocument) forgetful = sit_down(lesson, "Cy");
    g_autofree char *whole = hand_in_answer(lesson, "Bo", "time", "1", 0);
    put_hand_in("first", hand_in_answer(lesson, "Ada King", "time", "5", 1));
    put_hand_in("again", hand_in_answer(lesson, "ada  KING", "time", "1", 2));
    put_hand_in("other", hand_in_answer(other, "Di", "time", "1", 0));
    put_hand_in("short", g_strndup(whole, strlen(whole) / 2));
    put_hand_in("saved", carom_document_write(forgetful, NULL, NULL));
    put_file("empty", "");
    put_file("essay\033[2J", "Dear teacher");
    put_file("lone.pdf", "%PDF-1.5");
    put_file("newer", "{\"carom_hand_in\": 2}");
    g_auto(Printed) printed = run_mark(lesson);
    g_assert_cmpint(printed.status, ==, 1);
    g_assert_cmpstr(printed.out, ==, HEADINGS "ada  KING,,2,0,0,0,2,7,0,again\n");
    assert_holds(printed.err, "first: a second hand-in from ada  KING; the later one, “again”, counts");
    assert_holds(printed.err, "other: this is from another lesson, “throw”");
    assert_holds(printed.err, "short: the hand-in is cut short");
    assert_holds(printed.err, "saved: this is not a hand-in, but the lesson as Cy saved it");
    assert_holds(printed.err, "empty: the file is empty");
    assert_holds(printed.err, "essay [2J: this is not a hand-in");
    assert_holds(printed.err, "lone.pdf: this is not a hand-in, but a PDF");
    assert_holds(printed.err, "newer: the hand-in cannot be read: carom_hand_in: format version 2");
}

/* A hand-in that brings its own idea of what is right, or its own marks, gains nothing. */
static void test_only_the_lesson_counts(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    g_autofree char *text = hand_in_answer(lesson, "Ada", "time", "2", 0);
    put_hand_in("ada",
                g_strconcat("{\"gravity\": 2.4525, \"student_changes\": [null, {\"gravity\": 2.4525}],",
                            text + 1, NULL));
    g_autoptr(CaromMarking) marking = mark_class(lesson);
    g_assert_cmpfloat_with_epsilon(carom_marking_answer(marking, (CaromPlace){0, TIME})->value, 1, 1e-9);
    g_assert_cmpuint(carom_score_of_class(marking).marks, ==, 0);
}

static void test_faulty_formula(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, "balls[5].mass");
    put_hand_in("a", hand_in_answer(lesson, "Ada", "time", "1", 0));
    put_hand_in("b", hand_in_answer(lesson, "Bo", "heavier", "2", 0));
    g_auto(Printed) printed = run_mark(lesson);
    g_assert_cmpint(printed.status, ==, 1);
    g_assert_cmpstr(printed.out, ==, HEADINGS "Ada,,,0,0,0,0,7,1,a\nBo,,0,0,1,0,1,7,0,b\n");
    assert_holds(printed.err, "question “time”");
    g_assert_true(strstr(printed.err, "balls[5]") == g_strrstr(printed.err, "balls[5]"));
}

static void test_kept_marks(void)
{
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    put_hand_in("a", hand_in_answer(lesson, "Ada", "why", "First try", 0));
    g_autoptr(CaromMarking) one = mark_class(lesson);
    g_autoptr(CaromMarking) two = mark_class(lesson);
    g_assert_true(carom_marking_give(one, (CaromPlace){0, WHY}, 3, NULL));
    g_assert_true(carom_marking_give(two, (CaromPlace){0, MASS}, 1, NULL));
    g_assert_true(carom_marking_give(two, (CaromPlace){0, TIME}, 1, NULL));
    g_assert_true(carom_marking_give(two, (CaromPlace){0, TIME}, CAROM_NO_MARK, NULL));
    g_auto(Printed) kept = run_mark(lesson);
    g_assert_cmpstr(kept.out, ==, HEADINGS "Ada,,0,1,0,3,4,7,0,a\n");
    g_assert_cmpint(kept.status, ==, 0);

    put_hand_in("a", hand_in_answer(lesson, "ADA", "why", "Second try", 1));
    g_auto(Printed) changed = run_mark(lesson);
    g_assert_cmpstr(changed.out, ==, HEADINGS "ADA,,0,1,0,,1,7,1,a\n");
    assert_holds(changed.err, "Your mark of 3 is not used, since it was for an earlier answer: “First try”");
}

static void test_damaged_marks_are_left_alone(void)
{
    static const char damaged[] = "{\"carom_marks\": 1, \"marks\": [{\"lesson\": ";
    g_autoptr(CaromScene) lesson = drop_lesson("drop", TRUE, NULL);
    put_hand_in("a", hand_in_answer(lesson, "Ada", "why", "So.", 0));
    put_file(CAROM_KEPT_MARKS_FILE, damaged);
    g_autoptr(CaromMarking) marking = mark_class(lesson);
    g_assert_cmpuint(marking->problems->len, ==, 1);
    g_assert_false(carom_marking_give(marking, (CaromPlace){0, WHY}, 1, NULL));
    g_assert_cmpint(carom_marking_mark(marking, (CaromPlace){0, WHY}), ==, CAROM_NO_MARK);
    g_autoptr(GFile) file = g_file_get_child(marking->folder, CAROM_KEPT_MARKS_FILE);
    g_autofree char *text = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    g_assert_cmpstr(text, ==, damaged);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/folder/what-belongs", test_what_belongs);
    add_test("/folder/what-is-left-out", test_what_is_left_out);
    add_test("/folder/only-the-lesson-counts", test_only_the_lesson_counts);
    add_test("/folder/faulty-formula", test_faulty_formula);
    add_test("/folder/kept-marks", test_kept_marks);
    add_test("/folder/damaged-marks", test_damaged_marks_are_left_alone);
    return g_test_run();
}
