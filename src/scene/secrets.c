#include "scene/secrets.h"

#include "scene/property.h"

gboolean carom_secrets_list(const CaromSecrets *secrets, CaromThing thing)
{
    const GArray *list = secrets->things[thing.kind];
    for (guint i = 0; i < list->len; i++)
        if (g_array_index(list, guint, i) == thing.index)
            return TRUE;
    return FALSE;
}

/* Of that body, or with NULL of any. */
static gboolean has_unknown_velocity(const CaromSecrets *secrets, const guint *serial)
{
    for (guint i = 0; i < secrets->unknowns->len; i++) {
        CaromSetting unknown = g_array_index(secrets->unknowns, CaromSetting, i);
        if (g_str_equal(unknown.property->key, "velocity") &&
            (!serial || carom_thing_as_body(unknown.thing) == *serial))
            return TRUE;
    }
    return FALSE;
}

gboolean carom_secrets_hide_velocity(const CaromSecrets *secrets, guint serial)
{
    return has_unknown_velocity(secrets, &serial);
}

gboolean carom_secrets_hide_a_velocity(const CaromSecrets *secrets)
{
    return has_unknown_velocity(secrets, NULL);
}

gboolean carom_secrets_exist(const CaromSecrets *secrets)
{
    gboolean any = secrets->unknowns->len > 0 || secrets->hides_exact_readings;
    for (CaromKindId kind = 0; kind < CAROM_KINDS; kind++)
        any |= secrets->things[kind]->len > 0;
    for (CaromParameterId id = 0; id < CAROM_PARAMETERS; id++)
        any |= secrets->hidden[id];
    return any;
}

/* A falling body's acceleration is the answer itself. */
static gboolean hides_accelerations(const CaromSecrets *secrets)
{
    gboolean hides = secrets->hides_exact_readings;
    for (guint i = 0; i < secrets->unknowns->len; i++)
        hides |= g_array_index(secrets->unknowns, CaromSetting, i).property == carom_parameter(CAROM_GRAVITY);
    return hides;
}

static gboolean is_of_secret_motion(const CaromSecrets *secrets, CaromProbe probe)
{
    if (probe.quantity >= CAROM_ACCELERATION_X && probe.quantity <= CAROM_ACCELERATION &&
        hides_accelerations(secrets))
        return TRUE;
    if (probe.subject == CAROM_KIND_GATE || probe.quantity == CAROM_APPLIED_FORCE)
        return FALSE;
    if (secrets->hides_exact_readings)
        return TRUE;
    if (probe.subject == CAROM_KIND_SCENE)
        return probe.quantity != CAROM_TIME && carom_secrets_hide_a_velocity(secrets);
    return (probe.subject == CAROM_KIND_BALL || probe.subject == CAROM_KIND_BAR) &&
           carom_secrets_hide_velocity(secrets,
                                       carom_thing_as_body((CaromThing){probe.subject, probe.which}));
}

/* The centre of mass of several balls weighs them, and a spring's tension or energy weighs what hangs on it.
 */
gboolean carom_secrets_hide(const CaromSecrets *secrets, CaromProbe probe)
{
    if (is_of_secret_motion(secrets, probe))
        return TRUE;
    gboolean any_mass = carom_secrets_hide_a_mass(secrets);
    switch (carom_quantity(probe.quantity)->tells) {
    case CAROM_TELLS_NOTHING:
        return FALSE;
    case CAROM_TELLS_MOTION:
        return probe.subject == CAROM_KIND_SCENE && any_mass;
    case CAROM_TELLS_MASS:
        /* What is struck takes on the unknown momentum. */
        if (carom_secrets_hide_a_velocity(secrets))
            return TRUE;
        return probe.subject == CAROM_KIND_SCENE
                   ? any_mass
                   : carom_secrets_list(secrets, (CaromThing){probe.subject, probe.which});
    default:
        return carom_secrets_exist(secrets);
    }
}

gboolean carom_secrets_hide_switch(const CaromSecrets *secrets, CaromSwitchId id)
{
    switch (id) {
    case CAROM_SHOW_FORCES:
    case CAROM_SHOW_FREE_BODY:
        return carom_secrets_exist(secrets);
    case CAROM_SHOW_MOMENTUM:
    case CAROM_SHOW_MOMENTUM_SUM:
    case CAROM_SHOW_CENTRE_FRAME:
        return carom_secrets_hide_a_mass(secrets) || carom_secrets_hide_any_motion(secrets);
    case CAROM_SHOW_CENTRE:
        return carom_secrets_hide_a_mass(secrets) || carom_secrets_hide_a_velocity(secrets);
    case CAROM_SHOW_SPEED_COLOURS:
        return carom_secrets_hide_any_motion(secrets);
    case CAROM_SHOW_ACCELERATION:
        return hides_accelerations(secrets);
    /* An arrow with its key, a grid and a graph's axes are all instruments without a flaw. */
    case CAROM_SHOW_ARROWS:
    case CAROM_SHOW_COMPONENTS:
    case CAROM_SHOW_VALUES:
    case CAROM_SHOW_GRID:
    case CAROM_SHOW_GRAPH:
        return secrets->hides_exact_readings;
    default:
        return FALSE;
    }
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
    return plot->kind == CAROM_PLOT_CURVES && kept > 0 && !secrets->hides_exact_readings;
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
    CaromProbe stand_in = {CAROM_POSITION_Y, CAROM_KIND_BALL, 0};
    while (carom_secrets_hide_velocity(secrets, stand_in.which))
        stand_in.which++;
    if (kept == 0 && !secrets->hides_exact_readings)
        display->plots[kept++] = (CaromPlot){CAROM_PLOT_CURVES, FALSE, {CAROM_TIME}, 1, {stand_in}};
    display->plot_count = kept;
}

static void keep_hidden_plots(const CaromSecrets *secrets, const CaromDisplay *before, CaromDisplay *after)
{
    guint shown_count = after->plot_count;
    for (const CaromPlot *whole = before->plots; whole < before->plots + before->plot_count; whole++) {
        CaromPlot seen = *whole;
        if (!censor_plot(secrets, &seen)) {
            if (after->plot_count < CAROM_MOST_PLOTS)
                after->plots[after->plot_count++] = *whole;
            continue;
        }
        for (guint i = 0; i < shown_count; i++)
            if (carom_plot_equal(&after->plots[i], &seen))
                after->plots[i] = *whole;
    }
}

void carom_secrets_rearrange(const CaromSecrets *secrets, CaromDisplay *whole, const CaromDisplay *shown)
{
    CaromDisplay before = *whole;
    *whole = *shown;
    if (!carom_secrets_exist(secrets))
        return;
    for (CaromSwitchId id = 0; id < CAROM_SWITCHES; id++)
        if (carom_secrets_hide_switch(secrets, id))
            whole->shows[id] = before.shows[id];
    CaromDisplay seen = before;
    carom_secrets_censor(secrets, &seen);
    if (!carom_display_same_plots(&seen, shown)) {
        keep_hidden_plots(secrets, &before, whole);
        return;
    }
    whole->plot_count = before.plot_count;
    for (guint i = 0; i < before.plot_count; i++)
        whole->plots[i] = before.plots[i];
}
