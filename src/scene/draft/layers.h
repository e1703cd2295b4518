/* What is on the stage is the scene, then a lesson's step, then what a student has changed at that step. */
#pragma once

#include "scene/draft/draft.h"
#include "scene/draft/patches.h"

/* A draft that says what is on the stage, to be changed at will. */
json_t *carom_scene_stage_draft(const CaromScene *scene);

/* The whole file, in which what `stage` has changed has gone to the scene's top layer and to no other. */
json_t *carom_scene_whole_draft(const CaromScene *scene, const json_t *stage);
