/* Reads the sliders that a scene names as its own. */
#pragma once

#include "scene/scene.h"

void sliders_read(Node *root, CaromScene *scene);
