/* What a saved file says. */
#pragma once

#include "scene/scene.h"

/* An empty box. */
CaromScene *carom_scene_blank(void);

/*
 * The text of a file that opens with `first`, the state that Restart would show, and this display. It has
 * been read back. While a step of a lesson is on, both belong to the step, and the scene keeps its own.
 */
char *carom_scene_write(const CaromScene *scene, const CaromModel *first, const CaromDisplay *display,
                        GError **error);

/*
 * A quick summary of what saving takes from a run rather than from its scene: the settings, the number of
 * balls and the display, but for the chosen ball. It is only for comparing with another.
 */
char *carom_scene_arrangement(const CaromScene *scene, const CaromModel *state, const CaromDisplay *display);
