/* How far a long task has got, on standard error if that is a terminal. */
#pragma once

#include <glib.h>

typedef struct {
    const char *task; /* a translated word */
    gint64 due;
    gboolean is_shown;
} Progress;

/* Nothing shows for the first half second. */
Progress progress_begin(const char *task);

/* `share` is from 0 to 1, or NAN if it is not known. */
void progress_show(double share, gpointer progress);

void progress_erase(Progress *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Progress, progress_erase)
