/*
 * Measurements through a run: a column for each probe, with time in column 0. Every value is one that the
 * world really had. Straight lines between rows follow the true curves closely. Two rows at one time are a
 * jump, and NAN is a gap: the thing was not there, or was put somewhere else by hand.
 */
#pragma once

#include "scene/quantities.h"

typedef struct CaromTrace CaromTrace;

CaromTrace *carom_trace_new(void);
void carom_trace_free(CaromTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromTrace, carom_trace_free)

/* A copy of the rows from `first` up to, but not including, `end`. */
CaromTrace *carom_trace_excerpt(const CaromTrace *trace, guint first, guint end);

guint carom_trace_length(const CaromTrace *trace);
const double *carom_trace_times(const CaromTrace *trace);

/* NULL if the probe has no column. The values hold until the trace changes. */
const double *carom_trace_values(const CaromTrace *trace, CaromProbe probe);

/* The first row at or after `time`, or the length if there is none. */
guint carom_trace_row_at(const CaromTrace *trace, double time);

/* On the line between two rows, and from before a jump. NAN outside the trace. */
double carom_trace_value_at(const CaromTrace *trace, CaromProbe probe, double time);

typedef struct {
    guint lowest, highest; /* rows */
} CaromExtremes;

/* FALSE if those rows hold no value. The cost goes as the logarithm of their number. */
gboolean carom_trace_extremes(const CaromTrace *trace, CaromProbe probe, guint first, guint end,
                              CaromExtremes *extremes);

typedef enum { CAROM_CAUSE_HAND, CAROM_CAUSE_SLIDER, CAROM_CAUSE_BALL_COUNT } CaromCause;

/* A time in which the user meddled: one drag, of a ball or of a slider. */
typedef struct {
    CaromCause cause;
    double start, end;
} CaromMeddling;

/* In order of time. An excerpt has none. */
const CaromMeddling *carom_trace_meddlings(const CaromTrace *trace, guint *count);

/* The rest is for the recorder. */

/* It joins the last if that had the same cause, and was a moment ago or `goes_on`. */
void carom_trace_note_cause(CaromTrace *trace, double time, CaromCause cause, gboolean goes_on);

/* Time comes first by itself. Returns whether any column is new; its earlier rows are gaps. */
gboolean carom_trace_set_probes(CaromTrace *trace, const CaromProbe *probes, guint count);
const CaromProbe *carom_trace_probes(const CaromTrace *trace, guint *count);

typedef enum {
    CAROM_ROW_KEPT,
    CAROM_ROW_IF_NEEDED, /* goes again if the line to the next row passes through it */
    CAROM_ROW_PASSING,   /* gives way to the next row */
    CAROM_ROW_AFTER_GAP, /* kept, and not joined to the last row in any column where it differs */
} CaromRowKind;

void carom_trace_append(CaromTrace *trace, const double *values, CaromRowKind kind);

/* Both keep the first row at that very time. */
void carom_trace_drop_after(CaromTrace *trace, double time);
void carom_trace_drop_before(CaromTrace *trace, double time);

/* In bytes. */
gsize carom_trace_size(const CaromTrace *trace);
