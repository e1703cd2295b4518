/* A user who does things at random. */
#pragma once

#include "lab/run/run.h"

/* Does one thing to the run, at the time on display. */
void meddle(CaromRun *run, GRand *rand);
