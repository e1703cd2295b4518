/* Moves things by hand while time stands still. */
#pragma once

#include "physics/model/model.h"

/* Draws a ball or an anchor towards `target`, with all that is jointed to it, until something is in the way.
 */
void carom_model_draw_linkage(CaromModel *model, CaromEnd thing, CaromVec target, double time);

/* Carries a ball as near to `target` as free space allows, over other balls but never through a wall. */
void carom_model_carry(CaromModel *model, guint index, CaromVec target, double time);
