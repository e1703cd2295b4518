/* What the stage shows while a scene is edited. */
#pragma once

#include "draw/stage/stage.h"

#define EDITING_HANDLE_RADIUS 6.5 /* pixels */

void draw_editing(const Stage *stage);
