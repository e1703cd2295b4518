/* Writes into a scene's draft what Ball count, moving apart or a run has made of its things. */
#pragma once

#include "scene/draft/draft.h"

/*
 * `state` grew from the scene's model, and is as it stands at `time`. The draft must not list anything that
 * it has lost. Its balls are listed one by one, the crowd's too. Returns their ids.
 */
GPtrArray *carom_draft_set_state(json_t *draft, const CaromScene *scene, const CaromModel *state,
                                 double time);
