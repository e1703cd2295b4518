#pragma once

#include "scene/scene.h"

/*
 * A copy of a shipped scene with the texts that build-aux/scene-texts.py lists in the user's language. If a
 * translation is too long for its place, the copy stays in English.
 */
CaromScene *carom_scene_translate(const CaromScene *scene);
