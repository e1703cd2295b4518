/* A figure for a worksheet: what is in it, and how large it is. */
#pragma once

#include "draw/picture.h"

/* The width that lettering is set for: none is then smaller than 9 pt. */
#define CAROM_PRINTED_WIDTH 0.16 /* m */

typedef enum {
    CAROM_FIGURE_MOMENT,
    CAROM_FIGURE_STROBE,
    CAROM_FIGURE_IMPACT,    /* the run's chosen one, before and after; see search.h */
    CAROM_FIGURE_FREE_BODY, /* of the chosen ball or else the first, without the scene */
    CAROM_FIGURE_PHOTO,
    CAROM_FIGURE_KINDS
} CaromFigureKind;

enum { CAROM_LONGEST_LABEL = 60 }; /* characters */

typedef struct {
    char *text;
    CaromVec place; /* of its middle, in shares of the whole figure from its top left corner */
} CaromFigureLabel;

/* It only borrows what it points to, any of which may be NULL. */
typedef struct {
    CaromParts parts;
    gboolean grey;
    gboolean caption;
    int width,
        height; /* pixels before cropping, which in SVG and PDF are 1/96 inch; a height of 0 is fitted */

    CaromFigureKind kind;
    gboolean close_up;      /* on what there is to see, in place of the display's view */
    gboolean table;         /* of an impact */
    gboolean moves;         /* it is a frame of an animation */
    gboolean answers;       /* it is the copy that fills the blanks in */
    cairo_surface_t *photo; /* an image, which has its own size */

    CaromRect crop;    /* in shares of the whole; empty for none */
    GArray *labels;    /* CaromFigureLabel */
    GPtrArray *blanks; /* the keys of values; see stage/quiz.h */
} CaromFigure;

GArray *carom_figure_labels_new(void);

CaromParts carom_figure_parts_on_show(const CaromRun *run);

/* Whether it is a sketch that stands in for the stage, and so has no graphs unless they are asked for. */
static inline gboolean carom_figure_is_sketch(CaromFigureKind kind)
{
    return kind == CAROM_FIGURE_IMPACT || kind == CAROM_FIGURE_FREE_BODY;
}

/* With the width and the height that it will have before cropping. */
CaromFigure carom_figure_settle(const CaromRun *run, const CaromLook *look, const CaromFigure *figure);

/* The whole pixels that cropping leaves of a settled figure. */
CaromRect carom_figure_extent(const CaromFigure *figure);

/* Draws on white, a pixel to each of the context's units. `look` gives the view; its theme is not used. */
void carom_figure_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, const CaromFigure *figure);

/* The same as a recording, which no longer depends on the run, and so can go to another thread. */
cairo_surface_t *carom_figure_record(const CaromRun *run, const CaromLook *look, const CaromFigure *figure);

/* Each CaromValueSpot, in shares of the whole figure. Its labels come last, in their order, with no key. */
GArray *carom_figure_spots(const CaromRun *run, const CaromLook *look, const CaromFigure *figure);

/* Whether any value on it is a blank, so that it has an answer copy. */
gboolean carom_figure_is_question(const CaromRun *run, const CaromLook *look, const CaromFigure *figure);
