#include "scene/parameters.h"

#include "scene/numbers.h"

#include <glib/gi18n.h>

#define SETTING(name) .key = #name, .offset = G_STRUCT_OFFSET(CaromSettings, name)

static const CaromParameter parameters[CAROM_PARAMETERS] = {
    [CAROM_ELASTICITY] =
        {
            SETTING(elasticity),
            .label = N_("Elasticity"),
            .explanation = N_("The share of their approach speed with which balls part: 1 loses nothing, 0 "
                              "does not bounce"),
            .fallback = 1,
            .allowed = {0, 1},
            .usual = {0, 1},
            .taper = 1,
        },
    [CAROM_SPRING_CONSTANT] =
        {
            SETTING(spring_constant),
            .label = N_("Spring constant"),
            .unit = N_("N/m"),
            .explanation = N_("The force that each metre of stretch gives a spring"),
            .fallback = 10,
            .allowed = {0, 1e15},
            .usual = {1, 200},
            .taper = 2,
        },
    [CAROM_FRICTION] =
        {
            SETTING(friction),
            .label = N_("Friction"),
            .explanation =
                N_("The coefficient of friction between surfaces that touch; it makes balls spin and roll"),
            .fallback = 0,
            .allowed = {0, 100},
            .usual = {0, 1},
            .taper = 1,
        },
    [CAROM_DRAG] =
        {
            SETTING(drag),
            .label = N_("Air drag"),
            .unit = N_("kg/s"),
            .explanation =
                N_("The force of the air on each ball, in newtons for each metre per second of its speed"),
            .fallback = 0,
            .allowed = {0, 1e15},
            .usual = {0, 10},
            .taper = 2,
        },
    [CAROM_GRAVITY] =
        {
            SETTING(gravity),
            .label = N_("Gravity"),
            .unit = N_("m/s²"),
            .explanation = N_("The acceleration of free fall"),
            .fallback = 0,
            .allowed = {-1e6, 1e6},
            .usual = {0, 26},
            .taper = 2,
        },
    [CAROM_WALL_ELASTICITY] =
        {
            SETTING(wall_elasticity),
            .label = N_("Wall elasticity"),
            .explanation = N_("The share of its approach speed with which a ball leaves a wall or the floor"),
            .fallback = NAN,
            .allowed = {0, 1},
            .usual = {0, 1},
            .taper = 1,
        },
    [CAROM_CONTACT_STIFFNESS] =
        {
            SETTING(contact_stiffness),
            .label = N_("Contact stiffness"),
            .unit = N_("N/m"),
            .explanation = N_("The force that each metre of squash gives a soft ball"),
            .fallback = 10000,
            .allowed = {1e-9, 1e15},
            .usual = {100, 20000},
            .taper = 3,
        },
    [CAROM_QUADRATIC_DRAG] =
        {
            SETTING(quadratic_drag),
            .label = N_("Quadratic drag"),
            .unit = N_("kg/m"),
            .explanation = N_("A force of the air on each ball that grows as the square of its speed"),
            .fallback = 0,
            .allowed = {0, 1e15},
            .usual = {0, 2},
            .taper = 2,
        },
};

const CaromParameter *carom_parameter(CaromParameterId id)
{
    return &parameters[id];
}

double carom_parameter_get(CaromParameterId id, const CaromSettings *settings)
{
    if (id == CAROM_WALL_ELASTICITY)
        return carom_settings_wall_elasticity(settings);
    return G_STRUCT_MEMBER(double, settings, parameters[id].offset);
}

void carom_parameter_set(CaromParameterId id, CaromSettings *settings, double value)
{
    G_STRUCT_MEMBER(double, settings, parameters[id].offset) = value;
}

char *carom_range_complain(CaromRange range, double value)
{
    return g_strdup_printf(_("%s is out of range; use a number from %s to %s"),
                           carom_number_exact(value).text, carom_number_exact(range.least).text,
                           carom_number_exact(range.most).text);
}
