#include "cli/progress.h"

#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

enum { FIRST_DELAY = 500000, INTERVAL = 100000 }; /* µs */

#define ERASE_LINE "\r\033[K"

Progress progress_begin(const char *task)
{
    return (Progress){task, isatty(STDERR_FILENO) ? g_get_monotonic_time() + FIRST_DELAY : G_MAXINT64};
}

void progress_show(double share, gpointer progress)
{
    Progress *self = progress;
    if (g_get_monotonic_time() < self->due)
        return;
    self->due = g_get_monotonic_time() + INTERVAL;
    self->is_shown = TRUE;
    g_autofree char *text = isnan(share) ? g_strdup_printf(_("%s…"), self->task)
                                         : g_strdup_printf(_("%s: %d%%"), self->task, (int)(100 * share));
    /* The cursor goes back, so that a table's next row on the same terminal overwrites this. */
    g_printerr(ERASE_LINE "%s\r", text);
}

void progress_erase(Progress *progress)
{
    if (progress->is_shown)
        g_printerr(ERASE_LINE);
    progress->is_shown = FALSE;
}
