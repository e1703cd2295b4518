/* Thirty students do the shipped practical on Hooke's law from the copy for students, and are marked. */
#include "desk.h"

#include "lab/notebook/scatter.h"
#include "scene/edit/notebook.h"
#include "scene/read/parse.h"
#include "scene/settings.h"

#define GRAVITY 9.81 /* N/kg */

enum { STUDENTS = 30, LOADS = 5, K = 0, INTERCEPT, SERIES, PARALLEL, QUESTIONS };

static CaromScene *practical_for_marks(void)
{
    g_autoptr(CaromScene) shipped = shipped_scene("hookes-law");
    g_autoptr(json_t) draft = carom_scene_draft(shipped);
    carom_draft_set(draft, "lesson.for_marks", json_true());
    return carom_draft_read(draft, (CaromReadOptions){0}, NULL);
}

/* Hangs the load, lets it settle, and returns how far it has sunk. */
static double hang(CaromDocument *document, double load)
{
    CaromRun *run = carom_document_run(document);
    CaromSetting mass;
    g_assert_true(carom_setting_find("balls[0].mass", &mass, NULL));
    if (load != carom_model_ball(carom_run_state(run), 0)->mass)
        g_assert_true(carom_document_set(document, mass, load, NULL));
    double start = carom_model_ball(carom_run_state(run), 0)->position.y;
    g_assert_true(carom_run_advance(run, 4.5, G_MAXINT64));
    return start - carom_model_ball(carom_run_state(run), 0)->position.y;
}

/* Fills the notebook, and returns mg/x. */
static double measure_spring(CaromDocument *document)
{
    double stiffness = NAN;
    g_assert_true(carom_document_go_to(document, 2, NULL));
    for (int i = 1; i <= LOADS; i++) {
        double extension = hang(document, i / 10.0);
        CaromTrial trial = carom_trial_empty();
        trial.cells[0] = i / 10.0;
        trial.cells[1] = round(1000 * extension) / 1000;
        carom_document_set_notebook(
            document, carom_notebook_add_trials(carom_document_scene(document), &trial, 1, NULL));
        stiffness = i / 10.0 * GRAVITY / extension;
    }
    return stiffness;
}

typedef struct {
    double stiffness; /* N/m, as they found it */
    int marks[QUESTIONS];
} Student;

static void write_number(CaromDocument *document, const char *id, double number, const char *unit, char point)
{
    g_autofree char *text = g_strdup_printf("%.3g%s", number, unit);
    write_down(document, CAROM_WORK_ANSWER, id, g_strdelimit(text, ".", point));
}

/* In turn: four ways of being right, then the gradient, a slip of units, the wrong kind of unit, a
 * neighbour's value, nearly right, and nothing. */
static int answer_k(CaromDocument *document, guint way, double k)
{
    const struct {
        double number;
        const char *unit;
        char point;
    } ways[] = {
        {k, "", '.'},           {k, " N/m", ','},   {k / 100, " N/cm", '.'}, {1.02 * k, "", '.'},
        {GRAVITY / k, "", '.'}, {k / 100, "", '.'}, {k, " kg", '.'},         {k > 31 ? 22 : 40, "", '.'},
        {1.05 * k, "", '.'}};
    if (way < G_N_ELEMENTS(ways))
        write_number(document, "k", ways[way].number, ways[way].unit, ways[way].point);
    return way < 4 ? 2 : 0;
}

static Student do_practical(const CaromScene *lesson, guint number)
{
    g_autofree char *name = g_strdup_printf("Student %02u", number);
    g_autoptr(CaromDocument) document = sit_down(lesson, name);
    write_down(document, CAROM_WORK_PREDICTION, "", number < 4 ? "1" : number < 18 ? "2" : "3");
    carom_document_begin_work(document);
    Student student = {measure_spring(document)};
    student.marks[K] = answer_k(document, number % 10, student.stiffness);
    write_down(document, CAROM_WORK_ANSWER, "intercept",
               (const char *[]){"2", "1", "2", "3", ""}[number % 5]);
    student.marks[INTERCEPT] = number % 5 == 0 || number % 5 == 2;
    g_assert_true(carom_document_go_to(document, 4, NULL));
    /* The pair is slow to simulate, so most work it out: each spring carries the whole load. */
    double pair = number < 3 ? 0.2 * GRAVITY / hang(document, 0.2) : student.stiffness / 2;
    write_number(document, "series", number % 3 > 0 ? pair : 2 * student.stiffness, "", '.');
    student.marks[SERIES] = number % 3 > 0;
    write_down(document, CAROM_WORK_ANSWER, "parallel", number % 6 > 0 ? "They share the weight." : "");
    student.marks[PARALLEL] = number % 6 > 0 ? CAROM_NO_MARK : 0;
    g_autofree char *stem = carom_hand_in_file_name(carom_document_scene(document));
    g_autofree char *file = g_strconcat(stem, "." CAROM_HAND_IN_SUFFIX, NULL);
    put_hand_in(file, hand_in(document, (int)number));
    return student;
}

static void check_student(const CaromMarking *marking, guint number, Student student)
{
    for (guint i = 0; i < QUESTIONS; i++)
        g_assert_cmpint(carom_marking_mark(marking, (CaromPlace){number, i}), ==, student.marks[i]);
    g_assert_cmpint((int)carom_score_of_student(marking, number).marks, ==,
                    student.marks[K] + student.marks[INTERCEPT] + student.marks[SERIES]);
    g_assert_cmpfloat_with_epsilon(carom_marking_answer(marking, (CaromPlace){number, K})->value,
                                   student.stiffness, 0.001);
    g_assert_cmpfloat_with_epsilon(carom_marking_answer(marking, (CaromPlace){number, SERIES})->value,
                                   student.stiffness / 2, 0.001);
    g_autoptr(CaromScene) work =
        carom_hand_in_open(carom_marking_entry(marking, number)->hand_in, marking->lesson);
    g_autoptr(CaromScatter) plot = carom_scatter_new(work, NULL, 0);
    g_assert_cmpuint(plot->points->len, ==, LOADS);
    g_assert_cmpfloat_with_epsilon(plot->fit.gradient, GRAVITY / student.stiffness, 0.003);
}

static void check_counts(GArray *tallies, const char *expected)
{
    g_autoptr(GString) counts = g_string_new(NULL);
    for (guint i = 0; i < tallies->len; i++)
        g_string_append_printf(counts, "%u%s ", g_array_index(tallies, CaromTally, i).count,
                               g_array_index(tallies, CaromTally, i).is_right ? "*" : "");
    g_array_unref(tallies);
    g_assert_cmpstr(g_strchomp(counts->str), ==, expected);
}

static void test_whole_class(void)
{
    g_autoptr(CaromScene) lesson = practical_for_marks();
    Student students[STUDENTS];
    for (guint i = 0; i < STUDENTS; i++)
        students[i] = do_practical(lesson, i);
    g_autoptr(CaromMarking) marking = mark_class(lesson);
    g_assert_cmpuint(marking->problems->len, ==, 0);
    g_assert_cmpuint(marking->entries->len, ==, STUDENTS);
    g_assert_cmpuint(marking->asks->len, ==, QUESTIONS);
    for (guint i = 0; i < STUDENTS; i++)
        check_student(marking, i, students[i]);
    g_assert_cmpfloat(fabs(students[0].stiffness - students[1].stiffness), >, 0.05);
    check_counts(carom_tally_predictions(marking), "4 14 12*");
    check_counts(carom_tally_mistakes(marking, INTERCEPT), "6 6 6");
    check_counts(carom_tally_mistakes(marking, SERIES), "10");
    assert_holds(carom_marking_mistake(marking, (CaromPlace){4, K}), "gradient");
    assert_holds(carom_marking_mistake(marking, (CaromPlace){5, K}), "power of ten");
    assert_holds(carom_marking_mistake(marking, (CaromPlace){6, K}), "kind of unit");

    guint sentences = 0;
    for (CaromPlace place = {0}; carom_marking_find_waiting(marking, &place); sentences++)
        g_assert_true(carom_marking_give(marking, place, 2, NULL));
    g_assert_cmpuint(sentences, ==, 25);
    g_autoptr(CaromMarking) next_day = mark_class(lesson);
    g_assert_cmpuint(carom_score_of_class(next_day).marks, ==, 12 * 2 + 12 + 20 + 25 * 2);
    g_assert_cmpuint(carom_score_of_class(next_day).waiting, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/class/whole", test_whole_class);
    return g_test_run();
}
