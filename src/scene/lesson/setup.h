/*
 * A step's set-up is a JSON merge patch (RFC 7396) on the scene: objects are merged key by key, null removes
 * a key, and anything else, a list included, replaces what was there. Steps are numbered from 1; 0 is the
 * scene as its file has it.
 */
#pragma once

#include "scene/draft.h"

/* The keys that are the same at every step, ending with NULL. */
extern const char *const carom_shared_keys[];

/* The step's own object, or NULL. */
json_t *carom_draft_step(const json_t *draft, guint step);

/* Lays the step's set-up over a draft, so that it says what is on the stage. */
void carom_draft_enter_step(json_t *draft, guint step);

/* The reverse: what now differs from `original`, the draft before it entered, becomes the step's set-up. */
void carom_draft_leave_step(json_t *draft, const json_t *original, guint step);

/* To change what is on the stage, use these in place of carom_scene_draft() and carom_draft_read(). */
json_t *carom_scene_stage_draft(const CaromScene *scene);
CaromScene *carom_stage_draft_read(const json_t *draft, const CaromScene *scene, gboolean separate,
                                   GError **error);

/* The same scene at another of its steps. */
CaromScene *carom_scene_at_step(const CaromScene *scene, guint step);
