/* Places in JSON. */
#pragma once

#include "physics/maths/vec.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A path is a place in the file, such as "gravity" or "balls[2].position[0]". NULL if nothing is there. */
json_t *carom_draft_get(json_t *draft, const char *path);

/* Takes the value; NULL removes what is there. Missing objects are made, but not missing items of a list. */
gboolean carom_draft_set(json_t *draft, const char *path, json_t *value);

/* The list at this place, which is made if need be. */
json_t *carom_draft_list(json_t *draft, const char *path);

gboolean carom_json_is_shared(const json_t *value);

/* The item, to be changed: one that is also in another list is first replaced by a copy. NULL if there is
 * none. */
json_t *carom_json_own_item(json_t *list, gsize index);

/* Zero if there is none under the key. */
CaromVec carom_json_vector(const json_t *object, const char *key);
void carom_json_set_vector(json_t *object, const char *key, CaromVec value);

/* Text, or the digits of a number. NULL for anything else. */
char *carom_json_text(const json_t *value);
