/* Puts a file on disk whole, or not at all. Scenes, figures and tables all go this way. */
#pragma once

#include <gio/gio.h>

/*
 * A file that was there keeps its permissions, its group and the symbolic links to it. An error gives the
 * cause and names no file.
 */
gboolean carom_file_store_bytes(GFile *file, GBytes *contents, GError **error);
gboolean carom_file_store(GFile *file, const char *text, GError **error);
