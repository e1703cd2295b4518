/* A lesson's step inherits the scene's springs, rods and strings even when it replaces the bodies. */
#pragma once

#include "scene/draft/draft.h"

/* Gives each step that needs one a list of its own, without whatever is tied to a thing that it lacks. */
void carom_draft_untie_in_steps(json_t *draft);
