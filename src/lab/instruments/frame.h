/*
 * The frame of reference that the stage is seen from: the box's own, or one that moves with the centre of
 * mass and keeps it where the middle of the box would be. Instruments and strobe marks lie in this frame.
 */
#pragma once

#include "lab/run/timeline.h"

typedef struct {
    const CaromSettings *settings; /* the run's, so a frame holds only until the run changes */
    gboolean moves;
    CaromVec shift;  /* from a place in the frame to the same place in the box */
    CaromVec origin; /* the place in the frame that coordinates count from */
    CaromVec velocity;
} CaromFrame;

CaromFrame carom_run_frame(const CaromRun *run);

/* From the box to the frame, and back. Both wrap where the edges do. */
CaromVec carom_frame_place(const CaromFrame *frame, CaromVec position);
CaromVec carom_frame_position(const CaromFrame *frame, CaromVec place);

/* As the frame saw it at the footprint's own time. */
CaromFootprint carom_frame_footprint(const CaromFrame *frame, CaromFootprint footprint);

/* A velocity or an acceleration less the frame's own, with no rounding left where they are equal. */
CaromVec carom_relative(CaromVec value, CaromVec of_frame);

/* This sums the forces on every ball. */
CaromVec carom_run_frame_acceleration(const CaromRun *run);

/* A velocity split along an impact's normal and across it. */
typedef struct {
    CaromVec normal, tangential;
} CaromSplit;

typedef struct {
    CaromSplit before, after;
} CaromRebound;

/* Of ball 0 or 1 of the chosen impact, which the run must be at. */
CaromRebound carom_run_rebound(const CaromRun *run, int which);
