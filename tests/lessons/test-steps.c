/* What must hold of every step of every shipped lesson. */
#include "scene/settings.h"
#include "scene/text/amounts.h"
#include "student.h"

#include <string.h>

/* What fits the lesson's column in large type, in characters. */
enum { LONGEST_STEP = 200, LONGEST_ASK = 120, LONGEST_CHOICE = 30, LONGEST_EXPLANATION = 380 };

enum { CLASS_SIZE = 30 };

static void check_words(const CaromLesson *lesson)
{
    g_assert_cmpint(lesson->level, !=, 0);
    g_assert_cmpuint(lesson->minutes, >, 0);
    g_assert_cmpint(g_utf8_strlen(lesson->question, -1), <=, LONGEST_STEP);
    g_assert_cmpint(g_utf8_strlen(lesson->explanation, -1), <=, LONGEST_EXPLANATION);
    for (guint i = 0; i < lesson->choice_count; i++)
        g_assert_cmpint(g_utf8_strlen(lesson->choices[i], -1), <=, LONGEST_CHOICE);
    for (guint i = 0; i < lesson->step_count; i++) {
        const CaromStep *step = &lesson->steps[i];
        g_assert_cmpint(g_utf8_strlen(step->text, -1), <=, LONGEST_STEP);
        /* A key must not look like a ball's name. */
        g_assert_false(g_regex_match_simple("[Pp]ress (?!\\[\\[)", step->text, 0, 0));
        /* A clicker plays on to the outcome. */
        if (g_regex_match_simple("\\b[Pp]lay\\b", step->text, 0, 0))
            g_assert_cmpfloat(step->pause_time, >, 0);
        if (strstr(step->text, "graph"))
            g_assert_cmpint(step->page, ==, CAROM_PAGE_GRAPHS);
        if (strstr(step->text, "ecord") || strstr(step->text, "Sweep"))
            g_assert_cmpint(step->page, ==, CAROM_PAGE_NOTEBOOK);
    }
}

static void check_sliders(const CaromRun *run)
{
    const CaromScene *scene = carom_run_scene(run);
    g_assert_true(scene->controls.names_sliders);
    for (guint i = 0; i < scene->controls.slider_count; i++)
        g_assert_cmpint(
            carom_setting_access(scene->controls.sliders[i].setting, scene->model, &scene->secrets), ==,
            CAROM_FREE);
}

/* All that is played stays in view, on axes that do not move. */
static void check_graphs(const CaromRun *run)
{
    const CaromDisplay *display = carom_run_display(run);
    g_assert_true(display->shows[CAROM_SHOW_GRAPH]);
    g_assert_cmpfloat(carom_run_time(run), <=, display->span);
    for (guint i = 0; i < display->plot_count; i++) {
        CaromPlot plot = carom_plot_spelt_out(&display->plots[i]);
        double slack = 1e-6 * (plot.range.most - plot.range.least);
        for (guint k = 0; k < plot.curve_count && carom_plot_has_range(&plot); k++) {
            CaromSpanFacts facts = measure_curve(run, i, k);
            g_assert_cmpfloat(facts.lowest, >=, plot.range.least - slack);
            g_assert_cmpfloat(facts.highest, <=, plot.range.most + slack);
        }
    }
}

static void check_comparison(const CaromDisplay *earlier, const CaromDisplay *later)
{
    g_assert_cmpfloat(earlier->span, ==, later->span);
    g_assert_true(carom_plot_has_range(&later->plots[0]));
    g_assert_true(carom_plot_equal(&earlier->plots[0], &later->plots[0]));
}

static void test_lesson(gconstpointer name)
{
    g_autoptr(CaromScene) scene = shipped_scene(name);
    check_words(scene->lesson);
    CaromDisplay earlier = scene->display;
    for (guint i = 0; i < scene->lesson->step_count; i++) {
        const CaromStep *step = &scene->lesson->steps[i];
        g_autoptr(CaromRun) run = open_step(name, i + 1);
        check_sliders(run);
        if (step->page == CAROM_PAGE_GRAPHS) {
            play_to(run, step->pause_time);
            check_graphs(run);
        }
        if (step->keeps_run)
            check_comparison(&earlier, carom_run_display(run));
        earlier = *carom_run_display(run);
        /* A ruler lies along the rail, from the start. */
        if (earlier.shows[CAROM_SHOW_RULER])
            for (int end = 0; end < 2; end++)
                g_assert_cmpfloat(earlier.ruler[end].x, ==, ball_of(run, 0)->position.x);
    }
}

static void check_question(const CaromExercise *ask)
{
    g_assert_cmpint(g_utf8_strlen(ask->text, -1), >, 0);
    g_assert_cmpint(g_utf8_strlen(ask->text, -1), <=, LONGEST_ASK);
    g_assert_cmpuint(ask->marks, >, 0);
    if (ask->kind == CAROM_WANTS_SENTENCE)
        g_assert_cmpstr(ask->model, !=, "");
    else
        g_assert_cmpuint(ask->mistake_count, >, 0);
    if (ask->kind != CAROM_WANTS_NUMBER)
        return;
    g_assert_cmpstr(ask->value, !=, "");
    /* Only a ratio or a coefficient goes without a unit. */
    g_assert_true(*ask->unit || g_regex_match_simple("Divide|ratio|times|coefficient|μ|µ", ask->text, 0, 0));
}

static void check_answers(const CaromRun *run, const CaromExercise *ask)
{
    CaromAnswerKey key;
    g_autoptr(GError) error = NULL;
    carom_key_work_out(carom_run_scene(run), ask, &key, &error);
    g_assert_no_error(error);
    gboolean is_number = ask->kind == CAROM_WANTS_NUMBER;
    double size = 1;
    g_assert_true(carom_unit_size(ask->unit, &size));
    assert_right(run, ask->id, is_number ? key.value * size : ask->answer);
    if (is_number && fabs(key.value) > ask->margin) {
        /* Three figures are enough, and a guess is not. */
        double allowed = ask->tolerance + ask->margin / fabs(key.value);
        g_assert_cmpfloat(allowed, >=, 0.005);
        g_assert_cmpfloat(allowed, <=, 0.15);
    }
    for (guint i = 0; i < ask->mistake_count; i++) {
        CaromJudgement judgement =
            give_answer(run, ask->id, is_number ? key.mistakes[i] * size : ask->mistakes[i].choice);
        g_assert_cmpint(judgement.verdict, ==, CAROM_WRONG);
        g_assert_cmpint(judgement.mistake, ==, i);
        g_assert_cmpstr(carom_judgement_hint(ask, judgement), ==, ask->mistakes[i].hint);
    }
}

static void test_questions(gconstpointer name)
{
    g_autoptr(CaromScene) scene = shipped_scene(name);
    const CaromLesson *lesson = scene->lesson;
    g_assert_cmpstr(lesson->id, ==, name);
    guint count = 0;
    for (guint i = 0; i < lesson->step_count; i++) {
        for (guint k = 0; k < lesson->steps[i].ask_count; k++, count++) {
            const CaromExercise *ask = &lesson->steps[i].asks[k];
            g_test_message("%s", ask->id);
            check_question(ask);
            guint students = ask->kind == CAROM_WANTS_NUMBER && lesson->has_unknowns ? CLASS_SIZE : 1;
            for (guint student = 0; student < students && ask->kind != CAROM_WANTS_SENTENCE; student++) {
                be_student_number(student);
                g_autoptr(CaromRun) run = open_step(name, i + 1);
                check_answers(run, ask);
            }
        }
    }
    g_assert_cmpuint(count, >=, 2);
    be_student("");
}

static gboolean has_steps(const char *name)
{
    g_autofree char *base = g_strconcat(name, ".carom", NULL);
    g_autofree char *file = g_test_build_filename(G_TEST_DIST, "data/scenes", base, NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(file, &text, NULL, NULL));
    return strstr(text, "\"steps\"") != NULL;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *list = NULL;
    g_autofree char *file = g_test_build_filename(G_TEST_DIST, "data/scenes/index", NULL);
    g_assert_true(g_file_get_contents(file, &list, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(list, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (!g_ascii_islower(**line) || !has_steps(*line))
            continue;
        g_autofree char *steps = g_strconcat("/steps/", *line, NULL);
        g_autofree char *questions = g_strconcat("/questions/", *line, NULL);
        g_test_add_data_func(steps, *line, test_lesson);
        g_test_add_data_func(questions, *line, test_questions);
    }
    return g_test_run();
}
