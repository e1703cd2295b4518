/* The part of the world that has something to see in it. */
#pragma once

#include "draw/stage/look.h"

/* In metres, with y upwards. It has room for arrows and labels, in a picture of up to this size. */
CaromRect close_up_region(const CaromRun *run, const CaromLook *look, CaromVec size);
