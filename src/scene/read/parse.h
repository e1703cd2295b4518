/* Turns the text of a scene file, or a draft, into a scene. Overrides are applied in scene/loading. */
#pragma once

#include "scene/scene.h"

/* Errors and warnings start with `name`, unless it is NULL, and then give the place in the file. */
CaromScene *carom_scene_read(CaromSceneSource *source, const char *name, CaromReadOptions options,
                             GError **error);
CaromScene *carom_draft_read_named(const json_t *draft, const char *name, CaromReadOptions options,
                                   GError **error);

/* Messages start with the place, as there is no file to name. */
CaromScene *carom_draft_read(const json_t *draft, CaromReadOptions options, GError **error);

/* For the source of a scene, which has been checked at every step and so cannot fail. */
CaromScene *carom_scene_read_again(CaromSceneSource *source, CaromReadOptions options);

/* Reads the whole file that carom_scene_whole_draft() makes. */
CaromScene *carom_stage_draft_read(const json_t *stage, const CaromScene *scene, gboolean separate,
                                   GError **error);

/* The same file at another of its steps, for the same kind of user. */
CaromScene *carom_scene_at_step(const CaromScene *scene, guint step);
