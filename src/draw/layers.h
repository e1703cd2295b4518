/* The parts of a picture. */
#pragma once

#include "draw/picture.h"

/* In a crowd, more arrows than this would hide the balls. */
enum { MOST_ARROWS = 40 };

typedef struct {
    cairo_t *cr;
    const CaromRun *run;
    const CaromModel *model;
    const CaromDisplay *display;
    const CaromLook *look;
    const CaromTheme *theme;
    CaromView view;
    double pen; /* scales line widths: 1, or less in a thumbnail */
} Stage;

static inline CaromVec stage_pixel(const Stage *stage, CaromVec place)
{
    return carom_view_to_pixels(&stage->view, place);
}

/* Adds a line between two places to the path. */
static inline void stage_line(const Stage *stage, CaromVec from, CaromVec to)
{
    CaromVec start = stage_pixel(stage, from);
    CaromVec end = stage_pixel(stage, to);
    if (carom_view_trim(&start, &end))
        paint_line(stage->cr, start, end);
}

/* scenery.c */
void draw_table(const Stage *stage);
void draw_walls(const Stage *stage);

/* springs.c */
void draw_springs(const Stage *stage);
void draw_anchors(const Stage *stage, CaromAnchorLook look);

/* balls.c */
void draw_balls(const Stage *stage);

/* overlays.c */
void draw_trails(const Stage *stage);
void draw_arrows(const Stage *stage);
void draw_captions(const Stage *stage);
