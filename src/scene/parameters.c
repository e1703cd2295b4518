#include "scene/parameters.h"

#include "scene/kind.h"

const CaromProperty *carom_parameter(CaromParameterId id)
{
    return &carom_kind(CAROM_KIND_SCENE)->properties[CAROM_FIRST_PARAMETER + id];
}

const CaromProperty *carom_ball_count_property(void)
{
    return carom_parameter(CAROM_PARAMETERS);
}

double carom_parameter_get(CaromParameterId id, const CaromSettings *settings)
{
    const CaromProperty *parameter = carom_parameter(id);
    return parameter->get ? parameter->get(&(CaromModel){.settings = *settings}, 0)
                          : carom_property_load(parameter, settings);
}

void carom_parameter_set(CaromParameterId id, CaromSettings *settings, double value)
{
    carom_property_store(carom_parameter(id), settings, value);
}
