/* Takes the trace, the footprints, the impacts and the gates' crossings from a world as it is first played.
 */
#pragma once

#include "lab/history/history.h"
#include "lab/history/trace.h"
#include "scene/display.h"

typedef struct {
    CaromTrace *trace;
    GArray *footprints; /* CaromFootprint */
    GArray *impacts;    /* CaromImpactMark */
    guint64 forgotten_impacts;
    GArray *crossings; /* CaromCrossing */
    double foreseen;   /* the time up to which those are known */

    const CaromDisplay *display;
    GArray *watched; /* guint: the balls whose own instants are worth a row, even in a crowd */
    GArray *row;     /* double; scratch */
    CaromWorld *world;
    gboolean takes_rows;
    gboolean takes_marks; /* footprints, impacts and crossings */
    gboolean is_bent;     /* by an impact in this instant */
} Recorder;

/* Borrows the display, whose plots say what to measure. */
void recorder_init(Recorder *recorder, const CaromDisplay *display);
void recorder_clear(Recorder *recorder);

/* Returns whether there is anything new to measure. */
gboolean recorder_follow_display(Recorder *recorder);

/* Until the next call, listens to this world. */
void recorder_attach(Recorder *recorder, CaromWorld *world, gboolean takes_rows, gboolean takes_marks);

/* Samples the world where it stands. */
void recorder_sample(Recorder *recorder, CaromRowKind kind);

/* Like carom_world_reach(), with samples on the way. It may stop at any sample, and then returns TRUE. */
gboolean recorder_advance(Recorder *recorder, CaromMoment goal, gint64 deadline);

/* Applies an input between two samples. */
void recorder_apply(Recorder *recorder, Player *player, const Input *input);

void recorder_drop_after(Recorder *recorder, CaromMoment moment);
void recorder_drop_before(Recorder *recorder, double time);

/* The first impact that is not before this step. */
guint recorder_impact_from(const Recorder *recorder, guint64 step);

/* In bytes. */
gsize recorder_size(const Recorder *recorder);
