/*
 * A copy for students is kept on disk in Base64, so that nothing in it is in plain sight. That is all that it
 * does: anyone can decode it. See docs/hand-in-format.md.
 */
#pragma once

#include "scene/json/paths.h"

#define CAROM_STUDENT_COPY_PATH "lesson.student_copy"

/* What goes on disk for a draft: the draft itself, unless it is a copy for students. */
json_t *carom_draft_seal(json_t *draft);

/* The text of the scene inside a file, which for most files is their own. `name` starts an error. */
GBytes *carom_text_unseal(const char *text, gsize length, const char *name, GError **error);
