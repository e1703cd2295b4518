/* Diagrams stand on cards, in a column beside the scene. */
#pragma once

#include "draw/stage/stage.h"

/* Of the column, on a stage of this size; 0 if there is none. */
double diagrams_width(const CaromDisplay *display, const CaromLook *look, CaromVec size);

/* That a figure should give the column. */
double diagrams_height(const CaromDisplay *display);

void draw_diagrams(const Stage *stage, CaromRect column);

/* One of them by itself, magnified by `zoom`. */
void draw_diagram(const Stage *stage, CaromSwitchId id, CaromRect card, double zoom);
