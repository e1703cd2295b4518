/* Keeps a model's joints whole when something in it has been put in another place. */
#pragma once

#include "physics/model/model.h"

gboolean carom_model_has_joints(const CaromModel *model);

/*
 * Moves the balls as little as will close every joint at this time, and takes away the velocity that would
 * open one. Returns FALSE if they cannot all be closed; the balls are then somewhere on the way.
 */
gboolean carom_model_close_joints(CaromModel *model, double time);
