/* What the first ball of the run's chosen impact meets. */
#pragma once

#include "lab/run/timeline.h"

typedef enum { BLOW_BALL, BLOW_WALL, BLOW_PULLEY, BLOW_STRING } BlowKind;

typedef struct {
    BlowKind kind;
    CaromVec outward; /* from it to the ball's centre: a wall pushes that way, and a string pulls back */
    double radius;    /* of a pulley */
} Blow;

Blow blow_of(const CaromRun *run);
