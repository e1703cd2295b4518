#pragma once

#include "physics/bulk/bulk.h"

gboolean soft_crowd_suits(const CaromWorld *world);

/* Sets the world's bulk up from its model and fills the queue, or returns FALSE if the model is unsuited. */
gboolean soft_crowd_begin(CaromWorld *world);
