/* What each part of the picture is drawn with. */
#pragma once

#include "draw/paint/labels.h"
#include "draw/paint/view.h"
#include "draw/stage/look.h"

/* In a crowd, more balls than these with a velocity arrow, or with any other arrow or a name, would hide the
 * rest. */
enum { MOST_ARROWS = CAROM_MOST_FEATURED, MOST_LETTERED = 10 };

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

static inline double stage_type_size(const Stage *stage)
{
    return stage->look->still ? LABEL_SIZE_ON_PAPER : LABEL_SIZE_ON_SCREEN;
}

/* Whether there is anything that a ball could hang by. */
static inline gboolean stage_has_links(const Stage *stage)
{
    return carom_model_tie_count(stage->model) > stage->model->forces->len;
}

/* Without colour, only names tell balls apart. */
static inline gboolean stage_names_balls(const Stage *stage)
{
    return stage->display->shows[CAROM_SHOW_NAMES] || (stage->theme->grey && stage->model->balls->len > 1);
}

static inline const CaromSecrets *stage_secrets(const Stage *stage)
{
    return &carom_run_scene(stage->run)->secrets;
}

/* Whether "?" stands for this value, because a figure asks for it or the scene hides it. */
gboolean stage_blanks(const Stage *stage, Value value);
char *stage_unknown(const char *symbol); /* "v = ?" */

/* A user's text on one line, cut short after `most` characters. */
char *stage_brief(const char *text, glong most);

/* These write a value so that it can be picked out to be a blank. */
void stage_label_value(const Stage *stage, Value value, Label label);
void stage_write_value(const Stage *stage, Value value, CaromVec point, TextStyle style, const char *text);

/* Draws the labels that have been gathered. */
void stage_letter(const Stage *stage);

Stage stage_of(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromView view, Labels *labels);

/* A stage for a sketch of the balls of `model`, with none of the scene round them. It opens the model's
 * edges. */
Stage stage_apart(const Stage *stage, CaromModel *model, const CaromDisplay *display);

/* Adds the outline of a body to the path, `gap` pixels out from it, unless that is out of sight. */
void stage_trace_body(const Stage *stage, const CaromBall *body, CaromVec centre, double gap);

void stage_keep_off_body(const Stage *stage, const CaromBall *body);

/* Marks where ties of this kind are fixed to a ball away from its centre. */
void stage_draw_pins(const Stage *stage, CaromTieKind kind);

CaromSight stage_sight(const Stage *stage);
