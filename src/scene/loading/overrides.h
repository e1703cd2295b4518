/* Numbers given on the command line in place of a file's own. */
#pragma once

#include "scene/scene.h"

/* Applies each "KEY=VALUE" of the options in its turn to what is on the stage, and reads the result. */
CaromScene *overrides_read(json_t *json, const char *name, CaromReadOptions options, GError **error);
