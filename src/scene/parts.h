/* Reads the things in a scene file: walls, balls, the crowd, anchors and springs. */
#pragma once

#include "scene/reader.h"
#include "scene/scene.h"

/* The scene's settings must have been read. */
void parts_read(Node *root, CaromScene *scene, gboolean separate);
