/* The marked span, with the construction for the reading that is taken from it. */
#pragma once

#include "draw/graphs/tags.h"

void selection_draw(Tags *tags);
