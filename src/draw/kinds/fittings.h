/* The parts that several kinds of apparatus are drawn with. Places are in pixels. */
#pragma once

#include "draw/stage/stage.h"

/* Fills and outlines the path. */
void fittings_fill_as_metal(const Stage *stage);

/* A piece of hatched ground, whose face has its middle here. `back` is a unit vector into it. */
void fittings_draw_plate(const Stage *stage, CaromVec middle, CaromVec back);

/* Carries the path on to a point, by a line that sags to take up `slack`. */
void fittings_sag_to(const Stage *stage, CaromVec from, CaromVec to, double slack);
