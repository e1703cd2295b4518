/* Opens a scene. */
#pragma once

#include "scene/scene.h"

/* Tells a hand-in from a scene. */
#define CAROM_HAND_IN_KEY "carom_hand_in"

/* Errors and warnings start with `name`, unless it is NULL, and then give the place in the file. */
CaromScene *carom_scene_parse(const char *text, gsize length, const char *name, CaromReadOptions options,
                              GError **error);
CaromScene *carom_scene_load(GFile *file, CaromReadOptions options, GError **error);

typedef enum { CAROM_FROM_THE_SIDE, CAROM_FROM_ABOVE } CaromOutlook;

/* An empty box: with a floor and Earth's gravity, or as a table. */
CaromScene *carom_scene_blank(CaromOutlook outlook);
