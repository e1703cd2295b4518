/* Squared paper on the table, and its coordinates. */
#pragma once

#include "draw/stage/stage.h"

void draw_grid(const Stage *stage);
void draw_coordinates(const Stage *stage);
