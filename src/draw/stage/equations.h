/* Newton's second law for one ball, in numbers: on each axis the sum of its forces, and under that m·a. */
#pragma once

#include "draw/stage/stage.h"
#include "lab/run/free-body.h"

/* Writes them at the foot of `room`, and returns the height that they take. `ball` is the body's index. */
double draw_equations(const Stage *stage, const CaromFreeBody *body, guint ball, CaromRect room);
