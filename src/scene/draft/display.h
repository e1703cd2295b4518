/* Writes how a scene is shown into its draft: the inverse of display_read(). */
#pragma once

#include "scene/draft/draft.h"

/*
 * Sets "show" and "display" in `draft`, leaving out defaults and keeping keys that are not known. Of `scene`
 * only the model and the balls' ids are used. Curves of things that it does not have are left out.
 */
void carom_draft_set_display(json_t *draft, const CaromDisplay *display, const CaromScene *scene);

/* Says in a curve or a column which thing it is of. */
void carom_json_name_thing(json_t *object, const CaromScene *scene, CaromThing thing);
