/*
 * GLib's calls will not do. g_file_replace() writes in place when the file is new or linked, or its folder is
 * locked; g_file_set_contents() loses the group, and names its temporary file in errors.
 */
#include "scene/saving/store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MOST_LINKS = 40 }; /* as many as Linux follows */

static gboolean refuse(GError **error, int cause, const char *message)
{
    g_set_error_literal(error, G_FILE_ERROR, (int)g_file_error_from_errno(cause), message);
    return FALSE;
}

static gboolean fail(GError **error, int cause)
{
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
        return refuse(error, cause, _("The disk is full. Make some room, or save it somewhere else."));
    case EACCES:
    case EPERM:
    case EROFS:
        return refuse(error, cause, _("The folder cannot be written to. Save it somewhere else."));
    case ENOENT:
        return refuse(error, cause, _("There is no such folder. Save it somewhere else."));
    default:
        return refuse(error, cause, g_strerror(cause));
    }
}

/* Unlike realpath(), it also follows a link to a file that is yet to be made. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *target = g_file_read_link(path, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
    }
    return path;
}

/* Only root can keep another's ownership, and only a member the group. Some disks have neither. */
static void copy_access(int descriptor, const GStatBuf *old)
{
    mode_t mode = old->st_mode & 0777;
    /* A different group gets no more than everyone had. */
    if (fchown(descriptor, old->st_uid, old->st_gid) != 0 && fchown(descriptor, (uid_t)-1, old->st_gid) != 0)
        mode &= ~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3;
    (void)fchmod(descriptor, mode);
}

/* Closes the descriptor. Returns the errno of a failure, or 0. */
static int fill(int descriptor, GBytes *contents)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(contents, &size);
    int cause = 0;
    for (gsize done = 0; done < size && cause == 0;) {
        ssize_t written = write(descriptor, data + done, size - done);
        if (written >= 0)
            done += (gsize)written;
        else if (errno != EINTR)
            cause = errno;
    }
    if (cause == 0 && g_fsync(descriptor) != 0)
        cause = errno;
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

/* So that the new name outlasts a power cut. The file is in place whether or not this works. */
static void flush_folder(const char *folder)
{
    int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return;
    (void)g_fsync(descriptor);
    close(descriptor);
}

/* `old` is NULL for a new file. Returns the errno of a failure, or 0. */
static int replace(const char *path, const GStatBuf *old, GBytes *contents)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *temporary = g_build_filename(folder, ".carom-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, old ? 0600 : 0666);
    if (descriptor < 0)
        return errno;
    if (old)
        copy_access(descriptor, old);
    int cause = fill(descriptor, contents);
    if (cause == 0 && g_rename(temporary, path) != 0)
        cause = errno;
    if (cause == 0)
        flush_folder(folder);
    else
        (void)g_unlink(temporary);
    return cause;
}

gboolean carom_file_store_bytes(GFile *file, GBytes *contents, GError **error)
{
    if (!g_file_peek_path(file))
        return refuse(error, EINVAL,
                      _("That place is not a folder on this computer. Save it somewhere else."));
    g_autofree char *path = follow_links(g_file_peek_path(file));
    GStatBuf old;
    gboolean exists = g_stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail(error, errno);
    if (exists && S_ISDIR(old.st_mode))
        return fail(error, EISDIR);
    if (exists && !S_ISREG(old.st_mode))
        return refuse(error, EINVAL, _("That is not an ordinary file. Save it under another name."));
    if (exists && g_access(path, W_OK) != 0)
        return refuse(error, EACCES, _("The file is read-only. Save it under another name."));
    int cause = replace(path, exists ? &old : NULL, contents);
    return cause == 0 || fail(error, cause);
}

gboolean carom_file_store(GFile *file, const char *text, GError **error)
{
    g_autoptr(GBytes) contents = g_bytes_new_static(text, strlen(text));
    return carom_file_store_bytes(file, contents, error);
}
