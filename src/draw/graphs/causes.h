/* Marks on the total energy, where a user has changed it. */
#pragma once

#include "draw/graphs/tags.h"

void mark_causes(Tags *tags);
