#pragma once

#include "lab/run.h"

struct CaromRun {
    CaromScene *scene;
    CaromWorld *world;
    CaromTrace trace;
    guint64 next_sample;
    double typical_speed;
    gboolean on_rails;
    gboolean following;
    gboolean holding;
    CaromEnd held;
    guint throws;
};

/* Carries on from `model`. */
void run_replace(CaromRun *run, const CaromModel *model);
