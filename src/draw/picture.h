/* The stage and its graph, the same on screen and in a file. */
#pragma once

#include "draw/graphs/graph.h"
#include "draw/view.h"
#include "lab/timeline.h"

/* The first shows the graphs only if the run's display does; the last shows them regardless. */
typedef enum { CAROM_PARTS_BOTH, CAROM_PARTS_STAGE, CAROM_PARTS_GRAPHS } CaromParts;

typedef struct {
    const CaromTheme *theme;
    CaromParts parts;
    gboolean still; /* a figure, with no hover marks or handles */
    CaromGraphLook graphs;
    const char *clock_note; /* beside the clock, or NULL */
} CaromLook;

typedef struct {
    CaromView view;
    CaromRect graph; /* empty if there is none */
} CaromLayout;

CaromLayout carom_picture_layout(const CaromRun *run, const CaromLook *look, CaromVec size);
void carom_picture_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size);

/* The stage alone, with no lettering, for a small preview. */
void carom_picture_draw_thumbnail(cairo_t *cr, const CaromRun *run, const CaromTheme *theme, CaromVec size);
