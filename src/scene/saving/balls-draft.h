/* Writes into a scene's draft the balls that Ball count, or moving them apart, has made of its own. */
#pragma once

#include "scene/draft.h"

/*
 * `first` was made from the scene's model. With `lists_crowd`, the crowd's balls are written one by one.
 * Returns the ids of all the balls.
 */
GPtrArray *draft_set_balls(json_t *draft, const CaromScene *scene, const CaromModel *first,
                           gboolean lists_crowd);
