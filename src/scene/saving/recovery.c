#include "scene/saving/recovery.h"

#include "scene/saving/store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define COPY "unsaved.carom"
#define ORIGIN "origin"
#define ETAG "etag"

struct CaromRecovery {
    char *folder;
    int lock;
};

/* NULL, with errno set, if it cannot be locked. */
static CaromRecovery *lock_folder(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, "lock", NULL);
    int lock = g_open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0)
        return NULL;
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return NULL;
    }
    return g_memdup2(&(CaromRecovery){g_strdup(folder), lock}, sizeof(CaromRecovery));
}

CaromRecovery *carom_recovery_new(const char *home, GError **error)
{
    g_autofree char *folder = g_build_filename(home, "XXXXXX", NULL);
    CaromRecovery *recovery =
        g_mkdir_with_parents(home, 0700) == 0 && g_mkdtemp(folder) ? lock_folder(folder) : NULL;
    int cause = errno;
    if (!recovery)
        g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(cause), g_strerror(cause));
    return recovery;
}

static GDateTime *time_of_copy(const char *folder)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, COPY, NULL);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_file_info_get_modification_date_time(info) : NULL;
}

CaromRecovery *carom_recovery_claim(const char *home)
{
    CaromRecovery *newest = NULL;
    g_autoptr(GDateTime) newest_time = NULL;
    g_autoptr(GDir) folders = g_dir_open(home, 0, NULL);
    for (const char *name = NULL; folders && (name = g_dir_read_name(folders));) {
        g_autofree char *folder = g_build_filename(home, name, NULL);
        /* A folder with no copy yet may be one that its owner is just about to lock. */
        g_autoptr(GDateTime) time = time_of_copy(folder);
        gboolean is_newer = time && (!newest_time || g_date_time_compare(time, newest_time) > 0);
        CaromRecovery *found = is_newer ? lock_folder(folder) : NULL;
        if (!found)
            continue;
        g_clear_pointer(&newest, carom_recovery_release);
        g_clear_pointer(&newest_time, g_date_time_unref);
        newest = found;
        newest_time = g_steal_pointer(&time);
    }
    return newest;
}

static gboolean keep_part(const CaromRecovery *recovery, const char *name, const char *text, GError **error)
{
    g_autoptr(GFile) file = g_file_new_build_filename(recovery->folder, name, NULL);
    return carom_file_store(file, text ? text : "", error);
}

/* NULL if it is empty. */
static char *read_part(const CaromRecovery *recovery, const char *name)
{
    g_autofree char *path = g_build_filename(recovery->folder, name, NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && *text ? g_steal_pointer(&text) : NULL;
}

gboolean carom_recovery_keep(CaromRecovery *recovery, const char *text, GFile *origin, const char *etag,
                             GError **error)
{
    g_autofree char *uri = origin ? g_file_get_uri(origin) : NULL;
    return keep_part(recovery, ORIGIN, uri, error) && keep_part(recovery, ETAG, etag, error) &&
           keep_part(recovery, COPY, text, error);
}

GFile *carom_recovery_file(const CaromRecovery *recovery)
{
    return g_file_new_build_filename(recovery->folder, COPY, NULL);
}

GFile *carom_recovery_origin(const CaromRecovery *recovery)
{
    g_autofree char *uri = read_part(recovery, ORIGIN);
    return uri ? g_file_new_for_uri(uri) : NULL;
}

char *carom_recovery_etag(const CaromRecovery *recovery)
{
    return read_part(recovery, ETAG);
}

GDateTime *carom_recovery_time(const CaromRecovery *recovery)
{
    g_autoptr(GDateTime) time = time_of_copy(recovery->folder);
    return time ? g_date_time_to_local(time) : NULL;
}

void carom_recovery_release(CaromRecovery *recovery)
{
    close(recovery->lock);
    g_free(recovery->folder);
    g_free(recovery);
}

void carom_recovery_discard(CaromRecovery *recovery)
{
    /* The copy goes before the lock, or it could be claimed in between. */
    g_autoptr(GFile) copy = carom_recovery_file(recovery);
    g_file_delete(copy, NULL, NULL);
    g_autoptr(GDir) files = g_dir_open(recovery->folder, 0, NULL);
    for (const char *name = NULL; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(recovery->folder, name, NULL);
        (void)g_remove(path);
    }
    (void)g_rmdir(recovery->folder);
    carom_recovery_release(recovery);
}
