#include "student.h"

#include "lab/analysis/impacts.h"
#include "scene/text/amounts.h"

static char student[CAROM_MOST_NAME_CHARACTERS];

void be_student(const char *name)
{
    g_strlcpy(student, name, sizeof student);
}

void be_student_number(guint number)
{
    g_snprintf(student, sizeof student, "Student %u", number);
}

CaromRun *open_step(const char *lesson, guint step)
{
    g_autoptr(CaromScene) scene = shipped_scene(lesson);
    g_assert_cmpuint(step, <=, scene->lesson->step_count);
    return carom_run_new(carom_scene_for_key(scene, step, student));
}

void play_to(CaromRun *run, double time)
{
    g_assert_true(carom_run_advance(run, time, G_MAXINT64));
}

void go_to_time(CaromRun *run, double time)
{
    carom_run_seek(run, time);
    g_assert_true(carom_run_catch_up(run, G_MAXINT64));
    play_to(run, time);
}

void press_stopwatch(const CaromRun *run, CaromStopwatch *watch)
{
    carom_stopwatch_press(watch, carom_run_time(run));
}

CaromRun *play_step(const char *lesson, guint step)
{
    CaromRun *run = open_step(lesson, step);
    double pause = carom_run_scene(run)->lesson->steps[step - 1].pause_time;
    g_assert_cmpfloat(pause, >, 0);
    /* All that was played is still on the graphs. */
    g_assert_cmpfloat(pause, <=, carom_run_display(run)->span);
    play_to(run, pause);
    return run;
}

CaromImpactBooks go_to_next_impact(CaromRun *run)
{
    carom_run_seek_impact(run, TRUE);
    g_assert_true(carom_run_catch_up(run, G_MAXINT64));
    g_assert_true(carom_run_is_at_chosen_impact(run));
    return carom_impact_books(carom_run_chosen_impact(run));
}

static CaromProbe shown_curve(const CaromRun *run, guint graph, guint curve)
{
    const CaromDisplay *display = carom_run_display(run);
    g_assert_true(display->shows[CAROM_SHOW_GRAPH]);
    g_assert_cmpuint(graph, <, display->plot_count);
    if (display->plots[graph].kind == CAROM_PLOT_ENERGY)
        return (CaromProbe){(CaromQuantityId)curve};
    g_assert_cmpuint(curve, <, display->plots[graph].curve_count);
    return display->plots[graph].curves[curve];
}

CaromSpanFacts measure_between(const CaromRun *run, guint graph, guint curve, double from, double to)
{
    return carom_span_measure(run, shown_curve(run, graph, curve), (CaromRange){from, to});
}

CaromSpanFacts measure_curve(const CaromRun *run, guint graph, guint curve)
{
    return measure_between(run, graph, curve, 0, carom_run_time(run));
}

double read_between(const CaromRun *run, double from, double to)
{
    CaromProbe curve = shown_curve(run, 0, 0);
    CaromSpanFacts facts =
        carom_span_measure(run, curve, carom_span_snap(run, curve, (CaromRange){from, to}));
    return carom_span_reading(&facts).value;
}

double point_at(const CaromRun *run, guint graph, guint curve, double time)
{
    return carom_trace_value_at(carom_run_trace(run), shown_curve(run, graph, curve), time);
}

const CaromBall *ball_of(const CaromRun *run, guint index)
{
    return carom_model_ball(carom_run_state(run), index);
}

CaromTrial record_row(CaromRun *run, const CaromStopwatch *watch, GArray *rows)
{
    CaromTrial trial = carom_trial_empty();
    const char *advice = NULL;
    g_assert_true(carom_trial_take(run, (CaromBench){NULL, watch}, &trial, &advice));
    if (rows)
        g_array_append_val(rows, trial);
    return trial;
}

GArray *new_rows(void)
{
    return g_array_new(FALSE, FALSE, sizeof(CaromTrial));
}

CaromScatter *plot_rows(const CaromRun *run, const GArray *rows)
{
    return carom_scatter_new(carom_run_scene(run), &g_array_index(rows, CaromTrial, 0), rows->len);
}

CaromJudgement give_answer(const CaromRun *run, const char *id, double value)
{
    const CaromScene *scene = carom_run_scene(run);
    guint step = 0;
    const CaromExercise *ask = carom_lesson_find_ask(scene->lesson, id, &step);
    g_assert_nonnull(ask);
    g_autoptr(CaromScene) as_set = carom_scene_for_key(scene, step, scene->work.name);
    g_autoptr(GError) error = NULL;
    CaromAnswerKey key;
    carom_key_work_out(as_set, ask, &key, &error);
    g_assert_no_error(error);
    double size = 1;
    carom_unit_size(ask->unit, &size);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return carom_judge(ask, &key, g_ascii_formatd(text, sizeof text, "%.4g", value / size), '.', NULL);
}
