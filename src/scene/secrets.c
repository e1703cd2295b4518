#include "scene/secrets.h"

static gboolean lists(const GArray *list, guint number)
{
    for (guint i = 0; i < list->len; i++)
        if (g_array_index(list, guint, i) == number)
            return TRUE;
    return FALSE;
}

gboolean carom_secrets_hide_mass(const CaromSecrets *secrets, guint serial)
{
    return lists(secrets->masses, serial);
}

gboolean carom_secrets_hide_stiffness(const CaromSecrets *secrets, guint spring)
{
    return secrets->hidden[CAROM_SPRING_CONSTANT] || lists(secrets->springs, spring);
}

gboolean carom_secrets_exist(const CaromSecrets *secrets)
{
    gboolean any = secrets->masses->len > 0 || secrets->springs->len > 0;
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        any |= secrets->hidden[id];
    return any;
}

/* The centre of mass of several balls weighs them, and a spring's tension or energy weighs what hangs on it.
 */
gboolean carom_secrets_hide(const CaromSecrets *secrets, CaromProbe probe)
{
    CaromQuantityId id = probe.quantity;
    if (carom_quantity(id)->is_motion)
        return probe.subject == CAROM_OF_WHOLE && id != CAROM_TIME && secrets->masses->len > 0;
    gboolean is_mass_times_motion =
        id == CAROM_KINETIC || id == CAROM_ROTATIONAL || (id >= CAROM_MOMENTUM_X && id <= CAROM_MOMENTUM);
    if (!is_mass_times_motion)
        return carom_secrets_exist(secrets);
    return probe.subject == CAROM_OF_BALL ? carom_secrets_hide_mass(secrets, probe.which)
                                          : secrets->masses->len > 0;
}
