/* What tells a thing from the others of its kind on screen. */
#pragma once

#include <glib.h>

/*
 * "steel", "A" or "3". `ids` are those of its kind, by serial, with NULL for none. Files count places from 0,
 * but people from 1, so numbers stay as they are only if an author chose them. The words that the shipped
 * scenes use are translated here, and not in the file, since a hand-in must suit its lesson in any language.
 */
char *carom_tag(const GPtrArray *ids, guint serial);

gboolean carom_tag_is_number(const char *tag);
