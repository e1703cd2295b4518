/* Random scenes for property tests. */
#pragma once

#include "scene/scene.h"

/* What a scene may hold. Each is used in some scenes and left out of others. */
typedef enum {
    WITH_GRAVITY = 1 << 0,
    WITH_LOSSES = 1 << 1, /* elasticity under 1 */
    WITH_FRICTION = 1 << 2,
    WITH_DRAG = 1 << 3,
    WITH_SPRINGS = 1 << 4,
    WITH_ANCHORS = 1 << 5,
    WITH_SOFTNESS = 1 << 6,
    WITH_BOX = 1 << 7,
    WITH_WRAPPING = 1 << 8,
    WITH_WALLS = 1 << 9,
    WITH_RAILS = 1 << 10,
    WITH_MIXED_SIZES = 1 << 11, /* radii up to 100 to 1 */
    WITH_RESTING = 1 << 12,     /* balls that start still on the floor */
    WITH_EVERYTHING = (1 << 13) - 1
} Ingredients;

/* The seed goes to the test's log, and with CAROM_SEED set so does the scene file. */
CaromScene *invent_scene(guint32 seed, Ingredients ingredients, guint most_balls);
