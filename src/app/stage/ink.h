/* What the pen has drawn over the stage. Places are in metres, so that it stays on the apparatus. */
#pragma once

#include "draw/paint/theme.h"
#include "draw/paint/view.h"

typedef struct CaromInk CaromInk;

CaromInk *carom_ink_new(void);
void carom_ink_free(CaromInk *ink);
void carom_ink_erase(CaromInk *ink);

void carom_ink_move_to(CaromInk *ink, CaromVec place);
void carom_ink_line_to(CaromInk *ink, CaromVec place);

/* Where the pen last was, or else `fallback`. */
CaromVec carom_ink_nib(const CaromInk *ink, CaromVec fallback);

void carom_ink_draw(const CaromInk *ink, cairo_t *cr, const CaromView *view, const CaromTheme *theme);
