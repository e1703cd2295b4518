/* The numeric settings, each described once for the file, the command line and the sidebar. */
#pragma once

#include "physics/model.h"

typedef enum {
    CAROM_ELASTICITY,
    CAROM_SPRING_CONSTANT,
    CAROM_FRICTION,
    CAROM_DRAG,
    CAROM_GRAVITY,
    CAROM_WALL_ELASTICITY,
    CAROM_CONTACT_STIFFNESS,
    CAROM_QUADRATIC_DRAG,
    CAROM_PARAMETERS
} CaromParameterId;

typedef struct {
    double least, most;
} CaromRange;

typedef struct {
    const char *key;
    const char *label; /* these three are translated where they are shown */
    const char *unit;  /* NULL for a pure number */
    const char *explanation;
    gsize offset; /* in CaromSettings */
    double fallback;
    CaromRange allowed;
    CaromRange usual; /* what a slider spans */
    double taper;     /* a slider's value goes as this power of its travel */
} CaromParameter;

const CaromParameter *carom_parameter(CaromParameterId id);

/* The value in force. */
double carom_parameter_get(CaromParameterId id, const CaromSettings *settings);
void carom_parameter_set(CaromParameterId id, CaromSettings *settings, double value);

static inline gboolean carom_range_holds(CaromRange range, double value)
{
    return value >= range.least && value <= range.most;
}

/* A sentence that says what is allowed in place of `value`. */
char *carom_range_complain(CaromRange range, double value);
