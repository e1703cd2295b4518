/* What the keyboard shares with the pointer. */
#pragma once

#include "app/editor/state.h"

CaromSight editor_sight(const CaromEditor *self, const CaromView *view);
void editor_start_link(CaromEditor *self, CaromThing thing, CaromVec place);

/* A string goes on over a pulley, rather than ending on it. */
void editor_lead_link(CaromEditor *self, CaromThing thing);
void editor_finish_link(CaromEditor *self, CaromThing thing, CaromVec place, CaromSnap snap);
