/* The "notebook" of a scene file. */
#pragma once

#include "scene/json/reader.h"
#include "scene/scene.h"

/* Fills scene->notebook. The scene's parts must have been read. */
void notebook_read(Node *root, CaromScene *scene);
