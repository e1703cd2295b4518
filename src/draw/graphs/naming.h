/* Writes each curve's name where it runs. */
#pragma once

#include "draw/graphs/tags.h"

void name_curves(Tags *tags);
