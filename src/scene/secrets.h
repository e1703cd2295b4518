/* What a lesson keeps from the student: controls that are locked, and values that are hidden. */
#pragma once

#include "scene/display.h"
#include "scene/parameters.h"

struct CaromSecrets {
    gboolean locked[CAROM_PARAMETERS];
    gboolean hidden[CAROM_PARAMETERS]; /* and so locked too */
    gboolean count_locked;
    gboolean box_locked; /* edges and contact */
    gboolean editing_locked;
    gboolean hides_exact_readings; /* of what real instruments measure */
    GArray
        *things[CAROM_KINDS]; /* guint: the serials of those whose secret, such as a ball's mass, is hidden */
    GArray *unknowns; /* CaromSetting: those that differ from student to student, which are hidden too */
};

gboolean carom_secrets_list(const CaromSecrets *secrets, CaromThing thing);

static inline gboolean carom_secrets_hide_mass(const CaromSecrets *secrets, guint serial)
{
    return carom_secrets_list(secrets, carom_thing_of_body(serial));
}

static inline gboolean carom_secrets_hide_a_mass(const CaromSecrets *secrets)
{
    return secrets->things[CAROM_KIND_BALL]->len + secrets->things[CAROM_KIND_BAR]->len > 0;
}

static inline gboolean carom_secrets_hide_stiffness(const CaromSecrets *secrets, guint serial)
{
    return secrets->hidden[CAROM_SPRING_CONSTANT] ||
           carom_secrets_list(secrets, (CaromThing){CAROM_KIND_SPRING, serial});
}

/* Whether a body's velocity is an unknown; and whether any is. */
gboolean carom_secrets_hide_velocity(const CaromSecrets *secrets, guint serial);
gboolean carom_secrets_hide_a_velocity(const CaromSecrets *secrets);

/* Whether the numbers of a body's motion are hidden, for that reason or as real instruments must find them.
 */
static inline gboolean carom_secrets_hide_motion(const CaromSecrets *secrets, guint serial)
{
    return secrets->hides_exact_readings || carom_secrets_hide_velocity(secrets, serial);
}

static inline gboolean carom_secrets_hide_any_motion(const CaromSecrets *secrets)
{
    return secrets->hides_exact_readings || carom_secrets_hide_a_velocity(secrets);
}

/* Whether any value is hidden. */
gboolean carom_secrets_exist(const CaromSecrets *secrets);

/*
 * Any force, momentum or energy that would give a secret away in one division is hidden. Motion is not, since
 * the student is meant to work the secret out from it, unless it is itself the secret. A light gate is an
 * instrument, and always reads.
 */
gboolean carom_secrets_hide(const CaromSecrets *secrets, CaromProbe probe);

gboolean carom_secrets_hide_switch(const CaromSecrets *secrets, CaromSwitchId id);

/* Takes out every overlay, graph and curve that would give a secret away. Real instruments leave no graph. */
void carom_secrets_censor(const CaromSecrets *secrets, CaromDisplay *display);

/* Changes `whole` as the user has changed its censored form into `shown`, and keeps what could not be seen.
 */
void carom_secrets_rearrange(const CaromSecrets *secrets, CaromDisplay *whole, const CaromDisplay *shown);
