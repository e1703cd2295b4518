/* The same model in Chipmunk, at its best: one step a frame, and its spatial hash. */
#pragma once

#include "physics/model/model.h"

typedef struct Chipmunk Chipmunk;

/* NULL in a build without the library. */
Chipmunk *chipmunk_new(const CaromModel *model);
void chipmunk_step(Chipmunk *self);

/* Copies the balls' motion into the model, and frees the space. */
void chipmunk_finish(Chipmunk *self, CaromModel *model);
