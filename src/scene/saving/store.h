/* Puts a file on disk whole, or not at all. */
#pragma once

#include <gio/gio.h>

/* A file that was there keeps its permissions and the symbolic links to it. An error says what to do. */
gboolean carom_file_store(GFile *file, const char *text, GError **error);
