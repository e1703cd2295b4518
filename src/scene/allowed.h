/* The values that a scene may hold: wide enough for atoms or planets, and far from overflow. */
#pragma once

#include "scene/scene.h"

#define ALLOWED_PLACE ((CaromRange){-1e9, 1e9})
#define ALLOWED_SIZE ((CaromRange){1e-9, 1e9})
#define ALLOWED_LENGTH ((CaromRange){0, 1e9})
#define ALLOWED_VELOCITY ((CaromRange){-1e7, 1e7})
#define ALLOWED_SPEED ((CaromRange){0, 1e7})
#define ALLOWED_SPIN ((CaromRange){-1e9, 1e9})
#define ALLOWED_MASS ((CaromRange){1e-18, 1e18})
#define ALLOWED_INERTIA ((CaromRange){1e-6, 1e6})
#define ALLOWED_COUPLING ((CaromRange){0, 1e15})
#define ALLOWED_FREQUENCY ((CaromRange){0, 1e6})
#define ALLOWED_COUNT ((CaromRange){0, CAROM_MOST_BALLS})
#define ALLOWED_SEED ((CaromRange){0, G_MAXUINT32})
