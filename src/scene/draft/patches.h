/*
 * A lesson's steps and a student's changes are JSON merge patches (RFC 7396): objects are merged key by key,
 * null removes a key, and anything else, a list included, replaces what was there. Steps are numbered from 1,
 * and 0 is the question.
 */
#pragma once

#include "scene/json/paths.h"

/* A list with a patch, or null, for the question and for each step. */
#define CAROM_STUDENT_KEY "student_changes"

/* The keys that are the same in every layer, ending with NULL. */
extern const char *const carom_shared_keys[];

/* The step's own object, or NULL. */
json_t *carom_draft_step(const json_t *draft, guint step);

/* The author's patch at this step, and a student's; or NULL. */
json_t *carom_draft_setup(const json_t *draft, guint step);
json_t *carom_draft_student_changes(const json_t *draft, guint step);

/* Takes the patch; NULL removes what is there. */
void carom_draft_set_student_changes(json_t *draft, guint step, json_t *patch);

/* Lays a patch, which may be NULL, over a draft. */
void carom_draft_lay_over(json_t *draft, const json_t *patch);

/* The patch that turns one object into the other. */
json_t *carom_draft_difference(json_t *from, json_t *to);
