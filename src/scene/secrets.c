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

gboolean carom_secrets_hide_switch(const CaromSecrets *secrets, CaromSwitchId id)
{
    gboolean weighs = id == CAROM_SHOW_MOMENTUM || id == CAROM_SHOW_MOMENTUM_SUM || id == CAROM_SHOW_CENTRE ||
                      id == CAROM_SHOW_CENTRE_FRAME;
    return id == CAROM_SHOW_FORCES ? carom_secrets_exist(secrets) : weighs && secrets->masses->len > 0;
}

/* Returns whether anything is left of it. */
static gboolean censor_plot(const CaromSecrets *secrets, CaromPlot *plot)
{
    guint kept = 0;
    for (guint i = 0; i < plot->curve_count; i++)
        if (!carom_secrets_hide(secrets, plot->curves[i]))
            plot->curves[kept++] = plot->curves[i];
    plot->curve_count = kept;
    if (carom_secrets_hide(secrets, plot->across))
        plot->across = (CaromProbe){CAROM_TIME};
    return plot->kind == CAROM_PLOT_CURVES && kept > 0;
}

void carom_secrets_censor(const CaromSecrets *secrets, CaromDisplay *display)
{
    if (!carom_secrets_exist(secrets))
        return;
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        display->shows[id] &= !carom_secrets_hide_switch(secrets, id);
    guint kept = 0;
    for (guint i = 0; i < display->plot_count; i++)
        if (censor_plot(secrets, &display->plots[i]))
            display->plots[kept++] = display->plots[i];
    if (kept == 0)
        display->plots[kept++] =
            (CaromPlot){CAROM_PLOT_CURVES, FALSE, {CAROM_TIME}, 1, {{CAROM_POSITION_Y, CAROM_OF_BALL, 0}}};
    display->plot_count = kept;
}
