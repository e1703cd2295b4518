/* The one way from text to JSON and back, which is the same in every locale. */
#pragma once

#include "scene/json/reader.h"

#define CAROM_MOST_BYTES (64 << 20)

/* An error starts with `name`, unless that is NULL. */
json_t *carom_draft_parse(const char *text, gsize length, const char *name, GError **error);

/* Any value, on one line with no spaces. */
char *syntax_write(const json_t *json);
