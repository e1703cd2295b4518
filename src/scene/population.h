/* What Ball count does to a scene. */
#pragma once

#include "scene/scene.h"

/*
 * Removes balls from the end of `model`, or adds them in free space: first the scene's own, with their
 * springs, and then new ones. Returns the count reached, which is lower if room runs out.
 */
guint carom_scene_populate(const CaromScene *scene, CaromModel *model, guint count);
