#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): for realpath()

#include "scene/saving/store.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

static gboolean refuse(GError **error, GFileError code, const char *message)
{
    g_set_error_literal(error, G_FILE_ERROR, (int)code, message);
    return FALSE;
}

/* GLib's own messages name its temporary file. */
static const char *explain(const GError *failure)
{
    switch (failure->code) {
    case G_FILE_ERROR_NOSPC:
        return _("The disk is full. Make some room, or save it somewhere else.");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
        return _("The folder cannot be written to. Save it somewhere else.");
    case G_FILE_ERROR_NOENT:
        return _("The folder is no longer there. Save it somewhere else.");
    default:
        return failure->message;
    }
}

/* g_file_replace() will not do: it writes in place when the file is new or linked, or its folder is locked.
 */
gboolean carom_file_store(GFile *file, const char *text, GError **error)
{
    const char *path = g_file_peek_path(file);
    if (!path)
        return refuse(error, G_FILE_ERROR_INVAL,
                      _("That place is not a folder on this computer. Save it somewhere else."));
    g_autofree char *existing = realpath(path, NULL);
    GStatBuf status = {.st_mode = 0666};
    if (existing &&
        (g_stat(existing, &status) != 0 || !S_ISREG(status.st_mode) || g_access(existing, W_OK) != 0))
        return refuse(error, G_FILE_ERROR_ACCES, _("The file is read-only. Save it under another name."));

    g_autoptr(GError) failure = NULL;
    if (!g_file_set_contents_full(existing ? existing : path, text, -1,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                  (int)(status.st_mode & 0777), &failure))
        return refuse(error, (GFileError)failure->code, explain(failure));
    /* The umask has taken its share. A disk that has no permissions refuses, which does no harm. */
    if (existing)
        (void)g_chmod(existing, (int)(status.st_mode & 0777));
    return TRUE;
}
