/* JSON laid out for people to read. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Keys keep their order, numbers read back exactly, and each ball or the like has a line if it fits one.
 * A copy for students is sealed. */
char *carom_draft_write(json_t *draft);
