/* The parts of a picture. */
#pragma once

#include "draw/labels.h"
#include "draw/picture.h"

/* In a crowd, more balls than these with a velocity arrow, or with any other arrow or a name, would hide the
 * rest. */
enum { MOST_ARROWS = CAROM_MOST_FEATURED, MOST_LETTERED = 10 };

#define DIAGRAM_WIDTH 200.0

typedef struct {
    cairo_t *cr;
    const CaromRun *run;
    const CaromModel *model;
    const CaromDisplay *display;
    const CaromLook *look;
    const CaromTheme *theme;
    CaromView view;
    double pen; /* scales line widths: 1, or less in a thumbnail */
    CaromFrame frame;
    Labels *labels;
} Stage;

/* Of a position in the box, which is not wrapped. */
static inline CaromVec stage_pixel(const Stage *stage, CaromVec position)
{
    return carom_view_to_pixels(&stage->view, vec_sub(position, stage->frame.shift));
}

static inline CaromVec stage_wrapped_pixel(const Stage *stage, CaromVec position)
{
    return carom_view_to_pixels(&stage->view, carom_frame_place(&stage->frame, position));
}

/* From a quantity with y upwards to a span on the picture. */
static inline CaromVec stage_span(CaromVec value, double scale)
{
    return vec_limit(vec_times(value, vec(scale, -scale)), CAROM_FAR_PIXELS);
}

/* Adds a line between two pixels, however far off, to the path. */
static inline void stage_pixel_line(const Stage *stage, CaromVec from, CaromVec to)
{
    if (carom_view_trim(&from, &to))
        paint_line(stage->cr, from, to);
}

/* The same between two positions. */
static inline void stage_line(const Stage *stage, CaromVec from, CaromVec to)
{
    stage_pixel_line(stage, stage_pixel(stage, from), stage_pixel(stage, to));
}

/* For lines that belong to a ball. */
static inline guint32 stage_ball_ink(const Stage *stage, const CaromBall *ball)
{
    return stage->theme->grey ? stage->theme->faint_ink : ball->colour;
}

/* scenery.c */
CaromRect table_rect(const Stage *stage); /* the part that is in view */
void draw_table(const Stage *stage);
void draw_walls(const Stage *stage);

/* grid.c */
void draw_grid(const Stage *stage);
void draw_coordinates(const Stage *stage);

/* springs.c */
void draw_springs(const Stage *stage);
void draw_anchors(const Stage *stage, CaromAnchorLook look);

/* balls.c */
void draw_balls(const Stage *stage);

/* tracks.c */
void draw_tracks(const Stage *stage);

/* markers.c */
void draw_markers(const Stage *stage);
void draw_signs(const Stage *stage);

/* arrows.c */
typedef enum { FAMILY_VELOCITY, FAMILY_MOMENTUM, FAMILY_ACCELERATION, FAMILY_FORCE, FAMILIES } FamilyId;

typedef struct {
    gboolean shown;
    const char *symbol, *unit;
    ArrowStyle style;
    double scale; /* pixels for each unit */
} Family;

Family arrow_family(const Stage *stage, FamilyId id);
char *arrow_reading(const char *name, double value, const char *unit);
guint count_detailed(const Stage *stage); /* the balls that get labels, components and forces */
void draw_arrows(const Stage *stage);

/* editing.c */
void draw_editing(const Stage *stage);

/* impact.c */
gboolean is_in_shown_impact(const Stage *stage, const CaromBall *ball);
void draw_impact(const Stage *stage);

/* diagram.c */
void draw_momentum_sum(const Stage *stage, CaromVec corner);

/* instruments.c */
void draw_gauges(const Stage *stage);
void draw_stopwatch(const Stage *stage, CaromRect card);

/* captions.c */
double captions_height(const CaromDisplay *display);
void draw_captions(const Stage *stage);
double draw_key(const Stage *stage, CaromVec start, const Family *family,
                double longest);                        /* returns its end */
double draw_notes(const Stage *stage, CaromVec corner); /* returns their height */
void draw_card(const Stage *stage, CaromRect card);

/* picture.c */
Stage stage_of(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromView view, Labels *labels);
void draw_overlays(const Stage *stage); /* their labels are only gathered */
