/* The scenes that come with Carom. */
#pragma once

#include "scene/scene.h"

/* In the order of the chooser. The first is the one that opens at the start. */
GStrv carom_library_names(void);

/* With its title and description translated. */
CaromScene *carom_library_load(const char *name, GError **error);
