/* What Ball count does to a scene. */
#pragma once

#include "scene/scene.h"

/*
 * Removes balls from the end of `model`, or adds them in free space: first the scene's own, with what
 * is on them, and then new ones, which have the mean kinetic energy of the rest. Nothing that a lesson hides
 * has a part in a new ball or link. Returns the count reached, which is lower if room runs out, or if every
 * spring that a link could copy is hidden.
 */
guint carom_scene_populate(const CaromScene *scene, CaromModel *model, guint count);

/* What a new link is a copy of: the last spring whose stiffness is not hidden, or NULL. */
const CaromSpring *carom_scene_link_pattern(const CaromScene *scene);
