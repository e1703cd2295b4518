/* The rules that small heaps (heap.c) and large ones (bulk/pile.h) share. */
#pragma once

#include "physics/kick.h"

#define LONGEST_HEAP_STEP 0.02 /* s */

/* A heap sleeps once every ball has stayed under this speed, in √(g·r), for this long, in √(r/g). */
#define CALM_SPEED 3e-4
#define CALM_TIME 4.0

#define SLOWEST_IMPACT 0.1        /* √(g·r): a bounce of half a hundredth of a radius */
#define SLOWEST_IMPACT_SHARE 0.01 /* of the fastest ball's speed */

/* A contact that closes more slowly than this just stops. */
static inline double heap_slowest_impact(double acceleration, double radius, double top_speed)
{
    return greater(SLOWEST_IMPACT * sqrt(acceleration * radius), SLOWEST_IMPACT_SHARE * top_speed);
}

/*
 * The last velocity may use up the gap left at the step's middle, unless the next step has an impact there.
 * `room` is the gap over the step's length, and `speed` the first speed of separation.
 */
static inline double heap_least_speed(double room, double speed, double slowest)
{
    double least = -positive_part(room + speed / 2);
    return -speed > slowest && room >= -speed ? lesser(least, speed - slowest / 2) : least;
}

/* Books the work that contacts take, along normals in x and across them in y, at a step's first and last
 * speeds. */
void heap_book_heat(CaromWorld *world, Group *group, CaromVec first, CaromVec last);
