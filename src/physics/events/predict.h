#pragma once

#include "physics/state/state.h"

void predict_horizon(CaromWorld *world, guint ball);

/* When `whole_group` is being predicted, each pair inside it is left to its owner. */
void predict_event(CaromWorld *world, guint ball, gboolean whole_group);

void predict(CaromWorld *world, guint ball);
