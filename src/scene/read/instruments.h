#pragma once

#include "scene/json/reader.h"
#include "scene/scene.h"

void instruments_read(Node *root, CaromScene *scene);
