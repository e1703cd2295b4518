/* What stands still: the backdrop, the box's edges and the rails. */
#pragma once

#include "draw/stage/stage.h"

CaromRect table_rect(const Stage *stage); /* the part that is in view */
void draw_table(const Stage *stage);
void draw_box_edges(const Stage *stage);

/* Whether friction can act at a surface that a body with nothing of its own touches. */
gboolean surface_is_rough(const CaromSettings *settings, CaromSurface surface);

/* For things that are fixed. A moving frame looks across a wrapping edge, at those of the next lap too. */
void draw_each_lap(const Stage *stage, void (*draw)(const Stage *stage, CaromVec offset));
