/* The numbers of the whole scene that have sliders. kinds/scene.c describes them. */
#pragma once

#include "scene/property.h"

typedef enum {
    CAROM_ELASTICITY,
    CAROM_SPRING_CONSTANT,
    CAROM_FRICTION,
    CAROM_DRAG,
    CAROM_GRAVITY,
    CAROM_WALL_ELASTICITY,
    CAROM_CONTACT_STIFFNESS,
    CAROM_QUADRATIC_DRAG,
    CAROM_STATIC_FRICTION,
    CAROM_PARAMETERS
} CaromParameterId;

/* They stand together among the properties of the whole scene, and Ball count follows them. */
enum { CAROM_FIRST_PARAMETER = 9 };
const CaromProperty *carom_parameter(CaromParameterId id);
const CaromProperty *carom_ball_count_property(void);

/* The value in force. */
double carom_parameter_get(CaromParameterId id, const CaromSettings *settings);
void carom_parameter_set(CaromParameterId id, CaromSettings *settings, double value);
