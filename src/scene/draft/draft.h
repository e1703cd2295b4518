/*
 * A scene is changed by changing its file's JSON, the draft, and reading that again. So an edit is checked as
 * a file is, keys that this version does not know stay where they were, and a saved scene runs as it did.
 */
#pragma once

#include "scene/json/paths.h"
#include "scene/scene.h"

json_t *carom_scene_draft(const CaromScene *scene);

guint carom_draft_version(const json_t *draft);

/* The balls of a crowd are not counted, since they cannot be changed one by one. */
guint carom_draft_count(const json_t *draft, CaromKindId kind);

/* Its object, or NULL. Other drafts and sources may share it, so only the second gives one to be changed. */
const json_t *carom_draft_thing(const json_t *draft, CaromThing thing);
json_t *carom_draft_own(json_t *draft, CaromThing thing);

/* NULL if it is absent, or if the draft's version is too low for it to count. */
const json_t *carom_draft_value(const json_t *draft, CaromThing thing, const CaromProperty *property);

/* The index of a choice, or 0 or 1 for a flag. */
guint carom_draft_choice(const json_t *draft, CaromThing thing, const CaromProperty *property);

/* NULL if it has none. */
char *carom_draft_id(const json_t *draft, CaromThing thing);

/* The set of all the ids, leaving out one kind's. */
GHashTable *carom_draft_ids(const json_t *draft, CaromKindId but);

/* Of a thing that links can be tied to: its centre line, which is one point unless it is a bar; and its
 * centre. */
CaromWall carom_draft_line(const json_t *draft, CaromThing end);
CaromVec carom_draft_position(const json_t *draft, CaromThing end);
