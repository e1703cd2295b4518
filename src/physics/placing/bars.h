/* Where bars may lie. */
#pragma once

#include "physics/placing/space.h"

/* The deepest overlap of a bar with the box, a wall, a pulley or another bar that it is not joined to. */
CaromClash carom_model_bar_clash(const CaromModel *model, guint index);
