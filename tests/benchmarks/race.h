/* Times a world, alone or in turns with Chipmunk. */
#pragma once

#include "physics/world/world.h"

/* Rivals take turns at this interval, so that both meet the same state of the machine. */
enum { FRAMES_A_TURN = 30 };

typedef struct {
    CaromWorld *world;
    guint frames;
    double cpu;
    double error; /* the worst, as a share of the total energy */
    double overlap;
    guint64 impacts;
} Trial;

double cpu_time(void);

/* In radii of the smallest ball that is party to it. */
double deepest_overlap(const CaromModel *state);

/* Reads the totals after each frame. */
void play(Trial *trial, guint frames);
void print_trial(const char *name, const Trial *trial);

/* Takes the first model. Chipmunk plays the second, or the same if that is NULL. */
Trial race(const char *name, CaromModel *taken, const CaromModel *rivals, guint seconds);
