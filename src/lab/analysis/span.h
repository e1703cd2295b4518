/* What can be read off one curve between two times. */
#pragma once

#include "lab/analysis/plots.h"

enum { CAROM_MOST_PEAKS = 12 };

typedef struct {
    double time, value;
} CaromSample;

/* Gaps count for nothing. What cannot be told is NAN. */
typedef struct {
    CaromRange span;
    CaromProbe curve;
    double first, last; /* a jump at either end lies outside the span */
    double gradient, area, mean;
    double lowest, highest;
    double period;    /* the mean time between peaks, if they come evenly */
    guint peak_count; /* of those listed, which are the earliest */
    CaromSample peaks[CAROM_MOST_PEAKS];
    CaromRange pulse; /* its times, if the span meets one and nothing else */
    CaromAsk ask;     /* the reading that the curve's graph asks for, or else the one that suits its shape */
} CaromSpanFacts;

CaromSpanFacts carom_span_measure(const CaromRun *run, CaromProbe curve, CaromRange span);

/* What a user means by marking this span: its ends go to the feet of a pulse. */
CaromRange carom_span_snap(const CaromRun *run, CaromProbe curve, CaromRange span);
