/*
 * What a scene was read from. It never changes, so threads and a document's versions may share it.
 *
 * A file stays as its text, which takes a seventh of the memory of its JSON. A draft stays as JSON, and
 * shares the things that it has left alone with the source that it came from. So a change costs little more
 * than reading the result, however many things are listed.
 */
#pragma once

#include "scene/json/paths.h"

typedef struct CaromSceneSource CaromSceneSource;

CaromSceneSource *carom_scene_source_of_text(GBytes *text);
CaromSceneSource *carom_scene_source_of_draft(const json_t *draft);

/* Both let NULL pass. */
CaromSceneSource *carom_scene_source_ref(CaromSceneSource *self);
void carom_scene_source_unref(CaromSceneSource *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CaromSceneSource, carom_scene_source_unref)

/* A copy to change. NULL if the text is not a JSON object; the message starts with `name`, if there is one.
 */
json_t *carom_scene_source_draft(const CaromSceneSource *self, const char *name, GError **error);

/* Parses the text once and for all, since many drafts are about to be wanted. */
void carom_scene_source_keep_parsed(CaromSceneSource *self);

/* Roughly the bytes that it added to those of the source that it came from. */
gsize carom_scene_source_size(const CaromSceneSource *self);

/* The objects of the listed things are shared with the original, until carom_draft_own() is called for them.
 */
json_t *carom_draft_copy(const json_t *draft);
