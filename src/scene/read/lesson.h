#pragma once

#include "scene/json/reader.h"
#include "scene/scene.h"

/* Fills in the scene's lesson, and the secrets of the step that the scene is at. Its parts are read first. */
void lesson_read(Node *root, CaromScene *scene);
