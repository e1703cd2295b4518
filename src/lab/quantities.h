/* The measured totals, described once for graphs and tables. */
#pragma once

#include "physics/world.h"

typedef enum {
    CAROM_KINETIC,
    CAROM_ROTATIONAL,
    CAROM_GRAVITATIONAL,
    CAROM_ELASTIC,
    CAROM_THERMAL,
    CAROM_TOTAL,
    CAROM_WORK,
    CAROM_ERROR,
    CAROM_MOMENTUM_X,
    CAROM_MOMENTUM_Y,
    CAROM_IMPACT_HEAT,
    CAROM_FRICTION_HEAT,
    CAROM_DRAG_HEAT,
    CAROM_QUANTITIES
} CaromQuantityId;

/* The five energies and their total come first. */
enum { CAROM_ENERGIES = CAROM_TOTAL + 1 };

typedef struct {
    const char *key;   /* a column's name, in every language */
    const char *unit;  /* likewise */
    const char *label; /* translated where it is shown */
    gsize offset;      /* in CaromTotals */
} CaromQuantity;

const CaromQuantity *carom_quantity(CaromQuantityId id);
double carom_quantity_get(CaromQuantityId id, const CaromTotals *totals);
