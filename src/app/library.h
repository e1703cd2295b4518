/* The scenes and lessons that come with Carom. */
#pragma once

#include "scene/scene.h"

/* Each topic's line, followed by the names under it. */
GStrv carom_library_index(void);

/* The translated heading if the line is a topic, and otherwise NULL. */
const char *carom_library_topic(const char *line);

/* Both are in the user's language. The second is what Carom opens on. */
CaromScene *carom_library_load(const char *name, GError **error);
CaromScene *carom_library_load_first(void);
