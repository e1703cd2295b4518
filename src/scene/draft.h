/*
 * A scene is changed by changing its file's JSON, the draft, and reading that again. So an edit is checked as
 * a file is, keys that this version does not know stay where they were, and a saved scene runs as it did.
 */
#pragma once

#include "scene/scene.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

json_t *carom_scene_draft(const CaromScene *scene);

/* Messages start with the place, as there is no file to name. */
CaromScene *carom_draft_read(const json_t *draft, CaromReadOptions options, GError **error);

/* A path is a place in the file, such as "gravity" or "balls[2].position[0]". NULL if nothing is there. */
json_t *carom_draft_get(json_t *draft, const char *path);

/* Takes the value; NULL removes what is there. Missing objects are made, but not missing items of a list. */
gboolean carom_draft_set(json_t *draft, const char *path, json_t *value);

/* Writes in those of the settings that differ from `were`. */
void carom_draft_set_settings(json_t *draft, const CaromSettings *settings, const CaromSettings *were);
