/*
 * A file says the lowest version of the format that holds it, so that an older Carom opens all that it can
 * and refuses what it would get wrong. In a file of version 1, a key that version 2 brought means nothing.
 */
#pragma once

#include "scene/draft/draft.h"

#define CAROM_ASIDE " (ignored)" /* after the name of a key that is put aside */

/* If it is below this one. Keys that were being ignored get another name, so that they do not come alive. */
void carom_draft_raise_version(json_t *draft, guint version);

/* For a whole file that no longer uses anything new. */
void carom_draft_lower_version(json_t *draft);

/* How many keys have been put aside under another name. */
guint carom_draft_count_aside(const json_t *draft);
