/* The scenes and lessons that come with Carom. */
#pragma once

#include "scene/scene.h"

/* The scenes, in the order of the chooser. The first is the one that opens at the start. */
GStrv carom_library_names(void);

/* The lines of the list of lessons: each is a lesson's name, or the heading of a topic. */
GStrv carom_library_lessons(void);

/* The translated heading, or NULL if the line is a name. */
const char *carom_library_topic(const char *line);

/* Its text is translated, and so is that of any file that it is saved as. */
CaromScene *carom_library_load(const char *name, GError **error);
