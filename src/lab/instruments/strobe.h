/* Which balls are followed, and where a flashing lamp would have caught them. */
#pragma once

#include "lab/instruments/frame.h"

enum { CAROM_MOST_FEATURED = 40 };

/* Indices of bodies, with the chosen one first. */
typedef struct {
    guint count;
    guint balls[CAROM_MOST_FEATURED];
} CaromFeatured;

/* FALSE if no ball is chosen, or it has gone. */
gboolean carom_run_find_chosen(const CaromRun *run, guint *index);

/* The chosen ball and the first few others, `most` in all. */
CaromFeatured carom_run_featured(const CaromRun *run, guint most);

/* Those that get trails and strobe marks: all of a few; in a crowd the chosen one, or else a handful. */
CaromFeatured carom_run_tracked(const CaromRun *run);

typedef struct {
    guint ball; /* index */
    double time;
    CaromVec place; /* in the run's frame */
    double angle;
} CaromStrobeMark;

/*
 * The latest flashes up to the time on display, oldest first. They come at multiples of the display's strobe
 * interval. One that falls between two footprints is interpolated; multiples of 1/60 s never do.
 */
GArray *carom_run_strobe_marks(const CaromRun *run);
