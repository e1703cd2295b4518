#include "scene/locks.h"

#include <glib/gi18n.h>

/* In the order of their numbers. */
static const struct {
    const char *key;
    const char *label;
    glong offset; /* in CaromSecrets */
} others[] = {
    {"ball_count", N_("Ball count"), G_STRUCT_OFFSET(CaromSecrets, count_locked)},
    {"box", N_("Edges and contact"), G_STRUCT_OFFSET(CaromSecrets, box_locked)},
    {"editing", N_("Editing"), G_STRUCT_OFFSET(CaromSecrets, editing_locked)},
};

const char *carom_lock_key(guint lock)
{
    return lock < CAROM_PARAMETERS ? carom_parameter(lock)->key : others[lock - CAROM_LOCK_COUNT].key;
}

const char *carom_lock_label(guint lock)
{
    return _(lock < CAROM_PARAMETERS ? carom_parameter(lock)->label : others[lock - CAROM_LOCK_COUNT].label);
}

gboolean *carom_secrets_lock(CaromSecrets *secrets, guint lock)
{
    return lock < CAROM_PARAMETERS ? &secrets->locked[lock]
                                   : G_STRUCT_MEMBER_P(secrets, others[lock - CAROM_LOCK_COUNT].offset);
}
