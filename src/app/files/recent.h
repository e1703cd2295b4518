/* The user's own scenes, from the desktop's list of recent files. */
#pragma once

#include <gio/gio.h>

void carom_recent_add(GFile *file);

/* The GFiles that are still there, with the newest first. */
GPtrArray *carom_recent_list(guint most);
