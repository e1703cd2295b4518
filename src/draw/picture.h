/* The stage and its graph, the same on screen and in a file. */
#pragma once

#include "draw/editing.h"
#include "draw/graphs/graph.h"
#include "draw/view.h"
#include "lab/instruments/gauges.h"
#include "lab/instruments/stopwatch.h"

/* The first shows the graphs only if the run's display does; the last shows them regardless. */
typedef enum { CAROM_PARTS_BOTH, CAROM_PARTS_STAGE, CAROM_PARTS_GRAPHS } CaromParts;

typedef struct {
    const CaromTheme *theme;
    CaromParts parts;
    gboolean still; /* a figure, with no hover marks or handles */
    CaromGraphLook graphs;
    const char *clock_note; /* beside the clock, or NULL */
    CaromZoom zoom;
    CaromStopwatch stopwatch;
    CaromGrip grip;     /* the part of an instrument that is held */
    CaromEditLook edit; /* a still picture leaves this out */
} CaromLook;

typedef struct {
    CaromView view;  /* of places in the run's frame */
    CaromRect graph; /* these two are empty if there is none */
    CaromRect stopwatch;
} CaromLayout;

typedef enum { CAROM_STOPWATCH_START, CAROM_STOPWATCH_ZERO, CAROM_STOPWATCH_BUTTONS } CaromStopwatchButton;
CaromRect carom_stopwatch_button(CaromRect card, CaromStopwatchButton button);

CaromLayout carom_picture_layout(const CaromRun *run, const CaromLook *look, CaromVec size);
void carom_picture_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size);

/* A ball's name as the stage writes it. */
char *carom_ball_label(const CaromRun *run, const CaromBall *ball);

/* The stage alone, with no lettering, for a small preview. */
void carom_picture_draw_thumbnail(cairo_t *cr, const CaromRun *run, const CaromTheme *theme, CaromVec size);
