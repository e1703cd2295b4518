/* Numbers given on the command line in place of a file's own. */
#pragma once

#include <glib.h>
#include <jansson.h>

/* Applies one "KEY=VALUE" to the file's top-level object. */
gboolean override_apply(json_t *root, const char *assignment, GError **error);
