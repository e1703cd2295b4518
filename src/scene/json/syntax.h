/* The one way from text to JSON and back, which is the same in every locale. */
#pragma once

#include "scene/json/reader.h"

#define CAROM_MOST_BYTES (64 << 20)

/* Failures go to `root`. */
json_t *syntax_parse(const Node *root, const char *text, gsize length);

/* Any value, on one line with no spaces. */
char *syntax_write(const json_t *json);
