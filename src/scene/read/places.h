/* Where the balls of a file stand. */
#pragma once

#include "scene/scene.h"

/* Refuses balls that overlap, or moves them apart; and then scatters the crowd among them. */
void places_settle(CaromParsing *parsing);
