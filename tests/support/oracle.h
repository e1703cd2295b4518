/*
 * A second integrator that shares no method with the engine: tiny leapfrog steps, straight drifts cut at
 * impacts, and lasting contact as impulses repeated pair by pair. It is slow, and knows no soft friction.
 */
#pragma once

#include "physics/model/model.h"

/* Plays the model from time 0, in steps that are `fineness` times shorter than usual. */
void oracle_play(CaromModel *model, double duration, double fineness);
