/* What a lesson can lock, numbered for its file and its editor: each CaromParameterId, and then these. */
#pragma once

#include "scene/secrets.h"

enum { CAROM_LOCK_COUNT = CAROM_PARAMETERS, CAROM_LOCK_BOX, CAROM_LOCK_EDITING, CAROM_LOCKS };

const char *carom_lock_key(guint lock);

/* Translated. */
const char *carom_lock_label(guint lock);

gboolean *carom_secrets_lock(CaromSecrets *secrets, guint lock);
