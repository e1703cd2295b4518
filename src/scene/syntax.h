/* Turns a scene file's bytes into JSON, or says what is wrong with them. */
#pragma once

#include "scene/reader.h"

/* Failures go to `root`. */
json_t *syntax_parse(const Node *root, const char *text, gsize length);
