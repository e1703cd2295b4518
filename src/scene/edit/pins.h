/* Changes which sliders a scene, or the step of its lesson, names as its own. */
#pragma once

#include "scene/scene.h"

/* Both take `own`, the CaromSettings that it offers now, which a scene that names none then starts from. */
CaromScene *carom_scene_pin(const CaromScene *scene, const GArray *own, CaromNamedSlider slider,
                            GError **error);
CaromScene *carom_scene_unpin(const CaromScene *scene, const GArray *own, CaromSetting setting,
                              GError **error);
