/* What the tests of scenes share. */
#pragma once

#include "support/scenes.h"

/* Reads a whole file's text under the name "test". */
CaromScene *read_text(const char *text, CaromReadOptions options, GError **error);

/* The same for the inside of a file, as scene_text() takes it. */
CaromScene *read_inside(const char *inside, CaromReadOptions options, GError **error);

void assert_contains(const char *text, const char *part);

/* Compares every pair, apart from the engine's own search: no ball overlaps another, a wall or the box. */
void assert_balls_apart(const CaromModel *model);
