/*
 * Writes a figure to a file, a little at a time. The caller's thread only moves the clock and records what is
 * to be drawn; a thread of the job's own does the slow work of drawing, encoding and saving.
 */
#pragma once

#include "draw/export/export.h"

/* What an animation shows. */
typedef struct {
    CaromRange span; /* s of simulated time; it may end beyond what is recorded */
    double speed;
} CaromClip;

#define CAROM_CLIP_SPEEDS ((CaromRange){1e-4, 1000})

/* A sentence on why it would play for too short or too long a time, or NULL if it would not. */
char *carom_clip_complain(CaromClip clip);

typedef struct {
    CaromFormatId format;
    CaromFigure figure;
    CaromClip clip; /* for a GIF; the other formats show the time on display */
} CaromOrder;

typedef struct CaromJob CaromJob;

/* What the figure borrows must last as long as the job. */
CaromJob *carom_job_new(const CaromRun *run, const CaromLook *look, const CaromOrder *order, GFile *file);

/*
 * Works, or waits for its thread, until the deadline, which must be a real one. Returns TRUE once the job has
 * ended, in any way, and the run's clock is back where it was. Nothing else may move the clock meanwhile.
 */
gboolean carom_job_work(CaromJob *job, CaromRun *run, gint64 deadline);

/* From 0 to 1; or NAN for an SVG or a PDF, which is made in one step. */
double carom_job_progress(const CaromJob *job);

/* The job then ends with G_IO_ERROR_CANCELLED, unless it has got as far as saving. */
void carom_job_cancel(CaromJob *job);

/* Of a job that has ended: NULL if the file was written. */
const GError *carom_job_error(const CaromJob *job);

/* Cancels it if need be, but does not put the clock back. */
void carom_job_free(CaromJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromJob, carom_job_free)
