/* The speeds at which the clock is offered. */
#pragma once

#include "app/session.h"

static const double clock_speeds[] = {0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10};

static inline guint nearest_clock_speed(CaromSession *session)
{
    double speed = 1;
    g_object_get(session, "speed", &speed, NULL);
    guint index = 0;
    while (index + 1 < G_N_ELEMENTS(clock_speeds) &&
           speed > sqrt(clock_speeds[index] * clock_speeds[index + 1]))
        index++;
    return index;
}
