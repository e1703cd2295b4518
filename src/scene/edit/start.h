/* Brings what has happened in a run into the scene's first state. */
#pragma once

#include "scene/edit/edit.h"

/* `state` is what a run of the scene has reached at `time`. */
void carom_edit_start_from(CaromEdit *edit, const CaromModel *state, double time);
