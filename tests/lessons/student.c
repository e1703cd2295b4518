#include "student.h"

#include "scene/lesson/setup.h"

CaromRun *open_step(const char *lesson, guint step)
{
    g_autoptr(CaromScene) scene = shipped_scene(lesson);
    g_assert_cmpuint(step, <=, scene->lesson->step_count);
    return carom_run_new(carom_scene_at_step(scene, step));
}

void play_to(CaromRun *run, double time)
{
    g_assert_true(carom_run_advance(run, time, G_MAXINT64));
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

double point_at(const CaromRun *run, guint graph, guint curve, double time)
{
    return carom_trace_value_at(carom_run_trace(run), shown_curve(run, graph, curve), time);
}

const CaromBall *ball_of(const CaromRun *run, guint index)
{
    return carom_model_ball(carom_run_state(run), index);
}
