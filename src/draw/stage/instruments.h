/* The ruler, the protractor and the stopwatch. */
#pragma once

#include "draw/stage/stage.h"

void draw_gauges(const Stage *stage);
void draw_stopwatch(const Stage *stage, CaromRect card);

typedef enum { CAROM_STOPWATCH_START, CAROM_STOPWATCH_ZERO, CAROM_STOPWATCH_BUTTONS } CaromStopwatchButton;
CaromRect carom_stopwatch_button(CaromRect card, CaromStopwatchButton button);
