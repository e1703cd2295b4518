/* Does what a student does in a shipped lesson, with only the tools that each step gives. */
#pragma once

#include "lab/analysis/impacts.h"
#include "lab/analysis/readings.h"
#include "lab/answers/judge.h"
#include "lab/notebook/scatter.h"
#include "lab/notebook/trial.h"
#include "support/scenes.h"

static inline double share_off(double value, double expected)
{
    return fabs(value / expected - 1);
}

/* Whose unknowns and instruments the steps opened from now on have. It is nobody's at first, and for "". */
void be_student(const char *name);

/* The same, for the student at this place in an endless register. */
void be_student_number(guint number);

/* At its first instant. */
CaromRun *open_step(const char *lesson, guint step);

/* Up to where the step pauses by itself. */
CaromRun *play_step(const char *lesson, guint step);

void play_to(CaromRun *run, double time);

/* Forwards or back. */
void go_to_time(CaromRun *run, double time);

/* Starts or stops it, now. */
void press_stopwatch(const CaromRun *run, CaromStopwatch *watch);

CaromImpactBooks go_to_next_impact(CaromRun *run);

/* Drags across a curve of one of the graphs on show. */
CaromSpanFacts measure_between(const CaromRun *run, guint graph, guint curve, double from, double to);
CaromSpanFacts measure_curve(const CaromRun *run, guint graph, guint curve);

/* The one value that a drag across the first curve of the first graph shows. */
double read_between(const CaromRun *run, double from, double to);

/* What the legend says at that time. */
double point_at(const CaromRun *run, guint graph, guint curve, double time);

const CaromBall *ball_of(const CaromRun *run, guint index);

/* Clicks Record. The row joins `rows`, a GArray of CaromTrial, unless that is NULL. */
CaromTrial record_row(CaromRun *run, const CaromStopwatch *watch, GArray *rows);

GArray *new_rows(void);
CaromScatter *plot_rows(const CaromRun *run, const GArray *rows);

/* Types a number, given in SI units and degrees, into a question of the run's lesson; or picks a choice. */
CaromJudgement give_answer(const CaromRun *run, const char *id, double value);

#define is_right(run, id, value) (give_answer(run, id, value).verdict == CAROM_RIGHT)
#define assert_right(run, id, value) g_assert_true(is_right(run, id, value))
