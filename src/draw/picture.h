/* The stage and its graph, the same on screen and in a file. */
#pragma once

#include "draw/paint/view.h"
#include "draw/stage/look.h"

typedef struct {
    CaromView view;  /* of places in the run's frame */
    CaromRect graph; /* these three are empty if there is none */
    CaromRect diagrams;
    CaromRect stopwatch;
} CaromLayout;

/* The display's own, unless the view follows a ball. */
CaromZoom carom_picture_zoom(const CaromRun *run, const CaromLook *look);

CaromLayout carom_picture_layout(const CaromRun *run, const CaromLook *look, CaromVec size);

/* The height of a picture of the stage alone that the box, or the look's region, would just fill. */
double carom_picture_stage_height(const CaromRun *run, const CaromLook *look, double width);

void carom_picture_draw(cairo_t *cr, const CaromRun *run, const CaromLook *look, CaromVec size);

/* The stage alone, with no lettering, for a small preview. */
void carom_picture_draw_thumbnail(cairo_t *cr, const CaromRun *run, const CaromTheme *theme, CaromVec size);
