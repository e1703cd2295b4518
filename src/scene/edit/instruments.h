/* A teacher's changes to the instruments. */
#pragma once

#include "scene/scene.h"

/* A sentence, or NULL if they may be changed. */
const char *carom_scene_why_instruments_are_fixed(const CaromScene *scene);

/* A new scene, which has the same first state. At a lesson's step, only that step changes. */
CaromScene *carom_scene_set_instruments(const CaromScene *scene, const CaromInstruments *instruments,
                                        GError **error);
