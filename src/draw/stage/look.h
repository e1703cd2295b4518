/* How a picture is to look, apart from what the run's display says. */
#pragma once

#include "draw/graphs/look.h"
#include "draw/paint/theme.h"
#include "draw/stage/quiz.h"
#include "lab/instruments/gauges.h"
#include "lab/instruments/stopwatch.h"

typedef struct {
    gboolean is_on;
    CaromThing selected;
    double arrow_time; /* s: a velocity's arrow is as long as the way that the ball goes in this time */
    gboolean has_link; /* a link is being drawn out */
    CaromStroke link;  /* whose things are the whole scene in empty space */
} CaromEditLook;

/* The first shows the graphs only if the run's display does; the last shows them regardless. */
typedef enum { CAROM_PARTS_BOTH, CAROM_PARTS_STAGE, CAROM_PARTS_GRAPHS } CaromParts;

typedef struct {
    const CaromTheme *theme;
    CaromParts parts;
    gboolean still; /* a figure, with no hover marks or handles */
    CaromGraphLook graphs;
    CaromStopwatch stopwatch;
    CaromGrip grip;           /* the part of an instrument that is held */
    CaromEditLook edit;       /* a still picture leaves this out */
    gboolean paused;          /* nothing moves, so there can be more lettering */
    double left_room;         /* pixels over which the window floats its instruments */
    CaromVec corner_room;     /* the same for its buttons, at the bottom right */
    const CaromVec *held_pan; /* if set, a view that follows a ball waits here, as while that is dragged */

    /* The rest is for figures. */
    gboolean strobe;  /* whatever the display says */
    CaromRect region; /* metres, with y upwards, that fill the stage; empty for the display's view */
    CaromQuiz quiz;
} CaromLook;
