/* The last few seconds of a run, for graphs and trails. */
#pragma once

#include "physics/world.h"

#define CAROM_TRACE_SPAN 10.0 /* s */
#define CAROM_TRACE_RATE 120  /* samples a second */

/* More trails than this would hide the balls. */
enum { CAROM_TRAILED_BALLS = 24 };

typedef struct {
    double time;
    CaromTotals totals;
    guint trailed; /* how many of the positions are set */
    CaromVec positions[CAROM_TRAILED_BALLS];
    CaromVec laps[CAROM_TRAILED_BALLS];
} CaromSample;

typedef struct {
    GArray *samples; /* CaromSample, in order; the last is always the present */
    gboolean last_is_passing;
} CaromTrace;

void carom_trace_init(CaromTrace *trace);
void carom_trace_clear(CaromTrace *trace);

/* Samples the world. A sample that is not `kept` gives way to the next one. */
void carom_trace_record(CaromTrace *trace, CaromWorld *world, gboolean kept);

/* Samples the world after a change, so that the change shows as a jump. */
void carom_trace_record_change(CaromTrace *trace, CaromWorld *world);

static inline const CaromSample *carom_trace_sample(const CaromTrace *trace, guint index)
{
    return &g_array_index(trace->samples, CaromSample, index);
}

static inline const CaromSample *carom_trace_present(const CaromTrace *trace)
{
    return carom_trace_sample(trace, trace->samples->len - 1);
}

/* Whether a ball travelled, rather than wrapped or was put, from the sample before `index` to that one. */
gboolean carom_trace_joins(const CaromTrace *trace, guint index, guint ball);
