/* The part of a scene file that says how the scene is shown. */
#pragma once

#include "scene/json/reader.h"
#include "scene/scene.h"

/* The scene's things must have been read. */
void display_read(Node *root, CaromScene *scene);
