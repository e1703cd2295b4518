/* Does what a student does in a shipped lesson, with only the tools that each step gives. */
#pragma once

#include "lab/analysis/impacts.h"
#include "lab/analysis/span.h"
#include "support/scenes.h"

static inline double share_off(double value, double expected)
{
    return fabs(value / expected - 1);
}

/* At its first instant. */
CaromRun *open_step(const char *lesson, guint step);

/* Up to where the step pauses by itself. */
CaromRun *play_step(const char *lesson, guint step);

void play_to(CaromRun *run, double time);
CaromImpactBooks go_to_next_impact(CaromRun *run);

/* Drags across a curve of one of the graphs on show. */
CaromSpanFacts measure_between(const CaromRun *run, guint graph, guint curve, double from, double to);
CaromSpanFacts measure_curve(const CaromRun *run, guint graph, guint curve);

/* What the legend says at that time. */
double point_at(const CaromRun *run, guint graph, guint curve, double time);

const CaromBall *ball_of(const CaromRun *run, guint index);
