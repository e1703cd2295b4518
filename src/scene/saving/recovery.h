/*
 * A copy of unsaved work that outlives a crash. Each lies in a folder of its own, which its owner keeps
 * locked. The system unlocks it when the owner dies, so a folder that is not locked has been left behind.
 */
#pragma once

#include <gio/gio.h>

typedef struct CaromRecovery CaromRecovery;

/* `home` holds the folders, and is made if need be. */
CaromRecovery *carom_recovery_new(const char *home, GError **error);

/* Takes over the newest that was left behind, or returns NULL. */
CaromRecovery *carom_recovery_claim(const char *home);

/* `origin` is the file that the work belongs in, and `etag` its tag when the work began. Either may be NULL.
 */
gboolean carom_recovery_keep(CaromRecovery *recovery, const char *text, GFile *origin, const char *etag,
                             GError **error);

/* Each returns a new reference. The last three may return NULL. */
GFile *carom_recovery_file(const CaromRecovery *recovery);
GFile *carom_recovery_origin(const CaromRecovery *recovery);
char *carom_recovery_etag(const CaromRecovery *recovery);
GDateTime *carom_recovery_time(const CaromRecovery *recovery);

/* Both free it. The first leaves the copy to be claimed, and the second deletes it. */
void carom_recovery_release(CaromRecovery *recovery);
void carom_recovery_discard(CaromRecovery *recovery);
